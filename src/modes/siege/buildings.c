// Barricades, which zombies bite through, and nests, which send more of them.
#include "modes/siege/siege.h"

#include "crowd/sight.h"

#include <math.h>

// From a barricade's middle: along both axes, and the circle that is searched.
static const float GNAWING_REACH = 0.5F + CROWD_RADIUS + 0.08F;
static const float GNAWING_RADIUS = 1.2F;

// A zombie comes out of a nest on one of the nine tiles round it, if nothing is this near.
static const float ELBOW_ROOM = 0.5F;

static int32_t ticks_between_waves(const int32_t *values) {
    return values[NEST_EVERY] * TICKS_PER_SECOND / MILLI_ONE;
}

void buildings_raise(World *world, int32_t kind, int32_t index, int32_t tile) {
    if (index == POOL_NONE) {
        return;
    }
    const int32_t *values = siege_values(world, kind, index);
    const int32_t health = values[kind == SIEGE_NEST ? NEST_HEALTH : BARRICADE_HEALTH];
    Building *building = &siege_buildings(world, kind)[index];
    *building = (Building){health, health, .tile = tile};
    if (kind == SIEGE_NEST) {
        building->wait_ticks = ticks_between_waves(values);
    } else {
        terrain_set_barrier(&siege_state(world)->terrain, tile, true);
    }
}

static void suffer_gnawing(const SiegeState *state, Building *barricade) {
    const Vector middle = terrain_middle(&state->terrain, barricade->tile);
    Sweep sweep = sweep_round(&state->horde, middle, GNAWING_RADIUS);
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
                              .at = siege_point(siege_building_at(world, kind, index))});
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

// Each tick tries one of the nest's neighbours, or its own tile. 0 if that is closed.
static int32_t hatching_tile(const SiegeState *state, int32_t tile) {
    const int32_t way = state->siege.clock % (WAY_COUNT + 1);
    const uint32_t word = state->terrain.words[tile];
    if (way == WAY_COUNT) {
        return word & TILE_BLOCKED ? 0 : tile;
    }
    return terrain_open_ways(word, AROUND_BLOCKED) >> way & 1 ? tile + state->terrain.offsets[way]
                                                              : 0;
}

static void hatch(World *world, int32_t index) {
    const SiegeState *state = world->state;
    Building *nest = &siege_buildings(world, SIEGE_NEST)[index];
    const int32_t tile = hatching_tile(state, nest->tile);
    if (tile == 0) {
        return;
    }

    const Vector at = terrain_middle(&state->terrain, tile);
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
            nest->wait_ticks = ticks_between_waves(values);
            nest->owed = values[NEST_WAVE];
        }
        if (nest->owed > 0) {
            hatch(world, i);
        }
    }
}
