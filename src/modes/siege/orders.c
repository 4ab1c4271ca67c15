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

static void select_all(const World *world) {
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        siege_soldier(world, troop)->selected = true;
    }
}

// `group` is its bit. An empty one leaves the selection as it is.
static Refusal recall_group(const World *world, int32_t group) {
    int32_t groups = 0;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        groups |= siege_soldier(world, troop)->groups;
    }
    if (!(groups & group)) {
        return REFUSAL_EMPTY_GROUP;
    }
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        Soldier *soldier = siege_soldier(world, troop);
        soldier->selected = (soldier->groups & group) != 0;
    }
    return REFUSAL_NONE;
}

static Refusal make_group(const World *world, int32_t group) {
    if (troops_count_selected(world) == 0) {
        return REFUSAL_NOBODY_SELECTED;
    }
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        Soldier *soldier = siege_soldier(world, troop);
        soldier->groups = (soldier->groups & ~group) | (soldier->selected ? group : 0);
    }
    return REFUSAL_NONE;
}

static Refusal halt(const World *world) {
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        Soldier *soldier = siege_soldier(world, troop);
        if (soldier->selected) {
            soldier->errand_count = soldier->path.count = soldier->wants_path = 0;
            soldier->post = soldier->at;
            soldier->braced = true;
        }
    }
    return troops_count_selected(world) > 0 ? REFUSAL_NONE : REFUSAL_NOBODY_SELECTED;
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

static Refusal obey(World *world, Command command, Vector at) {
    const Terrain *terrain = &siege_state(world)->terrain;
    const int32_t group = 1 << clamp32(command.arguments[0], 0, GROUP_LIMIT);
    switch ((SiegeOrder)command.order) {
    case ORDER_SELECT:
    case ORDER_ALSO:
        select_box(world, at, point_of(terrain, command.arguments + 2),
                   command.order == ORDER_ALSO);
        break;
    case ORDER_ALIKE:
        select_alike(world, at);
        break;
    case ORDER_ALL:
        select_all(world);
        break;
    case ORDER_MOVE:
    case ORDER_THEN:
        return formation_send(world, terrain_tile_at(terrain, at), command.order == ORDER_THEN);
    case ORDER_HALT:
        return halt(world);
    case ORDER_GROUP:
        return make_group(world, group);
    case ORDER_RECALL:
        return recall_group(world, group);
    case ORDER_BUILD:
        return build(world, terrain_tile_at(terrain, at));
    case ORDER_PING:
        return ping(world, terrain_tile_at(terrain, at));
    }
    return REFUSAL_NONE;
}

static bool has_place(SiegeOrder order) {
    return order != ORDER_ALL && order != ORDER_HALT && order != ORDER_GROUP &&
           order != ORDER_RECALL;
}

void orders_take(World *world, Command command) {
    if (command.order == NO_ORDER) {
        return;
    }
    const Vector off_the_map = {0, 0};
    const Vector at = has_place(command.order)
                          ? point_of(&siege_state(world)->terrain, command.arguments)
                          : off_the_map;
    const Refusal refusal = obey(world, command, at);
    if (refusal != REFUSAL_NONE) {
        world_emit(world, (Event){EVENT_REFUSED, 0, siege_point(at), (int32_t)refusal});
    } else if (world->event_count == 0) { // a move has its own
        world_emit(world, (Event){EVENT_ORDERED, 0, siege_point(at), command.order});
    }
}
