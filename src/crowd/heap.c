#include "crowd/heap.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void heap_reserve(Heap *heap, int32_t room) {
    if (room > heap->room) {
        heap->room = 2 * room;
        heap->entries = memory_resize(heap->entries, (size_t)heap->room, sizeof *heap->entries);
    }
}

void heap_free(Heap *heap) {
    free(heap->entries);
    *heap = (Heap){0};
}

void heap_copy(Heap *heap, const Heap *original) {
    heap_reserve(heap, original->count + 1);
    heap->count = original->count;
    if (heap->count > 0) {
        memcpy(heap->entries, original->entries, (size_t)heap->count * sizeof *heap->entries);
    }
}

void heap_push(Heap *heap, uint32_t order, int32_t tile) {
    heap_reserve(heap, heap->count + 1);
    const uint64_t entry = (uint64_t)order << 32 | (uint32_t)tile;
    int32_t place = heap->count++;
    for (; place > 0 && heap->entries[(place - 1) / 2] > entry; place = (place - 1) / 2) {
        heap->entries[place] = heap->entries[(place - 1) / 2];
    }
    heap->entries[place] = entry;
}

int32_t heap_pop(Heap *heap) {
    uint64_t *entries = heap->entries;
    const int32_t first = heap_tile(heap, 0);
    const uint64_t last = entries[--heap->count];
    int32_t place = 0;
    for (int32_t child = 1; child < heap->count; child = 2 * place + 1) {
        child += child + 1 < heap->count && entries[child + 1] < entries[child];
        if (entries[child] >= last) {
            break;
        }
        entries[place] = entries[child];
        place = child;
    }
    entries[place] = last;
    return first;
}
