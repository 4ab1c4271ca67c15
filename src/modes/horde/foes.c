// The zombies' walk: down the road, round rock and each other, and at the squad once it is near.
#include "modes/horde/horde.h"

// A foe stops walking at this pressure, or those behind would stack on those in front.
enum { CRUSH = PRESSURE_ONE * 2 / 5 };

// The crowd's grid has a border of one tile, and reaches from the first of these behind the view to
// the second beyond it.
enum {
    GRID_BEHIND = 4,
    GRID_BEYOND = 4,
    GRID_WIDTH = GRID_BEHIND + HORDE_VIEW_COLUMNS + GRID_BEYOND
};

// One that has gone this far past the view's near edge is out of the game. No pool takes it back
// any sooner.
#define GONE_BEHIND TILES(1.2)

// After this much more scroll, even a boss has been taken back.
#define PASSING_DISTANCE TILES(3)

// From the squad: foes turn towards it within the first, and take up their own pace within the
// second. Until then they shuffle, and so arrive much as the map has them.
#define TURNING_DISTANCE TILES(17)
#define RUNNING_DISTANCE TILES(36)
#define TURNING_STEP TILES(1.1 / TICKS_PER_SECOND)
#define SHUFFLE_STEP TILES(0.25 / TICKS_PER_SECOND)
#define SIDESTEP TILES(3.0 / TICKS_PER_SECOND)
#define SWAY_STEP TILES(0.25 / TICKS_PER_SECOND)
#define BOSS_DISTANCE TILES(24)
#define BOSS_WEAVE_STEP TILES(2.2 / TICKS_PER_SECOND)
#define FOOT_RADIUS TILES(0.3) // by which every foe keeps from rock and the kerbs

enum { WEAVE_TICKS = SECONDS(7), SWAY_TICKS = 256 };

void foes_make_room(World *world) {
    int32_t room = 1;
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        room += horde_kind_at(kind)->part == PART_FOE ? world->objects.pools[kind].room : 0;
    }
    crowd_begin(&world->crowd, GRID_WIDTH, world->level->height + 2, room);
}

static void gather_kind(World *world, int32_t kind) {
    HordeState *state = world->state;
    HordeObject *foes = horde_objects(world, kind);
    const Fixed radius = horde_kind_at(kind)->radius;

    for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
        if (foes[i].phase != PHASE_ACTIVE) {
            continue;
        }
        const Point at = horde_map_position(world, kind, i);
        if (at.x < world->camera - GONE_BEHIND) {
            foes[i].phase = PHASE_DONE;
            foes[i].step_x = foes[i].step_y = 0;
            state->passed_by = world->camera + PASSING_DISTANCE;
            continue;
        }
        state->nearest_foe = min64(state->nearest_foe, at.x - radius);
        state->widest_foe = max64(state->widest_foe, radius);
        crowd_add(&world->crowd, (float)(at.x - state->origin) / (float)TILE,
                  (float)(at.y + TILE) / (float)TILE, (uint32_t)(i * KIND_LIMIT + kind));
    }
}

// A large foe pushes whatever is within its own radius, and only another as large pushes back.
static void shove(World *world, FoeName large) {
    Crowd *crowd = &world->crowd;
    const Point centre = horde_map_position(world, large.kind, large.index);
    const Fixed radius = horde_kind_at(large.kind)->radius;
    const Fixed far = 2 * radius;

    for (int64_t row = fixed_tile(centre.y - far); row <= fixed_tile(centre.y + far); row++) {
        const Span span = foes_between(world, (int32_t)row, centre.x - far, centre.x + far);
        for (int32_t body = span.first; body < span.end; body++) {
            const FoeName other = foes_name_of(crowd->bodies.tags[body]);
            const Fixed other_radius = horde_kind_at(other.kind)->radius;
            const Point at = horde_map_position(world, other.kind, other.index);
            const Point away = {at.x - centre.x, at.y - centre.y};
            const Fixed square = point_square_between(at, centre);
            const Fixed touching = radius + other_radius;
            if (other_radius <= radius && square > 0 && square < touching * touching) {
                const Fixed distance = max64(fixed_root(square), 1);
                const int64_t push = (touching - distance) * PUSH_TILE / TILE;
                crowd->pushes.x[body] += (int32_t)(push * away.x / distance);
                crowd->pushes.y[body] += (int32_t)(push * away.y / distance);
            }
        }
    }
}

static void shove_all(World *world) {
    const Crowd *crowd = &world->crowd;
    bool large[HORDE_KIND_COUNT];
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        large[kind] = foes_are_large(kind);
    }
    for (int32_t body = 0; body < crowd->count; body++) {
        if (large[foes_name_of(crowd->bodies.tags[body]).kind]) {
            crowd->pushes.x[body] = crowd->pushes.y[body] = crowd->pushes.pressure[body] = 0;
        }
    }
    for (int32_t body = 0; body < crowd->count; body++) {
        if (large[foes_name_of(crowd->bodies.tags[body]).kind]) {
            shove(world, foes_name_of(crowd->bodies.tags[body]));
        }
    }
}

static Fixed limit(Fixed value, Fixed most) {
    return clamp64(value, -most, most);
}

// The rock in the columns that a foot overlaps.
static uint32_t rock_beside(const World *world, Fixed x) {
    const Fixed origin = horde_state(world)->origin;
    const int64_t first = origin / TILE;
    return muster_rock(world, first + (x - FOOT_RADIUS - origin) / TILE) |
           muster_rock(world, first + (x + FOOT_RADIUS - 1 - origin) / TILE);
}

