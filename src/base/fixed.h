// The simulation's numbers. Everything is an integer, so that every compiler agrees on every tick.
#pragma once

#include <stdint.h>

// A distance, in 60,000ths of a tile. With that unit a speed in thousandths of a tile a second is
// also the distance covered in one tick, so scrolling never rounds.
typedef int64_t Fixed;

// A decimal number from a file, in thousandths.
typedef int32_t Milli;

enum { TICKS_PER_SECOND = 60, MILLI_ONE = 1000 };

#define TILE ((Fixed)TICKS_PER_SECOND * MILLI_ONE)

// For constants only: the compiler does the rounding.
#define TILES(tiles) ((Fixed)((tiles)*60000.0 + ((tiles) < 0 ? -0.5 : 0.5)))
#define MILLI(number) ((Milli)((number)*1000.0 + ((number) < 0 ? -0.5 : 0.5)))
#define SECONDS(seconds) ((seconds)*TICKS_PER_SECOND)

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    Fixed x, y;
} Point;

typedef struct {
    Fixed left, top, right, bottom;
} Box;

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t abs64(int64_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high) {
    return min32(max32(value, low), high);
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high) {
    return min64(max64(value, low), high);
}

// The square of the distance.
static inline int64_t point_square_between(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// Division that rounds down, and up, whatever the dividend's sign. The divisor is positive.
static inline int64_t floor_divide(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

static inline int64_t ceil_divide(int64_t dividend, int64_t divisor) {
    return -floor_divide(-dividend, divisor);
}

// The column or row that a position lies in.
static inline int64_t fixed_tile(Fixed position) {
    return floor_divide(position, TILE);
}

static inline Fixed fixed_from_milli(int64_t tiles) {
    return tiles * (TILE / MILLI_ONE);
}

// For drawing and printing, never for rules.
static inline double fixed_to_double(Fixed position) {
    return (double)position / (double)TILE;
}

// The square root, rounded down.
int64_t fixed_root(int64_t square);

// Eases from 0 to `height` as `progress` goes from 0 to `whole`, and holds still outside that.
Fixed fixed_ease(Fixed height, int64_t progress, int64_t whole);
