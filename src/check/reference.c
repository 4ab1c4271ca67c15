#include "check/reference.h"

#include "base/memory.h"

#include <stdlib.h>

// Past any margin that a test may set, so that all the streamer spawns is in the list.
enum { LOADED_BEYOND_COLUMNS = REFERENCE_BAND_COLUMNS + MARGIN_LIMIT_TILES };

// A level up to this long is loaded before the first tick.
static const int64_t WHOLE_COLUMNS = 100000;

Fixed reference_layer_camera(const Reference *reference, int32_t layer, Fixed camera) {
    const Level *level = reference->world.level;
    const Fixed travelled = camera + level->vocabulary->player_column * TILE;
    return layer == 0 ? camera : travelled * level_layer(level, layer)->parallax / MILLI_ONE;
}

static void note_taken(void *context, const Notice *notice) {
    Reference *reference = context;
    if (notice->type == NOTICE_RECYCLE && notice->why != WHY_LEFT && notice->why != WHY_RETRY) {
        inventory_find(&reference->inventory, notice->placement)->taken_at = reference->tick;
    }
}

static void load_ahead(Reference *reference) {
    const Level *level = reference->world.level;
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Fixed camera = reference_layer_camera(reference, layer, reference->world.camera);
        const int64_t col =
            fixed_tile(camera) + level->vocabulary->view_columns + LOADED_BEYOND_COLUMNS;
        reference->overflowed |= !inventory_load(&reference->inventory, layer, col);
    }
}

static void show_band(Reference *reference) {
    Objects *objects = &reference->world.objects;
    const int64_t left = fixed_tile(reference->world.camera) - REFERENCE_BAND_COLUMNS;
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        for (int32_t i = objects_live(objects, kind) - 1; i >= 0; i--) {
            if (objects_placement(objects, kind, i)->col < left) {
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
        objects_spawn(objects, &map->items[reference->shown].placement, INT64_MAX);
    }
}

static void save(Reference *reference) {
    world_copy(&reference->saved_world, &reference->world);
    reference->saved_shown = reference->shown;
    reference->saved_tick = reference->tick;
}

Reference *reference_new(const Level *level, const Setup *setup) {
    Reference *reference = memory_new(1, sizeof *reference);
    World *world = &reference->world;
    const PoolSize growing[KIND_LIMIT] = {{0}};
    world_init(world, level, growing);
    world_init(&reference->saved_world, level, growing);
    setup_place_world(setup, world);
    reference->observer = (Observer){.notify = note_taken, .context = reference};
    world->objects.observers = &reference->observer;

    Inventory *inventory = &reference->inventory;
    inventory->level = level;
    inventory->dice = setup_dice(setup);
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Fixed camera = reference_layer_camera(reference, layer, world->camera);
        inventory_open_layer(inventory, layer, fixed_tile(camera) - LOADED_BEYOND_COLUMNS);
    }
    inventory_load(inventory, 0, world->length <= WHOLE_COLUMNS ? world->length : 0);

    reference->shown = inventory_first_from(&inventory->shelves[0],
                                            fixed_tile(world->camera) - REFERENCE_BAND_COLUMNS);
    show_band(reference);
    world->mode->start(world, setup_start(setup, level).row);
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
    const int64_t left = fixed_tile(reference->saved_world.camera) - REFERENCE_BAND_COLUMNS;
    for (int32_t i = inventory_first_from(map, left); i < reference->shown; i++) {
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
    if (column.col < map->end_col) {
        column.settings.speed = map->speeds[column.col - map->first_col];
    }
    world_step(world, command, &column);
    if (world_player_col(world) != column.col) {
        show_band(reference);
    }
    if (world->at_checkpoint) {
        save(reference);
    }
}
