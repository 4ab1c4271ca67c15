#include "check/siege/captain.h"

#include "check/siege/lure.h"
#include "crowd/sight.h"

// One order in each turn is for the soldiers' feet, one for the bat and the rest for barricades.
enum { TURN_TICKS = 20, PING_TICK = 1, LULL_TICKS = SECONDS(8) };

// In tiles.
enum { FAR_OFF = 16, NEST_REACH = 6, NEW_GOAL = 6 };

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

// The one with the largest waves for the walk to it, or 0.
static int32_t find_nest(const World *world) {
    int32_t best = 0;
    uint32_t least = HEAT_UNREACHED;
    for (int32_t i = 0; i < objects_live(&world->objects, SIEGE_NEST); i++) {
        const int32_t tile = siege_buildings(world, SIEGE_NEST)[i].tile;
        const uint32_t chill = siege_state(world)->heat.chills[tile];
        const uint32_t cost = chill / (uint32_t)siege_values(world, SIEGE_NEST, i)[NEST_WAVE];
        if (chill != HEAT_UNREACHED && cost < least) {
            least = cost;
            best = tile;
        }
    }
    return best;
}

// These two give 0 if there is none that the soldiers can get to.
static int32_t find_exit(const World *world) {
    int32_t best = 0;
    for (int32_t tile = 0; (tile = ground_next_exit(world, tile)) > 0;) {
        best = warmer(world->state, best, tile);
    }
    return best;
}

static int32_t find_zombie(const SiegeState *state) {
    int32_t best = 0;
    for (int32_t body = 0; body < state->horde.count; body++) {
        if (state->horde.bodies.tags[body] != CROWD_GONE) {
            const Vector at = crowd_position(&state->horde.bodies, body);
            best = warmer(state, best, terrain_tile_at(&state->terrain, at));
        }
    }
    return best;
}

static int32_t find_goal(Captain *captain, const World *world) {
    if (siege_of(world)->has_exit) {
        captain->exit = captain->exit > 0 ? captain->exit : find_exit(world);
        return captain->exit;
    }
    const int32_t nest = find_nest(world);
    return nest > 0 ? nest : find_zombie(world->state);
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

// Deals the soldiers out among the camp's doors, a click at a time, and then selects them all.
static Command deal(Captain *captain, const World *world) {
    const Camp *camp = captain->plan.camp;
    const Terrain *terrain = &siege_state(world)->terrain;
    if (captain->doors_manned == camp->door_count) {
        captain->dealt = true;
        captain->sent_to = camp->middle;
        return (Command){.order = ORDER_ALL};
    }

    const bool is_first = captain->clicks == 0;
    int32_t skip = captain->doors_manned + captain->clicks++ * camp->door_count;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        if (skip-- == 0) {
            const Vector at = siege_soldier(world, troop)->at;
            const Milli x = (Milli)((at.x - 1) * MILLI_ONE);
            const Milli y = (Milli)((at.y - 1) * MILLI_ONE);
            return (Command){.order = is_first ? ORDER_SELECT : ORDER_ALSO,
                             .arguments = {x, y, x, y}};
        }
    }
    captain->clicks = 0;
    return order_at(terrain, ORDER_MOVE, camp_post(terrain, &camp->doors[captain->doors_manned++]));
}

static Command hold_camp(Captain *captain, const World *world) {
    const int32_t clock = siege_of(world)->clock;
    captain->camped |= captain->sent_to > 0 && !are_walking(world);
    if (!captain->camped || siege_of(world)->kills == 0 || is_threatened(world, FAR_OFF)) {
        captain->last_threat = clock; // the quiet before the first attack is no lull
    }
    captain->marching =
        world->level->field.dawn_seconds == 0 && clock - captain->last_threat > LULL_TICKS;
    return send(captain, world, captain->camped ? 0 : captain->plan.camp->middle);
}

static bool is_at_nest(const World *world, int32_t goal) {
    const Terrain *terrain = &siege_state(world)->terrain;
    const Vector centre = troops_centre(world);
    const Vector at = terrain_middle(terrain, goal);
    return goal == find_nest(world) && goal > 0 &&
           square_between(centre, at) < NEST_REACH * NEST_REACH &&
           terrain_sees(terrain, centre, at);
}

static Command march(Captain *captain, const World *world) {
    // A ping's heat would be taken for the soldiers' own, so the goal is kept while one lasts.
    const bool pinging = siege_of(world)->ping_age < PING_TICKS + SECONDS(1);
    captain->goal = pinging && captain->goal > 0 ? captain->goal : find_goal(captain, world);
    const bool fights =
        is_threatened(world, captain->plan.wariness) || is_at_nest(world, captain->goal);
    return send(captain, world, fights ? 0 : captain->goal);
}

static Command ping(const Captain *captain, const World *world) {
    const bool passing = captain->exit > 0;
    const int32_t tile = siege_of(world)->ping_age < PING_RECHARGE_TICKS
                             ? 0
                             : lure_find(world, passing ? LURE_ASIDE : LURE_BACK);
    return tile > 0 ? order_at(&siege_state(world)->terrain, ORDER_PING, tile) : (Command){0};
}

// Each tile of the camp's mouth is looked at in its turn.
static Command fortify(Captain *captain, const World *world) {
    const Camp *camp = captain->plan.camp;
    captain->mouth_turn = (captain->mouth_turn + 1) % camp->mouth;
    const int32_t tile = camp_mouth_tile(camp, captain->mouth_turn);
    return orders_may_build(world, tile) == REFUSAL_NONE
               ? order_at(&siege_state(world)->terrain, ORDER_BUILD, tile)
               : (Command){0};
}

Command captain_command(Captain *captain, const World *world) {
    const Plan *plan = &captain->plan;
    const int32_t phase = siege_of(world)->clock % TURN_TICKS;
    const bool holds_camp = plan->camp && !captain->marching;
    if (plan->idle) {
        return (Command){0};
    }
    if (holds_camp && plan->splits && !captain->dealt) {
        return deal(captain, world);
    }
    if (phase == 0) {
        return holds_camp ? hold_camp(captain, world) : march(captain, world);
    }
    if (phase == PING_TICK && plan->pings) {
        return ping(captain, world);
    }
    return holds_camp ? fortify(captain, world) : (Command){0};
}
