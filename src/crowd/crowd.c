#include "crowd/crowd.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void free_bodies(const Crowd *crowd) {
    void *const arrays[] = {crowd->bodies.x,       crowd->bodies.y, crowd->bodies.tags,
                            crowd->next.x,         crowd->next.y,   crowd->next_cells,
                            crowd->spare_tags,     crowd->pushes.x, crowd->pushes.y,
                            crowd->pushes.pressure};
    for (int32_t i = 0; i < COUNT_OF(arrays); i++) {
        free(arrays[i]);
    }
}

// Every column is of four bytes. One that a caller never uses is never touched, and costs nothing.
static void *new_column(const Crowd *crowd) {
    return memory_new((size_t)crowd->room + CROWD_SPARE, sizeof(uint32_t));
}

static size_t count_cells(const Crowd *crowd) {
    return (size_t)crowd_stride(crowd) * (size_t)crowd->height;
}

void crowd_begin(Crowd *crowd, int32_t width, int32_t height, int32_t room) {
    crowd->count = crowd->next_count = 0;
    crowd->lanes = crowd->lanes > 0 ? crowd->lanes : crowd_widest_lanes();
    const bool regrids = width != crowd->width || height != crowd->height;
    if (regrids) {
        crowd->width = width;
        crowd->height = height;
        crowd->starts = memory_resize(crowd->starts, count_cells(crowd), sizeof *crowd->starts);
        crowd->rows = memory_resize(crowd->rows, (size_t)height + 1, sizeof *crowd->rows);
        crowd->bands = memory_resize(crowd->bands, (size_t)height / BAND_ROWS + 1, sizeof(Band));
    }
    memset(crowd->rows, 0, ((size_t)height + 1) * sizeof *crowd->rows);
    for (int32_t row = 0; row < height; row++) {
        crowd_row_starts(crowd, row)[0] = 0;
    }

    if (regrids || room > crowd->room) { // lanes past the last body must hold places on the grid
        free_bodies(crowd);
        crowd->room = regrids ? room : max32(room, crowd->room + crowd->room / 2);
        crowd->bodies = (Bodies){new_column(crowd), new_column(crowd), new_column(crowd)};
        crowd->next = (Bodies){new_column(crowd), new_column(crowd), crowd->bodies.tags};
        crowd->next_cells = new_column(crowd);
        crowd->spare_tags = new_column(crowd);
        crowd->pushes = (Pushes){new_column(crowd), new_column(crowd), new_column(crowd)};
    }
}

void crowd_free(Crowd *crowd) {
    free_bodies(crowd);
    free(crowd->rows);
    free(crowd->starts);
    free(crowd->bands);
    *crowd = (Crowd){0};
}

void crowd_copy(Crowd *crowd, const Crowd *original) {
    crowd_begin(crowd, original->width, original->height, original->room);
    crowd->count = original->count;
    crowd->next_count = original->next_count;

    const size_t size = (size_t)original->next_count * sizeof(uint32_t);
    memcpy(crowd->bodies.x, original->bodies.x, size);
    memcpy(crowd->bodies.y, original->bodies.y, size);
    memcpy(crowd->next.x, original->next.x, size);
    memcpy(crowd->next.y, original->next.y, size);
    memcpy(crowd->next.tags, original->next.tags, size);
    memcpy(crowd->next_cells, original->next_cells, size);

    memcpy(crowd->rows, original->rows, ((size_t)crowd->height + 1) * sizeof *crowd->rows);
    for (int32_t row = 0; row < crowd->height; row++) {
        const CrowdRow *tiles = &crowd->rows[row];
        memcpy(crowd_row_starts(crowd, row) + tiles->left,
               crowd_row_starts(original, row) + tiles->left,
               (size_t)(tiles->end - tiles->left + 1) * sizeof *crowd->starts);
    }
}

void crowd_stand(Crowd *crowd) {
    crowd->next_count = 0;
    for (int32_t body = 0; body < crowd->count; body++) {
        crowd_add(crowd, crowd->bodies.x[body], crowd->bodies.y[body], crowd->bodies.tags[body]);
    }
}
