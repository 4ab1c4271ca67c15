// The editor under a designer's ordinary habits: crashes, half-written files and hasty keys.
#include "app/editor/editor.h"
#include "app/editor/state.h"
#include "edit/paint.h"
#include "unit/support.h"

enum { WIDTH = 320, HEIGHT = 180 };

static const char HALL[] = "[level]\nheight = 4\n[map]\n......\n.@....\n......\n......\n";

typedef struct {
    Home home;
    Problems problems;
    App app;
    Editor *editor;
} Studio;

static void show_frame(Studio *studio) {
    canvas_begin(studio->app.canvas);
    studio->editor->screen.frame(&studio->editor->screen, 0);
}

static void open_file(Studio *studio, const char *path) {
    studio->editor = (Editor *)editor_screen(&studio->app, path);
    assert_non_null(studio->editor);
    show_frame(studio);
}

// Unsaved work is left behind as after a crash.
static void close_file(Studio *studio) {
    studio->editor->screen.close(&studio->editor->screen);
}

static void begin(Studio *studio, const char *text) {
    *studio = (Studio){.home = home_find()};
    studio->app = (App){.home = &studio->home, .problems = &studio->problems};
    studio->app.canvas = canvas_for_picture(WIDTH, HEIGHT, studio->home.assets, &studio->problems);
    setenv("XDG_DATA_HOME", scratch_path("."), 1);
    open_file(studio, scratch_write("hall.level", text));
}

static void end(Studio *studio) {
    close_file(studio);
    assert_string_equal(problems_text(&studio->problems), "");
    canvas_free(studio->app.canvas);
    home_free(&studio->home);
}

static void give(Studio *studio, SDL_Event event) {
    studio->editor->screen.handle(&studio->editor->screen, &event);
    show_frame(studio);
}

static void press(Studio *studio, SDL_Keycode key, uint16_t with) {
    const SDL_Scancode position = key == SDLK_RETURN ? SDL_SCANCODE_RETURN : SDL_SCANCODE_UNKNOWN;
    give(studio, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {position, key, with}}});
}

