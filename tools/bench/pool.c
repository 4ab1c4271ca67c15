// A pool against the C library's heap. Each keeps a crowd of flight objects alive, and over and
// over lets a batch of them go and takes as many zeroed ones.
#include "bench.h"

#include "modes/flight/kind.h"

#include <stdlib.h>
#include <string.h>

enum { SWAPS = 1 << 21, ROUNDS = 9, LIVE = 4096 };

typedef struct {
    Placement placement;
    Fixed leaves_at;
    FlightObject state;
} HeapObject;

static double time_pool(int32_t batch) {
    Pool pool = {0};
    pool_fit(&pool, sizeof(FlightObject), (PoolSize){LIVE, true});
    while (pool.counts.live < LIVE) {
        pool_acquire(&pool);
    }

    const double start = bench_cpu_now();
    for (int32_t first = 0; first < SWAPS; first += batch) {
        for (int32_t i = batch - 1; i >= 0; i--) {
            pool_release(&pool, first % LIVE + i);
        }
        for (int32_t i = 0; i < batch; i++) {
            pool_acquire(&pool);
        }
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

static double time_heap(int32_t batch) {
    HeapObject *objects[LIVE];
    for (int32_t i = 0; i < LIVE; i++) {
        objects[i] = new_object();
    }

    const double start = bench_cpu_now();
    for (int32_t first = 0; first < SWAPS; first += batch) {
        for (int32_t i = batch - 1; i >= 0; i--) {
            free(objects[first % LIVE + i]);
        }
        for (int32_t i = 0; i < batch; i++) {
            objects[first % LIVE + i] = new_object();
        }
    }
    const double seconds = bench_cpu_now() - start;
    for (int32_t i = 0; i < LIVE; i++) {
        free(objects[i]);
    }
    return seconds / SWAPS;
}

// `batch` divides LIVE.
static void compare(int32_t batch) {
    Samples pool = {0};
    Samples heap = {0};
    for (int32_t round = 0; round < ROUNDS; round++) {
        samples_add(&pool, time_pool(batch));
        samples_add(&heap, time_heap(batch));
    }
    table_row(samples_median(&heap) / samples_median(&pool), AT_LEAST(UNIT_TIMES, 3),
              "`free` and `malloc` (%s) against release and acquire (%s), %d at a time",
              table_amount(UNIT_SECONDS, samples_median(&heap)).text,
              table_amount(UNIT_SECONDS, samples_median(&pool)).text, batch);
    samples_free(&pool);
    samples_free(&heap);
}

void bench_pool(const Bench *bench) {
    (void)bench;
    compare(4);   // a column of rock
    compare(256); // a pack of zombies
}
