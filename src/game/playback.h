// A position in a replay. It is plain data, so rewinding copies it along with the game.
#pragma once

#include "game/game.h"
#include "game/replay.h"

typedef struct {
    const Replay *replay;
    int32_t next;        // the first cue of the game's tick or later
    uint32_t held;       // buttons
    int64_t agreed_tick; // of the last check that held
} Playback;

// Holds the game against any check for its tick. False, with a message, if it differs.
bool playback_check(Playback *playback, const Game *game, Problems *problems);

// Whether the input has ended, or the game is over and no retry is to come.
bool playback_is_over(const Playback *playback, const Game *game);

// For a game that is over: reports a check that it never came to.
bool playback_check_nothing_left(const Playback *playback, const Game *game, Problems *problems);

// The command for the game's next step.
Command playback_next(Playback *playback, const Game *game);
