// The horde, and where more of it comes from.
#include "modes/siege/siege.h"

const SiegeKind SIEGE_ZOMBIE_KIND = {
    {"zombie", 'z', "Climbs the heat map, and bites for 1 twice a second.", KIND_PACK | KIND_WALKS,
     .properties = UNIT_PROPERTIES(FIELD_OBJECT_LIMIT, 2, 2)},
    .size = 1.2F,
    .frames = 7,
    .bite = 1,
};

const SiegeKind SIEGE_RUNNER_KIND = {
    {"runner", 'r', "A frail zombie that outruns soldiers.", KIND_PACK | KIND_WALKS,
     .properties = UNIT_PROPERTIES(FIELD_OBJECT_LIMIT, 1, 4.5)},
    .size = 1.2F,
    .frames = 7,
    .bite = 1,
};

const SiegeKind SIEGE_BRUTE_KIND = {
    {"brute", 'Z', "Takes far more shots, and bites for 5.", KIND_PACK | KIND_WALKS,
     .properties = UNIT_PROPERTIES(FIELD_OBJECT_LIMIT, 80, 1.5)},
    .size = 1.8F,
    .frames = 7,
    .bite = 5,
};

const SiegeKind SIEGE_NEST_KIND = {
    {"nest", 'N',
     "Sends waves of zombies until it is shot to pieces. It waits while the map is full.",
     .properties =
         {
             [NEST_WAVE] = {"wave", QUANTITY_WHOLE, 20, 1, 10000, "zombies in each wave"},
             [NEST_HEALTH] = {"health", QUANTITY_WHOLE, 300, 1, 1000000,
                              "the damage that destroys it"},
             [NEST_EVERY] = {"every", QUANTITY_DECIMAL, MILLI(12), MILLI(1), MILLI(3600),
                             "seconds before each wave"},
             [NEST_RUNNERS] = {"runners", QUANTITY_DECIMAL, 0, 0, MILLI(1),
                               "the share that are runners"},
         },
     .state_size = sizeof(Building)},
    .size = 3,
    .frames = 4,
};
