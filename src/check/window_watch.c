#include "check/window_watch.h"

#include "base/memory.h"
#include "check/report.h"

#include <inttypes.h>
#include <stdlib.h>

// How far beyond its reach the format lets an object wait. Stated here again, on purpose, so that
// a change to the streamer's own figure is caught.
#define ALLOWED_SLACK TILE

WindowWatch *window_watch_new(Fault *fault) {
    const Game *game = fault->game;
    WindowWatch *watch = memory_new(1, sizeof *watch);
    *watch =
        (WindowWatch){game, fault, reference_new(game->world.level, &game->setup), .jumped = true};
    return watch;
}

void window_watch_free(WindowWatch *watch) {
    if (watch) {
        reference_free(watch->reference);
        free(watch);
    }
}

static Place player_place(const Game *game) {
    const Column *column = stream_player_column(&game->stream, game->world.camera);
    return column_tile_place(column, game->world.level, 0);
}

// The view, in the columns of a layer.
static Box view_of(const WindowWatch *watch, int32_t layer) {
    const World *world = &watch->game->world;
    const Fixed left = reference_layer_camera(watch->reference, layer, world->camera);
    return (Box){.left = left, .right = left + world->level->vocabulary->view_columns * TILE};
}

static bool is_in_view(const WindowWatch *watch, const Placement *placement, const void *state) {
    const World *world = &watch->game->world;
    const Box drawn = world->mode->extent(world->level, placement, state, world->camera).drawn;
    const Box view = view_of(watch, placement->layer);
    return drawn.right > view.left && drawn.left < view.right;
}

static const Thing *thing_of(const WindowWatch *watch, const Placement *placement) {
    return placement_thing(placement, watch->game->world.level);
}

static bool notice_is_in_view(const WindowWatch *watch, const Notice *notice) {
    return is_in_view(watch, notice->placement,
                      objects_state(&watch->game->world.objects, notice->kind, notice->index));
}

static void check_spawn(WindowWatch *watch, const Notice *notice, const Item *item) {
    const Placement *placement = notice->placement;
    const Fixed beyond = (placement->col - thing_of(watch, placement)->reach.left) * TILE -
                         view_of(watch, placement->layer).right;

    if (item->fate != FATE_WAITING) {
        fault_blame(watch->fault, placement, "spawns twice");
    } else if (!watch->jumped && notice_is_in_view(watch, notice)) {
        fault_blame(watch->fault, placement, "appears inside the view");
    } else if (beyond > ALLOWED_SLACK + watch->game->stream.margins.ahead) {
        fault_blame(watch->fault, placement, "spawns early, %s tiles before it could be seen",
                    report_tiles(beyond).text);
    }
}

// Gives what has become of an object of the map.
static Fate follow(WindowWatch *watch, const Notice *notice, const Item *item) {
    if (notice->type == NOTICE_REFUSE) {
        return FATE_REFUSED;
    }
    if (notice->type == NOTICE_SPAWN) {
        check_spawn(watch, notice, item);
        return FATE_LIVE;
    }
    if (reference_is_taking(notice) && item->taken_at != watch->game->tick) {
        fault_blame(watch->fault, notice->placement, "is %s, but not in the level loaded whole",
                    objects_why_name(notice->why));
    }
    return notice->why == WHY_RETRY ? FATE_WAITING : FATE_RECYCLED;
}

void window_watch_notice(WindowWatch *watch, const Notice *notice) {
    const Placement *placement = notice->placement;
    if (notice->type == NOTICE_RECYCLE && notice->why == WHY_LEFT &&
        notice_is_in_view(watch, notice)) {
        fault_blame(watch->fault, placement, "leaves early: it is recycled while still in view");
    }
    if (placement_is_made(placement)) {
        return; // by the rules, which may do that anywhere
    }

    Item *item = inventory_find(&watch->reference->inventory, placement);
    if (item) {
        item->fate = follow(watch, notice, item);
        item->recycled_at = watch->game->tick;
    } else {
        fault_blame(watch->fault, placement, "is not in the level loaded whole");
    }
}

static bool walks(const WindowWatch *watch, const Placement *placement) {
    return thing_of(watch, placement)->traits & KIND_WALKS;
}