static bool treads_on(uint32_t rock, Fixed y) {
    return (rock >> (y - FOOT_RADIUS) / TILE | rock >> (y + FOOT_RADIUS - 1) / TILE) & 1;
}

// Within the fight it holds its place in the view, less its own pace.
static Point drive_boss(const World *world, Point at, Fixed pace) {
    const HordeState *state = world->state;
    const Fixed ahead = at.x - world->camera - SQUAD_X;
    if (ahead > BOSS_DISTANCE || world->ghost) {
        return (Point){ahead > RUNNING_DISTANCE ? -min64(pace, SHUFFLE_STEP) : -pace, 0};
    }
    const Fixed road = world->level->height * TILE;
    const Fixed side =
        state->horde.clock % WEAVE_TICKS < WEAVE_TICKS / 2 ? road / 5 : road - road / 5;
    const Fixed goal = ahead < TURNING_DISTANCE / 2 ? state->horde.y : side;
    return (Point){state->scroll - pace, limit(goal - at.y, BOSS_WEAVE_STEP)};
}

static Point drive(const World *world, Point at, Fixed pace, uint32_t character) {
    const Horde *horde = horde_of(world);
    const Fixed ahead = at.x - world->camera - SQUAD_X;
    pace = ahead > RUNNING_DISTANCE ? min64(pace, SHUFFLE_STEP) : pace;

    // Each has a pace of its own, within an eighth, and lurches from side to side.
    Point step = {-(pace * (224 + (character >> 16 & 63)) >> 8), 0};
    if (ahead < TURNING_DISTANCE && !world->ghost) {
        step.y = limit(horde->y - at.y, TURNING_STEP + pace / 4);
    } else if (pace > 0) {
        step.y =
            ((uint32_t)horde->clock + (character >> 24)) & SWAY_TICKS / 2 ? SWAY_STEP : -SWAY_STEP;
    }

    const uint32_t rock = rock_beside(world, at.x - TILE / 2);
    if (treads_on(rock, at.y)) {
        const Fixed gap = muster_nearest_gap(world, rock, at.y);
        step.y = limit(fixed_tile(gap) * TILE + TILE / 2 - at.y, SIDESTEP);
    }
    return step;
}

// Across the road and then along it, and neither if that would be into rock.
static Point keep_off_rock(const World *world, Point at, Point step) {
    const uint32_t here = rock_beside(world, at.x);
    if (treads_on(here, at.y)) {
        return step;
    }
    step.y = treads_on(here, at.y + step.y) ? 0 : step.y;
    step.x = treads_on(rock_beside(world, at.x + step.x), at.y + step.y) ? 0 : step.x;
    return step;
}

static Point choose_step(const World *world, int32_t body, FoeName name, Point at) {
    const HordeState *state = world->state;
    const Pushes *pushes = &world->crowd.pushes;
    const Placement *placement = objects_placement(&world->objects, name.kind, name.index);
    const Fixed pace = placement_thing(placement, world->level)->values[FOE_PACE];
    const bool is_boss = horde_kind_at(name.kind)->foe.is_boss;

    Point step =
        is_boss ? drive_boss(world, at, pace) : drive(world, at, pace, horde_character(placement));
    if (horde_objects(world, name.kind)[name.index].wait_ticks > 0) {
        step.x = state->scroll; // it has hold of the squad
    }
    const int64_t freedom = CRUSH - min32(pushes->pressure[body], CRUSH);
    const Fixed carried = max64(step.x, 0);
    step.x = carried + limit((step.x - carried) * freedom / CRUSH +
                                 pushes->x[body] * TILE / PUSH_TILE / PUSH_SHARE,
                             FOE_TOP_STEP);
    step.y = limit(step.y * freedom / CRUSH + pushes->y[body] * TILE / PUSH_TILE / PUSH_SHARE,
                   FOE_TOP_STEP);

    // Nothing goes off the road, nor back past the muster line, beyond which rock is not known.
    const Fixed road = world->level->height * TILE;
    step.x = min64(step.x, state->rank * TILE / 2 - at.x);
    step.y = clamp64(step.y, FOOT_RADIUS - at.y, road - FOOT_RADIUS - at.y);
    return is_boss ? step : keep_off_rock(world, at, step);
}

static void walk(World *world, int32_t body) {
    const FoeName name = foes_name_of(world->crowd.bodies.tags[body]);
    const Point at = horde_map_position(world, name.kind, name.index);
    const Point step = choose_step(world, body, name, at);

    HordeObject *foe = &horde_objects(world, name.kind)[name.index];
    foe->step_x = (int32_t)step.x;
    foe->step_y = (int32_t)step.y;
    foe->x = (int32_t)min64(foe->x + step.x, INT32_MAX);
    foe->y += foe->step_y;
    foe->wait_ticks -= foe->wait_ticks > 0;
    foe->flash_ticks -= foe->flash_ticks > 0;
    objects_shift(&world->objects, name.kind, name.index, step.x);
}

void foes_walk(World *world) {
    HordeState *state = world->state;
    state->origin = (fixed_tile(world->camera) - GRID_BEHIND) * TILE;
    state->nearest_foe = INT64_MAX;
    state->widest_foe = 0;
    foes_make_room(world);
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        if (horde_kind_at(kind)->part == PART_FOE) {
            gather_kind(world, kind);
        }
    }
    if (world->crowd.next_count == 0) {
        return;
    }

    crowd_sort(&world->crowd, NULL);
    crowd_separate(&world->crowd);
    if (state->widest_foe > TILE / 2) {
        shove_all(world);
    }
    for (int32_t body = 0; body < world->crowd.count; body++) {
        walk(world, body);
    }
}
