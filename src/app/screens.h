// The screens that a window can show.
#pragma once

#include "app/app.h"
#include "app/play/trial.h"
#include "game/replay.h"

// Seeds that the game chooses are short enough to pass on.
enum { SEED_DIGITS = 6, SEED_LIMIT = 1000000, ANY_SEED = -1 };

// `selected` is the mode whose item to start on, or NULL for the first item.
Screen *title_screen(App *app, const Vocabulary *selected);

// The levels of a mode. `selected` is the path of the one to start on, NEW_LEVEL, or NULL for
// the next to be won.
#define NEW_LEVEL ""
Screen *picker_screen(App *app, const Vocabulary *mode, const char *selected);

// The settings and the controls, to be pushed.
Screen *options_screen(App *app);

// For the winner of a campaign's last level.
Screen *ending_screen(App *app, const Vocabulary *mode);

// Takes the level over, and closes it. `record`, if not NULL, gets a second copy of the replay,
// which calls the level `name`.
Screen *play_screen(App *app, Level *level, const Setup *setup, FILE *record, const char *name);

// Opens a level and plays it from its start. NULL, with messages, if it has mistakes.
Screen *play_screen_for(App *app, const char *path, int64_t seed);

// A game for the editor to push. It earns nothing, and Escape or F5 goes back.
Screen *trial_screen(App *app, Level *level, const Setup *setup, Trial trial);

// The level and the replay must outlive the screen.
Screen *replay_screen(App *app, const Level *level, const Setup *setup, const Replay *replay);
