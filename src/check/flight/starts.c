// A player who has just pressed the button needs a moment to take the level in. These warnings are
// for the places where a flight begins that do not give one.
#include "check/flight/solve.h"

#include "base/memory.h"
#include "base/progress.h"
#include "check/flight/search.h"

#include <inttypes.h>
#include <stdlib.h>

// Flying level must be safe for the first of these, and some way of flying for the second.
enum { REACTION_TICKS = SECONDS(1) / 2, ESCAPE_TICKS = SECONDS(1) };

typedef struct {
    Search *search;
    Problems *problems;
    Game *scratch;
} Lint;

// How long a bat that tries to hold its height goes unhit.
static int32_t fly_level(const Course *course, int32_t y) {
    Bat bat = {.y = y};
    int32_t beat = 0;
    while (beat < course->beat_count &&
           course_fly(course, beat, &bat, bat.y + 3 * bat.velocity > y)) {
        beat++;
    }
    return beat;
}

// `ghost` stands where a flight begins, and `place` is what puts the bat at height `y` there.
static void check_beginning(Lint *lint, const Game *ghost, int32_t y, Place place,
                            const char *what) {
    game_copy(lint->scratch, ghost);
    Course course = course_begin(lint->scratch, ENDLESS);
    while (course.beat_count < ESCAPE_TICKS && course_extend(&course)) {
    }

    const int32_t unhit = fly_level(&course, y);
    Point obstacle;
    if (unhit < course.beat_count &&
        !search_from(lint->search, &course, (Bat){.y = y}, ESCAPE_TICKS, &obstacle)) {
        const Place hit = solver_place(course.game, obstacle);
        problems_warn(lint->problems, place,
                      "this %s leads straight into a hit: no flight from it gets past line %d, "
                      "column %d",
                      what, hit.line, hit.column);
    } else if (unhit < min32(course.beat_count, REACTION_TICKS)) {
        problems_warn(lint->problems, place,
                      "this %s leads straight into a hit: flying level, the bat is hit after %d ms",
                      what, (unhit + 1) * 1000 / TICKS_PER_SECOND);
    }
    course_free(&course);
}

static void check_checkpoints(Lint *lint, Game *ghost, int64_t columns) {
    const World *world = &ghost->world;
    while (world_player_col(world) < columns - 1 && !progress_interrupted()) {
        game_step(ghost, (Command){0});
        for (int32_t i = 0;
             world->at_checkpoint && i < objects_live(&world->objects, FLIGHT_CHECKPOINT); i++) {
            const Placement *gate = objects_placement(&world->objects, FLIGHT_CHECKPOINT, i);
            if (gate->col == world_player_col(world)) {
                progress_report("checking checkpoints: column", gate->col, world->length);
                check_beginning(lint, ghost, bat_y_between(gate->row, gate->rows),
                                placement_place(gate, world->level), "checkpoint");
            }
        }
    }
}

static Game *open_ghost(Lint *lint, const Level *level) {
    Setup setup = setup_default();
    setup.luck = LUCK_ALL_APPEAR;
    Game *ghost = course_ghost(level, setup);
    lint->scratch = game_clone(ghost);
    return ghost;
}

static void close_ghost(Lint *lint, Game *ghost) {
    game_free(lint->scratch);
    game_free(ghost);
}

void flight_lint_starts(const Level *level, Problems *problems) {
    Lint lint = {.search = search_new(0), .problems = problems};
    Game *ghost = open_ghost(&lint, level);
    const int32_t y = flight_of(&ghost->world)->bat.y;
    const Column *column = stream_player_column(&ghost->stream, ghost->world.camera);
    check_beginning(&lint, ghost, y, column_tile_place(column, level, y / STEPS_PER_TILE), "start");
    close_ghost(&lint, ghost);

    // Each piece is flown once, however often the route plays it.
    Excerpt *excerpt = memory_new(1, sizeof *excerpt);
    for (int32_t piece = 0; piece < level->route.piece_count; piece++) {
        if (level->route.pieces[piece].used &&
            (level->route.pieces[piece].traits & KIND_LANDMARK)) {
            course_excerpt(excerpt, level, piece, route_sure_follower(&level->route, piece),
                           level->speed);
            excerpt->level.top_speed = level->top_speed;
            ghost = open_ghost(&lint, &excerpt->level);
            check_checkpoints(&lint, ghost, level->route.pieces[piece].width);
            close_ghost(&lint, ghost);
        }
    }
    free(excerpt);
    search_free(lint.search);
}
