// A rectangle of symbols, and the shapes that can be drawn on it.
#pragma once

#include "base/fixed.h"
#include "base/text.h"

#include <stddef.h>

enum { AIR = '.' };

typedef struct {
    int32_t x, y;
} Cell;

// Up to, but not including, its right and bottom.
typedef struct {
    int32_t left, top, right, bottom;
} Area;

static inline bool area_is_empty(Area area) {
    return area.left >= area.right || area.top >= area.bottom;
}

static inline bool area_holds(Area area, Cell cell) {
    return cell.x >= area.left && cell.x < area.right && cell.y >= area.top && cell.y < area.bottom;
}

// With these as opposite corners.
static inline Area area_between(Cell a, Cell b) {
    return (Area){min32(a.x, b.x), min32(a.y, b.y), max32(a.x, b.x) + 1, max32(a.y, b.y) + 1};
}

static inline Area area_common(Area a, Area b) {
    return (Area){max32(a.left, b.left), max32(a.top, b.top), min32(a.right, b.right),
                  min32(a.bottom, b.bottom)};
}

// The square that holds a brush of this size.
static inline Area area_of_brush(Cell cell, int32_t size) {
    const Cell corner = {cell.x - (size - 1) / 2, cell.y - (size - 1) / 2};
    return (Area){corner.x, corner.y, corner.x + size, corner.y + size};
}

// A brush is round. This is what it covers of one row of its square, counted from 0.
Area area_of_brush_row(Cell cell, int32_t size, int32_t row);

// Starts zeroed.
typedef struct {
    int32_t width, height;
    char *tiles; // row by row
    Area drawn;  // holds all that was drawn since it was last emptied
} Grid;

// Makes it this size, and all air.
void grid_reset(Grid *grid, int32_t width, int32_t height);
void grid_free(Grid *grid);

static inline Area grid_area(const Grid *grid) {
    return (Area){0, 0, grid->width, grid->height};
}

static inline char *grid_row(const Grid *grid, int32_t y) {
    return grid->tiles + (ptrdiff_t)y * grid->width;
}

// Air beyond its edges.
static inline char grid_at(const Grid *grid, Cell cell) {
    return (char)(area_holds(grid_area(grid), cell) ? grid_row(grid, cell.y)[cell.x] : AIR);
}

// Whatever falls outside the grid is left out.
void grid_rectangle(Grid *grid, Area area, char symbol);
void grid_outline(Grid *grid, Area area, int32_t thickness, char symbol);
void grid_line(Grid *grid, Cell from, Cell to, int32_t thickness, char symbol);
void grid_stamp(Grid *grid, Cell corner, const Grid *stamp);

// Replaces the tiles like the one at `cell` that are joined to it by their sides, within `bounds`.
void grid_fill(Grid *grid, Cell cell, Area bounds, char symbol);

// A line for each row of the area, for the caller to free.
char *grid_print(const Grid *grid, Area area);
