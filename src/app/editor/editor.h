// The level editor, for every mode.
#pragma once

#include "app/app.h"

// Edits a file. One that comes with the game is saved as a copy in the player's own folder. NULL,
// with messages, if it cannot be read or its mode or an include is wrong.
Screen *editor_screen(App *app, const char *path);

// Edits a file that does not exist yet, beginning from the mode's starter level.
Screen *editor_screen_for_new(App *app, const char *path, const Vocabulary *mode);
