// Horde's bot, and its part of `check`.
#pragma once

#include "check/solver.h"

extern const Solver HORDE_SOLVER;

// Warns of zombies that the squad cannot fairly meet, and of walls across the road.
void horde_lint(const Level *level, Problems *problems);
