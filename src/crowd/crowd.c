#include "crowd/crowd.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void free_arrays(const Crowd *crowd) {
    void *const arrays[] = {crowd->bodies.x, crowd->bodies.y, crowd->bodies.tags,
                            crowd->spare.x,  crowd->spare.y,  crowd->spare.tags,
                            crowd->pushes.x, crowd->pushes.y, crowd->pushes.pressure};
    for (int32_t i = 0; i < COUNT_OF(arrays); i++) {
        free(arrays[i]);
    }
}

static Bodies new_bodies(size_t count) {
    return (Bodies){memory_new(count, sizeof(float)), memory_new(count, sizeof(float)),
                    memory_new(count, sizeof(uint32_t))};
}

void crowd_begin(Crowd *crowd, int32_t width, int32_t height, int32_t room) {
    crowd->count = 0;
    crowd->lanes = crowd->lanes > 0 ? crowd->lanes : crowd_widest_lanes();
    if (width != crowd->width || height != crowd->height) {
        crowd->width = width;
        crowd->height = height;
        crowd->starts =
            memory_resize(crowd->starts, (size_t)width * (size_t)height + 2, sizeof(int32_t));
    }
    if (room > crowd->room) {
        free_arrays(crowd);
        crowd->room = max32(room, 2 * crowd->room);
        const size_t count = (size_t)crowd->room + CROWD_SPARE;
        crowd->bodies = new_bodies(count);
        crowd->spare = new_bodies(count);
        crowd->pushes =
            (Pushes){memory_new(count, sizeof(int32_t)), memory_new(count, sizeof(int32_t)),
                     memory_new(count, sizeof(int32_t))};
    }
}

void crowd_free(Crowd *crowd) {
    free_arrays(crowd);
    free(crowd->starts);
    *crowd = (Crowd){0};
}

void crowd_sort(Crowd *crowd) {
    const Bodies from = crowd->bodies;
    const Bodies to = crowd->spare;
    const int32_t count = crowd->count;
    const int32_t width = crowd->width;
    const int32_t tiles = width * crowd->height;

    // Counted two places on and summed, `next` is each tile's start one place on. Placing the
    // bodies then moves it to the tile's end, which is the start of the tile after.
    int32_t *next = crowd->starts + 1;
    memset(crowd->starts, 0, ((size_t)tiles + 2) * sizeof *next);
    for (int32_t body = 0; body < count; body++) {
        next[(int32_t)from.y[body] * width + (int32_t)from.x[body] + 1]++;
    }
    for (int32_t tile = 0, sum = 0; tile < tiles; tile++) {
        sum += next[tile];
        next[tile] = sum;
    }
    for (int32_t body = 0; body < count; body++) {
        const int32_t place = next[(int32_t)from.y[body] * width + (int32_t)from.x[body]]++;
        to.x[place] = from.x[body];
        to.y[place] = from.y[body];
        to.tags[place] = from.tags[body];
    }

    crowd->bodies = to;
    crowd->spare = from;
}