static void mouse(Studio *studio, uint32_t type, Cell cell) {
    const SDL_Point at =
        rect_middle(viewport_rect(&studio->editor->viewport, area_between(cell, cell)));
    give(studio, (SDL_Event){.button = {type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
}

static void click(Studio *studio, Cell cell) {
    mouse(studio, SDL_MOUSEBUTTONDOWN, cell);
    mouse(studio, SDL_MOUSEBUTTONUP, cell);
}

// As Ctrl+V does, with no need of a clipboard.
static void hover_paste(Studio *studio, const char *text, Cell cell) {
    Tools *tools = &studio->editor->tools;
    assert_true(paint_read_stamp(&tools->stamp, text, NULL));
    tools->gesture = GESTURE_PASTE;
    tools->last = (Cell){-1, -1};
    mouse(studio, SDL_MOUSEBUTTONUP, cell);
}

// The watch looks at most so often, and wants to see a change twice.
static void notice_files(Studio *studio) {
    for (int32_t look = 0; look < 3; look++) {
        studio->editor->files.watch.looked_at = 0;
        show_frame(studio);
    }
}

static const char *shown_text(const Studio *studio) {
    return kept(text_copy(document_text(&studio->editor->work.document)));
}

static const char *saved_text(void) {
    return file_text(scratch_path("hall.level"));
}

TEST(recovered_work_does_not_overwrite_a_later_save_unasked) {
    Studio studio;
    begin(&studio, HALL);
    click(&studio, (Cell){3, 1});
    close_file(&studio);
    const char *theirs = TEXT("%s; theirs\n", HALL);
    const char *mine = replaced(HALL, ".@..", ".@.#");

    for (int32_t crash = 0; crash < 2; crash++) {
        open_file(&studio, scratch_write("hall.level", theirs));
        press(&studio, SDLK_RETURN, 0);
        assert_string_equal(shown_text(&studio), mine);
        press(&studio, SDLK_s, KMOD_LCTRL);
        assert_contains(studio.editor->question.title.text, "changed outside");
        assert_string_equal(saved_text(), theirs);
        close_file(&studio);
    }

    open_file(&studio, scratch_write("hall.level", HALL));
    press(&studio, SDLK_RETURN, 0);
    press(&studio, SDLK_s, KMOD_LCTRL);
    assert_string_equal(saved_text(), mine);
    end(&studio);
}

TEST(a_paste_that_shows_is_saved_and_undo_takes_back_nothing_else) {
    Studio studio;
    begin(&studio, HALL);
    click(&studio, (Cell){3, 1});
    hover_paste(&studio, "**", (Cell){4, 1});
    assert_contains(shown_text(&studio), ".@.#**");
    press(&studio, SDLK_z, KMOD_LCTRL);
    assert_contains(shown_text(&studio), ".@.#..");

    hover_paste(&studio, "**", (Cell){4, 1});
    press(&studio, SDLK_s, KMOD_LCTRL);
    assert_contains(saved_text(), ".@.#**");
    end(&studio);
}

TEST(the_keys_that_the_menu_names_work_in_it) {
    Studio studio;
    begin(&studio, HALL);
    click(&studio, (Cell){3, 1});
    press(&studio, SDLK_ESCAPE, 0);
    assert_true(editor_is_asking(studio.editor));
    press(&studio, SDLK_s, KMOD_LCTRL);
    assert_contains(saved_text(), ".@.#..");
    end(&studio);
}

static void save_as(Studio *studio, const char *typed) {
    press(studio, SDLK_s, KMOD_LCTRL | KMOD_LSHIFT);
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, typed, sizeof event.text.text);
    give(studio, event);
    press(studio, SDLK_RETURN, 0);
}

TEST(save_as_reads_a_path_as_a_shell_would_and_overwrites_nothing) {
    Studio studio;
    begin(&studio, HALL);
    const char *home = TEXT("%s", getenv("HOME") ? getenv("HOME") : "/");
    setenv("HOME", scratch_path("."), 1);
    save_as(&studio, " \"~/my hall.level\" ");
    click(&studio, (Cell){3, 1});
    save_as(&studio, "~/hall.level");
    setenv("HOME", home, 1);

    assert_string_equal(file_text(scratch_path("my hall.level")), HALL);
    assert_contains(studio.editor->form.mistake.text, "does not exist yet");
    assert_string_equal(saved_text(), HALL);
    end(&studio);
}

TEST(a_dead_end_far_out_of_sight_ends_the_editors_rest) {
    Studio studio;
    begin(&studio, TEXT("[level]\nheight = 4\nspeed = 40\n[map]\n%s",
                        repeated(TEXT("%s#..\n", repeated(".", 1000)), 4)));
    Editor *editor = studio.editor;
    errand_wait(&editor->inspector.coming_near->errand);
    show_frame(&studio);
    assert_false(inspector_has_verdict(editor));
    assert_non_null(editor->inspector.coming_whole);

    errand_wait(&editor->inspector.coming_whole->errand);
    assert_true(editor->screen.has_news(&editor->screen));
    show_frame(&studio);
    assert_true(inspector_has_verdict(editor) && inspector_reach(editor)->blocked);
    assert_false(editor->screen.has_news(&editor->screen));
    end(&studio);
}

TEST(a_level_opens_without_its_include_and_takes_it_when_it_comes) {
    Studio studio;
    begin(&studio, replaced(HALL, "[map]", "include = parts.level\n[legend]\nq = owl\n[map]"));
    const Work *work = &studio.editor->work;
    assert_true(legend_knows(&work->sample->legend, 'q'));
    assert_false(legend_knows(&work->sample->legend, 'W'));
    click(&studio, (Cell){3, 1});
    assert_contains(shown_text(&studio), ".@.#..");

    const char *parts = scratch_write("parts.level", "[legend]\nW = spider\n");
    notice_files(&studio);
    assert_true(legend_knows(&work->sample->legend, 'W'));
    remove(parts);
    notice_files(&studio);
    assert_true(legend_knows(&work->sample->legend, 'W'));
    end(&studio);
}

TEST(a_shipped_level_is_followed_until_it_is_changed_here) {
    Studio studio;
    begin(&studio, HALL);
    close_file(&studio);
    free(studio.home.levels);
    studio.home.levels = memory_print("%s", scratch_path("shipped"));
    open_file(&studio, scratch_write("shipped/flight/a.level", HALL));

    const char *path = scratch_write("shipped/flight/a.level", replaced(HALL, ".@.", ".@*"));
    notice_files(&studio);
    assert_contains(shown_text(&studio), ".@*...");
    assert_false(files_need_saving(studio.editor));

    click(&studio, (Cell){3, 1});
    scratch_write("shipped/flight/a.level", HALL);
    notice_files(&studio);
    press(&studio, SDLK_s, KMOD_LCTRL);
    assert_contains(file_text(scratch_path("flittermouse/levels/flight/a.level")), ".@*#..");
    assert_string_equal(file_text(path), HALL);
    end(&studio);
}

TEST(a_header_alone_can_be_given_a_map_in_every_mode) {
    static const char *const MODES[] = {"flight", "horde", "siege"};
    for (int32_t i = 0; i < COUNT_OF(MODES); i++) {
        Studio studio;
        begin(&studio, TEXT("[level]\nmode = %s", MODES[i]));
        press(&studio, SDLK_e, KMOD_LCTRL);
        click(&studio, (Cell){2, 0});
        press(&studio, SDLK_s, KMOD_LCTRL);
        assert_contains(saved_text(), TEXT("%s\n\n[map]\n..#...", MODES[i]));
        end(&studio);
    }
}

TEST(an_outline_that_is_dragged_off_the_map_is_closed) {
    Studio studio;
    begin(&studio, HALL);
    paint_mark(&studio.editor->work, (Mark){FIGURE_OUTLINE, '#', {3, -2}, {9, 7}, .thickness = 1});
    assert_contains(shown_text(&studio), "...###\n.@.#.#\n...#.#\n...###\n");
    end(&studio);
}

TEST(drawing_on_a_stray_letter_leaves_no_half_of_it) {
    Studio studio;
    begin(&studio, replaced(HALL, ".@....", ".@éé"));
    click(&studio, (Cell){3, 1});
    assert_contains(shown_text(&studio), "\n.@.#é\n");
    end(&studio);
}

TEST(a_panel_is_as_dark_as_any_of_its_own_settings_says) {
    Studio studio;
    begin(&studio, TEXT("%s\n> dark=0,5\n> speed=9\n.\n.\n.\n.\n\n> say=\"dark=1\"\n.\n.\n.\n.\n",
                        replaced(HALL, "[map]\n", "[map]\n> dark=1\n")));
    const Work *work = &studio.editor->work;
    assert_int_equal(work->board.panels[0].dark, MILLI_ONE);
    assert_int_equal(work->board.panels[1].dark, MILLI(0.5));
    assert_int_equal(work->board.panels[2].dark, 0);
    end(&studio);
}

GROUP(editor_habits, cmocka_unit_test(recovered_work_does_not_overwrite_a_later_save_unasked),
      cmocka_unit_test(a_paste_that_shows_is_saved_and_undo_takes_back_nothing_else),
      cmocka_unit_test(the_keys_that_the_menu_names_work_in_it),
      cmocka_unit_test(save_as_reads_a_path_as_a_shell_would_and_overwrites_nothing),
      cmocka_unit_test(a_dead_end_far_out_of_sight_ends_the_editors_rest),
      cmocka_unit_test(a_level_opens_without_its_include_and_takes_it_when_it_comes),
      cmocka_unit_test(a_shipped_level_is_followed_until_it_is_changed_here),
      cmocka_unit_test(a_header_alone_can_be_given_a_map_in_every_mode),
      cmocka_unit_test(an_outline_that_is_dragged_off_the_map_is_closed),
      cmocka_unit_test(drawing_on_a_stray_letter_leaves_no_half_of_it),
      cmocka_unit_test(a_panel_is_as_dark_as_any_of_its_own_settings_says));
