// The editor as a screen: where each event goes, and the order of a frame.
#include "app/editor/editor.h"

#include "app/editor/state.h"
#include "base/progress.h"

static const double NOTICE_SECONDS = 4, COMPLAINT_SECONDS = 9;

// In units.
static const float WHEEL_STEP = 3, ARROW_STEP = 1.5F;

void editor_say(Editor *editor, SDL_Color colour, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    editor->notice = phrase_print_list(format, arguments);
    va_end(arguments);
    editor->notice_colour = colour;
    editor->notice_says_saved = false;
    editor->notice_until = progress_now() + NOTICE_SECONDS;
}

void editor_complain(Editor *editor, Problems *problems) {
    if (problems->count > 0) {
        editor_say(editor, RED, "%s", overlay_describe(problems->list).text);
        editor->notice_until = progress_now() + COMPLAINT_SECONDS;
    }
    problems_clear(problems);
}

void editor_reveal(Editor *editor, Cell cell) {
    viewport_follow(&editor->viewport, &editor->work, editor->app->canvas);
    viewport_reveal(&editor->viewport, cell);
}

void editor_choose_piece(Editor *editor, int32_t piece) {
    work_choose_piece(&editor->work, piece);
    editor->tools.selection = (Area){0};
    viewport_go_to_end(&editor->viewport, false);
}

static void handle_wheel(Editor *editor, const SDL_MouseWheelEvent *wheel) {
    Viewport *viewport = &editor->viewport;
    const SDL_Point mouse = editor->widgets.mouse;
    const double step = (double)(WHEEL_STEP * viewport->unit);
    const double x = (double)wheel->preciseX * step;
    const double y = (double)wheel->preciseY * step;
    if (mouse.x < viewport->box.x) {
        gallery_scroll(&editor->palette.gallery, -wheel->y);
    } else if (editor->tools.modifiers & KMOD_SHIFT) {
        viewport_pan(viewport, x, -y);
    } else if (viewport->is_field || modifiers_have_control(editor->tools.modifiers)) {
        viewport_zoom(viewport, wheel->y, mouse);
        viewport_pan(viewport, x, 0);
    } else {
        viewport_pan(viewport, x - y, 0);
    }
}

static void handle_key(Editor *editor, const SDL_KeyboardEvent *event) {
    const SDL_Keycode key = event->keysym.sym;
    const int32_t x = (key == SDLK_RIGHT) - (key == SDLK_LEFT);
    const int32_t y = (key == SDLK_DOWN) - (key == SDLK_UP);
    const double step = event->keysym.mod & KMOD_SHIFT
                            ? editor->viewport.box.w * 0.8
                            : (double)(ARROW_STEP * editor->viewport.unit);
    viewport_pan(&editor->viewport, x * step, y * step);

    const EditorAction action = action_of_key(event);
    if (action != ACTION_COUNT) {
        action_do(editor, action);
    }
}

static void handle_press(Editor *editor, uint8_t button) {
    const SDL_Point *mouse = &editor->widgets.mouse;
    const ButtonSpot *spot = widgets_hovered(&editor->widgets);
    if (spot && button == SDL_BUTTON_LEFT) {
        action_do(editor, spot->action);
    } else if (mouse->x < editor->viewport.box.x) {
        palette_click(editor);
    } else {
        tools_press(editor, button);
    }
}

// Whoever an event is for, these follow it.
static void follow_devices(Editor *editor, const SDL_Event *event) {
    Tools *tools = &editor->tools;
    if (event_has_point(event)) {
        editor->widgets.mouse = event_point(event);
    } else if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        tools->modifiers = event->key.keysym.mod;
        if (event->key.keysym.sym == SDLK_SPACE) {
            tools->space_held = event->type == SDL_KEYDOWN;
        }
    } else if (event->type == SDL_RENDER_TARGETS_RESET) {
        icons_clear(&editor->palette);
        art_clear(&editor->art);
    }
}

// Events can come faster than frames, so each one leaves the screen's state true to the work.
static void follow_work(Editor *editor) {
    editor->fitted &= editor->viewport.is_field == level_is_field(editor->work.sample);
    viewport_follow(&editor->viewport, &editor->work, editor->app->canvas);
    palette_follow(&editor->palette, &editor->work);
    if (editor->tools.gesture != GESTURE_NONE ||
        SDL_PointInRect(&editor->widgets.mouse, &editor->viewport.box)) {
        editor->cursor = viewport_cell_at(&editor->viewport, editor->widgets.mouse);
    } else {
        // Keys act on the cursor, so it is never left out of sight.
        const Area visible = viewport_visible(&editor->viewport);
        editor->cursor = (Cell){clamp32(editor->cursor.x, visible.left, visible.right - 1),
                                clamp32(editor->cursor.y, visible.top, visible.bottom - 1)};
    }
}

