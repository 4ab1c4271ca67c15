// A column's rock as a mask, in which bit n is row n. Flight and Horde both steer by these.
#pragma once

#include "stream/objects.h"

// Both are included.
typedef struct {
    int32_t first, last;
} RowSpan;

// `kind` is the mode's rock.
static inline uint32_t rock_in_column(const Objects *objects, int32_t kind, int64_t col) {
    const Placement *rocks = objects_placement(objects, kind, 0);
    uint32_t rows = 0;
    for (int32_t i = 0; i < objects_live(objects, kind); i++) {
        if (rocks[i].col == col) {
            rows |= UINT32_C(1) << rocks[i].row;
        }
    }
    return rows;
}

// The open rows either side of an open one, as far as rock or the level's edge.
static inline RowSpan rock_gap_round(uint32_t rock, int32_t row, int32_t height) {
    RowSpan gap = {row, row};
    while (gap.first > 0 && !(rock >> (gap.first - 1) & 1)) {
        gap.first--;
    }
    while (gap.last + 1 < height && !(rock >> (gap.last + 1) & 1)) {
        gap.last++;
    }
    return gap;
}
