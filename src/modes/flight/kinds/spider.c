#include "modes/flight/kinds.h"

enum { DROP, PERIOD, PHASE };

static Pose dangle(const Moment *moment) {
    const int64_t period = moment->values[PERIOD];
    const int64_t time = moment->milliseconds + period * moment->values[PHASE] / MILLI_ONE;
    const int64_t into_cycle = time - floor_divide(time, period) * period;
    const int64_t from_top = min64(into_cycle, period - into_cycle);
    return (Pose){
        .offset.y = fixed_ease(fixed_from_milli(moment->values[DROP]), 2 * from_top, period),
        .frame = ANY_FRAME,
    };
}

const FlightKind SPIDER_KIND = {
    .kind =
        {"spider", 0, "Hurts. Drops from its tile on a thread, and climbs back.",
         .properties =
             {
                 [DROP] = {"drop", QUANTITY_DECIMAL, MILLI(4), 0, MILLI(17), "tiles that it drops"},
                 [PERIOD] = {"period", QUANTITY_DECIMAL, MILLI(2.5), MILLI(0.25), MILLI(60),
                             "seconds to go down and up"},
                 [PHASE] = {"phase", QUANTITY_DECIMAL, 0, 0, MILLI(1),
                            "where it is when the bat arrives: 0 at the top, 0.5 at the bottom"},
             },
         .reach = flight_reach},
    .role = ROLE_HAZARD,
    .shape = {.radius = TILES(0.42)},
    .look = {TILES(1.8), TILES(1.6), .frames = 4, .frames_per_second = 8, .depth = DEPTH_FREE,
             .glow = GLOW_RED, .glow_radius = TILES(1.5), .thread = true},
    .pose = dangle,
    .meets_at_tile = true,
};
