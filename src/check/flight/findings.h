// Puts a flight that the search has found into words, and into facts for --json.
#pragma once

#include "check/flight/prizes.h"
#include "check/solver.h"

// What is known of a win, beyond what a Solution holds for every mode.
typedef struct {
    bool whole; // it is of the whole level
    bool needs_no_input, needs_only_holding;
    Haul haul;
    int64_t joins; // that were proved, counting each speed
} Win;

void findings_describe(Solution *solution, const Win *win);
