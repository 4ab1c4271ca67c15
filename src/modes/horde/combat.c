// Bullets and bites.
//
// A bullet strikes a body in the tick in which it overtakes that body's middle. That happens once
// for each, however fast either goes, so nothing is passed through and nothing is struck twice.
#include "modes/horde/horde.h"

#define BITE_REACH TILES(0.35)
#define SPREAD_STEP TILES(0.045) // a tick, between two bullets of a fan

// A bullet begins this far behind its soldier, so that it meets whatever has hold of that one.
#define BREECH TILES(0.9)

// A bullet's way in one tick.
typedef struct {
    Fixed from, to, y;
} Flightpath;

typedef struct {
    FoeName name; // or a barrel's
    Fixed x;
} Target;

// What bullets can meet besides the crowd's small bodies.
typedef struct {
    int32_t kinds[KIND_LIMIT];
    int32_t count;
    Fixed nearest; // nothing at all is met before here
} Bulky;

static void fire(World *world, int32_t soldier) {
    Horde *horde = horde_of(world);
    const HordeObject *shooter = &horde_objects(world, HORDE_SOLDIER)[soldier];
    Placement placement = *objects_placement(&world->objects, HORDE_SOLDIER, soldier);
    placement.col = fixed_tile(world->camera + shooter->x);
    placement.row = (uint8_t)(shooter->y / TILE);

    // The first always goes straight. A second goes to the left or the right by turns.
    const int32_t side = horde->made & 2 ? 1 : -1;
    for (int32_t nth = 0; nth <= horde->powers[POWER_SPREAD]; nth++) {
        placement.member = horde->made = (horde->made + 1) & INT32_MAX / 2;
        const int32_t index = objects_make(&world->objects, HORDE_BULLET, placement);
        if (index != POOL_NONE) {
            horde_objects(world, HORDE_BULLET)[index] = (HordeObject){
                .x = (int32_t)(shooter->x - BREECH),
                .y = shooter->y,
                .step_x = BULLET_STEP,
                .step_y = (int32_t)((nth == 0   ? 0
                                     : nth == 1 ? side
                                                : -side) *
                                    SPREAD_STEP),
                .phase = PHASE_ACTIVE,
                .health = 1 + horde->powers[POWER_PIERCE],
                .harm = 1 + horde->powers[POWER_DAMAGE],
                .wait_ticks = RANGE_TILES,
            };
        }
    }
}

static HordeObject *object_named(const World *world, FoeName name) {
    return &horde_objects(world, name.kind)[name.index];
}

static bool is_ahead_of(const World *world, Target first, Target second) {
    if (first.x != second.x) {
        return first.x < second.x;
    }
    return horde_precedes(objects_placement(&world->objects, first.name.kind, first.name.index),
                          objects_placement(&world->objects, second.name.kind, second.name.index));
}

static bool is_standing(const World *world, FoeName name) {
    const HordeObject *object = object_named(world, name);
    return name.kind == HORDE_BARREL
               ? object->harm < horde_values(world, name.kind, name.index)[BARREL_HEALTH]
               : object->phase == PHASE_ACTIVE && object->health > 0;
}

// Makes a body the `next` target if the bullet overtakes it after the `last`, and before any other.
static void consider(const World *world, const Flightpath *path, FoeName name, const Target *last,
                     Target *next) {
    const Point at = horde_map_position(world, name.kind, name.index);
    const Fixed reach = horde_kind_at(name.kind)->radius + HORDE_BULLET_KIND.radius;
    const Target target = {name, at.x};
    if (abs64(at.y - path->y) <= reach && at.x <= path->to &&
        at.x - object_named(world, name)->step_x > path->from && is_standing(world, name) &&
        (last->name.index < 0 || is_ahead_of(world, *last, target)) &&
        (next->name.index < 0 || is_ahead_of(world, target, *next))) {
        *next = target;
    }
}

