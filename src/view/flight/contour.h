// Traces the edge of rock as a wandering line that hides the tile grid: stairs become slopes,
// corners wear round and roofs drip. It stays near the tiles' true edge, cutting corners by about
// as much as the bat is nudged clear of them, and it depends on the tiles alone, so it never moves.
#pragma once

#include "level/panel.h"

#include <SDL.h>

// A column's edge depends on this many columns either side.
enum { CONTOUR_NEIGHBOURS = 2, CONTOUR_COLUMNS = 2 * CONTOUR_NEIGHBOURS + 1 };

// Enough for three columns in which every tile has four edges.
enum { CONTOUR_SEGMENT_LIMIT = 3 * (PANEL_HEIGHT_LIMIT + 4) * 4 * 10 };

typedef struct {
    int64_t col;
    int32_t height;
    uint32_t rock[CONTOUR_COLUMNS]; // bit n is row n; `col` is in the middle
} Surround;

// In tiles, from the top left of the column's row 0.
typedef struct {
    SDL_FPoint from, to;
} Segment;

// The edge in and beside a column, as closed lines with rock above and below all of them.
int32_t contour_trace(const Surround *surround, Segment segments[CONTOUR_SEGMENT_LIMIT]);
