// Things to look at. Each has three variants, and may stand in the map or in a backdrop.
#include "modes/flight/kinds.h"

#define SCENERY(name, summary, ...)                                                                \
    {                                                                                              \
        .kind = {name,                                                                             \
                 0,                                                                                \
                 summary,                                                                          \
                 KIND_SCENERY,                                                                     \
                 {[SCENERY_SIZE] = {"size", QUANTITY_DECIMAL, MILLI(1), MILLI(0.3), MILLI(2.5),    \
                                    "how large it is drawn"}},                                     \
                 .reach = flight_reach},                                                           \
        .look = {__VA_ARGS__, .frames = 3},                                                        \
    }

const FlightKind FERN_KIND =
    SCENERY("fern", "Stands on a floor.", TILES(2), TILES(1.8), .anchor = ANCHOR_FLOOR);

const FlightKind GRASS_KIND =
    SCENERY("grass", "Stands on a floor.", TILES(1.6), TILES(1), .anchor = ANCHOR_FLOOR);

const FlightKind MUSHROOM_KIND =
    SCENERY("mushroom", "Stands on a floor, and glows.", TILES(2), TILES(1.8),
            .anchor = ANCHOR_FLOOR, .glow = GLOW_VIOLET, .glow_radius = TILES(2.2));

const FlightKind CRYSTAL_KIND =
    SCENERY("crystal", "Stands on a floor, and glows.", TILES(1.8), TILES(2),
            .anchor = ANCHOR_FLOOR, .glow = GLOW_VIOLET, .glow_radius = TILES(2));

const FlightKind VINE_KIND = SCENERY("vine", "Hangs from a roof, with a glow-worm at its tip.",
                                     TILES(1), TILES(3.2), .anchor = ANCHOR_ROOF, .glow = GLOW_TEAL,
                                     .glow_radius = TILES(0.7), .glow_drop = TILES(1.3));

const FlightKind ROOTS_KIND =
    SCENERY("roots", "Hang from a roof.", TILES(2), TILES(2.4), .anchor = ANCHOR_ROOF);

const FlightKind SPIRE_KIND = SCENERY("spire", "Stalagmites, for a backdrop's bottom row.",
                                      TILES(4), TILES(8), .anchor = ANCHOR_FLOOR);

const FlightKind FANG_KIND = SCENERY("fang", "Stalactites, for a backdrop's top row.", TILES(4),
                                     TILES(7), .anchor = ANCHOR_ROOF);

const FlightKind PILLAR_KIND = SCENERY("pillar", "A column of rock, for a backdrop's bottom row.",
                                       TILES(4), TILES(18), .anchor = ANCHOR_FLOOR);

const FlightKind TREE_KIND = SCENERY("tree", "A tall tree, for a backdrop's bottom row.", TILES(8),
                                     TILES(18), .anchor = ANCHOR_FLOOR);

const FlightKind ARCH_KIND = SCENERY("arch", "A ruined arch, for a backdrop's bottom row.",
                                     TILES(8), TILES(18), .anchor = ANCHOR_FLOOR);

const FlightKind SHAFT_KIND = SCENERY("shaft", "A shaft of light, for a backdrop's top row.",
                                      TILES(6), TILES(15), .anchor = ANCHOR_ROOF, .is_light = true);

const FlightKind WEB_KIND = SCENERY("web", "Hangs from a roof, and holds nothing.", TILES(4),
                                    TILES(3.6), .anchor = ANCHOR_ROOF, .is_light = true);

const FlightKind THISTLE_KIND =
    SCENERY("thistle", "Stands on a floor.", TILES(2), TILES(3.2), .anchor = ANCHOR_FLOOR);

const FlightKind COG_KIND =
    SCENERY("cog", "A clock's wheel, for any row of a backdrop.", TILES(6), TILES(6));
