// The live objects of one game: a pool for each kind, and the two doors that objects pass through.
// Whoever wants to see every spawn and recycling, as traces and tests do, stands at those doors.
#pragma once

#include "level/column.h"
#include "pool/pool.h"

_Static_assert(sizeof(Placement) == PLACEMENT_BYTES && sizeof(Fixed) == LEAVES_AT_BYTES,
               "a pool's fields must fit what is kept in them");

typedef enum { NOTICE_SPAWN, NOTICE_RECYCLE, NOTICE_REFUSE } NoticeType;

typedef enum { WHY_LEFT, WHY_EATEN, WHY_KILLED, WHY_SPENT, WHY_RETRY, WHY_COUNT } Why;

// Sent just after a spawn, and just before a recycling.
typedef struct {
    NoticeType type;
    Why why; // of a recycling
    int32_t kind;
    int32_t index, slot; // POOL_NONE for a refusal
    const Placement *placement;
} Notice;

typedef struct Observer Observer;
struct Observer {
    void (*notify)(void *context, const Notice *notice);
    void *context;
    Observer *next;
};

typedef struct {
    const Level *level;
    int32_t kind_count;
    Pool pools[KIND_LIMIT];
    // No object of the kind, and none at all, leaves before the camera is here.
    Fixed kind_stays_until[KIND_LIMIT], all_stay_until;
    Observer *observers;
} Objects;

// Readies the pools for a level of any mode. `objects` is zeroed, or has served another level, all
// of whose objects are recycled first. If there are observers, that level must still be open.
void objects_load(Objects *objects, const Level *level, const PoolSize *sizes);
void objects_free(Objects *objects);

// Takes an object from its pool and gives its index, or POOL_NONE if the pool refused.
int32_t objects_spawn(Objects *objects, const Placement *placement, Fixed leaves_at);

// The same for an object that the rules make, which the window never takes back.
static inline int32_t objects_make(Objects *objects, int32_t kind, Placement placement) {
    placement.thing = (uint16_t)legend_made_thing(kind);
    return objects_spawn(objects, &placement, INT64_MAX);
}

void objects_recycle(Objects *objects, int32_t kind, int32_t index, Why why);

// As for a retry.
void objects_recycle_all(Objects *objects);

// Tells the window that the rules have moved an object of the map by `distance` to the right.
void objects_shift(Objects *objects, int32_t kind, int32_t index, Fixed distance);

// An exact copy, counts and all. Observers are neither copied nor told.
void objects_copy(Objects *objects, const Objects *original);

// Recycles everything and spawns the objects of `earlier` again, in full view of the observers, so
// that counts and traces still add up.
void objects_return_to(Objects *objects, const Objects *earlier);

// Of what is live and where. Slots, pool sizes and the text's spelling play no part.
uint64_t objects_hash(const Objects *objects);

const char *objects_why_name(Why why);

static inline int32_t objects_live(const Objects *objects, int32_t kind) {
    return objects->pools[kind].counts.live;
}

static inline const Placement *objects_placement(const Objects *objects, int32_t kind,
                                                 int32_t index) {
    return pool_field(&objects->pools[kind], FIELD_PLACEMENT, index);
}

static inline Fixed *objects_leaves_at(const Objects *objects, int32_t kind, int32_t index) {
    return pool_field(&objects->pools[kind], FIELD_LEAVES_AT, index);
}

static inline void *objects_state(const Objects *objects, int32_t kind, int32_t index) {
    return pool_field(&objects->pools[kind], FIELD_STATE, index);
}
