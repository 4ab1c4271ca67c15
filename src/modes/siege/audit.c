// Where a siege's objects are, and what must hold of that after every tick.
#include "modes/siege/siege.h"

#include "base/memory.h"
#include "crowd/sight.h"

#include <math.h>
#include <stdlib.h>

// Rounding may leave a body this far, in tiles, over a wall's edge.
static const float TOLERANCE = 0.01F;

static Vector position_of(const World *world, int32_t kind, int32_t index) {
    if (kind == SIEGE_GRENADE) {
        return grenade_position(objects_state(&world->objects, kind, index), 0);
    }
    return kind < TROOP_END ? siege_soldier(world, (Troop){kind, index})->at
                            : siege_building_at(world, kind, index);
}

static void locate_zombies(const World *world, int32_t kind, Point *centres) {
    const Crowd *horde = &siege_state(world)->horde;
    for (int32_t body = 0; body < horde->next_count; body++) {
        const uint32_t tag = horde->next.tags[body];
        if (tag_kind(tag) == kind) {
            centres[pool_index_of_slot(&world->objects.pools[kind], tag_slot(tag))] =
                siege_point(crowd_position(&horde->next, body));
        }
    }
}

void audit_locate(const World *world, int32_t kind, Point *centres) {
    if (kind < FIRST_TROOP) {
        locate_zombies(world, kind, centres);
        return;
    }
    for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
        centres[i] = siege_point(position_of(world, kind, i));
    }
}

// By plain geometry, and not by the bits that the march goes by.
static bool overlaps(const Terrain *terrain, Vector at, uint32_t walls) {
    for (int32_t y = (int32_t)(at.y - CROWD_RADIUS); y <= (int32_t)(at.y + CROWD_RADIUS); y++) {
        for (int32_t x = (int32_t)(at.x - CROWD_RADIUS); x <= (int32_t)(at.x + CROWD_RADIUS); x++) {
            const Vector edge = {fminf(fmaxf(at.x, (float)x), (float)x + 1),
                                 fminf(fmaxf(at.y, (float)y), (float)y + 1)};
            if ((terrain->words[y * terrain->width + x] & walls) &&
                square_between(at, edge) <
                    (CROWD_RADIUS - TOLERANCE) * (CROWD_RADIUS - TOLERANCE)) {
                return true;
            }
        }
    }
    return false;
}

// NULL if there is no fault. `met` has a bit for each kind that has been seen in a slot.
static const char *audit_body(const World *world, int32_t body, uint8_t *met,
                              const Placement **culprit) {
    const SiegeState *state = world->state;
    const Crowd *horde = &state->horde;
    const int32_t kind = tag_kind(horde->next.tags[body]);
    const int32_t slot = tag_slot(horde->next.tags[body]);
    const int32_t index = pool_index_of_slot(&world->objects.pools[kind], slot);
    if (index == POOL_NONE) {
        *culprit = NULL;
        return "the crowd holds a zombie that its pool has taken back";
    }

    *culprit = objects_placement(&world->objects, kind, index);
    const Vector at = crowd_position(&horde->next, body);
    if (met[slot] >> kind & 1) {
        return "is in the crowd twice";
    }
    met[slot] |= (uint8_t)(1 << kind);
    if (overlaps(&state->terrain, at, TILE_BLOCKED)) {
        return "is in a wall";
    }
    const bool crossed = body < horde->count &&
                         !terrain_sees(&state->terrain, crowd_position(&horde->bodies, body), at);
    return crossed ? "has gone through a wall" : NULL;
}

bool audit_siege(const World *world, Phrase *fault, const Placement **culprit) {
    const SiegeState *state = world->state;
    int32_t slots = 0;
    for (int32_t kind = 0; kind < FIRST_TROOP; kind++) {
        slots = max32(slots, world->objects.pools[kind].counts.capacity);
    }

    uint8_t *met = memory_new((size_t)slots, 1);
    const char *cause = NULL;
    int32_t bodies = 0;
    for (int32_t body = 0; body < state->horde.next_count && !cause; body++) {
        if (state->horde.next.tags[body] != CROWD_GONE) {
            cause = audit_body(world, body, met, culprit);
            bodies++;
        }
    }
    free(met);

    if (!cause && bodies != siege_zombies(world)) {
        *culprit = NULL;
        cause = "a zombie that its pool counts as live is missing from the crowd";
    }
    for (Troop troop = NO_TROOP; !cause && troop_next(world, &troop);) {
        *culprit = objects_placement(&world->objects, troop.kind, troop.index);
        cause = overlaps(&state->terrain, siege_soldier(world, troop)->at, TILE_ROCK)
                    ? "is in a wall"
                    : NULL;
    }
    *fault = phrase_print("%s", cause ? cause : "");
    return !cause;
}
