// What the player tells the soldiers and the bat.
#include "modes/siege/siege.h"

#include <math.h>

static Vector point_of(const Terrain *terrain, const int32_t *arguments) {
    return (Vector){fminf((float)arguments[0] / MILLI_ONE + 1, (float)terrain->width - 1.01F),
                    fminf((float)arguments[1] / MILLI_ONE + 1, (float)terrain->height - 1.01F)};
}

Troop orders_soldier_at(const World *world, Vector at, float reach) {
    Troop nearest = NO_TROOP;
    float least = reach * reach;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const float square = square_between(siege_soldier(world, troop)->at, at);
        if (square < least) {
            least = square;
            nearest = troop;
        }
    }
    return nearest;
}

static void select_box(const World *world, Vector from, Vector to, bool adding) {
    const Vector middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    const Vector half = {fabsf(to.x - from.x) / 2, fabsf(to.y - from.y) / 2};
    const bool is_click = half.x == 0 && half.y == 0;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        Soldier *soldier = siege_soldier(world, troop);
        const bool inside = !is_click && fabsf(soldier->at.x - middle.x) <= half.x + CROWD_RADIUS &&
                            fabsf(soldier->at.y - middle.y) <= half.y + CROWD_RADIUS;
        soldier->selected = inside || (adding && soldier->selected);
    }

    const Troop clicked = is_click ? orders_soldier_at(world, middle, CLICK_REACH) : NO_TROOP;
    if (clicked.index >= 0) {
        siege_soldier(world, clicked)->selected ^= true;
    }
}

static void select_alike(const World *world, Vector at) {
    const Troop clicked = orders_soldier_at(world, at, CLICK_REACH);
    for (Troop troop = NO_TROOP; clicked.index >= 0 && troop_next(world, &troop);) {
        siege_soldier(world, troop)->selected = troop.kind == clicked.kind;
    }
}

// The orders that each soldier takes by itself. One that concerns nobody changes nothing.
static Refusal tell_each(const World *world, Command command) {
    const int32_t group = 1 << clamp32(command.arguments[0], 0, GROUP_LIMIT);
    const bool recalls = command.order == ORDER_RECALL;
    bool concerns_any = command.order == ORDER_ALL;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Soldier *soldier = siege_soldier(world, troop);
        concerns_any |= (recalls ? soldier->groups & group : soldier->selected) != 0;
    }
    if (!concerns_any) {
        return recalls ? REFUSAL_EMPTY_GROUP : REFUSAL_NOBODY_SELECTED;
    }

    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        Soldier *soldier = siege_soldier(world, troop);
        if (command.order == ORDER_ALL || recalls) {
            soldier->selected = !recalls || (soldier->groups & group);
        } else if (command.order == ORDER_GROUP) {
            soldier->groups = (soldier->groups & ~group) | (soldier->selected ? group : 0);
        } else if (soldier->selected) {
            soldier->errand_count = soldier->path.count = soldier->wants_path = 0;
            soldier->post = soldier->at;
            soldier->braced = true;
        }
    }
    return REFUSAL_NONE;
}

Refusal orders_may_build(const World *world, int32_t tile) {
    const SiegeState *state = world->state;
    const Vector middle = terrain_middle(&state->terrain, tile);
    if (state->siege.barricades == 0) {
        return REFUSAL_NONE_LEFT;
    }
    if ((state->terrain.words[tile] & TILE_BLOCKED) || ground_is_exit(world, tile) ||
        swarm_is_near(world, middle, 0.5F + CROWD_RADIUS - 0.01F)) {
        return REFUSAL_IN_THE_WAY;
    }
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Vector at = siege_soldier(world, troop)->at;
        if (square_between(at, middle) <= BUILD_REACH_TILES * BUILD_REACH_TILES &&
            terrain_sees(&state->terrain, at, middle)) {
            return REFUSAL_NONE;
        }
    }
    return REFUSAL_TOO_FAR;
}

static Refusal build(World *world, int32_t tile) {
    SiegeState *state = world->state;
    const Refusal refusal = orders_may_build(world, tile);
    if (refusal == REFUSAL_NONE) {
        const int32_t index =
            siege_make(world, SIEGE_BARRICADE, NULL, terrain_middle(&state->terrain, tile));
        state->siege.barricades -= index != POOL_NONE;
        buildings_raise(world, SIEGE_BARRICADE, index, tile);
    }
    return refusal;
}

// Over rock, the bat pings the nearest open ground.
static Refusal ping(const World *world, int32_t tile) {
    SiegeState *state = world->state;
    if (state->siege.ping_age < PING_RECHARGE_TICKS) {
        return REFUSAL_RECHARGING;
    }
    tile = terrain_nearest_in(&state->terrain, ANY_REGION, tile);
    if (state->terrain.words[tile] & TILE_ROCK) {
        return REFUSAL_IN_THE_WAY;
    }
    state->siege.ping_tile = tile;
    state->siege.ping_age = 0;
    return REFUSAL_NONE;
}

void orders_take(World *world, Command command) {
    const Terrain *terrain = &siege_state(world)->terrain;
    Vector at = point_of(terrain, command.arguments);
    Refusal refusal = REFUSAL_NONE;
    switch (command.order) {
    case NO_ORDER:
        break;
    case ORDER_SELECT:
    case ORDER_ALSO:
        select_box(world, at, point_of(terrain, command.arguments + 2),
                   command.order == ORDER_ALSO);
        break;
    case ORDER_ALIKE:
        select_alike(world, at);
        break;
    case ORDER_MOVE:
    case ORDER_THEN:
        refusal = formation_send(world, terrain_tile_at(terrain, at), command.order == ORDER_THEN);
        break;
    case ORDER_BUILD:
        refusal = build(world, terrain_tile_at(terrain, at));
        break;
    case ORDER_PING:
        refusal = ping(world, terrain_tile_at(terrain, at));
        break;
    default:
        refusal = tell_each(world, command);
        at = (Vector){0, 0}; // off the map, for these have no place
    }

    if (refusal != REFUSAL_NONE) {
        world_emit(world, (Event){EVENT_REFUSED, 0, siege_point(at), (int32_t)refusal});
    } else if (command.order != NO_ORDER && world->event_count == 0) { // a move has its own
        world_emit(world, (Event){EVENT_ORDERED, 0, siege_point(at), command.order});
    }
}
