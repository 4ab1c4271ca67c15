// What the pools hold at the bat's column: rock, wind, and the shapes that it can touch.
#include "modes/flight/flight.h"

#include "modes/rock.h"

#include <string.h>

// A floor or roof that steps by one tile and then runs level is drawn as a gentle slope, and is as
// safe to skim as the rest of it. Anything steeper is a rock face.
static uint32_t find_ramps(const uint32_t rock[3], int32_t height) {
    const uint32_t tread = ~rock[0] & rock[1] & rock[2];
    const uint32_t any = rock[0] | rock[1] | rock[2];
    const uint32_t floor_before = (rock[0] | UINT32_C(1) << height) >> 1;
    const uint32_t roof_before = rock[0] << 1 | 1;
    return tread & ((floor_before & ~(any << 1)) | (roof_before & ~(any >> 1)));
}

static void sense_rock(World *world) {
    FlightState *state = world->state;
    const Fixed x = flight_bat_x(world->camera);
    const int64_t front = fixed_tile(x + BAT_HURT_RADIUS - 1);
    while (state->rock_col < front) {
        state->rock_col++;
        state->rock[0] = state->rock[1];
        state->rock[1] = state->rock[2];
        state->rock[2] = rock_in_column(&world->objects, FLIGHT_ROCK, state->rock_col + 1);
        state->air.ramps = find_ramps(state->rock, state->air.height);
    }

    state->air.rock_before = state->air.rock_after;
    state->air.rock_after = state->rock[1];
    if (fixed_tile(x - BAT_HURT_RADIUS) < front) {
        state->air.rock_after |= state->rock[0];
    }
}

static void sense_wind(World *world) {
    Air *air = &((FlightState *)world->state)->air;
    memset(air->wind, 0, sizeof air->wind);
    const int64_t col = fixed_tile(flight_bat_x(world->camera));

    // The strongest each way counts, so that the order of the pool makes no difference.
    int32_t up[PANEL_HEIGHT_LIMIT] = {0};
    int32_t down[PANEL_HEIGHT_LIMIT] = {0};
    for (int32_t i = 0; i < objects_live(&world->objects, FLIGHT_WIND); i++) {
        const Placement *wind = objects_placement(&world->objects, FLIGHT_WIND, i);
        const int32_t *values = placement_thing(wind, world->level)->values;
        if (col < wind->col || col >= wind->col + values[WIND_WIDTH]) {
            continue;
        }
        const int32_t lift = values[WIND_LIFT];
        const int32_t steps = (int32_t)((abs64(lift) + STEP / 2) / STEP);
        int32_t *strongest = lift > 0 ? up : down;
        for (int32_t row = wind->row; row < wind->row + wind->rows; row++) {
            strongest[row] = max32(strongest[row], steps);
            air->wind[row] = (int8_t)(down[row] - up[row]);
        }
    }
}

void flight_sense_air(World *world) {
    sense_rock(world);
    sense_wind(world);
}

bool flight_touch(const World *world, int32_t kind, int32_t index, Touch *touch) {
    const Stance stance =
        flight_stance(world->level, objects_placement(&world->objects, kind, index),
                      objects_state(&world->objects, kind, index), world->camera);
    const Shape shape = stance.kind->shape;
    const Fixed radius =
        shape.radius + (stance.kind->role == ROLE_PICKUP ? BAT_PICKUP_RADIUS : BAT_HURT_RADIUS);
    const Fixed across = stance.centre.x - flight_bat_x(world->camera);
    if (stance.gone || abs64(across) >= radius) {
        return false;
    }

    const Fixed half = fixed_root(radius * radius - across * across) + shape.stretch;
    *touch = (Touch){(int32_t)ceil_divide(stance.centre.y - half, STEP),
                     (int32_t)floor_divide(stance.centre.y + half, STEP)};
    return true;
}
