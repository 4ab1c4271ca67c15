// From the side: the sun comes up behind the hills, and the bats go home to the belfry.
#include "app/dawns/dawns.h"

#include "base/hash.h"
#include "view/meters.h"

enum { BAT_COUNT = 15, BAT_FRAMES = 10, BEAT_FRAMES = 8, BAT_SIZES = 3 };

static const float HORIZON = 13.8F; // in units

// Each crosses the sky once, under the words, and the nearer are the faster.
static void draw_bats(Canvas *canvas, float age) {
    for (int32_t bat = 0; bat < BAT_COUNT; bat++) {
        const int32_t nearness = bat * BAT_SIZES / BAT_COUNT;
        const float size = 0.9F + 0.65F * (float)nearness;
        const float chance = hash_unit(hash_pair(bat, 0));
        const float flown = age - 4.4F * (float)(bat % (BAT_COUNT / BAT_SIZES)) - 3 * chance + 3;
        const SDL_FPoint at = {-2 + flown * (1.4F + size),
                               mix(10.2F, 13, hash_unit(hash_pair(bat, 1))) +
                                   0.4F * sinf(flown * 1.3F)};
        meter_icon(canvas, "flight", "bat", BAT_FRAMES,
                   (int32_t)((age * 3 + chance) * BEAT_FRAMES) % BEAT_FRAMES, at, size, 1);
    }
}

void dawn_draw_flight(Canvas *canvas, float age) {
    dawn_draw_sunrise(canvas, "ending/flight", HORIZON, age);
    dawn_draw_night(canvas, age);
    draw_bats(canvas, age);
}
