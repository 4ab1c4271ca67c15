#include "modes/horde/kind.h"

// A pack stands on the squares and corners of the tiles, like the black squares of a chessboard.
// It is about as deep as it is wide, until it fills the road, and its tile is in its front rank.
Point horde_pack_offset(const Level *level, const Placement *placement) {
    const int32_t count = placement_thing(placement, level)->count;
    const int32_t files = min32((int32_t)fixed_root(count * 3 / 5) + 1, level->height);
    const int32_t left = clamp32(placement->row - (files - 1) / 2, 0, level->height - files);

    const int32_t column = placement->member / (2 * files - 1);
    const int32_t place = placement->member % (2 * files - 1);
    if (place < files) {
        return (Point){column * TILE, (left + place - placement->row) * TILE};
    }
    return (Point){column * TILE + TILE / 2,
                   (left + place - files - placement->row) * TILE + TILE / 2};
}

static const HordeKind *kind_of(const Level *level, const Placement *placement) {
    return horde_kind(level->vocabulary->kinds[placement_thing(placement, level)->kind]);
}

Point horde_position(const Level *level, const Placement *placement, const HordeObject *object,
                     Fixed camera) {
    if (placement_is_made(placement)) {
        return object ? (Point){camera + object->x, object->y} : (Point){camera, 0};
    }

    Point offset = {0, 0};
    if (object && object->phase == PHASE_NEW && kind_of(level, placement)->part == PART_FOE) {
        offset = horde_pack_offset(level, placement);
    } else if (object) {
        offset = (Point){object->x, object->y};
    }
    return (Point){placement->col * TILE + TILE / 2 + offset.x,
                   placement->row * TILE + placement->rows * TILE / 2 + offset.y};
}

// Figures stand upright, so along the road they cover no more than their feet.
Extent horde_extent(const Level *level, const Placement *placement, const void *state,
                    Fixed camera) {
    const Point centre = horde_position(level, placement, state, camera);
    const Fixed along = max64(kind_of(level, placement)->radius, TILE / 2);
    const Fixed across = max64(along, placement->rows * TILE / 2);
    return (Extent){centre,
                    {centre.x - along, centre.y - across, centre.x + along, centre.y + across}};
}

Reach horde_reach(const Kind *kind, const int32_t *values) {
    (void)values;
    const int32_t tiles = (int32_t)max64(ceil_divide(horde_kind(kind)->radius - TILE / 2, TILE), 1);
    return (Reach){tiles, tiles};
}
