// Counts a course's fireflies, and names those that no unhit flight reaches.
#pragma once

#include "check/flight/course.h"
#include "check/solver.h"

// `reachable` is by prize. `midway` is for a flight that did not begin at the level's own start.
void prizes_report(const Course *course, const bool *reachable, bool midway, Solution *solution,
                   Problems *problems);
