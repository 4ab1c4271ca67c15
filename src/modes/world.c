#include "modes/world.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void free_state(World *world) {
    if (world->mode && world->mode->release) {
        world->mode->release(world);
    }
    free(world->state);
}

void world_load(World *world, const Level *level, const PoolSize *sizes) {
    free_state(world);
    *world = (World){
        .mode = mode_of(level),
        .level = level,
        .objects = world->objects,
        .state = memory_new(1, mode_of(level)->state_size),
        .crowd = world->crowd,
    };
    objects_load(&world->objects, level, sizes);
}

void world_free(World *world) {
    objects_free(&world->objects);
    crowd_free(&world->crowd);
    free_state(world);
}

void world_step(World *world, Command command, const Column *column) {
    world->event_count = 0;
    world->at_checkpoint = false;
    if (world->result == RESULT_RUNNING) {
        world->column = column;
        world->mode->step(world, command);
        world->column = NULL;
    }
}

void world_emit(World *world, Event event) {
    if (world->event_count < EVENT_LIMIT) {
        world->events[world->event_count++] = event;
    }
}

static void copy_play(World *world, const World *original) {
    world->length = original->length;
    world->ghost = original->ghost;
    world->invincible = original->invincible;
    world->dice = original->dice;
    world->threads = original->threads;
    world->camera = original->camera;
    world->result = original->result;
    world->at_checkpoint = false;
    world->event_count = 0;
    if (world->mode->copy) {
        world->mode->copy(world, original);
    } else {
        memcpy(world->state, original->state, world->mode->state_size);
    }
}

void world_copy(World *world, const World *original) {
    copy_play(world, original);
    objects_copy(&world->objects, &original->objects);
}

void world_return_to(World *world, const World *checkpoint) {
    copy_play(world, checkpoint);
    objects_return_to(&world->objects, &checkpoint->objects);
    world->mode->resume(world);
}

void world_restart_field(World *world) {
    objects_recycle_all(&world->objects);
    world->mode->release(world);
    world->result = RESULT_RUNNING;
    world->event_count = 0;
    world->mode->start(world, NULL);
}

Point *world_centres(const World *world, int32_t kind) {
    const int32_t live = objects_live(&world->objects, kind);
    Point *centres = memory_new((size_t)live, sizeof *centres);
    if (world->mode->locate) {
        world->mode->locate(world, kind, centres);
        return centres;
    }
    for (int32_t i = 0; i < live; i++) {
        centres[i] = world_extent(world, kind, i).centre;
    }
    return centres;
}

uint64_t world_play_hash(const World *world) {
    return hash_add(hash_pair(world->camera, world->result), world->mode->hash(world));
}

uint64_t world_hash(const World *world) {
    return hash_add(world_play_hash(world), objects_hash(&world->objects));
}

const char *world_result_name(Result result) {
    static const char *const NAMES[RESULT_COUNT] = {"running", "won", "lost"};
    return NAMES[result];
}