static Target find_target(const World *world, const Bulky *bulky, const Flightpath *path,
                          const Target *last) {
    Target next = {.name.index = -1};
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

static void wound(const World *world, FoeName name, int32_t harm) {
    HordeObject *object = object_named(world, name);
    object->flash_ticks = FLASH_TICKS;
    if (name.kind == HORDE_BARREL) {
        object->harm += harm;
    } else {
        object->health = max32(object->health - harm, 0);
    }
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

    for (Target target = {.name.index = -1}; bullet->health > 0 && path.to >= bulky->nearest;) {
        target = find_target(world, bulky, &path, &target);
        if (target.name.index < 0) {
            break;
        }
        wound(world, target.name, bullet->harm);
        bullet->health =
            horde_kind_at(target.name.kind)->radius > TILE / 2 ? 0 : bullet->health - 1;
        path.to = bullet->health == 0 ? target.x : path.to;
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

void combat_shoot(World *world) {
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

// The nearest hungry foe that can reach a soldier, if any.
static Target find_biter(const World *world, Point soldier) {
    Target nearest = {.name.index = -1};
    const Fixed far = HORDE_BOSS_KIND.radius + BITE_REACH + TILE;
    for (int64_t row = fixed_tile(soldier.y - far); row <= fixed_tile(soldier.y + far); row++) {
        const Span span = foes_between(world, (int32_t)row, soldier.x - far, soldier.x + far);
        for (int32_t body = span.first; body < span.end; body++) {
            const FoeName name = foes_name_of(world->crowd.bodies.tags[body]);
            const Point at = horde_map_position(world, name.kind, name.index);
            const Point away = {at.x - soldier.x, at.y - soldier.y};
            const Fixed reach = horde_kind_at(name.kind)->radius + BITE_REACH;
            const Target target = {name, away.x * away.x + away.y * away.y};
            if (target.x <= reach * reach && object_named(world, name)->wait_ticks <= 1 &&
                is_standing(world, name) &&
                (nearest.name.index < 0 || is_ahead_of(world, target, nearest))) {
                nearest = target;
            }
        }
    }
    return nearest;
}

static void end_game(World *world, Ending ending, int32_t kind, Fixed y) {
    Horde *horde = horde_of(world);
    if (horde->ending == ENDING_NONE ||
        (horde->ending == (int32_t)ending &&
         (y != horde->ended_y ? y < horde->ended_y : kind < horde->ended_by))) {
        horde->ending = (int32_t)ending;
        horde->ended_by = kind;
        horde->ended_y = (int32_t)y;
    }
}

// A soldier hits back as hard as two bullets.
void combat_bite(World *world) {
    Horde *horde = horde_of(world);
    const Fixed nearest = horde_state(world)->nearest_foe;
    for (int32_t i = horde_soldiers(world) - 1; i >= 0; i--) {
        HordeObject *soldier = &horde_objects(world, HORDE_SOLDIER)[i];
        const Point at = {world->camera + soldier->x, soldier->y};
        const FoeName biter = at.x + BITE_REACH + FOE_TOP_STEP < nearest
                                  ? (FoeName){0, -1}
                                  : find_biter(world, at).name;
        if (biter.index < 0) {
            continue;
        }

        object_named(world, biter)->wait_ticks = horde_kind_at(biter.kind)->foe.bite_ticks + 1;
        wound(world, biter, 2 * (1 + horde->powers[POWER_DAMAGE]));
        soldier->flash_ticks = FLASH_TICKS;
        if (!world->invincible && --soldier->health == 0) {
            tally_add(&horde->eaten, 1);
            world_emit(world, (Event){EVENT_KILL, HORDE_SOLDIER, .at = at});
            objects_recycle(&world->objects, HORDE_SOLDIER, i, WHY_EATEN);
        }
        if (horde_soldiers(world) == 0) {
            end_game(world, ENDING_EATEN, biter.kind, at.y);
        }
    }
}

static void burst(World *world, int32_t barrel) {
    const Point centre = horde_map_position(world, HORDE_BARREL, barrel);
    const int32_t *values = horde_values(world, HORDE_BARREL, barrel);
    const Fixed blast = fixed_from_milli(values[BARREL_BLAST]);
    for (int32_t body = 0; blast > 0 && body < world->crowd.count; body++) {
        const FoeName name = foes_name_of(world->crowd.bodies.tags[body]);
        const Point at = horde_map_position(world, name.kind, name.index);
        const Point away = {at.x - centre.x, at.y - centre.y};
        const Fixed reach = blast + horde_kind_at(name.kind)->radius;
        if (away.x * away.x + away.y * away.y <= reach * reach) {
            wound(world, name, values[BARREL_HEALTH]);
        }
    }

    const Placement placement = *objects_placement(&world->objects, HORDE_BARREL, barrel);
    world_emit(world, (Event){EVENT_BURST, HORDE_BARREL, centre, values[BARREL_BLAST]});
    objects_recycle(&world->objects, HORDE_BARREL, barrel, WHY_KILLED);
    rewards_release(world, &placement);
}

static void clear_foes(World *world, int32_t kind) {
    Horde *horde = horde_of(world);
    for (int32_t i = objects_live(&world->objects, kind) - 1; i >= 0; i--) {
        const HordeObject *foe = &horde_objects(world, kind)[i];
        if (foe->phase != PHASE_ACTIVE) {
            continue;
        }
        const Point at = horde_map_position(world, kind, i);
        if (foe->health == 0) {
            const uint32_t character = horde_character(objects_placement(&world->objects, kind, i));
            tally_add(&horde->kills, 1);
            tally_add(&horde->score, horde_kind_at(kind)->foe.points);
            world_emit(world, (Event){EVENT_KILL, kind, at, (int32_t)(character & INT32_MAX)});
            objects_recycle(&world->objects, kind, i, WHY_KILLED);
        } else if (at.x <= world->camera && world->invincible) {
            objects_recycle(&world->objects, kind, i, WHY_LEFT);
        } else if (at.x <= world->camera) {
            end_game(world, ENDING_BREACH, kind, at.y);
        }
    }
}

void combat_clear(World *world) {
    for (int32_t i = objects_live(&world->objects, HORDE_BARREL) - 1; i >= 0; i--) {
        if (!is_standing(world, (FoeName){HORDE_BARREL, i})) {
            burst(world, i);
        }
    }
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        if (horde_kind_at(kind)->part == PART_FOE) {
            clear_foes(world, kind);
        }
    }
}
