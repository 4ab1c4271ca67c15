#include "app/editor/actions.h"

#include "app/input/events.h"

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
