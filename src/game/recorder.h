// Writes a replay as the game is played, so that its memory stays flat and a crash leaves one.
#pragma once

#include "game/game.h"

enum { CHECK_INTERVAL_TICKS = 60 };

typedef struct {
    FILE *out;        // the caller's; NULL records nothing
    uint32_t held;    // buttons that the text has holding
    uint32_t pressed; // in the last tick, and not yet known to be a tap or a hold
} Recorder;

// `level_path` is what the replay calls its level.
Recorder recorder_begin(FILE *out, const Game *game, const char *level_path);

// To be called just before the game steps with this command.
void recorder_note(Recorder *recorder, const Game *game, Command command);

void recorder_end(Recorder *recorder, const Game *game);
