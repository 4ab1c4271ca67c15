// The mouse on the board. A gesture is one step of the history, and is drawn for real as it goes.
#include "app/editor/state.h"

#include "edit/paint.h"
#include "edit/reshape.h"

// In units: while the mouse is this near an edge, a drag scrolls.
static const float EDGE = 0.4F, EDGE_STEP = 0.3F;

static void take_back(Work *work) {
    document_drop_step(&work->document);
    work_refresh(work);
}

static void finish(Editor *editor) {
    document_end_step(&editor->work.document);
    editor->tools.gesture = GESTURE_NONE;
    editor->tools.path_count = 0;
}

static Cell stamp_corner(const Editor *editor) {
    const Grid *stamp = &editor->tools.stamp;
    const bool full_height = stamp->height >= editor->work.board.grid.height;
    return (Cell){editor->cursor.x, full_height ? 0 : editor->cursor.y};
}

Area tools_stamp_area(const Editor *editor) {
    const Cell corner = stamp_corner(editor);
    const Grid *stamp = &editor->tools.stamp;
    return (Area){corner.x, corner.y, corner.x + stamp->width, corner.y + stamp->height};
}

// What hangs over the end of a level that streams makes it longer.
void tools_put_stamp(Editor *editor) {
    Work *work = &editor->work;
    const Grid *stamp = &editor->tools.stamp;
    const Cell corner = stamp_corner(editor);
    take_back(work);

    Problems problems = {0};
    const int32_t width = work->board.grid.width;
    if (!editor->viewport.is_field && corner.x + stamp->width > width) {
        reshape_columns(work, width, corner.x + stamp->width - width, &problems);
    }
    editor_complain(editor, &problems);
    paint_stamp(work, corner, stamp);
    finish(editor);
}

static void draw_figure(Editor *editor) {
    const Tools *tools = &editor->tools;
    take_back(&editor->work);
    Mark mark = {FIGURE_LINE,    tools->symbol,    tools->anchor,
                 editor->cursor, tools->thickness, grid_area(&editor->work.board.grid)};
    if (tools->tool == ACTION_RECTANGLE) {
        mark.figure = tools->modifiers & KMOD_SHIFT ? FIGURE_OUTLINE : FIGURE_RECTANGLE;
    } else if (tools->tool == ACTION_FILL) {
        mark.figure = FIGURE_FILL;
        mark.bounds = area_holds(tools->selection, mark.to) ? tools->selection : mark.bounds;
    }
    paint_mark(&editor->work, mark);
}

static void extend_path(Editor *editor) {
    Tools *tools = &editor->tools;
    if (tools->path_count == 0) {
        *APPEND(tools->path, tools->path_count) = tools->last;
    }
    *APPEND(tools->path, tools->path_count) = editor->cursor;
    tools->last = editor->cursor;
}

static void draw_gesture(Editor *editor) {
    Tools *tools = &editor->tools;
    const bool moved = editor->cursor.x != tools->last.x || editor->cursor.y != tools->last.y;
    if (tools->gesture == GESTURE_STROKE) {
        if (moved) {
            extend_path(editor);
        }
        paint_stroke(&editor->work, tools->path, tools->path_count, tools->thickness,
                     tools->symbol);
        tools->path_count = 0;
    } else if (tools->gesture == GESTURE_FIGURE && moved) {
        draw_figure(editor);
    } else if (tools->gesture == GESTURE_PASTE && moved) {
        take_back(&editor->work);
        paint_stamp(&editor->work, stamp_corner(editor), &tools->stamp);
    } else if (tools->gesture == GESTURE_SELECT && moved) {
        tools->selection = area_common(area_between(tools->anchor, editor->cursor),
                                       grid_area(&editor->work.board.grid));
    }
    tools->last = editor->cursor;
}

static void pick(Editor *editor) {
    const char symbol = grid_at(&editor->work.board.grid, editor->cursor);
    palette_choose_symbol(&editor->palette, symbol);
    if (editor->tools.tool == ACTION_PICK) {
        editor->tools.tool = symbol == AIR ? ACTION_ERASE : ACTION_BRUSH;
    }
}

