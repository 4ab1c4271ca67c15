// How the bat moves through rock and wind in one tick.
//
// Its height and velocity lie on a coarse lattice, and the move depends on nothing but them, the
// button and the Air. That is what lets the solver try every possible bat.
#pragma once

#include "level/panel.h"

enum {
    STEPS_PER_TILE = 80,
    BAT_HALF_STEPS = 24,  // of the hurt shape: 60% of a body one tile across
    BAT_NUDGE_STEPS = 32, // how far a near miss at a corner is moved clear
    BAT_CLIMB_LIMIT = 12, // steps a tick, which is 9 tiles a second
    BAT_SINK_LIMIT = 13,
    WIND_LIMIT_STEPS = 16,
    // A move depends on no row further than this from the one that the bat starts in.
    BAT_SENSE_ROWS = 2,
};

#define STEP (TILE / STEPS_PER_TILE)
#define BAT_HURT_RADIUS (BAT_HALF_STEPS * STEP)
#define BAT_PICKUP_RADIUS TILES(0.65)

typedef struct {
    int32_t y;        // of its centre, in steps down from the top of row 0
    int32_t velocity; // in steps a tick, downward
} Bat;

// What surrounds the bat during one tick. Bit n of a mask is row n.
typedef struct {
    int32_t height;
    uint32_t rock_before, rock_after; // in the columns that it overlaps, either side of the scroll
    uint32_t ramps;                   // gentle steps in a floor or roof, which it slides over
    int8_t wind[PANEL_HEIGHT_LIMIT];  // in steps a tick, downward
} Air;

typedef enum {
    CONTACT_NONE,
    CONTACT_SKIM,  // a floor or a roof stopped it
    CONTACT_NUDGE, // it was moved clear of a corner, or over a gentle step
    CONTACT_CRASH, // it is in rock
} Contact;

Contact bat_move(Bat *bat, const Air *air, bool climbing);

// Whether the bat is clear of rock and within the level.
bool bat_fits(int32_t y, uint32_t rock, int32_t height);

// The height at which the bat is in the middle of some rows.
static inline int32_t bat_y_between(int32_t row, int32_t rows) {
    return row * STEPS_PER_TILE + rows * STEPS_PER_TILE / 2;
}

// The middle of the gap in `rock` that is nearest to `y`, or `y` itself if there is no gap.
int32_t bat_nearest_gap(int32_t y, uint32_t rock, int32_t height);
