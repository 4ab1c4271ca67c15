// Puts a level's units on its ground. Each takes the middle of its own tile if it can, and the rest
// of its pack the nearest free places. The level's check has shown that there are enough.
#include "modes/siege/siege.h"

#include "base/memory.h"

#include <stdlib.h>

// Packs that are crowded together each search through all the others. Past this many full tiles in
// all, they take whatever is free in their region instead.
enum { SEARCH_LIMIT_TILES = 4000000 };

// With a tile's sites that are taken: the first of its own pack has the middle.
enum { OWN_UNIT_PLACED = BOTH_SITES + 1 };

typedef enum { PASS_BUILDINGS, PASS_FIRSTS, PASS_PACKS, PASS_COUNT } Pass;

typedef struct {
    World *world;
    uint8_t *taken; // by tile
    int32_t searched;
    int32_t *next_in_region; // by tile, in a list that starts from `first_in_region`
    int32_t *first_in_region;
} Deployment;

void deploy_zombie(World *world, int32_t kind, int32_t index, Vector at) {
    ((Zombie *)objects_state(&world->objects, kind, index))->health =
        siege_values(world, kind, index)[UNIT_HEALTH];
    crowd_add(&siege_state(world)->horde, at.x, at.y, siege_tag(world, kind, index));
}

// Its first shot waits its turn, so that an army does not fire in volleys.
static void deploy_soldier(const World *world, Troop troop, Vector at) {
    const int32_t health = siege_values(world, troop.kind, troop.index)[UNIT_HEALTH];
    *siege_soldier(world, troop) = (Soldier){
        .health = health,
        .full_health = health,
        .at = at,
        .before = at,
        .post = at,
        .aim = {at.x + 1, at.y},
        .selected = true,
        .turn = TURN_STRIDE * siege_soldiers(world),
        .wait_ticks = troop.index % siege_kind_at(troop.kind)->weapon.reload_ticks,
        .fired_age = AGE_LIMIT,
        .bitten_age = AGE_LIMIT,
    };
}

static void put_unit(World *world, const Placement *placement, Vector at) {
    const int32_t kind = placement_thing(placement, world->level)->kind;
    const int32_t index = objects_spawn(&world->objects, placement, INT64_MAX);
    if (index == POOL_NONE) {
        return;
    }
    if (siege_is_troop(kind)) {
        deploy_soldier(world, (Troop){kind, index}, at);
    } else {
        deploy_zombie(world, kind, index, at);
    }
}

// Puts members on a tile's free sites, of those that are `wanted`. False if it has none.
static bool fill_tile(const Deployment *deployment, Placement *placement, int32_t tile,
                      uint32_t wanted) {
    const Terrain *terrain = &siege_state(deployment->world)->terrain;
    const int32_t count = placement_thing(placement, deployment->world->level)->count;
    const uint32_t open =
        ground_sites(terrain->words[tile]) & ~(uint32_t)deployment->taken[tile] & wanted;
    for (uint32_t site = SITE_MIDDLE; site <= SITE_CORNER && placement->member < count;
         site <<= 1) {
        if (open & site) {
            const Vector middle = terrain_middle(terrain, tile);
            const float shift = site == SITE_CORNER ? 0.5F : 0;
            deployment->taken[tile] |= (uint8_t)site;
            put_unit(deployment->world, placement, (Vector){middle.x - shift, middle.y - shift});
            placement->member++;
        }
    }
    return open != 0;
}

static void list_regions(Deployment *deployment, const Terrain *terrain) {
    deployment->next_in_region = memory_new((size_t)terrain_tile_count(terrain), sizeof(int32_t));
    deployment->first_in_region = memory_new((size_t)terrain->region_count + 1, sizeof(int32_t));
    for (int32_t tile = terrain_tile_count(terrain) - 1; tile > 0; tile--) {
        deployment->next_in_region[tile] = deployment->first_in_region[terrain->regions[tile]];
        deployment->first_in_region[terrain->regions[tile]] = tile;
    }
}

static void spread_pack(Deployment *deployment, Placement *placement, int32_t home) {
    SiegeState *state = deployment->world->state;
    const int32_t count = placement_thing(placement, deployment->world->level)->count;
    flood_begin(&state->flood, &state->terrain, home);
    for (int32_t tile; placement->member < count && deployment->searched < SEARCH_LIMIT_TILES &&
                       (tile = flood_next(&state->flood)) >= 0;) {
        deployment->searched += !fill_tile(deployment, placement, tile, BOTH_SITES);
    }

    if (placement->member < count && !deployment->first_in_region) {
        list_regions(deployment, &state->terrain);
    }
    while (placement->member < count &&
           deployment->first_in_region[state->terrain.regions[home]] > 0) {
        int32_t *first = &deployment->first_in_region[state->terrain.regions[home]];
        if (!fill_tile(deployment, placement, *first, BOTH_SITES)) {
            *first = deployment->next_in_region[*first];
        }
    }
}

static void put_building(World *world, Placement placement) {
    const Thing *thing = placement_thing(&placement, world->level);
    const Terrain *terrain = &siege_state(world)->terrain;
    const int32_t side = thing->traits & KIND_FILLS ? world->level->field.scale : 1;
    const Placement middle = placement;
    for (int32_t i = 0; i < side * side; i++) {
        placement.col = middle.col - side / 2 + i % side;
        placement.row = (uint16_t)(middle.row - side / 2 + i / side);
        const int32_t tile = ground_tile_of(terrain, &placement);
        if (thing->kind == SIEGE_NEST || !(terrain->words[tile] & TILE_BARRIER)) {
            buildings_raise(world, thing->kind,
                            objects_spawn(&world->objects, &placement, INT64_MAX), tile);
        }
    }
}

static void deploy_character(Deployment *deployment, Pass pass, int32_t x, int32_t y) {
    World *world = deployment->world;
    Placement placements[THINGS_PER_SYMBOL];
    const int32_t count = field_place(world->level, world->dice, x, y, placements);

    for (Placement *placement = placements; placement < placements + count; placement++) {
        const Thing *thing = placement_thing(placement, world->level);
        const int32_t tile = ground_tile_of(&siege_state(world)->terrain, placement);
        uint8_t *taken = &deployment->taken[tile];
        siege_of(world)->has_exit |= thing->kind == SIEGE_EXIT;

        if (pass == PASS_BUILDINGS && !(thing->traits & (KIND_WALKS | KIND_GROUND))) {
            put_building(world, *placement);
        } else if (pass == PASS_FIRSTS && (thing->traits & KIND_WALKS)) {
            *taken |= fill_tile(deployment, placement, tile, SITE_MIDDLE) ? OWN_UNIT_PLACED : 0;
        } else if (pass == PASS_PACKS && (thing->traits & KIND_WALKS)) {
            placement->member = (*taken & OWN_UNIT_PLACED) != 0;
            *taken &= (uint8_t)~OWN_UNIT_PLACED;
            if (placement->member < thing->count) {
                spread_pack(deployment, placement, tile);
            }
        }
    }
}

void deploy_units(World *world) {
    const Field *field = &world->level->field;
    Deployment deployment = {
        world, .taken = memory_new((size_t)terrain_tile_count(&siege_state(world)->terrain), 1)};
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        for (int32_t y = 0; y < field->height; y++) {
            for (int32_t x = 0; x < field->width; x++) {
                if (field_symbol(world->level, x, y)->thing_count > 0) {
                    deploy_character(&deployment, pass, x, y);
                }
            }
        }
    }
    free(deployment.taken);
    free(deployment.next_in_region);
    free(deployment.first_in_region);
}
