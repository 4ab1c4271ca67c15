// The replay that every game in the window leaves in the player's own folder. It is written as
// the game goes, so it is there even after a crash.
#pragma once

#include "game/recorder.h"

// Starts zeroed.
typedef struct {
    Recorder recorder;
    char *path; // NULL until the first step, and if no file could be made
    bool begun;
} Journal;

// To be called just before each step. `level_name` is what the replay calls the level.
void journal_note(Journal *journal, const Game *game, Command command, const char *level_name,
                  Problems *problems);

void journal_close(Journal *journal, const Game *game, Problems *problems);
