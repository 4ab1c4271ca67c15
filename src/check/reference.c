#include "check/reference.h"

#include "base/memory.h"

#include <stdlib.h>

// A level up to this long is loaded before the first tick.
static const int64_t WHOLE_COLUMNS = 100000;

Fixed reference_layer_camera(const Reference *reference, int32_t layer, Fixed camera) {
    const Level *level = reference->world.level;
    const Fixed travelled = camera + level->vocabulary->player_column * TILE;
    return layer == 0 ? camera : travelled * level_layer(level, layer)->parallax / MILLI_ONE;
}

static void note_taken(void *context, const Notice *notice) {
    Reference *reference = context;
    if (reference_is_taking(notice) && !placement_is_made(notice->placement)) {
        inventory_find(&reference->inventory, notice->placement)->taken_at = reference->tick;
    }
}

static void load_ahead(Reference *reference) {
    const Level *level = reference->world.level;
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Fixed camera = reference_layer_camera(reference, layer, reference->world.camera);
        const int64_t col =
            fixed_tile(camera) + level->vocabulary->view_columns + REFERENCE_LOADED_COLUMNS;
        reference->overflowed |= !inventory_load(&reference->inventory, layer, col);
    }
}

static void show_band(Reference *reference) {
    Objects *objects = &reference->world.objects;
    const int64_t left = fixed_tile(reference->world.camera) - REFERENCE_BAND_COLUMNS;
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        for (int32_t i = objects_live(objects, kind) - 1; i >= 0; i--) {
            const Placement *placement = objects_placement(objects, kind, i);
            if (placement->col < left && !placement_is_made(placement) &&
                world_extent(&reference->world, kind, i).centre.x < left * TILE) {
                objects_recycle(objects, kind, i, WHY_LEFT);
            }
        }
    }

    load_ahead(reference);
    const Shelf *map = &reference->inventory.shelves[0];
    const int64_t right =
        left + objects->level->vocabulary->view_columns + 2 * (int64_t)REFERENCE_BAND_COLUMNS;
    for (; reference->shown < map->count && map->items[reference->shown].placement.col <= right;
         reference->shown++) {
        objects_spawn(objects, &map->items[reference->shown].placement, 0);
    }
}

static void save(Reference *reference) {
    world_copy(&reference->saved_world, &reference->world);
    reference->saved_shown = reference->shown;
    reference->saved_tick = reference->tick;

    const Objects *objects = &reference->world.objects;
    int64_t oldest = fixed_tile(reference->world.camera) - REFERENCE_BAND_COLUMNS;
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        for (int32_t i = 0; i < objects_live(objects, kind); i++) {
            oldest = min64(oldest, objects_placement(objects, kind, i)->col);
        }
    }
    reference->saved_oldest = inventory_first_from(&reference->inventory.shelves[0], oldest);
}

Reference *reference_new(const Level *level, const Setup *setup) {
    Reference *reference = memory_new(1, sizeof *reference);
    World *world = &reference->world;
    const PoolSize growing[KIND_LIMIT] = {{0}};
    world_load(world, level, growing);
    world_load(&reference->saved_world, level, growing);
    setup_place_world(setup, world);
    reference->observer = (Observer){.notify = note_taken, .context = reference};
    world->objects.observers = &reference->observer;

    Inventory *inventory = &reference->inventory;
    inventory->level = level;
    inventory->dice = setup_dice(setup);
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Fixed camera = reference_layer_camera(reference, layer, world->camera);
        inventory_open_layer(inventory, layer, fixed_tile(camera) - REFERENCE_LOADED_COLUMNS);
    }
    inventory_load(inventory, 0, world->length <= WHOLE_COLUMNS ? world->length : 0);

    reference->shown = inventory_first_from(&inventory->shelves[0],
                                            fixed_tile(world->camera) - REFERENCE_BAND_COLUMNS);
    show_band(reference);
    const Start start = setup_start(setup, level);
    world->mode->start(world, &start);
    save(reference);
    return reference;
}

void reference_free(Reference *reference) {
    inventory_free(&reference->inventory);
    world_free(&reference->world);
    world_free(&reference->saved_world);
    free(reference);
}

static void go_back(Reference *reference) {
    const Shelf *map = &reference->inventory.shelves[0];
    for (int32_t i = reference->saved_oldest; i < reference->shown; i++) {
        if (map->items[i].taken_at > reference->saved_tick) {
            map->items[i].taken_at = 0;
        }
    }
    world_copy(&reference->world, &reference->saved_world);
    reference->world.mode->resume(&reference->world);
    reference->shown = reference->saved_shown;
}

void reference_step(Reference *reference, Command command) {
    World *world = &reference->world;
    reference->tick++;
    if (command.buttons & COMMAND_RETRY) {
        go_back(reference);
        return;
    }

    const Shelf *map = &reference->inventory.shelves[0];
    Column column = {.col = world_player_col(world)};
    column.settings.speed = column.col < map->end_col ? map->speeds[column.col - map->first_col]
                                                      : level_speed_at(world->level, column.col);
    world_step(world, command, &column);
    if (world_player_col(world) != column.col) {
        show_band(reference);
    }
    if (world->at_checkpoint) {
        save(reference);
    }
}
