#include "modes/flight/flight.h"

#include "base/hash.h"

#include <stdlib.h>

#define MAGNET_RADIUS TILES(5)
#define MAGNET_PULL TILES(0.035) // a tick faster with every tick of pulling

static Flight *changing(World *world) {
    return &((FlightState *)world->state)->flight;
}

static void emit_at_bat(World *world, FlightEvent type, int32_t kind) {
    world_emit(world, (Event){(int32_t)type, kind, .at = flight_bat_centre(world)});
}

static void resume(World *world) {
    Flight *flight = changing(world);
    flight->bat = (Bat){.y = flight->resume_y};
    flight->climbing = false;
    flight->hearts = HEART_LIMIT;
    flight->grace_ticks = 0;
    flight->sonar_age = SONAR_AGE_LIMIT;
}

// For a level that marks no start: half height, unless that is in rock.
static int32_t usual_start_y(const Air *air) {
    const int32_t middle = bat_y_between(0, air->height);
    const uint32_t middle_rows = UINT32_C(1) << (air->height - 1) / 2 | UINT32_C(1)
                                                                            << air->height / 2;
    return air->rock_after & middle_rows ? bat_nearest_gap(middle, air->rock_after, air->height)
                                         : middle;
}

static void start(World *world, const Start *mark) {
    FlightState *state = world->state;
    *state = (FlightState){.air.height = world->level->height,
                           .rock_col = world_player_col(world) - COUNT_OF(state->rock)};
    flight_sense_air(world);
    state->flight.resume_y =
        mark->row >= 0 ? bat_y_between(mark->row, 1) : usual_start_y(&state->air);
    resume(world);
}

// A bat that the new text puts in rock is moved clear of it.
static void carry_over(World *world, const World *before) {
    Flight *flight = changing(world);
    const Air *air = &flight_state(world)->air;
    *flight = *flight_of(before);
    if (air->rock_after >> (flight->bat.y / STEPS_PER_TILE) & 1) {
        flight->bat.y = bat_nearest_gap(flight->bat.y, air->rock_after, air->height);
    }
}

static void count_down(int32_t *ticks) {
    *ticks -= *ticks > 0;
}

static void run_timers(Flight *flight) {
    count_down(&flight->grace_ticks);
    count_down(&flight->magnet_ticks);
    count_down(&flight->glow_ticks);
    count_down(&flight->slow_ticks);
    count_down(&flight->light);
    count_down(&flight->combo_ticks);
    if (flight->combo_ticks == 0) {
        flight->combo = 0;
    }
    flight->sonar_age += flight->sonar_age < SONAR_AGE_LIMIT;
}

static void hurt(World *world, int32_t kind) {
    Flight *flight = changing(world);
    if (flight->grace_ticks > 0) {
        return;
    }
    flight->grace_ticks = GRACE_TICKS;
    tally_add(&flight->hits, 1);
    flight->hit_by = kind;
    if (flight->shield) {
        flight->shield = false;
        emit_at_bat(world, EVENT_SHIELD_BREAK, kind);
        return;
    }

    flight->combo = flight->combo_ticks = 0;
    emit_at_bat(world, EVENT_HURT, kind);
    if (!world->invincible && --flight->hearts == 0) {
        world->result = RESULT_LOST;
    }
}

static void move_bat(World *world) {
    Flight *flight = changing(world);
    Air air = flight_state(world)->air;
    if (world->ghost) {
        air.rock_before = air.rock_after = 0;
    }

    const Contact contact = bat_move(&flight->bat, &air, flight->climbing);
    if (contact == CONTACT_CRASH) {
        hurt(world, FLIGHT_ROCK);
    } else if (contact != CONTACT_NONE) {
        emit_at_bat(world, EVENT_SKIM, FLIGHT_ROCK);
    }
}

// A firefly that has felt the magnet keeps pace with the scroll and closes in until it is eaten.
static void pull_fireflies(World *world, Fixed scroll) {
    Objects *objects = &world->objects;
    const Point bat = flight_bat_centre(world);
    for (int32_t i = 0; i < objects_live(objects, FLIGHT_FIREFLY); i++) {
        FlightObject *firefly = objects_state(objects, FLIGHT_FIREFLY, i);
        if (firefly->pulled_ticks == 0 && flight_of(world)->magnet_ticks == 0) {
            continue;
        }
        const Placement *placement = objects_placement(objects, FLIGHT_FIREFLY, i);
        const Point at = flight_stance(world->level, placement, firefly, world->camera).centre;
        const Point gap = {bat.x - at.x - scroll, bat.y - at.y};
        const Fixed square = gap.x * gap.x + gap.y * gap.y;
        if (firefly->pulled_ticks == 0 && square > MAGNET_RADIUS * MAGNET_RADIUS) {
            continue;
        }

        const Fixed distance = max64(fixed_root(square), 1);
        const Fixed stride = min64(++firefly->pulled_ticks * MAGNET_PULL, distance);
        firefly->step_x = (int32_t)(scroll + gap.x * stride / distance);
        firefly->step_y = (int32_t)(gap.y * stride / distance);
        firefly->x += firefly->step_x;
        firefly->y += firefly->step_y;
        objects_shift(objects, FLIGHT_FIREFLY, i, firefly->step_x);
    }
}

