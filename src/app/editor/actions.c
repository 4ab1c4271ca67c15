#include "app/editor/state.h"

enum { CONTROL = 1 << 0, SHIFT = 1 << 1 };

typedef struct {
    SDL_Keycode key;
    uint32_t with;
} Chord;

typedef struct {
    const char *name;
    Chord chords[2]; // the first is the one that is shown
    bool repeats;    // while its key is held
} Binding;

static const Binding BINDINGS[ACTION_COUNT] = {
    [ACTION_BRUSH] = {"Brush", .chords = {{SDLK_b, 0}}},
    [ACTION_LINE] = {"Line", .chords = {{SDLK_l, 0}}},
    [ACTION_RECTANGLE] = {"Rectangle; with Shift, hollow", .chords = {{SDLK_r, 0}}},
    [ACTION_FILL] = {"Fill, within any selection", .chords = {{SDLK_f, 0}}},
    [ACTION_ERASE] = {"Erase", .chords = {{SDLK_e, 0}}},
    [ACTION_PICK] = {"Pick from the map", .chords = {{SDLK_i, 0}}},
    [ACTION_SELECT] = {"Select", .chords = {{SDLK_s, 0}}},
    [ACTION_THINNER] = {"Thinner", {{SDLK_q, 0}, {SDLK_LEFTBRACKET, 0}}, true},
    [ACTION_THICKER] = {"Thicker", {{SDLK_w, 0}, {SDLK_RIGHTBRACKET, 0}}, true},
    [ACTION_NEXT_SYMBOL] = {"Next in the palette", {{SDLK_TAB, 0}}, true},
    [ACTION_PREVIOUS_SYMBOL] = {"Previous in the palette", {{SDLK_TAB, SHIFT}}, true},
    [ACTION_SYMBOL] = {"The symbol's properties", .chords = {{SDLK_RETURN, 0}}},

    [ACTION_UNDO] = {"Undo", {{SDLK_z, CONTROL}}, true},
    [ACTION_REDO] = {"Redo", {{SDLK_y, CONTROL}, {SDLK_z, CONTROL | SHIFT}}, true},
    [ACTION_SELECT_ALL] = {"Select all", .chords = {{SDLK_a, CONTROL}}},
    [ACTION_COPY] = {"Copy as text", .chords = {{SDLK_c, CONTROL}}},
    [ACTION_CUT] = {"Cut", .chords = {{SDLK_x, CONTROL}}},
    [ACTION_PASTE] = {"Paste", .chords = {{SDLK_v, CONTROL}}},
    [ACTION_CLEAR] = {"Clear the selection", .chords = {{SDLK_DELETE, 0}, {SDLK_BACKSPACE, 0}}},
    [ACTION_INSERT_COLUMNS] = {"Insert columns", {{SDLK_i, CONTROL}, {SDLK_INSERT, 0}}, true},
    [ACTION_DELETE_COLUMNS] = {"Delete columns", {{SDLK_d, CONTROL}}, true},
    [ACTION_INSERT_ROWS] = {"Insert rows", {{SDLK_i, CONTROL | SHIFT}}, true},
    [ACTION_DELETE_ROWS] = {"Delete rows", {{SDLK_d, CONTROL | SHIFT}}, true},
    [ACTION_EXTEND] = {"Add 40 columns at the end", .chords = {{SDLK_e, CONTROL}}},

    [ACTION_ZOOM_IN] = {"Zoom in", .chords = {{SDLK_z, 0}, {SDLK_EQUALS, 0}}},
    [ACTION_ZOOM_OUT] = {"Zoom out", .chords = {{SDLK_x, 0}, {SDLK_MINUS, 0}}},
    [ACTION_FIT] = {"Fit", .chords = {{SDLK_c, 0}, {SDLK_0, 0}}},
    [ACTION_TO_START] = {"To the start", .chords = {{SDLK_HOME, 0}}},
    [ACTION_TO_END] = {"To the end", .chords = {{SDLK_END, 0}}},
    [ACTION_GO_TO] = {"Go to a column", .chords = {{SDLK_g, CONTROL}}},
    [ACTION_TO_TROUBLE] = {"Go to the mistake or dead end", .chords = {{SDLK_n, 0}}},
    [ACTION_OVERLAY] = {"Show reach, or heat", .chords = {{SDLK_o, 0}}},
    [ACTION_GRID] = {"Show the grid", .chords = {{SDLK_g, 0}}},
    [ACTION_PIECES] = {"Pieces and files", .chords = {{SDLK_p, CONTROL}}},
    [ACTION_NEXT_PIECE] = {"Next piece", {{SDLK_PAGEDOWN, 0}}, true},
    [ACTION_PREVIOUS_PIECE] = {"Previous piece", {{SDLK_PAGEUP, 0}}, true},

    [ACTION_PLAY] = {"Play from the cursor", .chords = {{SDLK_F5, 0}, {SDLK_p, 0}}},
    [ACTION_PLAY_ALL] = {"Play from the start", .chords = {{SDLK_F5, SHIFT}, {SDLK_p, SHIFT}}},
    [ACTION_HEADER] = {"Name, speed and look", .chords = {{SDLK_h, 0}}},
    [ACTION_PANEL] = {"This panel's settings", .chords = {{SDLK_t, 0}}},
    [ACTION_BREAK_PANEL] = {"Begin a new panel here", .chords = {{SDLK_t, SHIFT}}},
    [ACTION_RESIZE] = {"Resize", .chords = {{SDLK_r, CONTROL}}},
    [ACTION_SAVE] = {"Save", .chords = {{SDLK_s, CONTROL}}},
    [ACTION_SAVE_AS] = {"Save as", .chords = {{SDLK_s, CONTROL | SHIFT}}},
    [ACTION_HELP] = {"Help", .chords = {{SDLK_F1, 0}}},
    [ACTION_MENU] = {"Cancel, or the menu", .chords = {{SDLK_ESCAPE, 0}}},
    [ACTION_QUIT] = {"Quit", .chords = {{SDLK_q, CONTROL}}},
};

const char *action_name(EditorAction action) {
    return BINDINGS[action].name;
}

Phrase action_key_name(EditorAction action) {
    const Chord chord = BINDINGS[action].chords[0];
    return phrase_print("%s%s%s", chord.with & CONTROL ? "Ctrl+" : "",
                        chord.with & SHIFT ? "Shift+" : "", SDL_GetKeyName(chord.key));
}

EditorAction action_of_key(const SDL_KeyboardEvent *key) {
    const Chord pressed = {event_letter(key),
                           (modifiers_have_control(key->keysym.mod) ? CONTROL : 0U) |
                               (key->keysym.mod & KMOD_SHIFT ? SHIFT : 0U)};
    for (EditorAction action = 0; action < ACTION_COUNT && !(key->keysym.mod & KMOD_ALT);
         action++) {
        const Binding *binding = &BINDINGS[action];
        for (const Chord *chord = binding->chords; chord < binding->chords + 2; chord++) {
            if (chord->key && chord->key == pressed.key && chord->with == pressed.with &&
                (binding->repeats || !key->repeat)) {
                return action;
            }
        }
    }
    return ACTION_COUNT;
}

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
        viewport_pan(viewport, action == ACTION_TO_END ? INT32_MAX : -INT32_MAX, 0);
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
