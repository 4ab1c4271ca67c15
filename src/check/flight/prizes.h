// Counts a course's fireflies, and names those that no unhit flight reaches.
#pragma once

#include "check/flight/course.h"

typedef struct {
    int64_t prizes, collected, unreachable;
} Haul;

// `reachable` is by prize. `midway` is for a flight that did not begin at the level's own start.
Haul prizes_count(const Course *course, const bool *reachable, int64_t collected, bool midway,
                  Problems *problems);
