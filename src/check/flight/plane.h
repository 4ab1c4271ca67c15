// A number for every possible bat, where 0 means that there is no such bat, and the sweeps that
// carry all of them through a tick at once. Where bats meet, the larger number stays.
#pragma once

#include "check/flight/course.h"
#include "check/flight/moves.h"

typedef struct {
    int16_t of[BAT_STATES];
} Plane;

void plane_fill(Plane *plane, int16_t value);
bool plane_is_empty(const Plane *plane);

// Whether some bat is in both.
bool plane_meets(const Plane *a, const Plane *b);

// Adds to `after` the bats of `before` that make these moves.
void plane_push(Plane *after, const Plane *before, const MoveList *list);

// Removes the bats that a hazard touches in a beat.
void plane_strike(Plane *plane, const Course *course, int32_t beat);

// The bats that get through a beat, whatever they press.
void plane_forward(Plane *after, const Plane *before, Moves *moves, const Course *course,
                   int32_t beat);

// The bats that can get through a beat to one of `after`, each with the best number that it can
// reach. `after` is changed: it loses the bats that the beat's hazards touch and, if `rewarded`,
// the rest gain one for each prize that they touch.
void plane_backward(Plane *before, Plane *after, Moves *moves, const Course *course, int32_t beat,
                    bool rewarded);

// Marks the heights at which some bat is in both planes.
void plane_common_heights(const Plane *a, const Plane *b, int16_t heights[HEIGHTS]);

// For a plane none of whose bats gets through a beat: what stops them.
Point plane_obstacle(const Plane *before, const Course *course, int32_t beat);

// The two halves of a change of button, for planes whose numbers are the ticks since the last one:
// `ready` gets the bats of `kept` a tick older, and those of `other` that have waited `interval`.
void plane_age(Plane *ready, const Plane *kept, const Plane *other, int16_t interval);
