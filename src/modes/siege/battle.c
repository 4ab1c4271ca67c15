// Shots, grenades and bites. All threads look for targets, and then one applies what they found, in
// the squad's order.
#include "modes/siege/siege.h"

#include "crowd/sight.h"

enum { TARGETING_JOBS = 8, LOOK_AGAIN_TICKS = 9, AIMING_TICKS = SECONDS(2) };

// A smaller squad's targets are not worth waking a thread for.
enum { THREADED_SOLDIERS = 8 * TARGETING_JOBS };

// The deaths of lesser zombies leave the rest of a tick's events to what matters more.
enum { LESSER_EVENT_LIMIT = EVENT_LIMIT * 3 / 4 };

// A blast does a nest this many times the damage that it does a zombie.
enum { NEST_BLAST_FACTOR = 4 };

static const float BITE_REACH = 2 * CROWD_RADIUS + 0.15F;
static const float BRACED_RANGE = 1.25F;

static Vector position_of(const World *world, int32_t target) {
    return target >= 0 ? crowd_position(&siege_state(world)->horde.bodies, target)
                       : siege_building_at(world, SIEGE_NEST, FIRST_NEST_TARGET - target);
}

static int32_t find_nest(const World *world, Vector from, float range) {
    int32_t nearest = NOBODY;
    float least = range * range;
    for (int32_t i = 0; i < objects_live(&world->objects, SIEGE_NEST); i++) {
        const Vector at = position_of(world, FIRST_NEST_TARGET - i);
        if (square_between(from, at) < least &&
            terrain_sees(&siege_state(world)->terrain, from, at)) {
            least = square_between(from, at);
            nearest = FIRST_NEST_TARGET - i;
        }
    }
    return nearest;
}

static int32_t find_target(const World *world, Troop troop) {
    const SiegeState *state = world->state;
    const Soldier *soldier = siege_soldier(world, troop);
    const float range =
        siege_kind_at(troop.kind)->weapon.range * (soldier->braced ? BRACED_RANGE : 1);
    const int32_t zombie = sight_nearest(&state->horde, &state->terrain, soldier->at, range);
    return zombie != NOBODY ? zombie : find_nest(world, soldier->at, range);
}

static void find_targets(void *context, int32_t job) {
    const World *world = context;
    const SiegeState *state = world->state;
    const int32_t count = state->squad.count;
    for (int32_t body = count * job / TARGETING_JOBS; body < count * (job + 1) / TARGETING_JOBS;
         body++) {
        const Troop troop = troop_of_tag(world, state->squad.bodies.tags[body]);
        state->targets[body] =
            siege_soldier(world, troop)->wait_ticks == 0 ? find_target(world, troop) : NOBODY;
    }
}

void battle_wound(World *world, int32_t target, int32_t damage) {
    SiegeState *state = world->state;
    if (target < 0) {
        Building *nest = &siege_buildings(world, SIEGE_NEST)[FIRST_NEST_TARGET - target];
        nest->health = max32(nest->health - damage, 0);
        return;
    }

    uint32_t *tag = &state->horde.bodies.tags[target];
    const int32_t kind = tag_kind(*tag);
    const int32_t index = pool_index_of_slot(&world->objects.pools[kind], tag_slot(*tag));
    Zombie *zombie = objects_state(&world->objects, kind, index);
    zombie->health -= damage;
    if (zombie->health <= 0) {
        if (kind == SIEGE_BRUTE || world->event_count < LESSER_EVENT_LIMIT) {
            world_emit(world,
                       (Event){EVENT_DEATH, kind, .at = siege_point(position_of(world, target))});
        }
        objects_recycle(&world->objects, kind, index, WHY_KILLED);
        tally_add(&state->siege.kills, 1);
        *tag = CROWD_GONE;
    }
}

