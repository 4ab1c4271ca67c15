// A level as one picture: wrapped into strips like its text, each with a ruler of columns and
// source lines above, the solver's route through it, and the use of the pools below.
#pragma once

#include "check/solver.h"
#include "view/canvas.h"

enum { MAP_COLUMN_LIMIT = 6000 };

typedef struct {
    const Level *level;
    Setup setup;
    int64_t first_col, end_col;
    const Solution *route; // a win, of the level or of as much of it as can be flown
    Verdict verdict;
    Point dead_end; // of an impossible level
} Sheet;

// NULL after a message.
Canvas *map_draw(const Sheet *sheet, const char *assets, Problems *problems);
