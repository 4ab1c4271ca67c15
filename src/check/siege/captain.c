#include "check/siege/captain.h"

#include "crowd/sight.h"

#include <math.h>

// One order in each turn is for the soldiers' feet, one for the bat and the rest for barricades.
enum { TURN_TICKS = 20, PING_TICK = 1, LULL_TICKS = SECONDS(8) };

// In tiles.
enum { LURE_DISTANCE = 30, FAR_OFF = 16, NEW_GOAL = 6 };

static Command order_at(const Terrain *terrain, SiegeOrder order, int32_t tile) {
    return (Command){.order = (uint8_t)order,
                     .arguments = {tile % terrain->width * MILLI_ONE - MILLI(0.5),
                                   tile / terrain->width * MILLI_ONE - MILLI(0.5)}};
}

static bool is_threatened(const World *world, float tiles) {
    const SiegeState *state = world->state;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        if (sight_nearest(&state->horde, &state->terrain, siege_soldier(world, troop)->at, tiles) !=
            NOBODY) {
            return true;
        }
    }
    return false;
}

// More than a tenth of them are still on their way.
static bool are_walking(const World *world) {
    int32_t walking = 0;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        walking += siege_soldier(world, troop)->errand_count > 0;
    }
    return 10 * walking > siege_soldiers(world);
}

// Of two tiles, the one that is the shorter walk from the soldiers. The first may be 0, for none.
static int32_t warmer(const SiegeState *state, int32_t best, int32_t tile) {
    return state->heat.chills[tile] < state->heat.chills[best] ? tile : best;
}

// 0 if there is nothing that the soldiers can get to.
static int32_t find_goal(Captain *captain, const World *world) {
    const SiegeState *state = world->state;
    const Terrain *terrain = &state->terrain;
    if (state->siege.has_exit) {
        for (int32_t tile = captain->exit > 0 ? terrain_tile_count(terrain) : 0;
             tile < terrain_tile_count(terrain); tile++) {
            const bool is_exit = terrain->regions[tile] > 0 && ground_is_exit(world, tile);
            captain->exit = is_exit ? warmer(state, captain->exit, tile) : captain->exit;
        }
        return captain->exit;
    }
    int32_t goal = 0;
    for (int32_t i = 0; i < objects_live(&world->objects, SIEGE_NEST); i++) {
        goal = warmer(state, goal, siege_buildings(world, SIEGE_NEST)[i].tile);
    }
    for (int32_t body = goal > 0 ? state->horde.count : 0; body < state->horde.count; body++) {
        if (state->horde.bodies.tags[body] != CROWD_GONE) {
            goal = warmer(state, goal,
                          terrain_tile_at(terrain, crowd_position(&state->horde.bodies, body)));
        }
    }
    return goal;
}

// `tile` is 0 to stand and fight.
static Command send(Captain *captain, const World *world, int32_t tile) {
    const Terrain *terrain = &siege_state(world)->terrain;
    const bool as_before =
        tile == captain->sent_to ||
        (tile > 0 && captain->sent_to > 0 &&
         square_between(terrain_middle(terrain, tile), terrain_middle(terrain, captain->sent_to)) <
             NEW_GOAL * NEW_GOAL);
    if (as_before && (tile == 0 || are_walking(world))) {
        return (Command){0};
    }
    captain->sent_to = tile;
    return tile > 0 ? order_at(terrain, ORDER_MOVE, tile) : (Command){.order = ORDER_HALT};
}

static Command lead(Captain *captain, const World *world) {
    const Plan *plan = &captain->plan;
    const int32_t clock = siege_of(world)->clock;
    if (plan->camp && !captain->marching) {
        captain->camped |= captain->sent_to > 0 && !are_walking(world);
        captain->last_threat =
            !captain->camped || is_threatened(world, FAR_OFF) ? clock : captain->last_threat;
        captain->marching =
            world->level->field.dawn_seconds == 0 && clock - captain->last_threat > LULL_TICKS;
        return send(captain, world, captain->camped ? 0 : plan->camp->tile);
    }

    // A ping's heat would be taken for the soldiers' own, so the goal is kept while one lasts.
    const bool pinging = siege_of(world)->ping_age < PING_TICKS + SECONDS(1);
    captain->goal = pinging && captain->goal > 0 ? captain->goal : find_goal(captain, world);
    return send(captain, world, is_threatened(world, plan->wariness) ? 0 : captain->goal);
}

// A good walk from the soldiers, and as far as can be from where they are bound.
static Command lure(const Captain *captain, const World *world) {
    const SiegeState *state = world->state;
    const Terrain *terrain = &state->terrain;
    if (state->siege.ping_age < PING_RECHARGE_TICKS || !is_threatened(world, FAR_OFF / 2.0F)) {
        return (Command){0};
    }
    const Vector bound =
        captain->goal > 0 ? terrain_middle(terrain, captain->goal) : troops_centre(world);
    int32_t best = 0;
    float furthest = 0;
    for (int32_t tile = 0; tile < terrain_tile_count(terrain); tile++) {
        if (state->heat.chills[tile] < GUNFIRE_CHILL + LURE_DISTANCE * TILE_CHILL &&
            square_between(bound, terrain_middle(terrain, tile)) > furthest) {
            furthest = square_between(bound, terrain_middle(terrain, tile));
            best = tile;
        }
    }
    return best > 0 ? order_at(terrain, ORDER_PING, best) : (Command){0};
}

// Each tile of the camp's mouth is looked at in its turn.
static Command fortify(const Captain *captain, const World *world) {
    const Camp *camp = captain->plan.camp;
    if (!captain->camped || captain->marching || camp->mouth_count == 0) {
        return (Command){0};
    }
    const int32_t clock = siege_of(world)->clock;
    const int32_t tile = camp->mouth[(clock + clock / SECONDS(7)) % camp->mouth_count];
    return orders_may_build(world, tile) == REFUSAL_NONE
               ? order_at(&siege_state(world)->terrain, ORDER_BUILD, tile)
               : (Command){0};
}

Command captain_command(Captain *captain, const World *world) {
    const int32_t phase = siege_of(world)->clock % TURN_TICKS;
    if (captain->plan.idle) {
        return (Command){0};
    }
    if (phase == PING_TICK && captain->plan.pings) {
        return lure(captain, world);
    }
    return phase == 0 ? lead(captain, world) : fortify(captain, world);
}
