// What each action does, by the groups that the help shows.
#include "app/editor/state.h"

static void choose(Editor *editor, EditorAction action) {
    Tools *tools = &editor->tools;
    Gallery *palette = &editor->palette.gallery;
    if (action <= ACTION_SELECT) {
        tools->tool = action;
    } else if (action == ACTION_THINNER || action == ACTION_THICKER) {
        tools->thickness =
            clamp32(tools->thickness + (action == ACTION_THICKER ? 1 : -1), 1, THICKNESS_LIMIT);
    } else if (action == ACTION_SYMBOL) {
        forms_symbol(editor);
    } else {
        const int32_t step = action == ACTION_NEXT_SYMBOL ? 1 : palette->count - 1;
        gallery_select(palette, (palette->selected + step) % palette->count);
    }
}

static void edit(Editor *editor, EditorAction action) {
    if (action == ACTION_UNDO || action == ACTION_REDO) {
        edits_travel(editor, action == ACTION_REDO);
    } else if (action == ACTION_SELECT_ALL) {
        editor->tools.selection = grid_area(&editor->work.board.grid);
    } else if (action == ACTION_COPY) {
        edits_copy(editor);
    } else if (action == ACTION_CUT) {
        edits_copy(editor);
        edits_clear(editor);
    } else if (action == ACTION_PASTE) {
        edits_paste(editor);
    } else if (action == ACTION_CLEAR) {
        edits_clear(editor);
    } else if (action == ACTION_INSERT_COLUMNS || action == ACTION_DELETE_COLUMNS) {
        edits_columns(editor, action == ACTION_INSERT_COLUMNS);
    } else if (action == ACTION_INSERT_ROWS || action == ACTION_DELETE_ROWS) {
        edits_rows(editor, action == ACTION_INSERT_ROWS);
    } else {
        edits_extend(editor);
    }
}

static void go_to_trouble(Editor *editor) {
    const Problem *mistake = inspector_mistake(editor);
    const Reachable *reach = inspector_reach(editor);
    for (int32_t piece = work_piece_count(&editor->work) - 1; mistake && piece >= 0; piece--) {
        if (strcmp(mistake->path ? mistake->path : "", editor->work.path) == 0 &&
            work_chapter(&editor->work, piece)->line <= mistake->line) {
            work_choose_piece(&editor->work, piece);
            break;
        }
    }

    Cell cell;
    if (mistake && inspector_locate(editor, mistake, &cell)) {
        editor_reveal(editor, cell);
    } else if (reach && reach->blocked) {
        viewport_centre(&editor->viewport, fixed_to_double(reach->dead_end.x),
                        fixed_to_double(reach->dead_end.y));
    }
}

static void look(Editor *editor, EditorAction action) {
    Viewport *viewport = &editor->viewport;
    const bool on_board = SDL_PointInRect(&editor->widgets.mouse, &viewport->box);
    if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        viewport_zoom(viewport, action == ACTION_ZOOM_IN ? 1 : -1,
                      on_board ? editor->widgets.mouse : rect_middle(viewport->box));
    } else if (action == ACTION_FIT) {
        viewport_fit(viewport);
    } else if (action == ACTION_TO_START || action == ACTION_TO_END) {
        viewport_go_to_end(viewport, action == ACTION_TO_END);
    } else if (action == ACTION_GO_TO) {
        forms_go_to(editor);
    } else if (action == ACTION_TO_TROUBLE) {
        go_to_trouble(editor);
    } else if (action == ACTION_OVERLAY) {
        editor->shows_overlay ^= true;
    } else if (action == ACTION_GRID) {
        editor->shows_grid ^= true;
    } else if (action == ACTION_PIECES) {
        menus_pieces(editor);
    } else {
        editor_choose_piece(editor, editor->work.piece + (action == ACTION_NEXT_PIECE ? 1 : -1));
    }
}

static void manage(Editor *editor, EditorAction action) {
    if (action == ACTION_PLAY || action == ACTION_PLAY_ALL) {
        trial_play(editor, action == ACTION_PLAY);
    } else if (action == ACTION_HEADER) {
        forms_header(editor);
    } else if (action == ACTION_PANEL) {
        forms_panel(editor);
    } else if (action == ACTION_BREAK_PANEL) {
        edits_break_panel(editor);
    } else if (action == ACTION_RESIZE) {
        forms_resize(editor);
    } else if (action == ACTION_SAVE) {
        saving_save(editor);
    } else if (action == ACTION_SAVE_AS) {
        saving_save_as(editor);
    } else if (action == ACTION_HELP) {
        editor->shows_help = true;
    } else if (action == ACTION_QUIT) {
        saving_leave(editor, LEAVE_QUIT, NULL);
    } else if (area_is_empty(editor->tools.selection)) {
        menus_main(editor);
    } else {
        editor->tools.selection = (Area){0};
    }
}

// What is being pasted already shows on the map, so it is saved and played with the rest. Gives
// whether the action has done its whole job.
static bool conclude_gesture(Editor *editor, EditorAction action) {
    const Gesture gesture = editor->tools.gesture;
    const bool keeps = action == ACTION_SYMBOL || action == ACTION_SAVE ||
                       action == ACTION_SAVE_AS || action == ACTION_PLAY ||
                       action == ACTION_PLAY_ALL;
    if (gesture == GESTURE_PASTE && keeps &&
        SDL_PointInRect(&editor->widgets.mouse, &editor->viewport.box)) {
        tools_put_stamp(editor);
        return action == ACTION_SYMBOL;
    }
    tools_settle(editor);
    return (action == ACTION_MENU && gesture != GESTURE_NONE) ||
           (action == ACTION_UNDO && (gesture == GESTURE_PASTE || gesture == GESTURE_FIGURE));
}

void action_do(Editor *editor, EditorAction action) {
    const bool moves_view = action >= ACTION_ZOOM_IN && action <= ACTION_TO_END;
    if (!moves_view && conclude_gesture(editor, action)) {
        return;
    }
    editor->files.leaving = LEAVE_NOT;

    if (action < ACTION_UNDO) {
        choose(editor, action);
    } else if (action < ACTION_ZOOM_IN) {
        edit(editor, action);
    } else if (action < ACTION_PLAY) {
        look(editor, action);
    } else {
        manage(editor, action);
    }
}
