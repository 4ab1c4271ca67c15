#include "check/verify.h"

#include "base/memory.h"
#include "check/ledger.h"
#include "check/reference.h"
#include "check/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

// How far beyond its reach the format lets an object wait. Stated here again, on purpose, so that
// a change to the streamer's own figure is caught.
#define ALLOWED_SLACK TILE

struct Verifier {
    const Game *game;
    Problems *problems;
    Reference *reference; // NULL for a field, which is loaded whole already
    Ledger ledgers[KIND_LIMIT];
    Observer observer;
    bool jumped; // the window is being filled afresh, so objects may appear anywhere in it
    bool failed;
};

// `placement` may be NULL for a fault that is no one object's.
__attribute__((format(printf, 3, 4))) static void
fail(Verifier *verifier, const Placement *placement, const char *format, ...) {
    if (verifier->failed) {
        return;
    }
    verifier->failed = true;

    va_list arguments;
    va_start(arguments, format);
    const Phrase cause = phrase_print_list(format, arguments);
    va_end(arguments);

    const World *world = &verifier->game->world;
    const Level *level = world->level;
    const Place place =
        placement ? placement_place(placement, level)
        : level_is_field(level)
            ? NOWHERE
            : column_tile_place(stream_player_column(&verifier->game->stream, world->camera), level,
                                0);
    problems_error(verifier->problems, place.line > 0 ? place : (Place){level->sources[0], 1, 1},
                   "at tick %" PRId64 ", camera %s: %s%s%s", verifier->game->tick,
                   report_tiles(world->camera).text,
                   placement ? report_object(level, placement).text : "", placement ? " " : "",
                   cause.text);
}

// The view, in the columns of an object's layer.
static Box view_of(const Verifier *verifier, int32_t layer) {
    const World *world = &verifier->game->world;
    const Fixed left = reference_layer_camera(verifier->reference, layer, world->camera);
    return (Box){.left = left, .right = left + world->level->vocabulary->view_columns * TILE};
}

static bool is_in_view(const Verifier *verifier, const Placement *placement, const void *state) {
    const World *world = &verifier->game->world;
    const Box drawn = world->mode->extent(world->level, placement, state, world->camera).drawn;
    const Box view = view_of(verifier, placement->layer);
    return drawn.right > view.left && drawn.left < view.right;
}

static bool is_zeroed(const void *state, size_t size) {
    for (const char *byte = state; size > 0; size--, byte++) {
        if (*byte != 0) {
            return false;
        }
    }
    return true;
}

// `item` is NULL for an object that the rules made, which may come and go anywhere.
static void check_spawn(Verifier *verifier, const Notice *notice, const Item *item) {
    const Game *game = verifier->game;
    const Placement *placement = notice->placement;
    const Ledger *ledger = &verifier->ledgers[notice->kind];
    const void *state = objects_state(&game->world.objects, notice->kind, notice->index);
    const Fixed beyond =
        !item
            ? 0
            : (placement->col - placement_thing(placement, game->world.level)->reach.left) * TILE -
                  view_of(verifier, placement->layer).right;

    if (item && item->fate != FATE_WAITING) {
        fail(verifier, placement, "spawns twice");
    } else if (notice->slot < 0 || notice->slot >= ledger->slot_count) {
        fail(verifier, placement, "takes slot %d, which its pool does not have", notice->slot);
    } else if (ledger->slots[notice->slot].used) {
        fail(verifier, placement, "takes slot %d, which is in use by the %s", notice->slot,
             report_object(game->world.level, &ledger->slots[notice->slot].owner).text);
    } else if (notice->slot != ledger_longest_free(ledger)) {
        fail(verifier, placement, "takes slot %d, but slot %d has been free longer", notice->slot,
             ledger_longest_free(ledger));
    } else if (!is_zeroed(state, kind_state_size(game->world.level->vocabulary, notice->kind))) {
        fail(verifier, placement, "keeps something from the object that it was before");
    } else if (item && !verifier->jumped && is_in_view(verifier, placement, state)) {
        fail(verifier, placement, "appears inside the view");
    } else if (item && beyond > ALLOWED_SLACK + game->stream.margins.ahead) {
        fail(verifier, placement, "spawns early, %s tiles before it could be seen",
             report_tiles(beyond).text);
    }
}