static void begin_drawing(Editor *editor, bool erases) {
    Tools *tools = &editor->tools;
    tools->symbol = (char)(erases ? AIR : palette_take_symbol(editor));
    if (!tools->symbol) {
        return;
    }
    if (tools->tool == ACTION_LINE || tools->tool == ACTION_RECTANGLE ||
        tools->tool == ACTION_FILL) {
        tools->gesture = GESTURE_FIGURE;
        draw_figure(editor);
    } else {
        tools->gesture = GESTURE_STROKE;
        extend_path(editor);
    }
    if (tools->tool == ACTION_FILL) {
        finish(editor);
    }
}

void tools_press(Editor *editor, uint8_t button) {
    Tools *tools = &editor->tools;
    const SDL_Point *mouse = &editor->widgets.mouse;
    const SDL_Rect overview = overview_box(editor);
    const bool on_board = SDL_PointInRect(mouse, &editor->viewport.box);
    if (tools->gesture == GESTURE_PASTE && on_board && button == SDL_BUTTON_LEFT) {
        tools_put_stamp(editor);
        return;
    }
    if (tools->gesture != GESTURE_NONE) {
        tools_settle(editor);
        return;
    }

    tools->button = button;
    tools->anchor = tools->last = editor->cursor;
    if (SDL_PointInRect(mouse, &overview)) {
        tools->gesture = GESTURE_SCRUB;
        overview_scrub(editor);
    } else if (!on_board || button > SDL_BUTTON_RIGHT) {
        return;
    } else if (button == SDL_BUTTON_MIDDLE || tools->space_held) {
        tools->gesture = GESTURE_PAN;
    } else if (button == SDL_BUTTON_RIGHT) {
        begin_drawing(editor, true);
    } else if (tools->tool == ACTION_PICK || (tools->modifiers & KMOD_ALT)) {
        pick(editor);
    } else if (tools->tool == ACTION_SELECT) {
        tools->gesture = GESTURE_SELECT;
        tools->selection = (Area){0};
    } else {
        begin_drawing(editor, tools->tool == ACTION_ERASE);
    }
}

void tools_move(Editor *editor, SDL_Point from) {
    const SDL_Point to = editor->widgets.mouse;
    if (editor->tools.gesture == GESTURE_PAN) {
        viewport_pan(&editor->viewport, from.x - to.x, from.y - to.y);
    } else if (editor->tools.gesture == GESTURE_SCRUB) {
        overview_scrub(editor);
    } else if (editor->tools.gesture == GESTURE_STROKE) {
        extend_path(editor);
    }
}

void tools_release(Editor *editor, uint8_t button) {
    if (editor->tools.button == button && editor->tools.gesture != GESTURE_PASTE) {
        draw_gesture(editor);
        finish(editor);
    }
}

static int32_t edge_side(int32_t at, int32_t low, int32_t size, int32_t edge) {
    return (at >= low + size - edge) - (at < low + edge);
}

void tools_catch_up(Editor *editor) {
    const Gesture gesture = editor->tools.gesture;
    draw_gesture(editor);
    if (gesture == GESTURE_FIGURE || gesture == GESTURE_SELECT) {
        Viewport *viewport = &editor->viewport;
        const SDL_Rect box = viewport->box;
        const SDL_Point mouse = editor->widgets.mouse;
        const int32_t edge = (int32_t)(EDGE * viewport->unit);
        const double step = (double)(EDGE_STEP * viewport->unit);
        viewport_pan(viewport, edge_side(mouse.x, box.x, box.w, edge) * step,
                     edge_side(mouse.y, box.y, box.h, edge) * step);
    }
}

void tools_settle(Editor *editor) {
    if (editor->tools.gesture == GESTURE_STROKE) {
        draw_gesture(editor);
    } else {
        take_back(&editor->work);
    }
    finish(editor);
}
