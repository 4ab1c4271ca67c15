// Brightness, the switches for shake and flash, the ghost, and text in other scripts, in pictures.
#include "app/overlay.h"
#include "modes/flight/flight.h"
#include "unit/support.h"
#include "view/label.h"
#include "view/view.h"

typedef struct {
    float shake, flash;
    int32_t brightness;
    const Point *ghost; // of two points
} Choices;

typedef struct {
    uint64_t hash;
    int64_t red, green; // summed
} Picture;

static Picture picture_of(const Canvas *canvas) {
    SDL_RenderFlush(canvas->renderer);
    const SDL_Surface *surface = canvas->picture;
    Picture picture = {
        .hash = hash_words(0, surface->pixels, (size_t)surface->pitch * (size_t)surface->h)};
    for (int32_t i = 0; i < surface->w * surface->h; i++) {
        const SDL_Color colour = colour_unpack(((const uint32_t *)surface->pixels)[i]);
        picture.red += colour.r;
        picture.green += colour.g;
    }
    return picture;
}

// A dark cave, just after the bat has hit a thorn.
static Picture hit_with(Choices choices) {
    Level *level = level_of_text(
        TEXT("[level]\nheight = 6\n[map]\n> dark=1\n.\n.\n@\n.\n.\n%s\n", repeated("^", 60)));
    Canvas *canvas = canvas_for_picture(320, 180, "assets", NULL);
    canvas->shake = choices.shake;
    canvas->flash = choices.flash;
    canvas->brightness = (float)choices.brightness / 100;
    Game *game = started_game(level, NULL);
    View *view = view_new(game, canvas);
    view->mode->haunt(view->scene, choices.ghost, choices.ghost ? 2 : 0);
    for (int32_t after = 0; after < 2; after += flight_of(&game->world)->hits) {
        game_step(game, (Command){0});
        view_follow_step(view);
    }

    canvas_begin(canvas);
    view_draw(view, SHOW_GAME, 1);
    overlay_draw_brightness(canvas, choices.brightness);
    const Picture picture = picture_of(canvas);
    view_free(view);
    game_free(game);
    canvas_free(canvas);
    level_close(level);
    return picture;
}

TEST(shake_and_flash_can_each_be_switched_off) {
    const Picture calm = hit_with((Choices){.brightness = 100});
    assert_int_equal(hit_with((Choices){.brightness = 100}).hash, calm.hash);
    assert_int_not_equal(hit_with((Choices){.shake = 1, .brightness = 100}).hash, calm.hash);
    assert_true(hit_with((Choices){.flash = 1, .brightness = 100}).red > calm.red * 3 / 2);
}

TEST(brightness_lifts_a_dark_cave_or_dims_it) {
    const int64_t usual = hit_with((Choices){.brightness = 100}).green;
    assert_true(hit_with((Choices){.brightness = 160}).green > usual * 3 / 2);
    assert_true(hit_with((Choices){.brightness = 70}).green < usual * 3 / 4);
}

TEST(a_ghost_is_seen_only_as_far_as_its_path_goes) {
    const Picture alone = hit_with((Choices){.brightness = 100});
    const Point past[] = {{0, TILE}, {60 * TILE, TILE}};
    const Point short_of[] = {{0, TILE}, {TILE, TILE}};
    assert_true(hit_with((Choices){.brightness = 100, .ghost = past}).green > alone.green);
    assert_int_equal(hit_with((Choices){.brightness = 100, .ghost = short_of}).hash, alone.hash);
}

static uint64_t hash_of_label(Canvas *canvas, const char *text) {
    SDL_FillRect(canvas->picture, NULL, 0);
    label_draw(canvas, (SDL_Point){10, 40}, (Style){3, WHITE, .align = ALIGN_LEFT}, text);
    return picture_of(canvas).hash;
}

// Quicksand has no Cyrillic, and would draw both words as the same empty boxes. Fontconfig does not
// come without a font that has it.
TEST(words_in_another_script_are_set_in_another_font) {
    Canvas *canvas = canvas_for_picture(320, 180, "assets", NULL);
    canvas_begin(canvas);
    assert_int_not_equal(hash_of_label(canvas, "a ночь"), hash_of_label(canvas, "a мышь"));
    assert_int_not_equal(hash_of_label(canvas, "\xff\xf4\x8f\xbf\xbd a"),
                         hash_of_label(canvas, ""));
    canvas_free(canvas);
}

GROUP(comfort, cmocka_unit_test(shake_and_flash_can_each_be_switched_off),
      cmocka_unit_test(brightness_lifts_a_dark_cave_or_dims_it),
      cmocka_unit_test(a_ghost_is_seen_only_as_far_as_its_path_goes),
      cmocka_unit_test(words_in_another_script_are_set_in_another_font));
