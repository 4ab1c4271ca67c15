// A game played without a window, from a replay or from no input at all. `run`, `shot` and
// scenarios all drive one of these.
#pragma once

#include "check/verify.h"
#include "game/playback.h"
#include "game/recorder.h"

enum { RUN_UNTIL_OVER = -1, RUN_ENDLESS_TICKS = 60 * 60 * TICKS_PER_SECOND };

extern const Quantity RUN_TICKS;

typedef struct {
    Game *game;
    Playback playback;
    Recorder recorder;
    Verifier *verifier; // NULL unless the window's rules are checked
    int64_t last_tick;
    Problems *problems;
    bool diverged;   // from the replay, or the level's file changed
    bool unverified; // the verifier has found a fault
} Run;

// Observers, a recorder and a verifier may join between this and the start.
void run_init(Run *run, const Level *level, const Setup *setup, const Replay *replay, int64_t ticks,
              Problems *problems);
void run_free(Run *run);

void run_start(Run *run);

// False, with no step, once the run is over or has diverged.
bool run_step(Run *run);

// Ends the recording, and reports what only the end can show.
void run_finish(Run *run);
