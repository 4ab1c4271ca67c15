// Siege's bot, and its part of `check`.
#pragma once

#include "check/solver.h"

extern const Solver SIEGE_SOLVER;

// Warns of a map with no soldier or no foe, and of whatever is sealed off from the soldiers.
void siege_lint(const Level *level, Problems *problems);
