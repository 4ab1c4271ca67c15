// Flight's solver, and its part of `check`.
#pragma once

#include "check/solver.h"

extern const Solver FLIGHT_SOLVER;

// Finds the space that an unhit bat can get to.
void flight_follow_airspace(Reachable *reachable, const Level *level);

// Warns of a start or a checkpoint that leads straight into a hit.
void flight_lint_starts(const Level *level, Problems *problems);
