// What bullets, bites and blasts have in common: choosing a foe or a barrel, and hurting it.
#pragma once

#include "modes/horde/horde.h"

typedef struct {
    FoeName name;   // or a barrel's
    Fixed distance; // by any measure, so long as those that are compared share it
} Target;

#define NO_TARGET ((Target){.name.index = POOL_NONE})

static inline bool target_exists(Target target) {
    return target.name.index != POOL_NONE;
}

static inline HordeObject *target_object(const World *world, FoeName name) {
    return &horde_objects(world, name.kind)[name.index];
}

// Any target is nearer than none.
static inline bool target_is_nearer(const World *world, Target first, Target second) {
    if (!target_exists(second)) {
        return true;
    }
    if (first.distance != second.distance) {
        return first.distance < second.distance;
    }
    return horde_precedes(objects_placement(&world->objects, first.name.kind, first.name.index),
                          objects_placement(&world->objects, second.name.kind, second.name.index));
}

static inline bool target_stands(const World *world, FoeName name) {
    const HordeObject *object = target_object(world, name);
    return name.kind == HORDE_BARREL
               ? object->harm < horde_values(world, name.kind, name.index)[BARREL_HEALTH]
               : object->phase == PHASE_ACTIVE && object->health > 0;
}

static inline void target_wound(const World *world, FoeName name, int32_t harm) {
    HordeObject *object = target_object(world, name);
    object->flash_ticks = FLASH_TICKS;
    if (name.kind == HORDE_BARREL) {
        object->harm += harm;
    } else {
        object->health = max32(object->health - harm, 0);
    }
}
