// Bodies of one size on a grid of tiles, sorted so that each finds its neighbours at once.
//
// The bodies themselves are put in the order of their tiles, row by row, so those near a point are
// a few unbroken runs. A body's index is therefore good only until the next sort, and its tag is
// how the caller knows it.
//
// A tick sorts `next` into `bodies`, and then marches `bodies` into `next`. So between two ticks
// both are in one order: where each body was, and where it is.
#pragma once

#include "base/fixed.h"
#include "base/workers.h"

#include <stdbool.h>

#define CROWD_RADIUS 0.3F

// The tag of a body that is to be left out of the next sort.
#define CROWD_GONE UINT32_MAX

// Arrays run on by this much, so that a whole vector can always be read and written.
enum { CROWD_SPARE = 16 };

// The rows that one thread takes at a time.
enum { BAND_ROWS = 32 };

// In tiles.
typedef struct {
    float x, y;
} Vector;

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

// A fifth of an overlap is undone each tick. Any more and a packed crowd shivers.
enum { PUSH_SHARE = 5 };

// Bodies from `first` up to `end`.
typedef struct {
    int32_t first, end;
} Span;

// Only the tiles that may hold a body are indexed, so an empty stretch of map costs nothing.
typedef struct {
    int32_t first;     // its first body
    int32_t left, end; // the tiles
} CrowdRow;

typedef struct {
    Span sources; // the bodies of `next` that may have come into it
    int32_t first, count;
} Band;

// Starts zeroed.
typedef struct {
    int32_t width, height; // in tiles
    int32_t room;
    int32_t count, next_count; // any more in `next` have been added since the sort
    Bodies bodies, next;       // which share their tags
    int32_t *next_cells;       // indexes into `starts`, or -1 for those that are gone
    uint32_t *spare_tags;
    Pushes pushes;

    CrowdRow *rows;  // and one more, for the count
    int32_t *starts; // by row, a stride to each: the first body of each tile
    Band *bands;
    int32_t lanes; // of the vectors to use
} Crowd;

// Empties the crowd, and makes room for so many on such a grid. Allocates only if it has to.
void crowd_begin(Crowd *crowd, int32_t width, int32_t height, int32_t room);
void crowd_free(Crowd *crowd);

// `crowd` is zeroed, or has been a copy of the same.
void crowd_copy(Crowd *crowd, const Crowd *original);

// The cells to a row of `starts`. The sort counts into the two beyond the last tile.
static inline int32_t crowd_stride(const Crowd *crowd) {
    return crowd->width + 2;
}

static inline int32_t *crowd_row_starts(const Crowd *crowd, int32_t row) {
    return crowd->starts + (int64_t)row * crowd_stride(crowd);
}

static inline void crowd_add(Crowd *crowd, float x, float y, uint32_t tag) {
    const int32_t body = crowd->next_count++;
    crowd->next.x[body] = x;
    crowd->next.y[body] = y;
    crowd->next.tags[body] = tag;
    crowd->next_cells[body] = (int32_t)y * crowd_stride(crowd) + (int32_t)x;
}

// Bodies on one tile keep their order. None may have moved further than to a neighbouring tile.
// In sort.c.
void crowd_sort(Crowd *crowd, Workers *workers);

// Takes the place of a march in which nobody moves.
void crowd_stand(Crowd *crowd);

// The sorted bodies in a row, on the tiles from `left` to `right`. Any of these may lie off the
// grid.
static inline Span crowd_span(const Crowd *crowd, int32_t row, int32_t left, int32_t right) {
    if (row < 0 || row >= crowd->height) {
        return (Span){0, 0};
    }
    const CrowdRow *tiles = &crowd->rows[row];
    const int32_t *starts = crowd_row_starts(crowd, row);
    return (Span){starts[clamp32(left, tiles->left, tiles->end)],
                  starts[clamp32(right + 1, tiles->left, tiles->end)]};
}

static inline Vector crowd_position(const Bodies *bodies, int32_t body) {
    return (Vector){bodies->x[body], bodies->y[body]};
}

// The square of the distance.
static inline float square_between(Vector a, Vector b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// The widest vectors that this processor has: 4, 8 or 16 lanes. In march.c.
int32_t crowd_widest_lanes(void);

// Fills in the pushes on every sorted body, for a caller that moves them itself. In march.c.
void crowd_separate(Crowd *crowd);
