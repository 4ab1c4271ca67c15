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

// The heap is not empty.
int32_t heap_pop(Heap *heap);
