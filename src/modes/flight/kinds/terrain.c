// The kinds that give a level its shape: rock, wind, the start and checkpoints.
#include "modes/flight/flight.h"

const FlightKind ROCK_KIND = {
    .kind = {"rock", '#', "Safe to skim, gentle slopes too. Flying into its face costs a heart.",
             KIND_SOLID, .reach = flight_reach},
    .role = ROLE_ROCK,
    // It has no sprite: its edge is traced, and strays this far from the tile.
    .look = {.width = TILES(2), .height = TILES(2), .depth = DEPTH_ROCK},
};

static Reach wind_reach(const Kind *kind, const int32_t *values) {
    const Reach first_column = flight_reach(kind, values);
    return (Reach){first_column.left, first_column.right + values[WIND_WIDTH] - 1};
}

const FlightKind WIND_KIND = {
    .kind = {"wind", 0, "Carries the bat up or down. A vertical run is one current.", KIND_JOINS,
             .properties =
                 {
                     [WIND_LIFT] = {"lift", QUANTITY_DECIMAL, MILLI(4.5), -WIND_LIMIT_STEPS *STEP,
                                    WIND_LIMIT_STEPS *STEP,
                                    "tiles a second upward; negative blows down"},
                     [WIND_WIDTH] = {"width", QUANTITY_WHOLE, 1, 1, REACH_LIMIT_TILES,
                                     "columns that it covers, from its own to the right"},
                 },
             .reach = wind_reach},
    .role = ROLE_WIND,
    .look = {TILES(1), TILES(3), .frames = 3, .depth = DEPTH_ROOTED},
};

const FlightKind START_KIND = {
    .kind = {"start", '@', "Where the bat starts.", KIND_START, .reach = flight_reach},
};

const FlightKind CHECKPOINT_KIND = {
    .kind = {"checkpoint", '|',
             "Counts at any height. A retry starts from the middle of its vertical run.",
             KIND_JOINS | KIND_LANDMARK, .reach = flight_reach},
    .role = ROLE_CHECKPOINT,
    .look = {TILES(1.2), TILES(1.6), .frames = 2, .depth = DEPTH_ROOTED, .glow = GLOW_CYAN,
             .glow_radius = TILES(1.5), .bobs = true},
};
