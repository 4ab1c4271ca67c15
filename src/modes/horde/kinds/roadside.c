// Things to look at. Each stands beside the road, on the side that its row is nearer to.
#include "modes/horde/kinds.h"

#define ROADSIDE(name, summary, out, ...)                                                          \
    {                                                                                              \
        .kind = {name,                                                                             \
                 0,                                                                                \
                 summary,                                                                          \
                 KIND_SCENERY,                                                                     \
                 {[ROADSIDE_OUT] = {"out", QUANTITY_DECIMAL, MILLI(out), 0, MILLI(60),             \
                                    "tiles from the kerb"}},                                       \
                 .reach = horde_reach},                                                            \
        .figurine = {__VA_ARGS__, .frames = 3},                                                    \
    }

const HordeKind HORDE_LAMP_KIND =
    ROADSIDE("lamp", "A street lamp.", 1, TILES(2), TILES(6.4), .is_lamp = true);
const HordeKind HORDE_WRECK_KIND =
    ROADSIDE("wreck", "An abandoned car.", 3.5, TILES(4.2), TILES(2.4));
const HordeKind HORDE_TREE_KIND = ROADSIDE("tree", "A bare tree.", 7, TILES(5.2), TILES(7.6));
const HordeKind HORDE_RUIN_KIND = ROADSIDE("ruin", "A broken building.", 14, TILES(9), TILES(10));
const HordeKind HORDE_SIGN_KIND = ROADSIDE("sign", "A road sign.", 2, TILES(3), TILES(4.4));
const HordeKind HORDE_CRATE_KIND =
    ROADSIDE("crate", "Shipping containers.", 7, TILES(6.4), TILES(3.8));
const HordeKind HORDE_BALE_KIND =
    ROADSIDE("bale", "Hay, a fence or a scarecrow.", 4, TILES(3.2), TILES(2.4));
