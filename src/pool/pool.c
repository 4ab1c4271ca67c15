#include "pool/pool.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_BYTES = 4, BLOCK_BYTES = 16 };

static const char ZEROS[POOL_FIELD_SIZE_LIMIT];

// Fields are so small that calls to the C library would double the cost of a pool. The last block
// may overlap the one before.
static inline void copy_field(char *to, const char *from, size_t size) {
    if (size < BLOCK_BYTES) {
        for (size_t at = 0; at < size; at += WORD_BYTES) {
            memcpy(to + at, from + at, WORD_BYTES);
        }
        return;
    }
    for (size_t at = 0; at + BLOCK_BYTES < size; at += BLOCK_BYTES) {
        memcpy(to + at, from + at, BLOCK_BYTES);
    }
    memcpy(to + size - BLOCK_BYTES, from + size - BLOCK_BYTES, BLOCK_BYTES);
}

static void reserve(Pool *pool, int32_t room) {
    pool->room = room;
    pool->slots = memory_resize(pool->slots, (size_t)room, sizeof *pool->slots);
    pool->slot_at = memory_resize(pool->slot_at, (size_t)room, sizeof *pool->slot_at);
    for (int32_t field = 0; field < pool->field_count; field++) {
        pool->fields[field] =
            memory_resize(pool->fields[field], (size_t)room, pool->field_sizes[field]);
    }
}

static void queue_free_slot(Pool *pool, int32_t slot) {
    pool->slots[slot].link = POOL_NONE;
    if (pool->first_free == POOL_NONE) {
        pool->first_free = slot;
    } else {
        pool->slots[pool->last_free].link = slot;
    }
    pool->last_free = slot;
}

// Room doubles, but objects are made one at a time, so a grown pool's capacity is its peak.
static void make_object(Pool *pool) {
    if (pool->counts.capacity == pool->room) {
        reserve(pool, 2 * pool->room + 1);
    }
    const int32_t slot = pool->counts.capacity++;
    pool->slots[slot].generation = pool->first_generation;
    queue_free_slot(pool, slot);
}

void pool_init(Pool *pool, const size_t *field_sizes, int32_t field_count, PoolSize size) {
    *pool = (Pool){0};
    pool_refit(pool, field_sizes, field_count, size);
}

void pool_refit(Pool *pool, const size_t *field_sizes, int32_t field_count, PoolSize size) {
    assert(pool->counts.live == 0);
    assert(field_count >= pool->field_count && field_count <= POOL_FIELD_LIMIT);
    for (int32_t field = 0; field < field_count; field++) {
        assert(field_sizes[field] % WORD_BYTES == 0 && field_sizes[field] <= sizeof ZEROS);
    }
    for (int32_t slot = 0; slot < pool->counts.capacity; slot++) {
        if (pool->slots[slot].generation > pool->first_generation) {
            pool->first_generation = pool->slots[slot].generation;
        }
    }

    pool->counts = (PoolCounts){0};
    pool->fixed = size.fixed;
    pool->first_free = POOL_NONE;
    pool->field_count = field_count;
    memcpy(pool->field_sizes, field_sizes, (size_t)field_count * sizeof *field_sizes);
    reserve(pool, size.capacity);
    while (pool->counts.capacity < size.capacity) {
        make_object(pool);
    }
}

void pool_free(Pool *pool) {
    free(pool->slots);
    free(pool->slot_at);
    for (int32_t field = 0; field < pool->field_count; field++) {
        free(pool->fields[field]);
    }
    *pool = (Pool){0};
}

int32_t pool_acquire(Pool *pool) {
    PoolCounts *counts = &pool->counts;
    if (pool->first_free == POOL_NONE) {
        if (pool->fixed) {
            counts->refused++;
            return POOL_NONE;
        }
        make_object(pool);
    }

    const int32_t slot = pool->first_free;
    const int32_t index = counts->live++;
    pool->first_free = pool->slots[slot].link;
    pool->slots[slot].generation++;
    pool->slots[slot].link = index;
    pool->slot_at[index] = slot;
    for (int32_t field = 0; field < pool->field_count; field++) {
        copy_field(pool_field(pool, field, index), ZEROS, pool->field_sizes[field]);
    }

    counts->spawned++;
    if (counts->live > counts->peak) {
        counts->peak = counts->live;
    }
    return index;
}

void pool_release(Pool *pool, int32_t index) {
    assert(index >= 0 && index < pool->counts.live);
    const int32_t slot = pool->slot_at[index];
    const int32_t last = --pool->counts.live;
    if (index != last) {
        pool_copy_object(pool, index, pool, last);
        pool->slot_at[index] = pool->slot_at[last];
        pool->slots[pool->slot_at[index]].link = index;
    }

    pool->slots[slot].generation++;
    queue_free_slot(pool, slot);
    pool->counts.recycled++;
}

Handle pool_handle(const Pool *pool, int32_t index) {
    const int32_t slot = pool->slot_at[index];
    return (Handle){slot, pool->slots[slot].generation};
}

int32_t pool_index_of_slot(const Pool *pool, int32_t slot) {
    const bool used = slot >= 0 && slot < pool->counts.capacity && pool->slots[slot].generation % 2;
    return used ? pool->slots[slot].link : POOL_NONE;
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
    pool->first_generation = original->first_generation;
    pool->first_free = original->first_free;
    pool->last_free = original->last_free;

    const size_t live = (size_t)original->counts.live;
    memcpy(pool->slots, original->slots, (size_t)original->counts.capacity * sizeof *pool->slots);
    memcpy(pool->slot_at, original->slot_at, live * sizeof *pool->slot_at);
    for (int32_t field = 0; field < pool->field_count; field++) {
        memcpy(pool->fields[field], original->fields[field], live * pool->field_sizes[field]);
    }
}

void pool_copy_object(Pool *pool, int32_t index, const Pool *original, int32_t original_index) {
    for (int32_t field = 0; field < pool->field_count; field++) {
        copy_field(pool_field(pool, field, index), pool_field(original, field, original_index),
                   pool->field_sizes[field]);
    }
}
