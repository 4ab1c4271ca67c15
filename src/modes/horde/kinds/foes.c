// The zombies. They differ in size, health, pace and appetite.
#include "modes/horde/kinds.h"

#define FOE(name, symbol, summary, most, health, pace)                                             \
    .kind = {name,                                                                                 \
             symbol,                                                                               \
             summary,                                                                              \
             KIND_PACK | KIND_WALKS,                                                               \
             {[FOE_COUNT] = {"count", QUANTITY_WHOLE, 1, 1, most, "how many are in the pack"},     \
              [FOE_HEALTH] = {"health", QUANTITY_WHOLE, health, 1, HEALTH_LIMIT,                   \
                              "the damage that kills one"},                                        \
              [FOE_PACE] = {"pace", QUANTITY_DECIMAL, MILLI(pace), 0, MILLI(12),                   \
                            "tiles a second that it walks"}},                                      \
             .reach = horde_reach},                                                                \
    .part = PART_FOE

const HordeKind HORDE_ZOMBIE_KIND = {
    FOE("zombie", 'z', "Walks down the road, and turns on the squad as it nears.", PACK_LIMIT, 2,
        1),
    .radius = TILES(0.3),
    .figurine = {TILES(1.3), TILES(1.6), 9, .others = {"zombie-2", "zombie-3"}},
    .foe = {.bite_ticks = 30, .points = 1},
};

const HordeKind HORDE_RUNNER_KIND = {
    FOE("runner", 'r', "A frail zombie that breaks into a run as it nears the guns.", PACK_LIMIT, 1,
        6),
    .radius = TILES(0.3),
    .figurine = {TILES(1.3), TILES(1.6), .frames = 9},
    .foe = {.bite_ticks = 20, .points = 2},
};

const HordeKind HORDE_BRUTE_KIND = {
    FOE("brute", 'Z', "Takes far more shots, shoves walkers aside and eats quickly.", 1000, 60,
        0.5),
    .radius = TILES(0.85),
    .figurine = {TILES(2.8), TILES(3), .frames = 9},
    .foe = {.bite_ticks = 10, .points = 25},
};

const HordeKind HORDE_BOSS_KIND = {
    FOE("boss", 'B', "Once in range it backs away, weaving, and closes only at its own pace.", 10,
        1500, 1.4),
    .radius = TILES(1.9),
    .figurine = {TILES(6), TILES(6.2), .frames = 9},
    .foe = {.bite_ticks = 3, .points = 500, .is_boss = true},
};
