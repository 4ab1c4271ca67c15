#include "check/siege/lure.h"

#include "crowd/sight.h"

#include <math.h>

// A crowd is more than so many zombies for each soldier, within so many tiles.
enum { CROWD_PER_SOLDIER = 3 };
static const float NEAR_TILES[] = {[LURE_BACK] = 9, [LURE_ASIDE] = 18};

// From further off, a ping is no warmer than the soldiers are.
enum { LURE_CHILL = 2 * GUNFIRE_CHILL };

// False if they are too few to be worth a ping.
static bool find_bearing(const World *world, Vector centre, float reach, Vector *bearing) {
    const Crowd *horde = &siege_state(world)->horde;
    int32_t count = 0;
    Sweep sweep = sweep_round(horde, centre, reach);
    for (int32_t body; (body = sweep_next(&sweep)) != NOBODY; count++) {
        const Vector at = crowd_position(&horde->bodies, body);
        *bearing = (Vector){bearing->x + at.x - centre.x, bearing->y + at.y - centre.y};
    }
    return count > CROWD_PER_SOLDIER * siege_soldiers(world);
}

int32_t lure_find(const World *world, Lure lure) {
    const SiegeState *state = world->state;
    const Vector centre = troops_centre(world);
    Vector bearing = {0};
    if (!find_bearing(world, centre, NEAR_TILES[lure], &bearing)) {
        return 0;
    }

    int32_t best = 0;
    float furthest = 0;
    for (int32_t tile = 0; tile < terrain_tile_count(&state->terrain); tile++) {
        if (state->heat.chills[tile] < LURE_CHILL) {
            const Vector at = terrain_middle(&state->terrain, tile);
            const float ahead = (at.x - centre.x) * bearing.x + (at.y - centre.y) * bearing.y;
            const float aside = (at.y - centre.y) * bearing.x - (at.x - centre.x) * bearing.y;
            const float distance = lure == LURE_BACK ? ahead : fminf(fabsf(aside), 2 * ahead);
            best = distance > furthest ? tile : best;
            furthest = fmaxf(distance, furthest);
        }
    }
    return best;
}
