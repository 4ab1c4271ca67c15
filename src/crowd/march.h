// Moves a whole crowd by one tick: along the terrain's flow, away from each other and out of walls.
#pragma once

#include "crowd/terrain.h"

// The top seven bits of a tag are the body's pace, in these parts of a tile a second.
enum { PACE_SHIFT = 25, PACE_PARTS = 8 };

// One such part, in tiles a tick.
#define PACE_PART_STEP (1.0F / (PACE_PARTS * TICKS_PER_SECOND))

// The next two are its gait. A body of gait 0 walks straight up the flow. The others weave from
// side to side, each out of step with the rest, so that a horde spreads out rather than walk in
// file.
enum { GAIT_SHIFT = 23, GAIT_COUNT = 4 };

// The side of the squares in which bodies are offered to `steer`.
enum { WATCH_TILES = 4 };

typedef struct {
    Crowd *crowd;
    const Terrain *terrain; // of the crowd's own size
    int32_t around;         // what counts as a wall: AROUND_ROCK or AROUND_BLOCKED

    // May replace the step that the flow has given a body. `freedom` is 1 for one that nothing
    // touches, and 0 for one that is crushed. Several threads may call it at once.
    void (*steer)(const void *context, int32_t body, float freedom, Vector *step);
    const void *context;
    const uint8_t *watched; // by square, row by row; NULL for everywhere
    int32_t clock;          // in ticks, for the weaving
} March;

static inline int32_t march_squares(int32_t tiles) {
    return (tiles + WATCH_TILES - 1) / WATCH_TILES;
}

static inline int32_t march_band_count(const March *march) {
    return (march->crowd->height + BAND_ROWS - 1) / BAND_ROWS;
}

// Bands may be marched in any order, or at once.
void march_band(const March *march, int32_t band);

static inline float march_step_of(uint32_t tag) {
    return (float)(tag >> PACE_SHIFT) * PACE_PART_STEP;
}
