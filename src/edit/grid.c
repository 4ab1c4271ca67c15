#include "edit/grid.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Area area_of_brush_row(Cell cell, int32_t size, int32_t row) {
    const Area square = area_of_brush(cell, size);
    const int64_t off_centre = 2 * row + 1 - size; // in half tiles, as the rest is
    const int64_t half_width = fixed_root((int64_t)size * size - off_centre * off_centre);
    const int32_t inset = (int32_t)(size - half_width) / 2;
    return (Area){square.left + inset, square.top + row, square.right - inset,
                  square.top + row + 1};
}

void grid_reset(Grid *grid, int32_t width, int32_t height) {
    const size_t size = (size_t)width * (size_t)height;
    *grid = (Grid){width, height, .tiles = memory_resize(grid->tiles, size, 1)};
    memset(grid->tiles, AIR, size);
}

void grid_free(Grid *grid) {
    free(grid->tiles);
    *grid = (Grid){0};
}

// Gives the part of the area that is on the grid, which is all zero if there is none.
static Area claim(Grid *grid, Area area) {
    area = area_common(area, grid_area(grid));
    if (area_is_empty(area)) {
        return (Area){0};
    }
    const Area before = area_is_empty(grid->drawn) ? area : grid->drawn;
    grid->drawn = (Area){min32(area.left, before.left), min32(area.top, before.top),
                         max32(area.right, before.right), max32(area.bottom, before.bottom)};
    return area;
}

void grid_rectangle(Grid *grid, Area area, char symbol) {
    area = claim(grid, area);
    for (int32_t y = area.top; y < area.bottom; y++) {
        memset(grid_row(grid, y) + area.left, symbol, (size_t)(area.right - area.left));
    }
}

void grid_outline(Grid *grid, Area area, int32_t thickness, char symbol) {
    Area sides[] = {area, area, area, area};
    sides[0].right = area.left + thickness;
    sides[1].left = area.right - thickness;
    sides[2].bottom = area.top + thickness;
    sides[3].top = area.bottom - thickness;
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        grid_rectangle(grid, area_common(sides[i], area), symbol);
    }
}

void grid_line(Grid *grid, Cell from, Cell to, int32_t thickness, char symbol) {
    const Cell along = {to.x - from.x, to.y - from.y};
    const int64_t steps = max32(max32(abs(along.x), abs(along.y)), 1);
    for (int64_t step = 0; step <= steps; step++) {
        const Cell cell = {from.x + (int32_t)floor_divide(2 * step * along.x + steps, 2 * steps),
                           from.y + (int32_t)floor_divide(2 * step * along.y + steps, 2 * steps)};
        for (int32_t row = 0; row < thickness; row++) {
            grid_rectangle(grid, area_of_brush_row(cell, thickness, row), symbol);
        }
    }
}

void grid_stamp(Grid *grid, Cell corner, const Grid *stamp) {
    const Area area =
        claim(grid, (Area){corner.x, corner.y, corner.x + stamp->width, corner.y + stamp->height});
    for (int32_t y = area.top; y < area.bottom; y++) {
        memcpy(grid_row(grid, y) + area.left, grid_row(stamp, y - corner.y) + area.left - corner.x,
               (size_t)(area.right - area.left));
    }
}

// The stretch of like tiles in the cell's row.
static Area find_run(const Grid *grid, Cell cell, Area bounds) {
    const char *row = grid_row(grid, cell.y);
    Area run = area_between(cell, cell);
    while (run.left > bounds.left && row[run.left - 1] == row[cell.x]) {
        run.left--;
    }
    while (run.right < bounds.right && row[run.right] == row[cell.x]) {
        run.right++;
    }
    return run;
}

void grid_fill(Grid *grid, Cell cell, Area bounds, char symbol) {
    bounds = area_common(bounds, grid_area(grid));
    const char old = grid_at(grid, cell);
    if (!area_holds(bounds, cell) || old == symbol) {
        return;
    }

    // Runs that are filled, but whose neighbours have not been looked at.
    Area *runs = NULL;
    int32_t count = 0;
    *APPEND(runs, count) = find_run(grid, cell, bounds);
    grid_rectangle(grid, runs[0], symbol);
    for (int32_t i = 0; i < count; i++) {
        const Area run = runs[i];
        for (int32_t y = run.top - 1; y <= run.bottom; y += 2) {
            for (int32_t x = run.left; y >= bounds.top && y < bounds.bottom && x < run.right; x++) {
                if (grid_row(grid, y)[x] == old) {
                    *APPEND(runs, count) = find_run(grid, (Cell){x, y}, bounds);
                    grid_rectangle(grid, runs[count - 1], symbol);
                }
            }
        }
    }
    free(runs);
}

char *grid_print(const Grid *grid, Area area) {
    area = area_common(area, grid_area(grid));
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    for (int32_t y = area.top; y < area.bottom && !area_is_empty(area); y++) {
        fprintf(out, "%.*s\n", area.right - area.left, grid_row(grid, y) + area.left);
    }
    return memory_file_close(&memory);
}
