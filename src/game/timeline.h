// Moves a game to any tick of a replay, forwards or back. It keeps a fixed number of snapshots,
// evenly spread over what has been played, and runs on from the nearest.
#pragma once

#include "game/playback.h"

enum { TIMELINE_SNAPSHOTS = 32 };

typedef struct {
    Game *game;
    Playback playback;
} Snapshot;

typedef struct {
    Snapshot now; // its game is the caller's
    Snapshot snapshots[TIMELINE_SNAPSHOTS];
    int32_t count, limit;
    int64_t interval; // ticks between two snapshots
} Timeline;

// The game is at tick 0.
void timeline_init(Timeline *timeline, Game *game, const Replay *replay);
void timeline_free(Timeline *timeline);

// False, with no step, at the replay's end. A failed check adds a message but stops nothing.
bool timeline_step(Timeline *timeline, Problems *problems);

// Goes to `tick`, or as near as the replay does.
void timeline_seek(Timeline *timeline, int64_t tick, Problems *problems);
