// The art, and the picture on screens of different shapes.
#include "modes/flight/flight.h"
#include "unit/support.h"
#include "view/label.h"
#include "view/sprite.h"
#include "view/surface.h"
#include "view/view.h"

enum { SVG_UNITS_PER_TILE = 100, FRAME_WIDTH = 320, FRAME_HEIGHT = 180, COLOUR_BITS = 0xffffff };

static Canvas *new_canvas(int32_t width, int32_t height, Problems *problems) {
    Canvas *canvas = canvas_for_picture(width, height, "assets", problems);
    if (!canvas) {
        fail_msg("%s", problems_text(problems));
    }
    return canvas;
}

static bool has_sprite(const FlightKind *kind) {
    return kind->role != ROLE_ROCK && !(kind->kind.traits & KIND_START);
}

TEST(every_kinds_svg_has_the_size_and_frames_that_it_describes) {
    for (int32_t i = 0; i < FLIGHT_KIND_COUNT; i++) {
        const FlightKind *kind = flight_kind_at(i);
        if (!has_sprite(kind)) {
            continue;
        }
        const int32_t width =
            (int32_t)(kind->look.frames * kind->look.width * SVG_UNITS_PER_TILE / TILE);
        const int32_t height = (int32_t)(kind->look.height * SVG_UNITS_PER_TILE / TILE);
        const char *svg = file_text(TEXT("assets/flight/%s.svg", kind->kind.name));
        assert_contains(
            TEXT("%s: %.200s", kind->kind.name, svg),
            TEXT("width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\"", width, height, width, height));
        assert_contains(svg, "</svg>"); // a file that is cut off loads without complaint
    }
}

TEST(every_frame_of_every_kind_draws_something) {
    Problems problems = {0};
    Canvas *canvas = new_canvas(FRAME_WIDTH, FRAME_HEIGHT, &problems);
    canvas_begin(canvas);
    for (int32_t i = 0; i < FLIGHT_KIND_COUNT; i++) {
        const FlightKind *kind = flight_kind_at(i);
        if (!has_sprite(kind)) {
            continue;
        }
        const Sprite *sprite = sprite_of_art(
            canvas, (SpriteArt){"flight", kind->kind.name, kind->look.frames, .width = 40});
        for (int32_t frame = 0; frame < kind->look.frames; frame++) {
            if (!sprite->frames[frame].texture) {
                fail_msg("frame %d of the %s is empty", frame, kind->kind.name);
            }
        }
    }
    canvas_free(canvas);
    assert_string_equal(problems_text(&problems), "");
}

// SDL_ttf gives no picture for it, which is not a failure.
TEST(an_empty_label_draws_nothing) {
    Problems problems = {0};
    Canvas *canvas = new_canvas(FRAME_WIDTH, FRAME_HEIGHT, &problems);
    canvas_begin(canvas);
    const Style style = {.size = 40, .shadowed = true};
    assert_int_equal(label_draw(canvas, (SDL_Point){0}, style, "").w, 0);
    assert_true(label_draw(canvas, (SDL_Point){0}, style, "bat").w > 0);
    canvas_free(canvas);
    assert_string_equal(problems_text(&problems), "");
}

// Plays some seconds and draws the last frame. Gives the state that the game ended in.
static uint64_t play_on(Canvas *canvas, const Level *level) {
    Game *game = started_game(level, NULL);
    canvas_begin(canvas);
    View *view = view_new(game, canvas);
    while (game->tick < SECONDS(5)) {
        game_step(game, (Command){.buttons = game->tick % 40 < 20 ? BUTTON_CLIMB : 0});
        view_follow_step(view);
    }
    canvas_begin(canvas);
    view_draw(view, SHOW_GAME, 1);
    SDL_RenderFlush(canvas->renderer);

    const uint64_t hash = world_hash(&game->world);
    view_free(view);
    game_free(game);
    return hash;
}

static uint32_t colour_at(const SDL_Surface *picture, int32_t x, int32_t y) {
    return surface_row(picture, y)[x] & COLOUR_BITS;
}

