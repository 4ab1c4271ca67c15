#include "pool/pool.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 16 };

// Most fields fit in two blocks, which may overlap. For those, a call to the C library would cost
// more than the rest of the pool's work.
static inline bool is_two_blocks(size_t size) {
    return size >= BLOCK_BYTES && size - BLOCK_BYTES <= BLOCK_BYTES;
}

static inline void copy_field(char *to, const char *from, size_t size) {
    if (is_two_blocks(size)) {
        memcpy(to, from, BLOCK_BYTES);
        memcpy(to + size - BLOCK_BYTES, from + size - BLOCK_BYTES, BLOCK_BYTES);
    } else {
        memcpy(to, from, size);
    }
}

static inline void zero_field(char *to, size_t size) {
    if (is_two_blocks(size)) {
        memset(to, 0, BLOCK_BYTES);
        memset(to + size - BLOCK_BYTES, 0, BLOCK_BYTES);
    } else {
        memset(to, 0, size);
    }
}

// The place in the queue that has `before` free slots ahead of it.
static inline int32_t *queued(const Pool *pool, int32_t before) {
    return &pool->queue[(pool->counts.spawned + before) & pool->queue_mask];
}

// The least power of two that holds `room`.
static size_t queue_length(int32_t room) {
    size_t length = 1;
    while (length < (size_t)room) {
        length *= 2;
    }
    return length;
}

static void reserve(Pool *pool, int32_t room) {
    pool->room = room;
    pool->slots = memory_resize(pool->slots, (size_t)room, sizeof *pool->slots);
    pool->slot_at = memory_resize(pool->slot_at, (size_t)room, sizeof *pool->slot_at);
    pool->queue = memory_resize(pool->queue, queue_length(room), sizeof *pool->queue);
    for (PoolField field = 0; field < FIELD_COUNT; field++) {
        pool->fields[field] =
            memory_resize(pool->fields[field], (size_t)room, pool_field_size(pool, field));
    }
}

// Only while no slot is free, since the ring may change its length.
static void make_objects(Pool *pool, int32_t count) {
    pool->queue_mask = (int64_t)queue_length(pool->counts.capacity + count) - 1;
    for (int32_t i = 0; i < count; i++) {
        const int32_t slot = pool->counts.capacity++;
        pool->slots[slot] = (PoolSlot){0};
        *queued(pool, i) = slot;
    }
}

void pool_fit(Pool *pool, size_t state_size, PoolSize size) {
    assert(pool->counts.live == 0);
    pool->past_generation += (uint32_t)pool->counts.spawned;
    pool->counts = (PoolCounts){0};
    pool->fixed = size.fixed;
    pool->state_size = state_size;
    reserve(pool, size.capacity);
    make_objects(pool, size.capacity);
}

void pool_free(Pool *pool) {
    free(pool->slots);
    free(pool->slot_at);
    free(pool->queue);
    for (PoolField field = 0; field < FIELD_COUNT; field++) {
        free(pool->fields[field]);
    }
    *pool = (Pool){0};
}

// The rare part of an acquire. False if the pool must refuse.
__attribute__((cold, noinline)) static bool raise_peak(Pool *pool) {
    PoolCounts *counts = &pool->counts;
    if (counts->live == counts->capacity) {
        if (pool->fixed) {
            counts->refused++;
            return false;
        }
        // Room doubles, but objects are made one at a time, so a grown pool's capacity is its peak.
        if (counts->capacity == pool->room) {
            reserve(pool, 2 * pool->room + 1);
        }
        make_objects(pool, 1);
    }
    counts->peak++;
    return true;
}

void pool_copy_object(Pool *pool, int32_t index, const Pool *original, int32_t original_index) {
#pragma GCC unroll FIELD_COUNT
    for (PoolField field = 0; field < FIELD_COUNT; field++) {
        copy_field(pool_field(pool, field, index), pool_field(original, field, original_index),
                   pool_field_size(pool, field));
    }
}

int32_t pool_acquire(Pool *pool) {
    if (pool->counts.live == pool->counts.peak && !raise_peak(pool)) {
        return POOL_NONE;
    }

    const int32_t slot = *queued(pool, 0);
    const int32_t index = pool->counts.live++;
    pool->slots[slot] = (PoolSlot){pool->past_generation + (uint32_t)++pool->counts.spawned, index};
    pool->slot_at[index] = slot;
#pragma GCC unroll FIELD_COUNT
    for (PoolField field = 0; field < FIELD_COUNT; field++) {
        zero_field(pool_field(pool, field, index), pool_field_size(pool, field));
    }
    return index;
}

// Flattened, so that moving the last object is not a second call.
__attribute__((flatten)) void pool_release(Pool *pool, int32_t index) {
    assert(index >= 0 && index < pool->counts.live);
    *queued(pool, pool->counts.capacity - pool->counts.live) = pool->slot_at[index];
    pool->counts.recycled++;

    const int32_t last = --pool->counts.live;
    if (index != last) {
        const int32_t moved = pool->slot_at[last];
        pool->slot_at[index] = moved;
        pool->slots[moved].index = index;
        pool_copy_object(pool, index, pool, last);
    }
}

Handle pool_handle(const Pool *pool, int32_t index) {
    const int32_t slot = pool->slot_at[index];
    return (Handle){slot, pool->slots[slot].generation};
}

int32_t pool_index_of_slot(const Pool *pool, int32_t slot) {
    if (slot < 0 || slot >= pool->counts.capacity) {
        return POOL_NONE;
    }
    const int32_t index = pool->slots[slot].index;
    return index < pool->counts.live && pool->slot_at[index] == slot ? index : POOL_NONE;
}

int32_t pool_find(const Pool *pool, Handle handle) {
    const int32_t index = pool_index_of_slot(pool, handle.slot);
    const bool same =
        index != POOL_NONE && pool->slots[handle.slot].generation == handle.generation;
    return same ? index : POOL_NONE;
}

void pool_copy(Pool *pool, const Pool *original) {
    if (pool->room < original->counts.capacity) {
        reserve(pool, original->room);
    }
    pool->counts = original->counts;
    pool->fixed = original->fixed;
    pool->past_generation = original->past_generation;
    pool->queue_mask = original->queue_mask;

    const size_t live = (size_t)original->counts.live;
    memcpy(pool->slots, original->slots, (size_t)original->counts.capacity * sizeof *pool->slots);
    memcpy(pool->slot_at, original->slot_at, live * sizeof *pool->slot_at);
    memcpy(pool->queue, original->queue, (size_t)(original->queue_mask + 1) * sizeof *pool->queue);
    for (PoolField field = 0; field < FIELD_COUNT; field++) {
        memcpy(pool->fields[field], original->fields[field], live * pool_field_size(pool, field));
    }
}
