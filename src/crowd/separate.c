// Works out how overlapping bodies push each other apart.
//
// A float's bits are close to its logarithm. So halving the bits of a squared distance, and taking
// them from those for two bodies that touch, gives the `depth` of an overlap: 0 when they touch,
// and 1 << 23 at half that distance. Read back as a float, it is the ratio of the two distances to
// within a few percent, with no root or division, and the same on every processor.
#include "crowd/crowd.h"

#include <string.h>

enum {
    TOUCHING_BITS = 0x3eb851ec >> 1, // 0.36, the square of two radii
    PUSH_TILE_BITS = 0x47800000,     // PUSH_TILE
    PRESSURE_SHIFT = 8,
};

#define LANES 4
#define TARGET
#define SEPARATE_ROW separate_row_by_4
#include "crowd/separate_lanes.h"

#ifdef __x86_64__
#define LANES 8
#define TARGET __attribute__((target("avx2")))
#define SEPARATE_ROW separate_row_by_8
#include "crowd/separate_lanes.h"

#define LANES 16
#define TARGET __attribute__((target("avx512f")))
#define SEPARATE_ROW separate_row_by_16
#include "crowd/separate_lanes.h"
#endif

int32_t crowd_widest_lanes(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512f") ? 16 : __builtin_cpu_supports("avx2") ? 8 : 4;
#else
    return 4;
#endif
}

void crowd_separate(Crowd *crowd) {
    void (*separate_row)(const Crowd *crowd, int32_t row) = separate_row_by_4;
#ifdef __x86_64__
    if (crowd->lanes > 4) {
        separate_row = crowd->lanes == 8 ? separate_row_by_8 : separate_row_by_16;
    }
#endif
    for (int32_t row = 1; row < crowd->height - 1; row++) {
        separate_row(crowd, row);
    }
}
