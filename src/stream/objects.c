#include "stream/objects.h"

#include "base/hash.h"

#include <string.h>

void objects_recycle_all(Objects *objects) {
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        while (objects_live(objects, kind) > 0) {
            objects_recycle(objects, kind, objects_live(objects, kind) - 1, WHY_RETRY);
        }
    }
}

void objects_load(Objects *objects, const Level *level, const PoolSize *sizes) {
    objects_recycle_all(objects);
    objects->level = level;
    objects->kind_count = level->vocabulary->kind_count;
    objects->all_stay_until = INT64_MAX;

    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        pool_fit(&objects->pools[kind], kind_state_size(level->vocabulary, kind), sizes[kind]);
        objects->kind_stays_until[kind] = INT64_MAX;
    }
}

void objects_free(Objects *objects) {
    for (int32_t kind = 0; kind < KIND_LIMIT; kind++) {
        pool_free(&objects->pools[kind]);
    }
}

static void tell(const Objects *objects, Notice notice) {
    if (notice.index != POOL_NONE) {
        notice.slot = objects->pools[notice.kind].slot_at[notice.index];
    }
    for (const Observer *observer = objects->observers; observer; observer = observer->next) {
        observer->notify(observer->context, &notice);
    }
}

static void set_leaves_at(Objects *objects, int32_t kind, int32_t index, Fixed leaves_at) {
    *objects_leaves_at(objects, kind, index) = leaves_at;
    objects->kind_stays_until[kind] = min64(objects->kind_stays_until[kind], leaves_at);
    objects->all_stay_until = min64(objects->all_stay_until, leaves_at);
}

int32_t objects_spawn(Objects *objects, const Placement *placement, Fixed leaves_at) {
    const int32_t kind = placement_thing(placement, objects->level)->kind;
    Pool *pool = &objects->pools[kind];
    const int32_t index = pool_acquire(pool);
    if (index != POOL_NONE) {
        *(Placement *)pool_field(pool, FIELD_PLACEMENT, index) = *placement;
        set_leaves_at(objects, kind, index, leaves_at);
    }
    if (objects->observers) {
        const NoticeType type = index == POOL_NONE ? NOTICE_REFUSE : NOTICE_SPAWN;
        tell(objects, (Notice){type, WHY_LEFT, kind, index, POOL_NONE, placement});
    }
    return index;
}

void objects_recycle(Objects *objects, int32_t kind, int32_t index, Why why) {
    if (objects->observers) {
        tell(objects, (Notice){NOTICE_RECYCLE, why, kind, index, POOL_NONE,
                               objects_placement(objects, kind, index)});
    }
    pool_release(&objects->pools[kind], index);
}

void objects_shift(Objects *objects, int32_t kind, int32_t index, Fixed distance) {
    set_leaves_at(objects, kind, index, *objects_leaves_at(objects, kind, index) + distance);
}

void objects_copy(Objects *objects, const Objects *original) {
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        pool_copy(&objects->pools[kind], &original->pools[kind]);
        objects->kind_stays_until[kind] = original->kind_stays_until[kind];
    }
    objects->all_stay_until = original->all_stay_until;
}

void objects_return_to(Objects *objects, const Objects *earlier) {
    objects_recycle_all(objects);
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        for (int32_t i = 0; i < objects_live(earlier, kind); i++) {
            // The pool once held all of these, so it cannot refuse.
            const int32_t index = objects_spawn(objects, objects_placement(earlier, kind, i),
                                                *objects_leaves_at(earlier, kind, i));
            pool_copy_object(&objects->pools[kind], index, &earlier->pools[kind], i);
        }
    }
}

uint64_t objects_hash(const Objects *objects) {
    uint64_t sum = 0; // so that the order within a pool plays no part
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        for (int32_t i = 0; i < objects_live(objects, kind); i++) {
            const Placement *placement = objects_placement(objects, kind, i);
            const int32_t where[] = {placement->layer, placement->row, placement->rows};
            uint64_t hash = hash_add(placement_thing(placement, objects->level)->hash,
                                     (uint64_t)placement->col);
            hash = hash_words(hash, where, sizeof where);
            sum += hash_words(hash + (uint64_t)placement->member, objects_state(objects, kind, i),
                              objects->pools[kind].state_size);
        }
    }
    return sum;
}

const char *objects_why_name(Why why) {
    static const char *const NAMES[WHY_COUNT] = {"left", "eaten", "killed", "spent", "retry"};
    return NAMES[why];
}
