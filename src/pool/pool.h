// A pool of objects of one kind, made ahead of play and used again and again.
//
// Live objects sit side by side, at indexes 0 to live - 1 of each field's array, so rules walk them
// as plain arrays. A release moves the last object into the gap, which makes an index good only
// until the next release. A slot is an object's name for as long as it lives, and a handle is a
// slot with its generation, which finds nothing once the object has gone.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { POOL_NONE = -1, POOL_CAPACITY_LIMIT = 2000000 };

typedef enum {
    FIELD_PLACEMENT, // where the level puts it
    FIELD_LEAVES_AT, // the camera position at which it goes back to the pool
    FIELD_STATE,     // the mode's own
    FIELD_COUNT,
} PoolField;

// The same in every pool, so that moving them takes a few stores.
enum { PLACEMENT_BYTES = 32, LEAVES_AT_BYTES = 8 };

// A zeroed handle finds nothing.
typedef struct {
    int32_t slot;
    uint32_t generation;
} Handle;

typedef struct {
    int32_t capacity;
    bool fixed; // when full, refuse rather than make another object
} PoolSize;

typedef struct {
    int64_t spawned, recycled, refused;
    int32_t live, peak;
    int32_t capacity; // objects ever made
} PoolCounts;

// What a slot was last given. It is in use while `slot_at` agrees with the index.
typedef struct {
    uint32_t generation; // counts the pool's acquires, from 1
    int32_t index;
} PoolSlot;

typedef struct {
    PoolCounts counts;
    bool fixed;
    int32_t room;             // objects that the arrays could hold
    uint32_t past_generation; // the last that was given out before the counts were zeroed
    PoolSlot *slots;
    int32_t *slot_at; // by index
    int32_t *queue;   // a ring of the free slots, oldest first, whose head is at `spawned`
    int64_t queue_mask;
    size_t state_size;
    void *fields[FIELD_COUNT];
} Pool;

// Readies a zeroed or empty pool for a kind of object, with its counts at zero. Old handles stay
// stale.
void pool_fit(Pool *pool, size_t state_size, PoolSize size);
void pool_free(Pool *pool);

// The index of a zeroed object, in the slot that has been free longest. A fixed pool that is full
// counts the refusal and gives POOL_NONE.
int32_t pool_acquire(Pool *pool);

void pool_release(Pool *pool, int32_t index);

Handle pool_handle(const Pool *pool, int32_t index);

// The object's index, or POOL_NONE if it has been released.
int32_t pool_find(const Pool *pool, Handle handle);

// The index of the object in a slot, or POOL_NONE if the slot is free.
int32_t pool_index_of_slot(const Pool *pool, int32_t slot);

// Makes `pool` the twin of `original`, which has the same fields. Allocates only if `original` has
// grown past it.
void pool_copy(Pool *pool, const Pool *original);

// Gives one object the fields of another, in a pool with the same fields.
void pool_copy_object(Pool *pool, int32_t index, const Pool *original, int32_t original_index);

static inline size_t pool_field_size(const Pool *pool, PoolField field) {
    return (const size_t[]){PLACEMENT_BYTES, LEAVES_AT_BYTES, pool->state_size}[field];
}

static inline void *pool_field(const Pool *pool, PoolField field, int32_t index) {
    return (char *)pool->fields[field] + (size_t)index * pool_field_size(pool, field);
}
