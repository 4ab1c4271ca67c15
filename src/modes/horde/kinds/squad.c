// The soldiers, their bullets, and what makes more or better of each.
#include "modes/horde/horde.h"

#define SOLDIERS(usual, meaning)                                                                   \
    {                                                                                              \
        [SQUAD_COUNT] = {"count", QUANTITY_WHOLE, usual, 1, SOLDIER_LIMIT, meaning},               \
        [SQUAD_HEALTH] = {                                                                         \
            "health", QUANTITY_WHOLE, 1, 1, HEALTH_LIMIT, "the bites that kill one"},              \
    }

const HordeKind HORDE_SOLDIER_KIND = {
    .kind = {"soldier", '@', "Where the squad starts.", KIND_START,
             SOLDIERS(3, "how many it starts with"), horde_reach, .made = SOLDIER_LIMIT},
    .part = PART_SOLDIER,
    .radius = TILES(0.25),
    .figurine = {TILES(1.1), TILES(1.6), .frames = 9},
};

const HordeKind HORDE_BULLET_KIND = {
    .kind = {"bullet", 0, "Fired by soldiers, 30 tiles up the road. No map holds one.",
             .reach = horde_reach, .made = BULLET_LIMIT},
    .part = PART_BULLET,
    .radius = TILES(0.15),
};

static int32_t enlist(World *world, const Placement *placement, const int32_t *values) {
    return squad_enlist(world, placement, values[SQUAD_COUNT], values[SQUAD_HEALTH]);
}

const HordeKind HORDE_RECRUIT_KIND = {
    .kind = {"recruit", '+', "Joins the squad that touches it.",
             .properties = SOLDIERS(1, "how many join"), horde_reach},
    .part = PART_PICKUP,
    .radius = TILES(0.6),
    .figurine = {TILES(1.2), TILES(1.6), .frames = 4},
    .collect = enlist,
};

Power horde_chief_power(const int32_t *values) {
    Power chief = POWER_RATE;
    for (Power power = 0; power < POWER_COUNT; power++) {
        chief = values[power] > values[chief] ? power : chief;
    }
    return chief;
}

void horde_arm(int32_t powers[POWER_COUNT], const int32_t *values) {
    const Power chief = horde_chief_power(values);
    for (Power power = 0; power < POWER_COUNT; power++) {
        const int32_t steps = max32(values[power], power == chief);
        powers[power] =
            min32(powers[power] + steps, (int32_t)HORDE_FIREPOWER_KIND.kind.properties[power].most);
    }
}

static int32_t arm(World *world, const Placement *placement, const int32_t *values) {
    (void)placement;
    horde_arm(horde_of(world)->powers, values);
    return (int32_t)horde_chief_power(values);
}

const HordeKind HORDE_FIREPOWER_KIND = {
    .kind = {"firepower", '!', "Better guns, for good. With no property it is `rate=1`.",
             .properties =
                 {
                     [POWER_RATE] = {"rate", QUANTITY_WHOLE, 0, 0, RATE_LIMIT,
                                     "each adds a quarter to the first rate of fire"},
                     [POWER_DAMAGE] = {"damage", QUANTITY_WHOLE, 0, 0, 99,
                                       "more damage from each bullet"},
                     [POWER_SPREAD] = {"spread", QUANTITY_WHOLE, 0, 0, SPREAD_LIMIT,
                                       "more bullets to a shot, in a fan"},
                     [POWER_PIERCE] = {"pierce", QUANTITY_WHOLE, 0, 0, PIERCE_LIMIT,
                                       "more zombies that a bullet goes through"},
                 },
             horde_reach},
    .part = PART_PICKUP,
    .radius = TILES(0.75),
    .figurine = {TILES(1.5), TILES(1.5), .frames = POWER_COUNT},
    .collect = arm,
};