// `picture` must be `frame` in the middle of black bars.
static void assert_letterboxed(const SDL_Surface *picture, const SDL_Surface *frame) {
    const SDL_Rect middle = {(picture->w - frame->w) / 2, (picture->h - frame->h) / 2, frame->w,
                             frame->h};
    int32_t wrong = 0;
    int32_t lit = 0;
    for (SDL_Point at = {0, 0}; at.y < picture->h; at.y++) {
        for (at.x = 0; at.x < picture->w; at.x++) {
            const uint32_t expected = SDL_PointInRect(&at, &middle)
                                          ? colour_at(frame, at.x - middle.x, at.y - middle.y)
                                          : 0;
            wrong += colour_at(picture, at.x, at.y) != expected;
            lit += expected != 0;
        }
    }
    assert_int_equal(wrong, 0);
    assert_true(lit > frame->w * frame->h / 2);
}

TEST(the_game_and_its_picture_are_the_same_at_4_3_and_16_9_and_32_9) {
    Problems problems = {0};
    Level *level = open_level("levels/flight/01-firefly-hollow.level");
    Canvas *wide = new_canvas(FRAME_WIDTH, FRAME_HEIGHT, &problems);
    const uint64_t hash = play_on(wide, level);

    static const SDL_Point SIZES[] = {{FRAME_WIDTH, FRAME_WIDTH * 3 / 4},
                                      {FRAME_HEIGHT * 32 / 9, FRAME_HEIGHT}};
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        Canvas *canvas = new_canvas(SIZES[i].x, SIZES[i].y, &problems);
        SDL_FillRect(canvas->picture, NULL, COLOUR_BITS);
        assert_int_equal(play_on(canvas, level), hash);
        assert_letterboxed(canvas->picture, wide->picture);
        canvas_free(canvas);
    }
    canvas_free(wide);
    level_close(level);
    assert_string_equal(problems_text(&problems), "");
}

// On a high-DPI display a window has more pixels than its size says. No test has such a display, so
// a render target of twice the window's size stands in for one.
TEST(art_is_sized_from_the_renderers_output_and_not_the_window) {
    Problems problems = {0};
    Level *level = open_level("levels/flight/01-firefly-hollow.level");
    Canvas *expected = new_canvas(2 * FRAME_WIDTH, 2 * FRAME_HEIGHT, &problems);
    play_on(expected, level);

    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_Window *window = SDL_CreateWindow("", 0, 0, FRAME_WIDTH, FRAME_HEIGHT, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    Canvas *canvas = canvas_for_renderer(renderer, "assets", &problems);
    play_on(canvas, level); // its art is then of the wrong size, as when a window changes display

    SDL_Surface *shown = SDL_DuplicateSurface(expected->picture);
    SDL_FillRect(shown, NULL, 0);
    SDL_SetRenderTarget(renderer, SDL_CreateTexture(renderer, shown->format->format,
                                                    SDL_TEXTUREACCESS_TARGET, shown->w, shown->h));
    play_on(canvas, level);
    SDL_RenderReadPixels(renderer, NULL, shown->format->format, shown->pixels, shown->pitch);
    assert_letterboxed(shown, expected->picture);

    SDL_FreeSurface(shown);
    SDL_SetRenderTarget(renderer, NULL); // SDL leaks if it is left to do this
    canvas_free(canvas);
    SDL_DestroyWindow(window);
    SDL_Quit();
    canvas_free(expected);
    level_close(level);
    assert_string_equal(problems_text(&problems), "");
}

GROUP(picture, cmocka_unit_test(every_kinds_svg_has_the_size_and_frames_that_it_describes),
      cmocka_unit_test(every_frame_of_every_kind_draws_something),
      cmocka_unit_test(an_empty_label_draws_nothing),
      cmocka_unit_test(the_game_and_its_picture_are_the_same_at_4_3_and_16_9_and_32_9),
      cmocka_unit_test(art_is_sized_from_the_renderers_output_and_not_the_window));
