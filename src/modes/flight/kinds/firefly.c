#include "modes/flight/flight.h"

enum { POINTS = 10, LIGHT_GIVEN = 150 };

static void eat(Flight *flight, const int32_t *values) {
    (void)values;
    tally_add(&flight->fireflies, 1);
    tally_add(&flight->combo, 1);
    tally_add(&flight->score, POINTS * min32(flight->combo, COMBO_SCORE_LIMIT));
    flight->best_combo = max32(flight->best_combo, flight->combo);
    flight->combo_ticks = COMBO_TICKS;
    flight->light = min32(flight->light + LIGHT_GIVEN, LIGHT_LIMIT);
}

const FlightKind FIREFLY_KIND = {
    .kind = {"firefly", '*', "Builds the combo, and makes the bat glow for a while.", KIND_PRIZE,
             .reach = flight_reach},
    .role = ROLE_PICKUP,
    .shape = {.radius = TILES(0.25)},
    .look = {TILES(0.8), TILES(0.8), .frames = 4, .frames_per_second = 20, .depth = DEPTH_FREE,
             .glow = GLOW_GOLD, .glow_radius = TILES(1.5), .bobs = true},
    .collect = eat,
};
