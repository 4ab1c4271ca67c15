// Tiles, to be taken in the order of a number that each is given. Ties go by the tile.
#pragma once

#include <stdint.h>

// Starts zeroed.
typedef struct {
    uint64_t *entries;
    int32_t count, room;
} Heap;

void heap_reserve(Heap *heap, int32_t room);
void heap_free(Heap *heap);
void heap_copy(Heap *heap, const Heap *original);

void heap_push(Heap *heap, uint32_t order, int32_t tile);

// One of those that it holds, in no order.
static inline int32_t heap_tile(const Heap *heap, int32_t index) {
    return (int32_t)(heap->entries[index] & UINT32_MAX);
}

// The heap is not empty.
int32_t heap_pop(Heap *heap);
