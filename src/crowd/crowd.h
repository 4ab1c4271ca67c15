// Bodies of one size on a grid of tiles, sorted so that each finds its neighbours at once.
//
// The bodies themselves are put in the order of their tiles, row by row, so those near a point are
// a few unbroken runs. A body's index is therefore good only until the next sort, and its tag is
// how the caller knows it.
#pragma once

#include "base/fixed.h"

#include <stdbool.h>

#define CROWD_RADIUS 0.3F

// Arrays run on by this much, so that a whole vector can always be read and written.
enum { CROWD_SPARE = 16 };

// In tiles. Bodies keep out of the grid's outermost tiles.
typedef struct {
    float *x, *y;
    uint32_t *tags;
} Bodies;

// How each body's neighbours bear on it. These are sums of whole numbers, so the order of the
// bodies, the width of the vectors and the compiler make no difference to them.
typedef struct {
    int32_t *x, *y;    // the overlaps, pointing away, in 1/PUSH_TILE
    int32_t *pressure; // the overlaps whatever their direction; PRESSURE_ONE is one of a radius
} Pushes;

enum { PUSH_TILE = 1 << 16, PRESSURE_ONE = 1 << 15 };

// Starts zeroed.
typedef struct {
    int32_t width, height; // in tiles
    int32_t count, room;
    Bodies bodies, spare;
    Pushes pushes;
    int32_t *starts; // the first body of each tile, and then the count
    int32_t lanes;   // of the vectors to use
} Crowd;

// Bodies from `first` up to `end`.
typedef struct {
    int32_t first, end;
} Span;

// Empties the crowd, and makes room for so many on such a grid. Allocates only if it has to.
void crowd_begin(Crowd *crowd, int32_t width, int32_t height, int32_t room);
void crowd_free(Crowd *crowd);

static inline void crowd_add(Crowd *crowd, float x, float y, uint32_t tag) {
    const int32_t body = crowd->count++;
    crowd->bodies.x[body] = x;
    crowd->bodies.y[body] = y;
    crowd->bodies.tags[body] = tag;
}

// Bodies on one tile keep their order.
void crowd_sort(Crowd *crowd);

// The sorted bodies in a row, on the tiles from `left` to `right`. Any of these may lie off the
// grid.
static inline Span crowd_span(const Crowd *crowd, int32_t row, int32_t left, int32_t right) {
    if (row < 0 || row >= crowd->height) {
        return (Span){0, 0};
    }
    const int32_t *starts = crowd->starts + (int64_t)row * crowd->width;
    return (Span){starts[clamp32(left, 0, crowd->width)],
                  starts[clamp32(right + 1, 0, crowd->width)]};
}

// The widest vectors that this processor has: 4, 8 or 16 lanes. In separate.c.
int32_t crowd_widest_lanes(void);

// Fills in the pushes on every sorted body. In separate.c.
void crowd_separate(Crowd *crowd);
