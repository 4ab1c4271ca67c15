// The three kinds of soldier, and their weapons.
#include "modes/siege/siege.h"

#include "crowd/sight.h"

#include <math.h>

enum { PELLETS = 7 };

// The cosine of half of a shotgun's cone.
static const float CONE = 0.93F;

// In tiles: those who are no further than this behind its target are hit first.
static const float NEAR_BEHIND = 1.2F;

#define SOLDIER(name, symbol, summary, health, pace)                                               \
    {name,                                                                                         \
     symbol,                                                                                       \
     summary,                                                                                      \
     KIND_PACK | KIND_WALKS,                                                                       \
     UNIT_PROPERTIES(TROOP_LIMIT, health, pace),                                                   \
     .state_size = sizeof(Soldier)},                                                               \
        .size = 1.5F, .frames = 7

static void fire_rifle(World *world, const Soldier *soldier, const Placement *placement,
                       int32_t target) {
    (void)soldier;
    (void)placement;
    battle_wound(world, target, SIEGE_SOLDIER_KIND.weapon.damage);
}

// The target takes the first pellet. The rest go to others in the cone, the nearer ones first.
static void fire_shotgun(World *world, const Soldier *soldier, const Placement *placement,
                         int32_t target) {
    (void)placement;
    const SiegeState *state = world->state;
    const Weapon *weapon = &SIEGE_SHOTGUNNER_KIND.weapon;
    const Vector aim = {soldier->aim.x - soldier->at.x, soldier->aim.y - soldier->at.y};
    const float distance = sqrtf(square_between(soldier->at, soldier->aim));
    const float reaches[] = {0, fminf(distance + NEAR_BEHIND, weapon->range), weapon->range};
    battle_wound(world, target, weapon->damage);

    for (int32_t ring = 1, pellets = PELLETS - 1; ring < COUNT_OF(reaches); ring++) {
        Sweep sweep = sweep_round(&state->horde, soldier->at, reaches[ring]);
        for (int32_t body; pellets > 0 && (body = sweep_next(&sweep)) != NOBODY;) {
            const Vector at = crowd_position(&state->horde.bodies, body);
            const float away = sqrtf(square_between(soldier->at, at));
            const float along = (at.x - soldier->at.x) * aim.x + (at.y - soldier->at.y) * aim.y;
            if (body != target && away > reaches[ring - 1] && along >= CONE * away * distance &&
                terrain_sees(&state->terrain, soldier->at, at)) {
                battle_wound(world, body, weapon->damage);
                pellets--;
            }
        }
    }
}

static void throw_grenade(World *world, const Soldier *soldier, const Placement *placement,
                          int32_t target) {
    (void)target;
    const int32_t index = siege_make(world, SIEGE_GRENADE, placement, soldier->at);
    if (index != POOL_NONE) {
        *(Grenade *)objects_state(&world->objects, SIEGE_GRENADE, index) =
            (Grenade){soldier->at, soldier->aim, 0};
    }
}

const SiegeKind SIEGE_SOLDIER_KIND = {
    SOLDIER("soldier", 's', "A rifle: 2 damage three times a second, up to 12 tiles off.", 10,
            3.25),
    .weapon = {12, 20, 2, fire_rifle},
};

const SiegeKind SIEGE_SHOTGUNNER_KIND = {
    SOLDIER("shotgunner", 'S',
            "3 damage to each of 7 zombies in a cone, every 0.9 s, up to 6 tiles off.", 20, 3.25),
    .weapon = {6, 54, 3, fire_shotgun},
};

const SiegeKind SIEGE_GRENADIER_KIND = {
    SOLDIER("grenadier", 'G', "Throws a grenade every 2.5 s, up to 15 tiles off.", 8, 3.25),
    .weapon = {15, 150, 6, throw_grenade},
};

const SiegeKind SIEGE_GRENADE_KIND = {
    .kind = {"grenade", 0,
             "Does 6 damage to every zombie within 2 tiles of where it lands. No map holds one.",
             .made = 1, .state_size = sizeof(Grenade)},
};
