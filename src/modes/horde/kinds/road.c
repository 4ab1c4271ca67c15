// What stands on the road: gates, barrels, blocks, and the marks between waves.
#include "modes/horde/kinds.h"

Offer horde_gate_offer(const int32_t *values, const HordeObject *gate) {
    const int32_t steps = gate ? min32(gate->harm / values[GATE_SHOTS], values[GATE_RISE]) : 0;
    if (values[GATE_TIMES] == MILLI_ONE) {
        return (Offer){MILLI_ONE, values[GATE_ADD] + steps};
    }
    return (Offer){values[GATE_TIMES] + steps * MILLI(0.1), values[GATE_ADD]};
}

int32_t horde_offer_apply(Offer offer, int32_t soldiers) {
    return clamp32(soldiers * offer.times / MILLI_ONE + offer.add, 1, SOLDIER_LIMIT);
}

const HordeKind HORDE_GATE_KIND = {
    .kind = {"gate",
             0,
             "Changes the squad whose middle goes through it, but never takes its last soldier. A "
             "vertical run is one gate.",
             KIND_JOINS,
             {
                 [GATE_ADD] = {"add", QUANTITY_WHOLE, 0, -SOLDIER_LIMIT, SOLDIER_LIMIT,
                               "soldiers that it adds, or takes"},
                 [GATE_TIMES] = {"times", QUANTITY_DECIMAL, MILLI(1), MILLI(0.1), MILLI(10),
                                 "what it multiplies the squad by"},
                 [GATE_RISE] = {"rise", QUANTITY_WHOLE, 5, 0, SOLDIER_LIMIT,
                                "steps that shooting can raise it: each adds 1, or 0.1 to `times`"},
                 [GATE_SHOTS] = {"shots", QUANTITY_WHOLE, 8, 1, HEALTH_LIMIT,
                                 "bullets through it for each step"},
             },
             .reach = horde_reach},
    .part = PART_GATE,
};

const HordeKind HORDE_BARREL_KIND = {
    .kind =
        {"barrel", 'O',
         "Stops bullets until it bursts. Pick-ups on its tile are inside it, and then fly to the "
         "squad.",
         .properties =
             {
                 [BARREL_HEALTH] = {"health", QUANTITY_WHOLE, 20, 1, HEALTH_LIMIT,
                                    "the damage that bursts it, and that its blast does"},
                 [BARREL_BLAST] = {"blast", QUANTITY_DECIMAL, MILLI(3), 0, MILLI(12),
                                   "tiles within which zombies are hurt"},
             },
         .reach = horde_reach},
    .part = PART_BARREL,
    .radius = TILES(0.8),
    .figurine = {TILES(1.9), TILES(2.2), .frames = 3},
};

const HordeKind HORDE_ROCK_KIND = {
    .kind = {"rock", '#', "A road block. It stops bullets, and both sides go round it.", KIND_SOLID,
             .reach = horde_reach},
    .part = PART_ROCK,
    .figurine = {TILES(1.2), TILES(1.3), .frames = 3},
};

const HordeKind HORDE_WAVE_KIND = {
    .kind = {"wave",
             '|',
             "Begins the next numbered wave. A vertical run is one mark.",
             KIND_JOINS | KIND_LANDMARK | KIND_PRIZE,
             {[WAVE_HARDER] = {"harder", QUANTITY_WHOLE, 0, 0, 1000,
                               "percent more health for all zombies from here on"}},
             .reach = horde_reach},
    .part = PART_WAVE,
};
