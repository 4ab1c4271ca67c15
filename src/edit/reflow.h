// Writes a level's file again with its panels cut at other places, or with columns put in or taken
// out. Everything else is copied byte for byte, and so is any panel that does not change.
//
// Neighbouring panels run together only if their settings are the same and the later one has no
// comment, so a comment stays with the column that it was written above.
#pragma once

#include "level/level.h"
#include "level/panel.h"

enum { EVERY_PIECE = -1 };

typedef struct {
    int32_t piece; // one of the level's own file, or EVERY_PIECE
    int32_t width; // 0 keeps the breaks where they are
    int64_t col, inserted, deleted;
    bool breaks; // a new panel begins at `col`
} Reflow;

void reflow_write(const Level *level, const Reflow *reflow, FILE *out);