static void handle(Screen *screen, const SDL_Event *event) {
    Editor *editor = (Editor *)screen;
    const SDL_Point before = editor->widgets.mouse;
    follow_devices(editor, event);
    follow_work(editor);
    if (menus_take_shortcut(editor, event)) {
        return;
    }

    if (editor->form.submit) {
        form_handle(&editor->form, editor, event);
    } else if (editor->question.settle) {
        question_handle(&editor->question, editor, editor->app->canvas, event);
    } else if (editor->shows_help) {
        editor->shows_help =
            event->type != SDL_MOUSEBUTTONDOWN && (event->type != SDL_KEYDOWN || event->key.repeat);
    } else if (event->type == SDL_KEYDOWN) {
        handle_key(editor, &event->key);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        handle_press(editor, event->button.button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        tools_release(editor, event->button.button);
    } else if (event->type == SDL_MOUSEMOTION) {
        tools_move(editor, before);
    } else if (event->type == SDL_MOUSEWHEEL) {
        handle_wheel(editor, &event->wheel);
    }
}

// Gives whether there is more to draw in the next frame.
static bool draw(Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    editor->widgets.spot_count = 0;
    art_draw(editor);
    SDL_RenderSetClipRect(canvas->renderer, &editor->viewport.box);
    findings_draw(editor);
    marks_draw(editor);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    overview_draw(editor);
    bars_draw(editor);
    const bool unfinished = palette_draw(editor);

    if (editor->form.submit) {
        form_draw(&editor->form, &editor->widgets);
        editor->widgets.spot_count = 0;
    } else if (editor->question.settle) {
        question_draw(&editor->question, canvas);
    } else if (editor->shows_help) {
        help_draw(canvas);
    } else if (editor->tools.gesture == GESTURE_NONE) {
        widgets_draw_tip(&editor->widgets);
    }
    return unfinished;
}

static void frame(Screen *screen, double seconds) {
    (void)seconds;
    Editor *editor = (Editor *)screen;
    editor->now = progress_now();
    follow_work(editor);
    tools_catch_up(editor);
    files_tend(editor);
    follow_work(editor);

    if (!editor->fitted) {
        editor->fitted = true;
        viewport_go_to_end(&editor->viewport, false);
        viewport_fit(&editor->viewport);
    }
    if (editor->seen_version != editor->work.version) {
        editor->seen_version = editor->work.version;
        editor->changed_at = editor->now;
    }
    const bool inspecting = inspector_tend(editor);
    editor->app->resting = !draw(editor) && !inspecting && editor->tools.gesture == GESTURE_NONE;
}

static void reveal(Screen *screen) {
    Editor *editor = (Editor *)screen;
    editor->tools.space_held = false;
    editor->tools.modifiers = SDL_GetModState();
    if (editor->trail.count > 0 && editor->trail_piece == editor->work.piece) {
        const Point end = editor->trail.points[editor->trail.count - 1];
        const Fixed cell = editor->viewport.tiles * TILE;
        editor_reveal(editor, (Cell){min32((int32_t)(end.x / cell), editor->viewport.width - 1),
                                     (int32_t)(end.y / cell)});
    }
}

static bool may_close(Screen *screen) {
    Editor *editor = (Editor *)screen;
    tools_settle(editor);
    if (files_need_saving(editor)) {
        saving_leave(editor, LEAVE_QUIT, NULL);
        return false;
    }
    return true;
}

static bool has_news(Screen *screen) {
    Editor *editor = (Editor *)screen;
    return inspector_has_news(&editor->inspector) ||
           (!editor_has_dialog(editor) && watch_has_news(&editor->files.watch, progress_now()));
}

static void close_editor(Screen *screen) {
    Editor *editor = (Editor *)screen;
    form_close(&editor->form);
    files_close(editor);
    path_list_clear(&editor->files.visited);
    icons_clear(&editor->palette);
    grid_free(&editor->tools.stamp);
    free(editor->tools.path);
    free(editor->files.next_path);
    free(editor);
}

static Screen *open_editor(App *app, const char *path, const char *starter) {
    Editor *editor = memory_new(1, sizeof *editor);
    editor->screen = (Screen){.handle = handle,
                              .frame = frame,
                              .close = close_editor,
                              .reveal = reveal,
                              .may_close = may_close,
                              .has_news = has_news};
    editor->app = app;
    editor->widgets = (Widgets){app->canvas, .mouse = {-1, -1}};
    editor->tools.thickness = 1;
    editor->palette.gallery = PALETTE_GALLERY;
    editor->shows_overlay = editor->shows_grid = true;
    if (!files_open(editor, path, starter, app->problems)) {
        free(editor);
        return NULL;
    }
    return &editor->screen;
}

Screen *editor_screen(App *app, const char *path) {
    return open_editor(app, path, NULL);
}

Screen *editor_screen_for_new(App *app, const char *path, const Vocabulary *mode) {
    char *starter = home_starter_path(app->home, mode);
    Screen *screen = open_editor(app, path, starter);
    free(starter);
    return screen;
}
