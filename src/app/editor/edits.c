// Edits that take one key: the clipboard, columns and rows, and the history.
#include "app/editor/state.h"

#include "edit/paint.h"
#include "edit/reshape.h"

enum { EXTENSION_COLUMNS = 40 };

static void conclude(Editor *editor, Problems *problems) {
    document_end_step(&editor->work.document);
    editor_complain(editor, problems);
}

void edits_copy(Editor *editor) {
    const Grid *grid = &editor->work.board.grid;
    const Area area = area_common(editor->tools.selection, grid_area(grid));
    if (area_is_empty(area)) {
        editor_say(editor, GOLD, "Nothing is selected. Press %s and drag over the map.",
                   action_key_name(ACTION_SELECT).text);
        return;
    }
    char *text = grid_print(grid, area);
    SDL_SetClipboardText(text);
    free(text);
    editor_say(editor, PAPER, "Copied %d by %d tiles, as text.", area.right - area.left,
               area.bottom - area.top);
}

void edits_clear(Editor *editor) {
    const Area area = editor->tools.selection;
    if (!area_is_empty(area)) {
        paint_mark(&editor->work, (Mark){FIGURE_RECTANGLE,
                                         AIR,
                                         {area.left, area.top},
                                         .to = {area.right - 1, area.bottom - 1}});
        document_end_step(&editor->work.document);
    }
}

void edits_paste(Editor *editor) {
    Tools *tools = &editor->tools;
    Problems problems = {0};
    char *text = SDL_GetClipboardText();
    if (paint_read_stamp(&tools->stamp, text, &problems)) {
        tools->gesture = GESTURE_PASTE;
        tools->last = (Cell){INT32_MIN, INT32_MIN};
        tools->selection = (Area){0};
        editor_say(editor, PAPER, "Click or press Return to put it down. Esc cancels.");
    }
    SDL_free(text);
    editor_complain(editor, &problems);
}

// The selection, or else the cell under the cursor.
static Area subject(const Editor *editor) {
    const Area selection = editor->tools.selection;
    return area_is_empty(selection) ? area_between(editor->cursor, editor->cursor) : selection;
}

void edits_columns(Editor *editor, bool inserts) {
    const Area area = subject(editor);
    Problems problems = {0};
    reshape_columns(&editor->work, area.left, (area.right - area.left) * (inserts ? 1 : -1),
                    &problems);
    editor->tools.selection = inserts ? editor->tools.selection : (Area){0};
    conclude(editor, &problems);
}

void edits_rows(Editor *editor, bool inserts) {
    const Area area = subject(editor);
    Problems problems = {0};
    reshape_rows(&editor->work, area.top, (area.bottom - area.top) * (inserts ? 1 : -1), &problems);
    editor->tools.selection = inserts ? editor->tools.selection : (Area){0};
    conclude(editor, &problems);
}

void edits_break_panel(Editor *editor) {
    Problems problems = {0};
    reshape_break_panel(&editor->work, editor->cursor.x, &problems);
    conclude(editor, &problems);
}

void edits_extend(Editor *editor) {
    const Grid *grid = &editor->work.board.grid;
    const int32_t width = grid->width;
    Problems problems = {0};
    if (reshape_lacks_map(&editor->work)) {
        reshape_add_map(&editor->work);
        editor->fitted = false;
    } else {
        reshape_resize(&editor->work, width + EXTENSION_COLUMNS, grid->height, &problems);
    }
    conclude(editor, &problems);
    editor_reveal(editor,
                  (Cell){min32(width + EXTENSION_COLUMNS / 4, grid->width - 1), grid->height / 2});
}

void edits_travel(Editor *editor, bool forward) {
    Work *work = &editor->work;
    const int64_t version = work->version;
    (forward ? document_redo : document_undo)(&work->document);
    work_refresh(work);

    Cell cell;
    if (work->version == version) {
        editor_say(editor, PAPER, "There is nothing to %s.", forward ? "redo" : "undo");
    } else if (work_find_change(work, &cell)) {
        editor_reveal(editor, cell);
    }
}
