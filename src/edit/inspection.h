// What the game makes of one version of the text: its mistakes, where the player can get to, and
// for a field a game at its start. All of it is worked out on another thread, from a copy.
#pragma once

#include "base/errand.h"
#include "check/reach.h"
#include "edit/work.h"

typedef struct {
    int64_t version;
    int32_t piece;

    // These are to be read once it is done.
    Problems problems;
    Level *level; // NULL if there are errors
    Game *game;   // only of a field
    Reachable reachable;

    Errand errand;
    Document text;
    char *path;
    LevelOptions options;
    int32_t line; // of the piece's heading
} Inspection;

// Reach is followed over these columns of the piece on the board.
Inspection *inspection_start(const Work *work, int32_t first_col, int32_t end_col);

static inline bool inspection_is_done(const Inspection *inspection) {
    return !errand_is_busy(&inspection->errand);
}

static inline bool inspection_is_of(const Inspection *inspection, const Work *work) {
    return inspection && inspection->version == work->version && inspection->piece == work->piece;
}

// Asks it to end soon, without waiting. Its reach then means nothing.
void inspection_cancel(Inspection *inspection);

// Waits for it, if need be.
void inspection_free(Inspection *inspection);
