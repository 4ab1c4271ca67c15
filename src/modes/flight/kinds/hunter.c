// The pursuer of a chase. It keeps behind the bat, overtakes it on its own tile and stops there, so
// it hurts just where a still thing of its shape on that tile would.
#include "modes/flight/flight.h"

enum { STALK, SWOOP };
enum { BEAT_FRAMES = 6, FRAME_STRIKE = BEAT_FRAMES, FRAME_MILLISECONDS = 95 };

#define STALKING_GAP TILES(5) // behind the bat, which is also the scroll that its lunge takes
#define ENTRY_LENGTH TILES(8) // the scroll over which it comes in, from as far again behind
#define LEVEL_LENGTH TILES(2) // either side of its tile, it keeps to its row
#define SWOOP_LENGTH TILES(12)

static Fixed gap_behind(Fixed ahead, Fixed stalk) {
    return min64(ahead, STALKING_GAP) +
           fixed_ease(ENTRY_LENGTH, ahead - stalk + ENTRY_LENGTH, ENTRY_LENGTH);
}

static int32_t choose_frame(const Moment *moment) {
    if (moment->ahead > -LEVEL_LENGTH && moment->ahead < STALKING_GAP) {
        return FRAME_STRIKE;
    }
    const int64_t frame = floor_divide(moment->milliseconds, FRAME_MILLISECONDS);
    return (int32_t)(frame - floor_divide(frame, BEAT_FRAMES) * BEAT_FRAMES);
}

static Pose stalk_and_strike(const Moment *moment) {
    const Fixed ahead = max64(moment->ahead, 0);
    const Fixed depth = fixed_from_milli(moment->values[SWOOP]);
    return (Pose){
        .offset = {-ahead - gap_behind(ahead, moment->values[STALK] * TILE),
                   -fixed_ease(depth, abs64(moment->ahead) - LEVEL_LENGTH, SWOOP_LENGTH)},
        .frame = choose_frame(moment),
    };
}

// It is seen from the moment that it starts to stalk, when its tile may be far beyond the view.
static Reach hunter_reach(const Kind *kind, const int32_t *values) {
    const Reach sprite = flight_reach(kind, values);
    const int32_t columns_in_sight = FLIGHT_VIEW_COLUMNS - FLIGHT_BAT_COLUMN - 1;
    return (Reach){max32(sprite.left, values[STALK] - columns_in_sight), sprite.right};
}

const FlightKind HUNTER_KIND = {
    .kind = {"hunter", 0,
             "Hurts. A great owl that follows the bat, and strikes at its marked tile.",
             .properties =
                 {
                     [STALK] = {"stalk", QUANTITY_WHOLE, 28, 16, 46,
                                "columns before its tile at which it comes into view"},
                     [SWOOP] = {"swoop", QUANTITY_DECIMAL, MILLI(3), MILLI(-17), MILLI(17),
                                "tiles above its row that it follows at; negative is below"},
                 },
             .reach = hunter_reach},
    .role = ROLE_HAZARD,
    .shape = {.radius = TILES(1.3)},
    .look = {TILES(6.4), TILES(6), .frames = BEAT_FRAMES + 1, .depth = DEPTH_FREE, .glow = GLOW_RED,
             .glow_radius = TILES(3.2)},
    .pose = stalk_and_strike,
    .meets_at_tile = true,
};
