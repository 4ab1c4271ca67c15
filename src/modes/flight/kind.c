#include "modes/flight/kind.h"

#include "modes/flight/flight.h"

static Milli size_of(const Kind *kind, const int32_t *values) {
    return kind->traits & KIND_SCENERY ? values[SCENERY_SIZE] : MILLI_ONE;
}

static Fixed half_width(const Look *look, Milli size) {
    return max64(look->width / 2, look->glow_radius) * size / MILLI_ONE;
}

Reach flight_reach(const Kind *kind, const int32_t *values) {
    const Fixed beyond = half_width(&flight_kind(kind)->look, size_of(kind, values)) - TILE / 2;
    const int32_t tiles = (int32_t)max64(ceil_divide(beyond, TILE), 1);
    return (Reach){tiles, tiles};
}

static Fixed anchored_y(const Look *look, const Placement *placement, Milli size) {
    const Fixed top = placement->row * TILE;
    const Fixed rise = (look->height / 2 - ROOT_DEPTH) * size / MILLI_ONE;
    switch (look->anchor) {
    case ANCHOR_FLOOR:
        return top + TILE - rise;
    case ANCHOR_ROOF:
        return top + rise;
    default:
        return top + placement->rows * TILE / 2;
    }
}

Stance flight_stance(const Level *level, const Placement *placement, const FlightObject *object,
                     Fixed camera) {
    const Thing *thing = placement_thing(placement, level);
    const FlightKind *kind = flight_kind(level->vocabulary->kinds[thing->kind]);
    Stance stance = {kind, thing->values, size_of(&kind->kind, thing->values), .frame = ANY_FRAME};
    stance.centre =
        (Point){placement->col * TILE + TILE / 2, anchored_y(&kind->look, placement, stance.size)};

    if (kind->pose) {
        const Fixed ahead = stance.centre.x - flight_bat_x(camera);
        const int64_t milliseconds =
            floor_divide(-ahead * MILLI_ONE, (int64_t)placement->speed * TICKS_PER_SECOND);
        const Pose pose = kind->pose(&(Moment){placement, thing->values, ahead, milliseconds});
        stance.centre.x += pose.offset.x;
        stance.centre.y += pose.offset.y;
        stance.frame = pose.frame;
        stance.gone = pose.gone;
    }
    if (object) {
        stance.centre.x += object->x;
        stance.centre.y += object->y;
    }
    return stance;
}

Extent flight_extent(const Level *level, const Placement *placement, const void *state,
                     Fixed camera) {
    const Stance stance = flight_stance(level, placement, state, camera);
    const Look *look = &stance.kind->look;
    const Point centre = stance.centre;
    const Fixed across = half_width(look, stance.size);
    const Fixed up = max64(max64(look->height / 2, look->glow_radius) * stance.size / MILLI_ONE,
                           placement->rows * TILE / 2);

    Box drawn = {centre.x - across, centre.y - up, centre.x + across, centre.y + up};
    if (stance.kind->role == ROLE_WIND) {
        drawn.right += (stance.values[WIND_WIDTH] - 1) * TILE;
    }
    return (Extent){centre, drawn};
}