static void check_recycle(Verifier *verifier, const Notice *notice, const Item *item) {
    const Placement *placement = notice->placement;
    const Ledger *ledger = &verifier->ledgers[notice->kind];
    const void *state = objects_state(&verifier->game->world.objects, notice->kind, notice->index);

    if ((item && item->fate != FATE_LIVE) || notice->slot < 0 ||
        notice->slot >= ledger->slot_count || !ledger->slots[notice->slot].used) {
        fail(verifier, placement, "is released twice");
    } else if (!placement_equals(&ledger->slots[notice->slot].owner, placement)) {
        fail(verifier, placement, "gives back slot %d, which is another's", notice->slot);
    } else if (notice->why == WHY_LEFT && verifier->reference &&
               is_in_view(verifier, placement, state)) {
        fail(verifier, placement, "leaves early: it is recycled while still in view");
    } else if (item && notice->why != WHY_LEFT && notice->why != WHY_RETRY &&
               item->taken_at != verifier->game->tick) {
        fail(verifier, placement, "is %s, but not in the level loaded whole",
             objects_why_name(notice->why));
    }
}

static void take_notice(void *context, const Notice *notice) {
    Verifier *verifier = context;
    if (verifier->failed) {
        return;
    }
    const bool made = placement_is_made(notice->placement) || !verifier->reference;
    Item *item = made ? NULL : inventory_find(&verifier->reference->inventory, notice->placement);
    Ledger *ledger = &verifier->ledgers[notice->kind];
    ledger_grow(ledger, verifier->game->world.objects.pools[notice->kind].counts.capacity);

    Fate fate = FATE_REFUSED;
    if (!item && !made) {
        fail(verifier, notice->placement, "is not in the level loaded whole");
    } else if (notice->type == NOTICE_SPAWN) {
        check_spawn(verifier, notice, item);
        if (!verifier->failed) {
            ledger_take(ledger, notice->placement);
        }
        fate = FATE_LIVE;
    } else if (notice->type == NOTICE_RECYCLE) {
        check_recycle(verifier, notice, item);
        if (!verifier->failed) {
            ledger_release(ledger, notice->slot);
        }
        fate = notice->why == WHY_RETRY ? FATE_WAITING : FATE_RECYCLED;
    }

    if (item) {
        item->fate = fate;
        item->recycled_at = verifier->game->tick;
    }
}

static bool walks(const Verifier *verifier, const Placement *placement) {
    return placement_thing(placement, verifier->game->world.level)->traits & KIND_WALKS;
}

static void check_band(Verifier *verifier, int32_t layer) {
    static const char *const ABSENCES[] = {
        [FATE_WAITING] = "it has not been spawned",
        [FATE_REFUSED] = "its pool was full",
        [FATE_RECYCLED] = "it has been recycled",
    };
    const Shelf *shelf = &verifier->reference->inventory.shelves[layer];
    const Box view = view_of(verifier, layer);
    const int32_t end =
        inventory_first_from(shelf, fixed_tile(view.right) + REFERENCE_BAND_COLUMNS);
    for (int32_t i = inventory_first_from(shelf, fixed_tile(view.left) - REFERENCE_BAND_COLUMNS);
         i < end; i++) {
        const Item *item = &shelf->items[i];
        // Where it had walked to was checked as it left.
        const bool walked_off = item->fate == FATE_RECYCLED && walks(verifier, &item->placement);
        if (item->fate == FATE_LIVE && item->taken_at > 0) {
            fail(verifier, &item->placement, "is still live, but gone in the level loaded whole");
        } else if (item->fate != FATE_LIVE && item->taken_at == 0 && !walked_off &&
                   is_in_view(verifier, &item->placement, NULL)) {
            fail(verifier, &item->placement, "is missing from the view: %s", ABSENCES[item->fate]);
        }
    }
}

static void check_not_leaked(Verifier *verifier, int32_t kind, int32_t index) {
    const World *world = &verifier->game->world;
    const Placement *placement = objects_placement(&world->objects, kind, index);
    if (placement_is_made(placement)) {
        if (!is_in_view(verifier, placement, objects_state(&world->objects, kind, index))) {
            fail(verifier, placement, "has leaked: it has left the view and is still live");
        }
        return;
    }

    const Fixed last_seen =
        (placement->col + 1 + placement_thing(placement, world->level)->reach.right) * TILE;
    const Fixed edge = view_of(verifier, placement->layer).left - ALLOWED_SLACK -
                       verifier->game->stream.margins.behind;
    if (last_seen >= edge && !walks(verifier, placement)) {
        return;
    }

    // One that the rules have moved goes by where it is.
    const Fixed moved = world_extent(world, kind, index).centre.x -
                        world->mode->extent(world->level, placement, NULL, world->camera).centre.x;
    if (last_seen + moved < edge) {
        fail(verifier, placement, "has leaked: it is past the recycle edge and still live");
    }
}

