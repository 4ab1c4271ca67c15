// Finds bodies of a sorted crowd from a point.
#pragma once

#include "crowd/terrain.h"

enum { NOBODY = -1 };

// The nearest body that is within range and not behind rock, or NOBODY.
int32_t sight_nearest(const Crowd *crowd, const Terrain *terrain, Vector from, float range);

// Goes through the bodies within a circle, seen or not, in their order.
typedef struct {
    const Crowd *crowd;
    Vector centre;
    float radius;
    int32_t row;
    Span span;
} Sweep;

static inline Sweep sweep_round(const Crowd *crowd, Vector centre, float radius) {
    return (Sweep){crowd, centre, radius, .row = (int32_t)(centre.y - radius) - 1};
}

// The next, or NOBODY.
int32_t sweep_next(Sweep *sweep);
