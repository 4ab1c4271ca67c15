#include "modes/flight/kinds.h"

enum { DROP };
enum { FRAME_WHOLE, FRAME_CRACKED };
enum { SHAKE_MILLISECONDS = 900, SHIVER_MILLISECONDS = 45 };

// In thousandths of a tile a second squared.
static const int64_t GRAVITY = MILLI(26);

static Pose shake_and_fall(const Moment *moment) {
    // It lets go just in time to have fallen `drop` when the bat arrives.
    const int64_t lead = fixed_root(2 * (int64_t)moment->values[DROP] * 1000000 / GRAVITY);
    const int64_t falling = moment->milliseconds + lead;
    if (falling < -SHAKE_MILLISECONDS) {
        return (Pose){.frame = FRAME_WHOLE};
    }
    if (falling < 0) {
        const Fixed shiver = -falling / SHIVER_MILLISECONDS % 2 ? TILES(0.05) : TILES(-0.05);
        return (Pose){.offset.x = shiver, .frame = FRAME_CRACKED};
    }

    const Fixed fallen = fixed_from_milli(GRAVITY * falling * falling / 2000000);
    const Fixed floor = moment->placement->open_below * TILE;
    return (Pose){.offset.y = min64(fallen, floor), .frame = FRAME_CRACKED, .gone = fallen > floor};
}

const FlightKind STALACTITE_KIND = {
    .kind = {"stalactite", 0, "Hurts. Shakes as the bat nears, falls, and shatters on rock.",
             .properties = {[DROP] = {"drop", QUANTITY_DECIMAL, MILLI(5), 0, MILLI(40),
                                      "tiles that it has fallen when the bat arrives"}},
             .reach = flight_reach},
    .role = ROLE_HAZARD,
    .shape = {.radius = TILES(0.22), .stretch = TILES(0.55)},
    .look = {TILES(1.6), TILES(2), .frames = 2, .anchor = ANCHOR_ROOF, .depth = DEPTH_ROOTED,
             .glow = GLOW_RED, .glow_radius = TILES(1.3)},
    .pose = shake_and_fall,
    .meets_at_tile = true,
};
