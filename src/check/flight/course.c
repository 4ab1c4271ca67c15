#include "check/flight/course.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

Game *course_ghost(const Level *level, Setup setup) {
    setup.numbers[SETUP_GHOST] = true;
    Game *game = game_new(level, &setup);
    game_start(game);
    return game;
}

Course course_begin(Game *ghost, int64_t until_col) {
    return (Course){.game = ghost, .until_col = until_col, .start = flight_of(&ghost->world)->bat};
}

// Fireflies are few at any one time, so one that was met lately is among the last listed.
static int32_t find_prize(Course *course, const Placement *placement) {
    for (int32_t i = course->prize_count - 1;
         i >= 0 && course->prizes[i].placement.col > placement->col - 4; i--) {
        if (placement_equals(&course->prizes[i].placement, placement)) {
            return i;
        }
    }
    APPEND(course->prizes, course->prize_count)->placement = *placement;
    return course->prize_count - 1;
}

static void note_brush(Course *course, int32_t kind, int32_t index, Fixed scroll) {
    const World *world = &course->game->world;
    const Placement *placement = objects_placement(&world->objects, kind, index);
    Brush brush = {.prize = -1, .row = placement->row, .col = placement->col};
    if (!flight_touch(world, kind, index, &brush.touch)) {
        return;
    }

    // Credit is given once, as the bat passes nearest, which is when the reach is widest.
    if (kind == FLIGHT_FIREFLY) {
        brush.prize = find_prize(course, placement);
        Prize *prize = &course->prizes[brush.prize];
        const Fixed past = flight_bat_x(world->camera) - (placement->col * TILE + TILE / 2);
        brush.counts = !prize->credited && 2 * past + scroll >= 0;
        prize->credited |= brush.counts;
    }
    *APPEND(course->brushes, course->brush_count) = brush;
}

bool course_extend(Course *course) {
    const World *world = &course->game->world;
    if (world->result != RESULT_RUNNING || world_player_col(world) >= course->until_col) {
        return false;
    }
    const Fixed before = world->camera;
    game_step(course->game, (Command){0});

    const int32_t first = course->brush_count;
    for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT; kind++) {
        const bool matters = kind == FLIGHT_FIREFLY || flight_kind_at(kind)->role == ROLE_HAZARD;
        for (int32_t i = 0; matters && i < objects_live(&world->objects, kind); i++) {
            if (flight_is_within(world, kind, i, flight_touch_range(flight_kind_at(kind)))) {
                note_brush(course, kind, i, world->camera - before);
            }
        }
    }
    *APPEND(course->beats, course->beat_count) =
        (Beat){flight_state(world)->air, world->camera, first, course->brush_count - first};
    return true;
}

void course_free(Course *course) {
    free(course->beats);
    free(course->brushes);
    free(course->prizes);
}

static const Brush *find_hazard(const Course *course, const Beat *beat, int32_t y) {
    for (int32_t i = beat->first_brush; i < beat->first_brush + beat->brush_count; i++) {
        const Brush *brush = &course->brushes[i];
        if (brush->prize < 0 && y >= brush->touch.top && y <= brush->touch.bottom) {
            return brush;
        }
    }
    return NULL;
}

bool course_fly(const Course *course, int32_t beat, Bat *bat, bool climbing) {
    return bat_move(bat, &course->beats[beat].air, climbing) != CONTACT_CRASH &&
           !find_hazard(course, &course->beats[beat], bat->y);
}

uint64_t course_hash(const Course *course, int32_t from, int32_t to) {
    uint64_t hash = hash_pair(to - from, 0);
    for (const Beat *beat = course->beats + from; beat < course->beats + to; beat++) {
        const Air *air = &beat->air;
        uint64_t sum = hash_pair((int64_t)air->rock_before << 32 | air->rock_after, air->ramps);
        for (int32_t row = 0; row < air->height; row++) {
            sum += air->wind[row] ? hash_pair(~row, air->wind[row]) : 0;
        }
        for (int32_t i = beat->first_brush; i < beat->first_brush + beat->brush_count; i++) {
            const Brush *brush = &course->brushes[i];
            sum += brush->prize < 0 ? hash_add(1, hash_pair(brush->touch.top, brush->touch.bottom))
                                    : 0;
        }
        hash = hash_add(hash, sum);
    }
    return hash;
}

Point course_obstacle(const Course *course, int32_t beat_index, int32_t y) {
    const Beat *beat = &course->beats[beat_index];
    const Brush *hazard = find_hazard(course, beat, y);
    if (hazard) {
        return (Point){hazard->col * TILE + TILE / 2, hazard->row * TILE + TILE / 2};
    }

    // Of the rows that the bat overlaps, the one with rock in it.
    int32_t row = y / STEPS_PER_TILE;
    for (int32_t side = -1; side <= 1 && !(beat->air.rock_after >> row & 1); side += 2) {
        const int32_t other =
            clamp32((y + side * BAT_HALF_STEPS) / STEPS_PER_TILE, 0, beat->air.height - 1);
        row = beat->air.rock_after >> other & 1 ? other : row;
    }
    const int64_t col = fixed_tile(flight_bat_x(beat->camera) + BAT_HURT_RADIUS - 1);
    return (Point){min64(col, course->game->world.length - 1) * TILE + TILE / 2,
                   row * TILE + TILE / 2};
}

void course_excerpt(Excerpt *excerpt, const Level *level, int32_t first, int32_t second,
                    Milli speed) {
    const int32_t count = second == ROUTE_END ? 1 : 2;
    excerpt->choices[0] = (Choice){.piece = first};
    excerpt->choices[1] = (Choice){.piece = second};
    excerpt->step =
        (RouteStep){ROUTE_PLAY, .plays = count, .choices = excerpt->choices, .choice_count = count};

    excerpt->level = *level;
    excerpt->level.route.steps = &excerpt->step;
    excerpt->level.route.step_count = 1;
    excerpt->level.speed = excerpt->level.top_speed = speed;
    excerpt->level.backdrop_count = 0;
}
