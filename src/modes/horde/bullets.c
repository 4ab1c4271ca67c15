// The squad's fire.
//
// A bullet strikes a body in the tick in which it overtakes that body's middle. That happens once
// for each, however fast either goes, so nothing is passed through and nothing is struck twice.
#include "modes/horde/target.h"

#define SPREAD_STEP TILES(0.045) // a tick, between two bullets of a fan

// A bullet begins this far behind its soldier, so that it meets whatever has hold of that one.
#define BREECH TILES(0.9)

// A bullet's way in one tick.
typedef struct {
    Fixed from, to, y;
} Flightpath;

// What bullets can meet besides the crowd's small bodies.
typedef struct {
    int32_t kinds[HORDE_KIND_COUNT];
    int32_t count;
    Fixed nearest; // nothing at all is met before here
} Bulky;

static void fire(World *world, int32_t soldier) {
    const Horde *horde = horde_of(world);
    const HordeObject *shooter = &horde_objects(world, HORDE_SOLDIER)[soldier];
    Placement placement = *objects_placement(&world->objects, HORDE_SOLDIER, soldier);
    placement.col = fixed_tile(world->camera + shooter->x);
    placement.row = (uint8_t)(shooter->y / TILE);

    // The first always goes straight. A second goes to the left or the right by turns.
    const Fixed aside = horde->made & 2 ? SPREAD_STEP : -SPREAD_STEP;
    const Fixed fan[SPREAD_LIMIT + 1] = {0, aside, -aside};
    for (int32_t nth = 0; nth <= horde->powers[POWER_SPREAD]; nth++) {
        const int32_t index = horde_make(world, HORDE_BULLET, placement);
        if (index != POOL_NONE) {
            horde_objects(world, HORDE_BULLET)[index] = (HordeObject){
                .x = (int32_t)(shooter->x - BREECH),
                .y = shooter->y,
                .step_x = BULLET_STEP,
                .step_y = (int32_t)fan[nth],
                .phase = PHASE_ACTIVE,
                .health = 1 + horde->powers[POWER_PIERCE],
                .harm = 1 + horde->powers[POWER_DAMAGE],
                .wait_ticks = RANGE_TILES,
            };
        }
    }
}

// Makes a body the `next` target if the bullet overtakes it after the `last`, and before any other.
static void consider(const World *world, const Flightpath *path, FoeName name, const Target *last,
                     Target *next) {
    const Point at = horde_map_position(world, name.kind, name.index);
    const Fixed reach = horde_kind_at(name.kind)->radius + HORDE_BULLET_KIND.radius;
    const Target target = {name, at.x};
    if (abs64(at.y - path->y) <= reach && at.x <= path->to &&
        at.x - target_object(world, name)->step_x > path->from && target_stands(world, name) &&
        (!target_exists(*last) || target_is_nearer(world, *last, target)) &&
        target_is_nearer(world, target, *next)) {
        *next = target;
    }
}

static Target find_target(const World *world, const Bulky *bulky, const Flightpath *path,
                          const Target *last) {
    Target next = NO_TARGET;
    const Fixed beside = TILE / 2 + FOE_TOP_STEP;
    const int64_t last_row = path->to + FOE_TOP_STEP < horde_state(world)->nearest_foe
                                 ? INT64_MIN
                                 : fixed_tile(path->y + beside);
    for (int64_t row = fixed_tile(path->y - beside); row <= last_row; row++) {
        const Span span = foes_between(world, (int32_t)row, path->from, path->to + FOE_TOP_STEP);
        for (int32_t body = span.first; body < span.end; body++) {
            consider(world, path, foes_name_of(world->crowd.bodies.tags[body]), last, &next);
        }
    }
    for (int32_t nth = 0; nth < bulky->count; nth++) {
        const int32_t kind = bulky->kinds[nth];
        for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
            consider(world, path, (FoeName){kind, i}, last, &next);
        }
    }
    return next;
}

