// All that the editor can be told to do. One table gives each action's key, its button's tip and
// its line of the help.
#pragma once

#include "base/text.h"

#include <SDL.h>

typedef enum {
    // The tools.
    ACTION_BRUSH,
    ACTION_LINE,
    ACTION_RECTANGLE,
    ACTION_FILL,
    ACTION_ERASE,
    ACTION_PICK,
    ACTION_SELECT,
    ACTION_THINNER,
    ACTION_THICKER,
    ACTION_NEXT_SYMBOL,
    ACTION_PREVIOUS_SYMBOL,
    ACTION_SYMBOL,

    ACTION_UNDO,
    ACTION_REDO,
    ACTION_SELECT_ALL,
    ACTION_COPY,
    ACTION_CUT,
    ACTION_PASTE,
    ACTION_CLEAR,
    ACTION_INSERT_COLUMNS,
    ACTION_DELETE_COLUMNS,
    ACTION_INSERT_ROWS,
    ACTION_DELETE_ROWS,
    ACTION_EXTEND,

    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIT,
    ACTION_TO_START,
    ACTION_TO_END,
    ACTION_GO_TO,
    ACTION_TO_TROUBLE,
    ACTION_OVERLAY,
    ACTION_GRID,
    ACTION_PIECES,
    ACTION_NEXT_PIECE,
    ACTION_PREVIOUS_PIECE,

    ACTION_PLAY,
    ACTION_PLAY_ALL,
    ACTION_HEADER,
    ACTION_PANEL,
    ACTION_BREAK_PANEL,
    ACTION_RESIZE,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_HELP,
    ACTION_MENU,
    ACTION_QUIT,
    ACTION_COUNT,
} EditorAction;

// ACTION_COUNT if the key means nothing.
EditorAction action_of_key(const SDL_KeyboardEvent *key);

const char *action_name(EditorAction action);
Phrase action_key_name(EditorAction action);
