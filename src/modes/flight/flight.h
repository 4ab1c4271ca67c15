// The rules of flight: the scroll, the bat's hearts and powers, and what it touches.
//
// Nothing that the player does changes the scroll or a hazard, so the same surroundings meet every
// possible bat. The solver relies on that.
#pragma once

#include "modes/flight/kinds.h"

enum {
    FLIGHT_VIEW_COLUMNS = 32,
    FLIGHT_VIEW_ROWS = 18,
    FLIGHT_BAT_COLUMN = 8,
    HEART_LIMIT = 3,
    GRACE_TICKS = 90,
    COMBO_TICKS = 120,
    COMBO_SCORE_LIMIT = 10,
    SONAR_RECHARGE_TICKS = 70,
    SONAR_AGE_LIMIT = 600,
    LIGHT_LIMIT = 600, // the glow of eaten fireflies, which fades by one a tick
};

enum { BUTTON_CLIMB = 1 << 0, BUTTON_SONAR = 1 << 1 };

typedef enum {
    EVENT_COLLECT,
    EVENT_HURT,
    EVENT_SHIELD_BREAK,
    EVENT_SKIM,
    EVENT_SONAR,
    EVENT_CHECKPOINT,
} FlightEvent;

// Made of int32_t alone, and hashed whole.
struct Flight {
    Bat bat;
    int32_t climbing;
    int32_t resume_y; // where a retry puts the bat
    int32_t hearts, shield;
    int32_t hits, hit_by; // the kind that last hit it
    int32_t fireflies, score, combo, best_combo, light;
    int32_t grace_ticks, combo_ticks, magnet_ticks, glow_ticks, slow_ticks; // left to run
    int32_t sonar_age, sonar_y;
};

typedef struct {
    Flight flight;
    Air air;          // of the last tick
    int64_t rock_col; // the furthest column that the bat has overlapped
    uint32_t rock[3]; // in the column before that one, in it and in the next
} FlightState;

// The heights, in steps and both included, at which the bat touches something.
typedef struct {
    int32_t top, bottom;
} Touch;

extern const Mode FLIGHT_MODE;

static inline const FlightState *flight_state(const World *world) {
    return world->state;
}

static inline const Flight *flight_of(const World *world) {
    return &flight_state(world)->flight;
}

static inline const FlightKind *flight_kind_at(int32_t kind) {
    return flight_kind(FLIGHT_MODE.vocabulary.kinds[kind]);
}

// The bat fills the tile whose left edge is eight tiles into the view.
static inline Fixed flight_bat_x(Fixed camera) {
    return camera + FLIGHT_BAT_COLUMN * TILE + TILE / 2;
}

static inline Point flight_bat_centre(const World *world) {
    return (Point){flight_bat_x(world->camera), flight_of(world)->bat.y * STEP};
}

// Surroundings, in surroundings.c.

// Brings the state's Air up to the world's camera.
void flight_sense_air(World *world);

// Where a hazard or a pick-up can be touched at the bat's column. False if nowhere.
bool flight_touch(const World *world, int32_t kind, int32_t index, Touch *touch);

// How far from the bat an object's column can be while it is touched. A pose may carry it anywhere.
static inline Fixed flight_touch_range(const FlightKind *kind) {
    const bool roams = kind->pose && !kind->meets_at_tile;
    return roams ? INT64_MAX : kind->shape.radius + BAT_PICKUP_RADIUS + TILE / 2;
}

// Rules out most objects at a glance.
static inline bool flight_is_within(const World *world, int32_t kind, int32_t index, Fixed range) {
    const FlightObject *object = objects_state(&world->objects, kind, index);
    const Fixed x = objects_placement(&world->objects, kind, index)->col * TILE + object->x;
    return abs64(x + TILE / 2 - flight_bat_x(world->camera)) < range;
}
