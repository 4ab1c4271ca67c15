// What gives a map its shape.
#include "modes/siege/kinds.h"

const SiegeKind SIEGE_ROCK_KIND = {
    .kind = {"rock", '#', "A wall. Nothing walks, sees or shoots through it.",
             .traits = KIND_SOLID | KIND_FILLS | KIND_GROUND},
};

const SiegeKind SIEGE_BARRICADE_KIND = {
    {"barricade",
     'x',
     "Stops zombies until they have bitten through it. Soldiers climb and shoot over it.",
     KIND_FILLS,
     {[BARRICADE_HEALTH] = {"health", QUANTITY_WHOLE, 60, 1, 1000000, "the damage that breaks it"}},
     .state_size = sizeof(Building)},
    .size = 1.1F,
    .frames = 3,
};

const SiegeKind SIEGE_EXIT_KIND = {
    {"exit", 'E',
     "The way out. A soldier who steps on it is safe, and the goal is to get all the living there.",
     .traits = KIND_FILLS | KIND_GROUND},
    .size = 1.4F,
    .frames = 4,
};
