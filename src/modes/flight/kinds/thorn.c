#include "base/hash.h"
#include "modes/flight/kinds.h"

// Each of these has two variants.
enum { FRAME_FLOOR = 0, FRAME_ROOF = 2, FRAME_LOOSE = 4 };

static Pose take_root(const Moment *moment) {
    const Placement *placement = moment->placement;
    const int32_t footing = placement->open_below == 0   ? FRAME_FLOOR
                            : placement->open_above == 0 ? FRAME_ROOF
                                                         : FRAME_LOOSE;
    return (Pose){.frame = footing + (int32_t)(hash_pair(placement->col, placement->row) & 1)};
}

const FlightKind THORN_KIND = {
    .kind = {"thorn", '^', "Hurts. Grows from the floor or roof beside it, or floats as a burr.",
             .reach = flight_reach},
    .role = ROLE_HAZARD,
    .shape = {.radius = TILES(0.4)},
    .look = {TILES(2.4), TILES(2.2), .frames = 6, .depth = DEPTH_ROOTED, .glow = GLOW_RED,
             .glow_radius = TILES(1.2)},
    .pose = take_root,
    .meets_at_tile = true,
};
