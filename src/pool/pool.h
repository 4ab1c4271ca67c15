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

enum { POOL_FIELD_LIMIT = 8, POOL_NONE = -1, POOL_CAPACITY_LIMIT = 2000000 };

// A field's size is a multiple of four bytes, up to this.
enum { POOL_FIELD_SIZE_LIMIT = 4096 };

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

typedef struct {
    uint32_t generation; // odd while the slot is in use
    int32_t link;        // in use: the object's index. Free: the next slot in the queue
} PoolSlot;

typedef struct {
    PoolCounts counts;
    bool fixed;
    int32_t room; // objects that the arrays could hold
    int32_t first_free, last_free;
    uint32_t first_generation; // of a new slot: past all that were used before the last refit
    PoolSlot *slots;
    int32_t *slot_at; // by index
    int32_t field_count;
    size_t field_sizes[POOL_FIELD_LIMIT];
    void *fields[POOL_FIELD_LIMIT];
} Pool;

void pool_init(Pool *pool, const size_t *field_sizes, int32_t field_count, PoolSize size);
void pool_free(Pool *pool);

// Readies an empty pool for another kind of object, with its counts at zero. Old handles stay
// stale.
void pool_refit(Pool *pool, const size_t *field_sizes, int32_t field_count, PoolSize size);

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

static inline void *pool_field(const Pool *pool, int32_t field, int32_t index) {
    return (char *)pool->fields[field] + (size_t)index * pool->field_sizes[field];
}
