// Whatever is pressed in the editor, in whatever order, all of it can be undone.
#include "app/editor/editor.h"
#include "app/editor/state.h"
#include "unit/support.h"

enum { WIDTH = 320, HEIGHT = 180, EVENTS = 400 };

static const SDL_Keycode KEYS[] = {
    SDLK_b,   SDLK_l,    SDLK_r,    SDLK_f,        SDLK_e,      SDLK_i,      SDLK_s,
    SDLK_w,   SDLK_a,    SDLK_d,    SDLK_z,        SDLK_y,      SDLK_x,      SDLK_o,
    SDLK_n,   SDLK_h,    SDLK_t,    SDLK_TAB,      SDLK_RETURN, SDLK_DELETE, SDLK_ESCAPE,
    SDLK_END, SDLK_LEFT, SDLK_DOWN, SDLK_PAGEDOWN,
};

static SDL_Event random_event(Random *random) {
    const int32_t x = random_between(random, -20, WIDTH + 20);
    const int32_t y = random_between(random, HEIGHT / 12, HEIGHT + 20); // below Play and the menu
    const uint8_t button = (uint8_t)(one_in(random, 4) ? random_between(random, 2, 3) : 1);
    const SDL_Keycode key = KEYS[random_between(random, 0, COUNT_OF(KEYS) - 1)];
    const uint16_t with = (uint16_t)((one_in(random, 3) && key != SDLK_s ? KMOD_LCTRL : 0) |
                                     (one_in(random, 5) ? KMOD_LSHIFT : 0));
    switch (random_between(random, 0, 7)) {
    case 0:
        return (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = button, .x = x, .y = y}};
    case 1:
        return (SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = button, .x = x, .y = y}};
    case 2:
    case 3:
        return (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}};
    case 4:
        return (SDL_Event){
            .text = {SDL_TEXTINPUT, .text = {(char)random_between(random, '0', '9')}}};
    default:
        return (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = with}}};
    }
}

// Gives whether anything was changed.
static bool mash(App *app, Random *random, const char *original) {
    Screen *screen = editor_screen(app, scratch_write("mashed.level", original));
    assert_non_null(screen);
    Editor *editor = (Editor *)screen;
    for (int32_t i = 0; i < EVENTS; i++) {
        if (i == 0 || one_in(random, 12)) {
            canvas_begin(app->canvas);
            screen->frame(screen, 0);
        }
        const SDL_Event event = random_event(random);
        screen->handle(screen, &event);
        editor->question.settle = NULL; // its answers would save, play or leave
    }

    tools_settle(editor);
    const bool changed = document_can_undo(&editor->work.document);
    while (document_can_undo(&editor->work.document)) {
        action_do(editor, ACTION_UNDO);
    }
    assert_string_equal(kept(text_copy(document_text(&editor->work.document))), original);
    assert_false(files_need_saving(editor));
    screen->close(screen);
    return changed;
}

TEST(random_input_undoes_to_the_original_in_every_mode) {
    Home home = home_find();
    Problems problems = {0};
    App app = {.home = &home, .problems = &problems};
    app.canvas = canvas_for_picture(WIDTH, HEIGHT, home.assets, &problems);
    setenv("XDG_DATA_HOME", scratch_path("."), 1);

    static const char *const MODES[] = {"flight", "horde", "siege"};
    int32_t changed = 0;
    FOR_SEEDS(random, COUNT_OF(MODES)) {
        const char *mode = MODES[random.seed % COUNT_OF(MODES)];
        changed += mash(&app, &random, file_text(TEXT("%s/starters/%s.level", home.levels, mode)));
    }
    assert_true(changed >= COUNT_OF(MODES));
    assert_string_equal(problems_text(&problems), "");
    canvas_free(app.canvas);
    home_free(&home);
}

GROUP(editor_screen, cmocka_unit_test(random_input_undoes_to_the_original_in_every_mode));
