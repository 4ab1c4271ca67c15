// What the squad meets that is no foe: gates, pick-ups and the marks of waves.
#include "modes/horde/horde.h"

#define GRASP TILES(0.5)       // beyond a soldier's middle
#define HOMING_STEP TILES(0.8) // of what a barrel has let out
#define WAVE_LINE (FIRING_LINE + 8 * TILE)

static bool share_a_tile(const Placement *first, const Placement *second) {
    return first->col == second->col && first->row == second->row;
}

int32_t rewards_barrel_of(const World *world, const Placement *pickup) {
    for (int32_t i = 0; i < objects_live(&world->objects, HORDE_BARREL); i++) {
        if (share_a_tile(objects_placement(&world->objects, HORDE_BARREL, i), pickup)) {
            return i;
        }
    }
    return POOL_NONE;
}

void rewards_release(World *world, const Placement *barrel) {
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT && !rewards_is_locked(world, barrel); kind++) {
        for (int32_t i = 0; i < horde_live(world, kind, PART_PICKUP); i++) {
            if (share_a_tile(objects_placement(&world->objects, kind, i), barrel)) {
                horde_objects(world, kind)[i].phase = PHASE_ACTIVE;
            }
        }
    }
}

bool rewards_lie_ahead(const World *world) {
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        const Part part = horde_kind_at(kind)->part;
        const bool rewards = part == PART_PICKUP || part == PART_GATE || part == PART_BARREL;
        for (int32_t i = 0; rewards && i < objects_live(&world->objects, kind); i++) {
            if (horde_map_position(world, kind, i).x > world->camera + SQUAD_X) {
                return true;
            }
        }
    }
    return false;
}

static void fly_home(World *world, int32_t kind, int32_t index) {
    const Point at = horde_map_position(world, kind, index);
    const Point squad = horde_squad_centre(world);
    const Point gap = {squad.x - at.x, squad.y - at.y};
    const Fixed distance = max64(fixed_root(point_square_between(at, squad)), HOMING_STEP);

    HordeObject *pickup = &horde_objects(world, kind)[index];
    pickup->step_x = (int32_t)(gap.x * HOMING_STEP / distance);
    pickup->step_y = (int32_t)(gap.y * HOMING_STEP / distance);
    pickup->x += pickup->step_x;
    pickup->y += pickup->step_y;
    objects_shift(&world->objects, kind, index, pickup->step_x);
}

static bool is_grasped(const World *world, int32_t kind, int32_t index) {
    const Point at = horde_map_position(world, kind, index);
    const Fixed reach = horde_kind_at(kind)->radius + GRASP;
    const HordeObject *soldiers = horde_objects(world, HORDE_SOLDIER);
    const bool near = at.x >= world->camera && at.x <= world->camera + 2 * SQUAD_X;
    for (int32_t i = 0; near && i < horde_soldiers(world); i++) {
        const Point soldier = {world->camera + soldiers[i].x, soldiers[i].y};
        if (point_square_between(soldier, at) <= reach * reach) {
            return !rewards_is_locked(world, objects_placement(&world->objects, kind, index));
        }
    }
    return false;
}

// Takes the first of the pick-ups that are within reach. False if there is none.
static bool take_pickup(World *world) {
    const Placement *first = NULL;
    int32_t kind = 0;
    int32_t index = 0;
    for (int32_t other = 0; other < HORDE_KIND_COUNT; other++) {
        for (int32_t i = 0; i < horde_live(world, other, PART_PICKUP); i++) {
            const Placement *placement = objects_placement(&world->objects, other, i);
            if ((!first || horde_precedes(placement, first)) && is_grasped(world, other, i)) {
                first = placement;
                kind = other;
                index = i;
            }
        }
    }
    if (first) {
        const int32_t detail =
            horde_kind_at(kind)->collect(world, first, horde_values(world, kind, index));
        world_emit(world,
                   (Event){EVENT_PICK_UP, kind, horde_map_position(world, kind, index), detail});
        objects_recycle(&world->objects, kind, index, WHY_EATEN);
    }
    return first != NULL;
}