static void collect(World *world, int32_t kind, int32_t index) {
    const Placement *placement = objects_placement(&world->objects, kind, index);
    flight_kind_at(kind)->collect(changing(world),
                                  placement_thing(placement, world->level)->values);
    world_emit(world, (Event){EVENT_COLLECT, kind, .at = world_extent(world, kind, index).centre});
    objects_recycle(&world->objects, kind, index, WHY_EATEN);
}

static void touch_kind(World *world, int32_t kind, Role role) {
    const int32_t y = flight_of(world)->bat.y;
    const Fixed range = flight_touch_range(flight_kind_at(kind));
    for (int32_t i = objects_live(&world->objects, kind) - 1; i >= 0; i--) {
        Touch touch;
        if (!flight_is_within(world, kind, i, range) || !flight_touch(world, kind, i, &touch) ||
            y < touch.top || y > touch.bottom) {
            continue;
        }
        if (role == ROLE_HAZARD) {
            hurt(world, kind);
        } else {
            collect(world, kind, i);
        }
    }
}

static void touch_things(World *world) {
    for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT && world->result == RESULT_RUNNING; kind++) {
        if (objects_live(&world->objects, kind) > 0) {
            const Role role = flight_kind_at(kind)->role;
            if (role == ROLE_HAZARD || role == ROLE_PICKUP) {
                touch_kind(world, kind, role);
            }
        }
    }
}

// A checkpoint counts at any height. Where a column has several, a retry starts from the one that
// the bat passed nearest.
static void pass_checkpoints(World *world, int64_t col) {
    Flight *flight = changing(world);
    for (int32_t i = 0; i < objects_live(&world->objects, FLIGHT_CHECKPOINT); i++) {
        const Placement *gate = objects_placement(&world->objects, FLIGHT_CHECKPOINT, i);
        if (gate->col != col) {
            continue;
        }
        ((FlightObject *)objects_state(&world->objects, FLIGHT_CHECKPOINT, i))->lit = true;
        world_emit(world, (Event){EVENT_CHECKPOINT, FLIGHT_CHECKPOINT,
                                  .at = world_extent(world, FLIGHT_CHECKPOINT, i).centre});

        const int32_t y = bat_y_between(gate->row, gate->rows);
        const int32_t nearer = abs(flight->resume_y - flight->bat.y) - abs(y - flight->bat.y);
        if (!world->at_checkpoint || nearer > 0 || (nearer == 0 && y < flight->resume_y)) {
            flight->resume_y = y;
        }
        world->at_checkpoint = true;
    }
}

static void step(World *world, Command command) {
    Flight *flight = changing(world);
    run_timers(flight);
    flight->climbing = (command.buttons & BUTTON_CLIMB) != 0;
    if ((command.buttons & BUTTON_SONAR) && flight->sonar_age >= SONAR_RECHARGE_TICKS) {
        flight->sonar_age = 0;
        flight->sonar_y = flight->bat.y;
        emit_at_bat(world, EVENT_SONAR, 0);
    }

    const Fixed scroll = world->column->settings.speed;
    world->camera += scroll;
    flight_sense_air(world);
    move_bat(world);
    if (!world->ghost) {
        pull_fireflies(world, scroll);
        touch_things(world);
    }

    const int64_t col = world_player_col(world);
    if (world->result != RESULT_RUNNING || col == world->column->col) {
        return;
    }
    if (col >= world->length) {
        world->result = RESULT_WON;
    } else {
        pass_checkpoints(world, col);
    }
}

static uint64_t hash(const World *world) {
    return hash_words(0, flight_of(world), sizeof(Flight));
}

static int32_t list_figures(const World *world, Figure figures[FIGURE_LIMIT]) {
    const Flight *flight = flight_of(world);
    int32_t count = 0;
    figures[count++] = (Figure){"hearts", flight->hearts};
    figures[count++] = (Figure){"hits", flight->hits};
    figures[count++] = (Figure){"fireflies", flight->fireflies};
    figures[count++] = (Figure){"best_combo", flight->best_combo};
    figures[count++] = (Figure){"score", flight->score};
    return count;
}

#define KIND_ADDRESS(name) &name##_KIND.kind,
static const Kind *const KINDS[FLIGHT_KIND_COUNT] = {FLIGHT_KINDS(KIND_ADDRESS)};

static const char *const PLACES[] = {"cave", "wood", "belfry", NULL};

const Mode FLIGHT_MODE = {
    .vocabulary =
        {
            .name = "flight",
            .kinds = KINDS,
            .kind_count = FLIGHT_KIND_COUNT,
            .places = PLACES,
            .speed = MILLI(8),
            .view_columns = FLIGHT_VIEW_COLUMNS,
            .player_column = FLIGHT_BAT_COLUMN,
            .object_size = sizeof(FlightObject),
        },
    .rules = 1,
    .buttons = {"climb", "sonar"},
    .state_size = sizeof(FlightState),
    .start = start,
    .step = step,
    .resume = resume,
    .carry_over = carry_over,
    .hash = hash,
    .extent = flight_extent,
    .figures = list_figures,
};