static void pass_gates(const World *world, const Flightpath *path) {
    for (int32_t i = 0; i < objects_live(&world->objects, HORDE_GATE); i++) {
        const Placement *placement = objects_placement(&world->objects, HORDE_GATE, i);
        const Fixed x = placement->col * TILE + TILE / 2;
        HordeObject *gate = &horde_objects(world, HORDE_GATE)[i];
        if (x > path->from && x <= path->to && path->y >= placement->row * TILE &&
            path->y < (placement->row + placement->rows) * TILE && gate->phase != PHASE_DONE) {
            const int32_t *values = placement_thing(placement, world->level)->values;
            if (gate->harm / values[GATE_SHOTS] < values[GATE_RISE] &&
                ++gate->harm % values[GATE_SHOTS] == 0) {
                gate->flash_ticks = FLASH_TICKS;
            }
        }
    }
}

// Cuts the way short at the first rock that it enters. False if there is none.
static bool meet_rock(const World *world, Flightpath *path) {
    for (int64_t col = fixed_tile(path->from) + 1; col * TILE <= path->to; col++) {
        if (muster_rock(world, col) >> path->y / TILE & 1) {
            path->to = col * TILE;
            return true;
        }
    }
    return false;
}

// False once the bullet is spent.
static bool fly(World *world, const Bulky *bulky, HordeObject *bullet) {
    const Fixed from = world->camera - horde_state(world)->scroll + bullet->x;
    bullet->x += bullet->step_x;
    bullet->y += bullet->step_y;
    if (bullet->y < 0 || bullet->y >= world->level->height * TILE) {
        return false;
    }
    Flightpath path = {from, world->camera + bullet->x, bullet->y};
    const bool blocked = meet_rock(world, &path);

    for (Target target = NO_TARGET; bullet->health > 0 && path.to >= bulky->nearest;) {
        target = find_target(world, bulky, &path, &target);
        if (!target_exists(target)) {
            break;
        }
        target_wound(world, target.name, bullet->harm);
        bullet->health = horde_is_bulky(target.name.kind) ? 0 : bullet->health - 1;
        path.to = bullet->health == 0 ? target.distance : path.to;
    }
    pass_gates(world, &path);

    const bool stopped = blocked || bullet->health == 0;
    if (stopped && world->event_count < EVENT_LIMIT / 4) { // leaving room for what matters more
        world_emit(world, (Event){EVENT_STRIKE, HORDE_BULLET, .at = {path.to, path.y}});
    }
    return !stopped && --bullet->wait_ticks > 0;
}

static Bulky list_bulky(const World *world) {
    Bulky bulky = {.nearest = horde_state(world)->nearest_foe - FOE_TOP_STEP};
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        if ((foes_are_large(kind) || kind == HORDE_BARREL) &&
            objects_live(&world->objects, kind) > 0) {
            bulky.kinds[bulky.count++] = kind;
        }
    }
    for (int32_t i = 0; i < objects_live(&world->objects, HORDE_BARREL); i++) {
        bulky.nearest = min64(bulky.nearest, horde_map_position(world, HORDE_BARREL, i).x);
    }
    return bulky;
}

void bullets_fly(World *world) {
    HordeObject *soldiers = horde_objects(world, HORDE_SOLDIER);
    for (int32_t i = 0; i < horde_soldiers(world); i++) {
        if (--soldiers[i].wait_ticks <= 0) {
            soldiers[i].wait_ticks = squad_reload_ticks(horde_of(world)->powers);
            fire(world, i);
        }
    }

    const Bulky bulky = list_bulky(world);
    for (int32_t i = objects_live(&world->objects, HORDE_BULLET) - 1; i >= 0; i--) {
        if (!fly(world, &bulky, &horde_objects(world, HORDE_BULLET)[i])) {
            objects_recycle(&world->objects, HORDE_BULLET, i, WHY_SPENT);
        }
    }
}
