// The path that a player took through a level, with a point for each tick.
#pragma once

#include "base/fixed.h"
#include "base/memory.h"

#include <stdlib.h>

// Starts zeroed.
typedef struct {
    Point *points;
    int32_t count;
} Trail;

enum { TRAIL_LIMIT_TICKS = SECONDS(3600) };

static inline void trail_add(Trail *trail, Point point) {
    if (trail->count < TRAIL_LIMIT_TICKS) {
        *APPEND(trail->points, trail->count) = point;
    }
}

// After a retry: forgets the points from as far along as the last, which takes their place.
static inline void trail_rewind(Trail *trail) {
    while (trail->count > 1 &&
           trail->points[trail->count - 2].x >= trail->points[trail->count - 1].x) {
        trail->count--;
        trail->points[trail->count - 1] = trail->points[trail->count];
    }
}

static inline void trail_clear(Trail *trail) {
    free(trail->points);
    *trail = (Trail){0};
}
