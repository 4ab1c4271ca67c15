#include "modes/flight/bat.h"

#include "modes/rock.h"

#include <stdlib.h>

enum { ESCAPE_STEPS = 18 }; // a tick, by which a bat inside rock is carried towards open air

static int32_t accelerate(int32_t velocity, bool climbing) {
    // Twice as hard against the way it is going, so that a turn answers the button at once.
    if (climbing) {
        return max32(velocity - (velocity > 2 ? 2 : 1), -BAT_CLIMB_LIMIT);
    }
    return min32(velocity + (velocity < -2 ? 2 : 1), BAT_SINK_LIMIT);
}

bool bat_fits(int32_t y, uint32_t rock, int32_t height) {
    const int32_t top = y - BAT_HALF_STEPS;
    const int32_t bottom = y + BAT_HALF_STEPS - 1;
    return top >= 0 && bottom < height * STEPS_PER_TILE &&
           ((rock >> top / STEPS_PER_TILE | rock >> bottom / STEPS_PER_TILE) & 1) == 0;
}

// The nearest height within `reach` at which the bat fits, or -1. It is always flush with a row.
static int32_t nearest_fit(int32_t y, uint32_t rock, int32_t height, int32_t reach) {
    int32_t nearest = -1;
    const int32_t last_row = min32((y + reach) / STEPS_PER_TILE, height - 1);
    for (int32_t row = max32(y - reach, 0) / STEPS_PER_TILE; row <= last_row; row++) {
        const int32_t top = row * STEPS_PER_TILE;
        const int32_t fit = clamp32(y, top + BAT_HALF_STEPS, top + STEPS_PER_TILE - BAT_HALF_STEPS);
        if (!(rock >> row & 1) && abs(fit - y) <= reach) {
            nearest = fit;
            reach = abs(fit - y) - 1;
        }
    }
    return nearest;
}

// Inside rock the bat passes through it, so it is never stuck, and is carried to the nearest gap.
static Contact escape(Bat *bat, const Air *air, int32_t fall) {
    const int32_t bottom = air->height * STEPS_PER_TILE;
    const int32_t gap = nearest_fit(bat->y, air->rock_after, air->height, bottom);
    if (gap >= 0) {
        bat->y += clamp32(gap - bat->y, -ESCAPE_STEPS, ESCAPE_STEPS);
        bat->velocity = 0;
    } else {
        bat->y = clamp32(bat->y + fall, BAT_HALF_STEPS, bottom - BAT_HALF_STEPS);
    }
    return bat_fits(bat->y, air->rock_after, air->height) ? CONTACT_NONE : CONTACT_CRASH;
}

Contact bat_move(Bat *bat, const Air *air, bool climbing) {
    bat->velocity = accelerate(bat->velocity, climbing);
    const int32_t fall = bat->velocity + air->wind[bat->y / STEPS_PER_TILE];
    if (!bat_fits(bat->y, air->rock_before, air->height)) {
        return escape(bat, air, fall);
    }

    // First up or down, which a floor or a roof only stops.
    Contact contact = CONTACT_NONE;
    bat->y += fall;
    if (!bat_fits(bat->y, air->rock_before, air->height)) {
        // The row that stopped it is the one that its leading edge has entered.
        const int32_t leading = fall > 0 ? bat->y + BAT_HALF_STEPS - 1 : bat->y - BAT_HALF_STEPS;
        const int32_t row_top = (int32_t)floor_divide(leading, STEPS_PER_TILE) * STEPS_PER_TILE;
        bat->y = fall > 0 ? row_top - BAT_HALF_STEPS : row_top + STEPS_PER_TILE + BAT_HALF_STEPS;
        bat->velocity = 0;
        contact = CONTACT_SKIM;
    }

    // Then forward, where a rock face hurts unless the bat has all but missed it.
    if (bat_fits(bat->y, air->rock_after, air->height)) {
        return contact;
    }
    const int32_t reach =
        air->ramps >> bat->y / STEPS_PER_TILE & 1 ? STEPS_PER_TILE : BAT_NUDGE_STEPS;
    const int32_t clear =
        nearest_fit(bat->y, air->rock_before | air->rock_after, air->height, reach);
    if (clear < 0) {
        return CONTACT_CRASH;
    }
    if ((clear - bat->y) * bat->velocity < 0) {
        bat->velocity = 0;
    }
    bat->y = clear;
    return CONTACT_NUDGE;
}

int32_t bat_nearest_gap(int32_t y, uint32_t rock, int32_t height) {
    const int32_t fit = nearest_fit(y, rock, height, height * STEPS_PER_TILE);
    if (fit < 0) {
        return y;
    }
    const RowSpan gap = rock_gap_round(rock, fit / STEPS_PER_TILE, height);
    return bat_y_between(gap.first, gap.last - gap.first + 1);
}
