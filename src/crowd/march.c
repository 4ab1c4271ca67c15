// The crowd's vector code is written once, in lanes.h, and compiled here for each width of vector.
// Every width gives the same bits: sums are of whole numbers, and all else is plain arithmetic on
// single floats, never fused.
#include "crowd/march.h"

#include <string.h>

// A float's bits are close to its logarithm. So halving the bits of a squared distance, and taking
// them from those for two bodies that touch, gives the depth of an overlap: 0 when they touch, and
// 1 << 23 at half that distance. Read back as a float, it is the ratio of the two distances to
// within a few percent, with no root or division.
enum {
    TOUCHING_BITS = 0x3eb851ec >> 1, // 0.36, the square of two radii
    PUSH_TILE_BITS = 0x47800000,     // PUSH_TILE
    INVERSE_ROOT_BITS = 0x5f3759df,  // the same trick, as a first guess for Newton's method
    PRESSURE_SHIFT = 8,
};

// Less than a radius. So a body that is clear of walls cannot step into one, and is put clear again
// before its next step, whatever presses on it.
static const float LONGEST_STEP = 0.25F;

// Bodies in one place, or in a perfect file, have nothing to tell them which way to part but this.
static const float JOSTLE = 0.0004F;

// A crushed body loses this much of its step, so that a crowd comes to rest rather than creep.
static const float FRICTION = 0.008F;

// The sine of the furthest that a body weaves from the flow, and the ticks of one swing and back.
static const float WEAVE = 0.6F;
enum { WEAVE_TICKS = SECONDS(13) };

// A body that is squeezed from one side also steps to the other, by this share of the overlap. That
// is how a crowd slides round a jam, and does not set behind it. Half as much again, and it
// shivers.
static const float SIDESTEP = 0.8F;
static const float WIDEST_TURN = 0.7F; // a sine

// Drive fades to nothing at this pressure, or those behind would stack on those in front.
enum { CRUSH = PRESSURE_ONE * 4 / 7 };

enum { BATCH_VECTORS = 32 };

#define PASTE(name, lanes) name##_##lanes
#define WITH_LANES(name, lanes) PASTE(name, lanes)
#define WIDE(name) WITH_LANES(name, LANES)

#define LANES 4
#define TARGET
#include "crowd/lanes.h"

#ifdef __x86_64__
#define LANES 8
#define TARGET __attribute__((target("avx2")))
#include "crowd/lanes.h" // NOLINT(readability-duplicate-include)

#define LANES 16
#define TARGET __attribute__((target("avx512f,avx512dq")))
#include "crowd/lanes.h" // NOLINT(readability-duplicate-include)

#define FOR_WIDTH(crowd, name)                                                                     \
    ((crowd)->lanes == 16 ? name##_16 : (crowd)->lanes == 8 ? name##_8 : name##_4)

int32_t crowd_widest_lanes(void) {
    return __builtin_cpu_supports("avx512dq") ? 16 : __builtin_cpu_supports("avx2") ? 8 : 4;
}
#else
#define FOR_WIDTH(crowd, name) name##_4

int32_t crowd_widest_lanes(void) {
    return 4;
}
#endif

void crowd_separate(Crowd *crowd) {
    for (int32_t row = 1; row < crowd->height - 1; row++) {
        FOR_WIDTH(crowd, separate_row)(crowd, row);
    }
}

void march_band(const March *march, int32_t band) {
    const int32_t end = min32((band + 1) * BAND_ROWS, march->crowd->height - 1);
    for (int32_t row = max32(band * BAND_ROWS, 1); row < end; row++) {
        FOR_WIDTH(march->crowd, march_row)(march, row);
    }
}
