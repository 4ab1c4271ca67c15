// Where every possible bat goes in one tick, as a short list of block moves.
//
// The list is made by the game's own bat_move. A move depends on only a few rows, so the moves of
// a row are worked out once for each pattern of rock and wind round it, and kept.
#pragma once

#include "modes/flight/bat.h"

enum {
    VELOCITIES = BAT_CLIMB_LIMIT + BAT_SINK_LIMIT + 1,
    HEIGHTS = PANEL_HEIGHT_LIMIT * STEPS_PER_TILE,
    BAT_STATES = VELOCITIES * HEIGHTS,
};

static inline int32_t bat_state(Bat bat) {
    return (bat.velocity + BAT_CLIMB_LIMIT) * HEIGHTS + bat.y;
}

static inline Bat bat_of_state(int32_t state) {
    return (Bat){.y = state % HEIGHTS, .velocity = state / HEIGHTS - BAT_CLIMB_LIMIT};
}

// `count` states in a row that survive the tick: they go to as many states in a row or, if they
// `pile` up against a floor or roof, all to one.
typedef struct {
    int32_t from, to;
    int16_t count;
    bool pile;
} Move;

typedef struct {
    Move *moves;
    int32_t count;
} MoveList;

typedef struct Moves Moves;

Moves *moves_new(void);
void moves_free(Moves *moves);

// The moves with the button up, then those with it down. Good until the next call.
const MoveList *moves_through(Moves *moves, const Air *air);
