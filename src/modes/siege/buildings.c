// Barricades, which zombies bite through, and nests, which send more of them.
#include "modes/siege/siege.h"

#include "crowd/sight.h"

#include <math.h>

// From a barricade's middle, along both axes.
static const float GNAWING_REACH = 0.5F + CROWD_RADIUS + 0.08F;

// A zombie comes out of a nest on one of the nine tiles round it, if nothing is this near.
static const float ELBOW_ROOM = 0.5F;

void buildings_raise(World *world, int32_t kind, int32_t index, int32_t tile) {
    if (index == POOL_NONE) {
        return;
    }
    const int32_t *values = siege_values(world, kind, index);
    const int32_t health = values[kind == SIEGE_NEST ? NEST_HEALTH : BARRICADE_HEALTH];
    Building *building = &siege_buildings(world, kind)[index];
    *building = (Building){health, health, .tile = tile};
    if (kind == SIEGE_NEST) {
        building->wait_ticks = values[NEST_EVERY] * TICKS_PER_SECOND / MILLI_ONE;
    } else {
        terrain_set_barrier(&siege_state(world)->terrain, tile, true);
    }
}

static void suffer_gnawing(const SiegeState *state, Building *barricade) {
    const Vector middle = terrain_middle(&state->terrain, barricade->tile);
    Sweep sweep = sweep_round(&state->horde, middle, 1.2F);
    for (int32_t body; (body = sweep_next(&sweep)) != NOBODY;) {
        const Vector at = crowd_position(&state->horde.bodies, body);
        if (fmaxf(fabsf(at.x - middle.x), fabsf(at.y - middle.y)) < GNAWING_REACH &&
            terrain_sees(&state->terrain, at, middle)) {
            barricade->health -= siege_kind_at(tag_kind(state->horde.bodies.tags[body]))->bite;
        }
    }
}

static void demolish_if_broken(World *world, int32_t kind, int32_t index) {
    Terrain *terrain = &siege_state(world)->terrain;
    const Building *building = &siege_buildings(world, kind)[index];
    if (building->health > 0) {
        return;
    }
    if (kind == SIEGE_BARRICADE) {
        terrain_set_barrier(terrain, building->tile, false);
    }
    world_emit(world, (Event){EVENT_DEATH, kind,
                              .at = siege_point(terrain_middle(terrain, building->tile))});
    objects_recycle(&world->objects, kind, index, WHY_KILLED);
}

void buildings_wear(World *world) {
    const SiegeState *state = world->state;
    for (int32_t i = objects_live(&world->objects, SIEGE_BARRICADE) - 1; i >= 0 && !world->ghost;
         i--) {
        Building *barricade = &siege_buildings(world, SIEGE_BARRICADE)[i];
        if (barricade->tile % BITE_TICKS == state->siege.clock % BITE_TICKS) {
            suffer_gnawing(state, barricade);
            demolish_if_broken(world, SIEGE_BARRICADE, i);
        }
    }
    for (int32_t i = objects_live(&world->objects, SIEGE_NEST) - 1; i >= 0; i--) {
        demolish_if_broken(world, SIEGE_NEST, i);
    }
}

static void hatch(World *world, int32_t index) {
    const SiegeState *state = world->state;
    Building *nest = &siege_buildings(world, SIEGE_NEST)[index];
    const int32_t way = state->siege.clock % (WAY_COUNT + 1);
    const uint32_t word = state->terrain.words[nest->tile];
    if (way < WAY_COUNT ? !(terrain_open_ways(word >> AROUND_BLOCKED & UINT8_MAX) >> way & 1)
                        : (word & TILE_BLOCKED) != 0) {
        return;
    }

    const Vector at = terrain_middle(
        &state->terrain, nest->tile + (way < WAY_COUNT ? state->terrain.offsets[way] : 0));
    const int64_t share = siege_values(world, SIEGE_NEST, index)[NEST_RUNNERS];
    const int32_t kind = (nest->sent + 1) * share / MILLI_ONE > nest->sent * share / MILLI_ONE
                             ? SIEGE_RUNNER
                             : SIEGE_ZOMBIE;
    if (objects_live(&world->objects, kind) >= world->level->peaks[kind].count ||
        state->horde.next_count == state->horde_limit || swarm_is_near(world, at, ELBOW_ROOM)) {
        return;
    }

    nest->owed--;
    nest->sent = (nest->sent + 1) % MILLI_ONE;
    const int32_t made =
        siege_make(world, kind, objects_placement(&world->objects, SIEGE_NEST, index), at);
    if (made != POOL_NONE) {
        deploy_zombie(world, kind, made, at);
    }
}

void buildings_breed(World *world) {
    for (int32_t i = 0; i < objects_live(&world->objects, SIEGE_NEST); i++) {
        Building *nest = &siege_buildings(world, SIEGE_NEST)[i];
        const int32_t *values = siege_values(world, SIEGE_NEST, i);
        if (--nest->wait_ticks == 0) {
            nest->wait_ticks = values[NEST_EVERY] * TICKS_PER_SECOND / MILLI_ONE;
            nest->owed = values[NEST_WAVE];
        }
        if (nest->owed > 0) {
            hatch(world, i);
        }
    }
}
