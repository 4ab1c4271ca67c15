// The space that an unhurt player can get to, along a level of one piece, in the modes whose every
// game can be searched.
#pragma once

#include "game/game.h"

#include <stdatomic.h>

enum { SLICES_PER_TILE = 6, REACH_PARTS_PER_TILE = 10, SLICE_GAP_LIMIT = 9 };

// The heights that the player's body can cover at one point of the way, in parts of a tile.
typedef struct {
    uint8_t count;
    uint8_t tops[SLICE_GAP_LIMIT], bottoms[SLICE_GAP_LIMIT];
} Slice;

// Starts zeroed, apart from its columns.
typedef struct {
    // If these begin after the level's start, or it is a piece with none, the player is taken to
    // come in at every height and velocity. A dead end is then still certain, but a way through is
    // not.
    int32_t first_col, end_col;
    atomic_bool cancelled; // by another thread

    Slice *slices; // for the caller to free; NULL in a mode with no such search
    bool blocked;
    Point dead_end;
} Reachable;

void reach_follow(Reachable *reachable, const Level *level);

static inline bool reach_covers(const Reachable *reachable, int32_t first_col, int32_t end_col) {
    return reachable->first_col <= first_col && reachable->end_col >= end_col;
}

// `index` counts from the level's column 0. NULL if it lies outside the columns.
static inline const Slice *reach_slice(const Reachable *reachable, int64_t index) {
    const int64_t first = (int64_t)reachable->first_col * SLICES_PER_TILE;
    const bool held = index >= first && index < (int64_t)reachable->end_col * SLICES_PER_TILE;
    return held && reachable->slices ? &reachable->slices[index - first] : NULL;
}
