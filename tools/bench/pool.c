// A pool against the C library's heap. Each keeps a window of flight objects alive, and over and
// over lets the oldest go and takes a zeroed one.
#include "bench.h"

#include "modes/flight/kind.h"

#include <stdlib.h>
#include <string.h>

enum { SWAPS = 2000000, ROUNDS = 9, MOST_LIVE = 65536 };

static const size_t FIELDS[FIELD_COUNT] = {
    [FIELD_PLACEMENT] = sizeof(Placement),
    [FIELD_LEAVES_AT] = sizeof(Fixed),
    [FIELD_STATE] = sizeof(FlightObject),
};

typedef struct {
    Placement placement;
    Fixed leaves_at;
    FlightObject state;
} HeapObject;

static double time_pool(int32_t live) {
    Pool pool;
    pool_init(&pool, FIELDS, FIELD_COUNT, (PoolSize){live, true});
    while (pool.counts.live < live) {
        pool_acquire(&pool);
    }

    const double start = bench_cpu_now();
    for (int32_t swap = 0; swap < SWAPS; swap++) {
        pool_release(&pool, swap & (live - 1));
        pool_acquire(&pool);
    }
    const double seconds = bench_cpu_now() - start;
    pool_free(&pool);
    return seconds / SWAPS;
}

static HeapObject *new_object(void) {
    // Hidden from the compiler, which would otherwise fold it and the clearing into calloc.
    static void *(*volatile const allocate)(size_t) = malloc;
    return memset(allocate(sizeof(HeapObject)), 0, sizeof(HeapObject));
}

static double time_heap(int32_t live) {
    static HeapObject *objects[MOST_LIVE];
    for (int32_t i = 0; i < live; i++) {
        objects[i] = new_object();
    }

    const double start = bench_cpu_now();
    for (int32_t swap = 0; swap < SWAPS; swap++) {
        free(objects[swap & (live - 1)]);
        objects[swap & (live - 1)] = new_object();
    }
    const double seconds = bench_cpu_now() - start;
    for (int32_t i = 0; i < live; i++) {
        free(objects[i]);
    }
    return seconds / SWAPS;
}

// `live` is a power of two.
static void compare(int32_t live) {
    Samples pool = {0};
    Samples heap = {0};
    for (int32_t round = 0; round < ROUNDS; round++) {
        samples_add(&pool, time_pool(live));
        samples_add(&heap, time_heap(live));
    }
    table_row(samples_median(&heap) / samples_median(&pool), AT_LEAST(UNIT_TIMES, 3),
              "`free` and `malloc` (%s) against release and acquire (%s), %d live",
              table_amount(UNIT_SECONDS, samples_median(&heap)).text,
              table_amount(UNIT_SECONDS, samples_median(&pool)).text, live);
    samples_free(&pool);
    samples_free(&heap);
}

void bench_pool(const Bench *bench) {
    (void)bench;
    compare(256);
    compare(MOST_LIVE);
}
