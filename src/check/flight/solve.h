// Flight's solver, and its part of `check`.
#pragma once

#include "check/solver.h"

extern const Solver FLIGHT_SOLVER;

// Fills in the findings and facts.
void flight_describe_win(Solution *solution);

// Warns of a start or a checkpoint that leads straight into a hit.
void flight_lint_starts(const Level *level, Problems *problems);
