#include "modes/flight/kinds.h"

enum { SWOOP, RUSH };

// The scroll over which it dives, and over which it climbs away again.
#define SWOOP_LENGTH TILES(11)

// It comes from beyond its tile and leaves ahead of it, so it is in view only while its tile is.
static Pose swoop(const Moment *moment) {
    const Fixed depth = fixed_from_milli(moment->values[SWOOP]);
    return (Pose){
        .offset = {moment->ahead * moment->values[RUSH] / MILLI_ONE,
                   -fixed_ease(depth, abs64(moment->ahead), SWOOP_LENGTH)},
        .frame = ANY_FRAME,
    };
}

const FlightKind OWL_KIND = {
    .kind = {"owl", 0, "Hurts. Flies at the bat's column, and is on its tile as the bat arrives.",
             .properties =
                 {
                     [SWOOP] = {"swoop", QUANTITY_DECIMAL, MILLI(4), MILLI(-17), MILLI(17),
                                "tiles that it dives from; negative rises from below"},
                     [RUSH] = {"rush", QUANTITY_DECIMAL, MILLI(0.5), 0, MILLI(1),
                               "its own speed, as a share of the scroll's"},
                 },
             .reach = flight_reach},
    .role = ROLE_HAZARD,
    .shape = {.radius = TILES(0.52)},
    .look = {TILES(2.8), TILES(2.2), .frames = 6, .frames_per_second = 11, .depth = DEPTH_FREE,
             .glow = GLOW_RED, .glow_radius = TILES(1.5)},
    .pose = swoop,
    .meets_at_tile = true,
};