static void go_through(World *world, int32_t gate) {
    const Offer offer = horde_gate_offer(horde_values(world, HORDE_GATE, gate),
                                         &horde_objects(world, HORDE_GATE)[gate]);
    const int32_t before = horde_soldiers(world);
    const int32_t after = horde_offer_apply(offer, before);

    squad_enlist(world, objects_placement(&world->objects, HORDE_GATE, gate), after - before,
                 horde_of(world)->soldier_health);
    for (int32_t i = before - 1; i >= after; i--) {
        const Point at = world_extent(world, HORDE_SOLDIER, i).centre;
        if (world->event_count < EVENT_LIMIT / 2) {
            world_emit(world, (Event){EVENT_KILL, HORDE_SOLDIER, .at = at});
        }
        objects_recycle(&world->objects, HORDE_SOLDIER, i, WHY_KILLED);
    }
    world_emit(world, (Event){EVENT_GATE, HORDE_GATE, horde_squad_centre(world),
                              horde_soldiers(world) - before});
    objects_recycle(&world->objects, HORDE_GATE, gate, WHY_EATEN);
}

static bool has_just_passed(const World *world, int32_t kind, int32_t index, Fixed line) {
    const Fixed past = world->camera + line - horde_map_position(world, kind, index).x;
    return past >= 0 && past < horde_state(world)->scroll;
}

// Of the gates in one column, the squad goes through no more than one.
static void meet_gates(World *world) {
    int32_t chosen = POOL_NONE;
    const int64_t row = horde_of(world)->y / TILE;
    for (int32_t i = 0; i < objects_live(&world->objects, HORDE_GATE); i++) {
        const Placement *gate = objects_placement(&world->objects, HORDE_GATE, i);
        if (!has_just_passed(world, HORDE_GATE, i, SQUAD_X)) {
            continue;
        }
        horde_objects(world, HORDE_GATE)[i].phase = PHASE_DONE;
        if (row >= gate->row && row < gate->row + gate->rows &&
            (chosen == POOL_NONE ||
             horde_precedes(gate, objects_placement(&world->objects, HORDE_GATE, chosen)))) {
            chosen = i;
        }
    }
    if (chosen != POOL_NONE && horde_soldiers(world) > 0) {
        go_through(world, chosen);
    }
}

// A wave begins as its mark comes within sight of the guns, or at once if it starts there.
static void meet_waves(World *world) {
    for (int32_t i = 0; i < objects_live(&world->objects, HORDE_WAVE); i++) {
        HordeObject *mark = &horde_objects(world, HORDE_WAVE)[i];
        const Point at = horde_map_position(world, HORDE_WAVE, i);
        if (mark->phase != PHASE_DONE && at.x >= world->camera &&
            at.x <= world->camera + WAVE_LINE) {
            mark->phase = PHASE_DONE;
            tally_add(&horde_of(world)->wave, 1);
            world_emit(world, (Event){EVENT_WAVE, HORDE_WAVE, .at = at});
        }
    }
}

static void fade_flashes(const World *world, int32_t kind) {
    HordeObject *objects = horde_objects(world, kind);
    for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
        objects[i].flash_ticks -= objects[i].flash_ticks > 0;
    }
}

void rewards_meet(World *world) {
    meet_waves(world);
    if (world->ghost) {
        return;
    }

    fade_flashes(world, HORDE_GATE);
    fade_flashes(world, HORDE_BARREL);
    meet_gates(world);
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < horde_live(world, kind, PART_PICKUP); i++) {
            if (horde_objects(world, kind)[i].phase == PHASE_ACTIVE) {
                fly_home(world, kind, i);
            }
        }
    }
    while (take_pickup(world)) {
    }
}