// One whose target has just been killed by another looks again. One on the move reloads more
// slowly.
static void shoot(World *world, Troop troop, int32_t target) {
    Soldier *soldier = siege_soldier(world, troop);
    const Weapon *weapon = &siege_kind_at(troop.kind)->weapon;
    if (target >= 0 && siege_state(world)->horde.bodies.tags[target] == CROWD_GONE) {
        target = find_target(world, troop);
    }
    if (target == NOBODY) {
        soldier->wait_ticks = LOOK_AGAIN_TICKS;
        return;
    }

    soldier->aim = position_of(world, target);
    soldier->aiming_ticks = AIMING_TICKS;
    soldier->wait_ticks = weapon->reload_ticks * (soldier->errand_count > 0 ? 3 : 2) / 2;
    if (!world->ghost) {
        soldier->fired_age = 0;
        weapon->fire(world, soldier, objects_placement(&world->objects, troop.kind, troop.index),
                     target);
    }
}

static void explode(World *world, Vector centre) {
    const SiegeState *state = world->state;
    const int32_t damage = SIEGE_GRENADIER_KIND.weapon.damage;
    world_emit(world, (Event){EVENT_BLAST, SIEGE_GRENADE, .at = siege_point(centre)});

    Sweep sweep = sweep_round(&state->horde, centre, GRENADE_RADIUS);
    for (int32_t body; (body = sweep_next(&sweep)) != NOBODY;) {
        if (terrain_sees(&state->terrain, centre, position_of(world, body))) {
            battle_wound(world, body, damage);
        }
    }
    const int32_t nest = find_nest(world, centre, GRENADE_RADIUS);
    if (nest != NOBODY) {
        battle_wound(world, nest, NEST_BLAST_FACTOR * damage);
    }
}

static void fly_grenades(World *world) {
    for (int32_t i = objects_live(&world->objects, SIEGE_GRENADE) - 1; i >= 0; i--) {
        Grenade *grenade = objects_state(&world->objects, SIEGE_GRENADE, i);
        if (++grenade->age == GRENADE_TICKS) {
            explode(world, grenade->to);
            objects_recycle(&world->objects, SIEGE_GRENADE, i, WHY_SPENT);
        }
    }
}

// A zombie keeps no clock. Instead each soldier, twice a second, is bitten by all that touch it.
static void suffer_bites(World *world, int32_t body, Troop troop) {
    SiegeState *state = world->state;
    Soldier *soldier = siege_soldier(world, troop);
    Sweep sweep = sweep_round(&state->horde, soldier->at, BITE_REACH);
    for (int32_t biter; (biter = sweep_next(&sweep)) != NOBODY;) {
        if (terrain_sees(&state->terrain, soldier->at, position_of(world, biter))) {
            soldier->health -= siege_kind_at(tag_kind(state->horde.bodies.tags[biter]))->bite;
            soldier->bitten_age = 0;
        }
    }

    if (soldier->health <= 0) {
        world_emit(world, (Event){EVENT_DEATH, troop.kind, .at = siege_point(soldier->at)});
        objects_recycle(&world->objects, troop.kind, troop.index, WHY_EATEN);
        state->siege.fallen++;
        state->squad.bodies.tags[body] = CROWD_GONE;
    }
}

void battle_fight(World *world) {
    SiegeState *state = world->state;
    workers_run(state->squad.count >= THREADED_SOLDIERS ? state->workers : NULL, TARGETING_JOBS,
                find_targets, world);
    fly_grenades(world);

    for (int32_t body = 0; body < state->squad.count; body++) {
        const Troop troop = troop_of_tag(world, state->squad.bodies.tags[body]);
        Soldier *soldier = siege_soldier(world, troop);
        soldier->fired_age += soldier->fired_age < AGE_LIMIT;
        soldier->bitten_age += soldier->bitten_age < AGE_LIMIT;
        soldier->aiming_ticks -= soldier->aiming_ticks > 0;
        if (soldier->wait_ticks == 0) {
            shoot(world, troop, state->targets[body]);
        }
        soldier->wait_ticks--;
        if (!world->ghost && !world->invincible && troop_has_turn(world, troop, BITE_TICKS)) {
            suffer_bites(world, body, troop);
        }
    }
}
