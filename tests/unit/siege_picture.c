// Siege's picture: where its camera looks, what it shows once the battle is over, and its stamps.
#include "unit/siege_fields.h"
#include "view/siege/scene.h"

typedef struct {
    Battle battle;
    Problems problems;
    View *view;
    SiegeScene *scene;
} Showing;

static void showing_begin(Showing *showing, const char *text) {
    *showing = (Showing){.battle = battle_begin(text, NULL)};
    Canvas *canvas = canvas_for_picture(320, 180, "assets", &showing->problems);
    assert_non_null(canvas);
    showing->view = view_new(showing->battle.game, canvas);
    showing->scene = showing->view->scene;
}

static void showing_end(Showing *showing) {
    Canvas *canvas = showing->view->canvas;
    view_free(showing->view);
    canvas_free(canvas);
    battle_end(showing->battle);
    assert_string_equal(problems_text(&showing->problems), "");
}

static void show_tick(const Showing *showing, Command command) {
    game_step(showing->battle.game, command);
    view_follow_step(showing->view);
    view_glide(showing->view, 1.0 / TICKS_PER_SECOND);
}

static const SDL_Surface *draw(const Showing *showing) {
    Canvas *canvas = showing->view->canvas;
    canvas_begin(canvas);
    view_draw(showing->view, SHOW_WORLD_ONLY, 1);
    SDL_RenderFlush(canvas->renderer);
    return canvas->picture;
}

static bool shows(const Showing *showing, Vector at) {
    const Framing now = showing->scene->camera.now;
    const Vector low = camera_place(now, (SDL_FPoint){0, 0});
    const Vector high = camera_place(now, (SDL_FPoint){FRAME_WIDTH_UNITS, FRAME_HEIGHT_UNITS});
    return at.x > low.x && at.x < high.x && at.y > low.y && at.y < high.y;
}

TEST(the_camera_stays_with_the_soldiers_unless_somebody_is_at_the_desk) {
    const Command march = {.order = ORDER_MOVE, .arguments = {MILLI(190), MILLI(110)}};
    const SDL_Event key = {.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_Q}};
    for (int32_t attended = 0; attended < 2; attended++) {
        Showing showing;
        showing_begin(&showing, FIELD("[legend]\ns = soldier pace=12", 200, 120, ACROSS(0, 0, "z#"),
                                      ACROSS(0, 1, "#"), ACROSS(9, 9, "s")));
        if (attended) {
            DESK_POINTING.handle(showing.scene, &key);
        }
        bool always_shown = true;
        for (int32_t tick = 0; tick < SECONDS(15); tick++) {
            show_tick(&showing, tick == 0 ? march : (Command){0});
            always_shown &= shows(&showing, battle_soldier(showing.battle, 0)->at);
        }
        assert_int_equal(always_shown, !attended);
        assert_true(showing.scene->camera.now.span < showing.scene->camera.whole.span / 2);
        showing_end(&showing);
    }
}

// Nothing else on the field is both bright and warm.
static int32_t count_fiery(const SDL_Surface *picture, int32_t from_x) {
    int32_t count = 0;
    for (int32_t y = 0; y < picture->h; y++) {
        const uint32_t *row = surface_row(picture, y);
        for (int32_t x = from_x; x < picture->w; x++) {
            const SDL_Color colour = colour_unpack(row[x]);
            count += colour.r > 110 && colour.r > colour.g && colour.r > colour.b;
        }
    }
    return count;
}

TEST(the_winning_shot_dies_away_behind_the_result) {
    Showing showing;
    showing_begin(&showing, FIELD("", 12, 3, ACROSS(0, 1, "s..........z")));
    show_tick(&showing, (Command){0});
    assert_int_equal(showing.battle.world->result, RESULT_WON);
    assert_true(count_fiery(draw(&showing), 160) > 50);

    for (int32_t tick = 0; tick < showing.view->mode->ending_ticks; tick++) {
        view_wait(showing.view);
    }
    assert_int_equal(count_fiery(draw(&showing), 160), 0);
    showing_end(&showing);
}

// Where its opaque pixels lie, on average, from its middle.
static Vector centre_of(const Stamp *stamp) {
    const float middle = (float)(stamp->side - 1) / 2;
    Vector sum = {0, 0};
    float weight = 0;
    for (int32_t y = 0; y < stamp->side; y++) {
        for (int32_t x = 0; x < stamp->side; x++) {
            const float opacity = colour_unpack(stamp->pixels[y * stamp->side + x]).a;
            sum = (Vector){sum.x + ((float)x - middle) * opacity,
                           sum.y + ((float)y - middle) * opacity};
            weight += opacity;
        }
    }
    return (Vector){sum.x / weight, sum.y / weight};
}

TEST(a_stamp_turns_about_its_middle_at_any_zoom) {
    Showing showing;
    showing_begin(&showing, FIELD("", 3, 1, ACROSS(0, 0, "s.z")));
    Stamps *stamps = &showing.scene->stamps;
    const float scales[] = {FIGURE_SCALE, 40, 111, 160};
    for (int32_t i = 0; i < COUNT_OF(scales); i++) {
        const Vector right =
            centre_of(stamps_art(stamps, SIEGE_SOLDIER, FRAME_FIRING, 0, scales[i]));
        const Vector down = centre_of(stamps_art(stamps, SIEGE_SOLDIER, FRAME_FIRING,
                                                 stamps_facing((Vector){0, 1}), scales[i]));
        assert_true(hypotf(right.x, right.y) > 0.01F * scales[i]);
        assert_float_equal(down.x, -right.y, 0.1F);
        assert_float_equal(down.y, right.x, 0.1F);
        stamps->pixels_made = 0;
    }
    showing_end(&showing);
}

GROUP(siege_picture, cmocka_unit_test(a_stamp_turns_about_its_middle_at_any_zoom),
      cmocka_unit_test(the_camera_stays_with_the_soldiers_unless_somebody_is_at_the_desk),
      cmocka_unit_test(the_winning_shot_dies_away_behind_the_result));
