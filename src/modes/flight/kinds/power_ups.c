// The cyan badges. They differ only in what they do to the bat.
#include "modes/flight/flight.h"

enum { DURATION };

#define BADGE                                                                                      \
    .role = ROLE_PICKUP, .shape = {.radius = TILES(0.45)},                                         \
    .look = {TILES(1.3),          TILES(1.3),        .frames = 1,                                  \
             .depth = DEPTH_FREE, .glow = GLOW_CYAN, .glow_radius = TILES(1.5),                    \
             .bobs = true}

#define LASTS(seconds)                                                                             \
    .properties = {[DURATION] = {"seconds", QUANTITY_DECIMAL, MILLI(seconds), MILLI(0.5),          \
                                 MILLI(600), "how long it lasts"}}

static void extend(int32_t *ticks, const int32_t *values) {
    *ticks = max32(*ticks, values[DURATION] * TICKS_PER_SECOND / MILLI_ONE);
}

static void raise_shield(Flight *flight, const int32_t *values) {
    (void)values;
    flight->shield = true;
}

static void mend_heart(Flight *flight, const int32_t *values) {
    (void)values;
    flight->hearts = min32(flight->hearts + 1, HEART_LIMIT);
}

static void start_magnet(Flight *flight, const int32_t *values) {
    extend(&flight->magnet_ticks, values);
}

static void start_glow(Flight *flight, const int32_t *values) {
    extend(&flight->glow_ticks, values);
}

static void start_slow(Flight *flight, const int32_t *values) {
    extend(&flight->slow_ticks, values);
}

const FlightKind SHIELD_KIND = {
    .kind = {"shield", 'S', "Takes the next hit.", .reach = flight_reach},
    BADGE,
    .collect = raise_shield,
};

const FlightKind MAGNET_KIND = {
    .kind = {"magnet", 'M', "Draws in fireflies within five tiles, even through rock.", LASTS(8),
             .reach = flight_reach},
    BADGE,
    .collect = start_magnet,
};

const FlightKind HEART_KIND = {
    .kind = {"heart", 'H', "Gives back a heart, up to three.", .reach = flight_reach},
    BADGE,
    .collect = mend_heart,
};

const FlightKind GLOW_KIND = {
    .kind = {"glow", 0, "Lights up the dark.", LASTS(10), .reach = flight_reach},
    BADGE,
    .collect = start_glow,
};

const FlightKind SLOW_KIND = {
    .kind = {"slow", 0, "Shows the game at 60% of its pace. The physics stay the same.", LASTS(4),
             .reach = flight_reach},
    BADGE,
    .collect = start_slow,
};
