// The screens that a window can show.
#pragma once

#include "app/app.h"
#include "base/paths.h"
#include "game/replay.h"

// The list of levels. `selected` is the one to start on, or NULL.
Screen *title_screen(App *app, const Level *selected);

// Takes the level over, and closes it. `record`, if not NULL, gets a second copy of the replay.
Screen *play_screen(App *app, Level *level, const Setup *setup, FILE *record);

// Opens a level and plays it from its start. NULL, with messages, if it has mistakes.
Screen *play_screen_for(App *app, const char *path);

// The level and the replay must outlive the screen.
Screen *replay_screen(App *app, const Level *level, const Setup *setup, const Replay *replay);

// The levels of one mode that come with the game, in the order of play.
PathList title_list_levels(const Home *home, const Vocabulary *mode);