static void check_pool(Verifier *verifier, int32_t kind) {
    const Objects *objects = &verifier->game->world.objects;
    const Pool *pool = &objects->pools[kind];
    const Ledger *ledger = &verifier->ledgers[kind];
    if (pool->counts.live != ledger->live || pool->counts.spawned != ledger->spawned ||
        pool->counts.recycled != ledger->recycled) {
        fail(verifier, NULL,
             "the %s pool counts %" PRId64 " spawned and %d live, but announced %" PRId64 " and %d",
             objects->level->vocabulary->kinds[kind]->name, pool->counts.spawned, pool->counts.live,
             ledger->spawned, ledger->live);
        return;
    }

    for (int32_t index = 0; index < pool->counts.live; index++) {
        const Placement *placement = objects_placement(objects, kind, index);
        const int32_t slot = pool->slot_at[index];
        if (pool_index_of_slot(pool, slot) != index || !ledger->slots[slot].used ||
            !placement_equals(&ledger->slots[slot].owner, placement)) {
            fail(verifier, placement, "is in slot %d, which is not its own", slot);
        }
        if (verifier->reference) {
            check_not_leaked(verifier, kind, index);
        }
    }
}

static void check_outcome(Verifier *verifier) {
    const World *streamed = &verifier->game->world;
    const World *whole = &verifier->reference->world;
    if (world_play_hash(streamed) == world_play_hash(whole)) {
        return;
    }

    Figure ours[FIGURE_LIMIT];
    Figure theirs[FIGURE_LIMIT];
    const int32_t count = streamed->mode->figures(streamed, ours);
    whole->mode->figures(whole, theirs);
    for (int32_t i = 0; i < count; i++) {
        if (ours[i].value != theirs[i].value) {
            fail(verifier, NULL,
                 "the outcome differs: %s is %" PRId64 ", but %" PRId64
                 " in the level loaded whole",
                 ours[i].name, ours[i].value, theirs[i].value);
        }
    }
    fail(verifier, NULL, "the outcome differs from that of the level loaded whole");
}

Verifier *verify_new(Game *game, Problems *problems) {
    Verifier *verifier = memory_new(1, sizeof *verifier);
    verifier->game = game;
    verifier->problems = problems;
    verifier->reference =
        level_is_field(game->world.level) ? NULL : reference_new(game->world.level, &game->setup);
    verifier->observer = (Observer){.notify = take_notice, .context = verifier};
    verifier->jumped = true;
    game_observe(game, &verifier->observer);
    return verifier;
}

void verify_free(Verifier *verifier) {
    if (!verifier) {
        return;
    }
    for (int32_t kind = 0; kind < KIND_LIMIT; kind++) {
        ledger_free(&verifier->ledgers[kind]);
    }
    if (verifier->reference) {
        reference_free(verifier->reference);
    }
    free(verifier);
}

// A retry starts another pass, in which all that went since the checkpoint comes again.
static void begin_pass(Verifier *verifier) {
    Reference *reference = verifier->reference;
    const int64_t margin = REFERENCE_BAND_COLUMNS + MARGIN_LIMIT_TILES;
    for (int32_t layer = 0; layer < level_layer_count(reference->world.level); layer++) {
        const Shelf *shelf = &reference->inventory.shelves[layer];
        const Fixed from = reference_layer_camera(reference, layer, reference->saved_world.camera);
        const int32_t end =
            inventory_first_from(shelf, fixed_tile(view_of(verifier, layer).right) + margin);
        for (int32_t i = inventory_first_from(shelf, fixed_tile(from) - margin); i < end; i++) {
            Item *item = &shelf->items[i];
            if (item->fate != FATE_LIVE && item->recycled_at > reference->saved_tick) {
                item->fate = FATE_WAITING;
            }
        }
    }
}

void verify_expect(Verifier *verifier, Command command) {
    if (verifier->failed || !verifier->reference) {
        return;
    }
    verifier->jumped = command.buttons & COMMAND_RETRY;
    if (verifier->jumped) {
        begin_pass(verifier);
    }
    reference_step(verifier->reference, command);
    if (verifier->reference->overflowed) {
        fail(verifier, NULL, "this run is too long to verify: it holds over %d objects",
             INVENTORY_LIMIT);
    }
}

bool verify_check(Verifier *verifier) {
    const World *world = &verifier->game->world;
    for (int32_t kind = 0; kind < world->objects.kind_count && !verifier->failed; kind++) {
        check_pool(verifier, kind);
    }
    if (!verifier->reference) {
        Phrase fault;
        const Placement *culprit = NULL;
        if (!verifier->failed && !world->mode->audit(world, &fault, &culprit)) {
            fail(verifier, culprit, "%s", fault.text);
        }
        return !verifier->failed;
    }
    for (int32_t layer = 0; layer < level_layer_count(world->level) && !verifier->failed; layer++) {
        check_band(verifier, layer);
    }
    check_outcome(verifier);
    return !verifier->failed;
}