static void check_nothing_missing(WindowWatch *watch, int32_t layer) {
    static const char *const ABSENCES[] = {
        [FATE_WAITING] = "it has not been spawned",
        [FATE_REFUSED] = "its pool was full",
        [FATE_RECYCLED] = "it has been recycled",
    };
    const Shelf *shelf = &watch->reference->inventory.shelves[layer];
    const Box view = view_of(watch, layer);
    const int32_t first =
        inventory_first_from(shelf, fixed_tile(view.left) - REFERENCE_BAND_COLUMNS);
    const int32_t end =
        inventory_first_from(shelf, fixed_tile(view.right) + REFERENCE_BAND_COLUMNS);

    for (int32_t i = first; i < end; i++) {
        const Item *item = &shelf->items[i];
        // Where it had walked to was checked as it left.
        const bool walked_off = item->fate == FATE_RECYCLED && walks(watch, &item->placement);
        if (item->fate == FATE_LIVE && item->taken_at > 0) {
            fault_blame(watch->fault, &item->placement,
                        "is still live, but gone in the level loaded whole");
        } else if (item->fate != FATE_LIVE && item->taken_at == 0 && !walked_off &&
                   is_in_view(watch, &item->placement, NULL)) {
            fault_blame(watch->fault, &item->placement, "is missing from the view: %s",
                        ABSENCES[item->fate]);
        }
    }
}

static void check_not_leaked(WindowWatch *watch, int32_t kind, int32_t index) {
    const World *world = &watch->game->world;
    const Placement *placement = objects_placement(&world->objects, kind, index);
    if (placement_is_made(placement)) {
        if (!is_in_view(watch, placement, objects_state(&world->objects, kind, index))) {
            fault_blame(watch->fault, placement,
                        "has leaked: it has left the view and is still live");
        }
        return;
    }

    const Fixed last_seen = (placement->col + 1 + thing_of(watch, placement)->reach.right) * TILE;
    const Fixed edge =
        view_of(watch, placement->layer).left - ALLOWED_SLACK - watch->game->stream.margins.behind;
    if (last_seen >= edge && !walks(watch, placement)) {
        return;
    }

    // One that the rules have moved goes by where it is.
    const Fixed moved = world_extent(world, kind, index).centre.x -
                        world->mode->extent(world->level, placement, NULL, world->camera).centre.x;
    if (last_seen + moved < edge) {
        fault_blame(watch->fault, placement,
                    "has leaked: it is past the recycle edge and still live");
    }
}

static void check_outcome(WindowWatch *watch) {
    const World *streamed = &watch->game->world;
    const World *whole = &watch->reference->world;
    if (world_play_hash(streamed) == world_play_hash(whole)) {
        return;
    }

    const Place place = player_place(watch->game);
    Figure ours[FIGURE_LIMIT];
    Figure theirs[FIGURE_LIMIT];
    const int32_t count = streamed->mode->figures(streamed, ours);
    whole->mode->figures(whole, theirs);
    for (int32_t i = 0; i < count; i++) {
        if (ours[i].value != theirs[i].value) {
            fault_report(watch->fault, place,
                         "the outcome differs: %s is %" PRId64 ", but %" PRId64
                         " in the level loaded whole",
                         ours[i].name, ours[i].value, theirs[i].value);
        }
    }
    fault_report(watch->fault, place, "the outcome differs from that of the level loaded whole");
}

void window_watch_check(WindowWatch *watch) {
    const World *world = &watch->game->world;
    for (int32_t kind = 0; kind < world->objects.kind_count; kind++) {
        for (int32_t index = 0; index < objects_live(&world->objects, kind); index++) {
            check_not_leaked(watch, kind, index);
        }
    }
    for (int32_t layer = 0; layer < level_layer_count(world->level); layer++) {
        check_nothing_missing(watch, layer);
    }
    check_outcome(watch);
}

// A retry starts another pass, in which all that went since the checkpoint comes again.
static void begin_pass(WindowWatch *watch) {
    Reference *reference = watch->reference;
    for (int32_t layer = 0; layer < level_layer_count(reference->world.level); layer++) {
        const Shelf *shelf = &reference->inventory.shelves[layer];
        const Fixed from = reference_layer_camera(reference, layer, reference->saved_world.camera);
        const Fixed to = view_of(watch, layer).right;
        const int32_t first =
            inventory_first_from(shelf, fixed_tile(from) - REFERENCE_LOADED_COLUMNS);
        const int32_t end = inventory_first_from(shelf, fixed_tile(to) + REFERENCE_LOADED_COLUMNS);

        for (int32_t i = first; i < end; i++) {
            Item *item = &shelf->items[i];
            if (item->fate != FATE_LIVE && item->recycled_at > reference->saved_tick) {
                item->fate = FATE_WAITING;
            }
        }
    }
}

void window_watch_expect(WindowWatch *watch, Command command) {
    watch->jumped = command.buttons & COMMAND_RETRY;
    if (watch->jumped) {
        begin_pass(watch);
    }
    reference_step(watch->reference, command);
    if (watch->reference->overflowed) {
        fault_report(watch->fault, player_place(watch->game),
                     "this run is too long to verify: it holds over %d objects", INVENTORY_LIMIT);
    }
}
