// How zombies walk: up the heat map, and straight at any soldier that is near and in sight.
#include "modes/siege/siege.h"

#include "crowd/sight.h"

#include <math.h>

// No more than a watched square, so that those round a soldier's own cover it.
static const float NOTICE_TILES = WATCH_TILES;
static const float TOUCHING = 2 * CROWD_RADIUS;

enum { GUNFIRE_TICKS = SECONDS(3) };

typedef struct {
    SiegeState *state;
    March march;
} Walk;

// The hottest first: a ping, then soldiers who have been firing, then those who are quiet.
static int32_t list_sources(const World *world) {
    const SiegeState *state = world->state;
    HeatSource *sources = state->heat.sources;
    int32_t count = 0;
    if (siege_is_pinging(&state->siege)) {
        sources[count++] = (HeatSource){state->siege.ping_tile, 0};
    }
    for (int32_t quiet = 0; quiet < 2; quiet++) {
        for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
            const Soldier *soldier = siege_soldier(world, troop);
            if ((soldier->fired_age >= GUNFIRE_TICKS) == quiet) {
                sources[count++] = (HeatSource){terrain_tile_at(&state->terrain, soldier->at),
                                                quiet ? SOLDIER_CHILL : GUNFIRE_CHILL};
            }
        }
    }
    return count;
}

void swarm_warm(World *world) {
    SiegeState *state = world->state;
    heat_begin(&state->heat, &state->terrain, list_sources(world));
    while (state->heat.progress.stage != HEAT_RESTING) {
        heat_spread(&state->heat, &state->terrain);
        heat_aim(&state->heat, &state->terrain, state->workers);
    }
}

// One that is crushed has no drive, and need only keep out of a soldier that it is pressed against.
static void chase(const void *context, int32_t body, float freedom, Vector *step) {
    const SiegeState *state = context;
    const Vector at = crowd_position(&state->horde.bodies, body);
    const int32_t prey =
        sight_nearest(&state->squad, &state->terrain, at, freedom > 0 ? NOTICE_TILES : TOUCHING);
    if (prey == NOBODY) {
        return;
    }

    const Vector soldier = crowd_position(&state->squad.bodies, prey);
    const float distance = fmaxf(sqrtf(square_between(at, soldier)), 0.01F);
    const float stride =
        fminf(march_step_of(state->horde.bodies.tags[body]) * freedom, (distance - TOUCHING) / 2);
    *step =
        (Vector){(soldier.x - at.x) * stride / distance, (soldier.y - at.y) * stride / distance};
}

static void watch_soldiers(const SiegeState *state, uint8_t mark) {
    const int32_t across = march_squares(state->terrain.width);
    const int32_t down = march_squares(state->terrain.height);
    for (int32_t body = 0; body < state->squad.count; body++) {
        const int32_t x = (int32_t)state->squad.bodies.x[body] / WATCH_TILES;
        const int32_t y = (int32_t)state->squad.bodies.y[body] / WATCH_TILES;
        for (int32_t row = max32(y - 1, 0); row <= min32(y + 1, down - 1); row++) {
            for (int32_t col = max32(x - 1, 0); col <= min32(x + 1, across - 1); col++) {
                state->watched[row * across + col] = mark;
            }
        }
    }
}

// The heat's slice cannot be shared out, so it goes first, and the bands fill in round it.
static void walk_part(void *context, int32_t job) {
    const Walk *walk = context;
    if (job == 0) {
        heat_spread(&walk->state->heat, &walk->state->terrain);
    } else {
        march_band(&walk->march, job - 1);
    }
}

void swarm_walk(World *world) {
    SiegeState *state = world->state;
    heat_aim(&state->heat, &state->terrain, state->workers);
    if (state->heat.progress.stage == HEAT_RESTING) {
        heat_begin(&state->heat, &state->terrain, list_sources(world));
    }

    Walk walk = {state,
                 {&state->horde, &state->terrain, AROUND_BLOCKED, chase, state, state->watched,
                  state->siege.clock}};
    watch_soldiers(state, 1);
    workers_run(state->workers, march_band_count(&walk.march) + 1, walk_part, &walk);
    watch_soldiers(state, 0);
}

static bool is_near(const Crowd *horde, int32_t body, Vector at, float reach) {
    return fabsf(horde->next.x[body] - at.x) < reach && fabsf(horde->next.y[body] - at.y) < reach &&
           horde->next.tags[body] != CROWD_GONE;
}

// Bodies have moved less than a tile since they were sorted, and some have been added.
bool swarm_is_near(const World *world, Vector at, float reach) {
    const Crowd *horde = &siege_state(world)->horde;
    Sweep sweep = sweep_round(horde, at, 1.5F * reach + 0.5F);
    for (int32_t body; (body = sweep_next(&sweep)) != NOBODY;) {
        if (is_near(horde, body, at, reach)) {
            return true;
        }
    }
    for (int32_t body = horde->count; body < horde->next_count; body++) {
        if (is_near(horde, body, at, reach)) {
            return true;
        }
    }
    return false;
}
