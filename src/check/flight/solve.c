#include "check/flight/solve.h"

#include "base/memory.h"
#include "base/progress.h"
#include "check/flight/joins.h"

#include <inttypes.h>
#include <stdlib.h>

enum { NAMED_PRIZE_LIMIT = 20 };

static bool flies_with_no_input(const Course *course) {
    Bat bat = course->start;
    int32_t beat = 0;
    while (beat < course->beat_count && course_fly(course, beat, &bat, false)) {
        beat++;
    }
    return beat == course->beat_count;
}

// The search only proposes. The real game has the last word.
static bool confirm(const Level *level, const Request *request, Solution *solution) {
    Game *game = game_new(level, &request->setup);
    game_start(game);
    for (int64_t tick = 0; tick < solution->ticks; tick++) {
        game_step(game, solution->strides[tick].command);
    }
    const Flight *flight = flight_of(&game->world);
    solution->collected = flight->fireflies;
    solution->whole = game->world.result == RESULT_WON;
    solution->end = flight_bat_centre(&game->world);
    const bool unhit = flight->hits == 0;
    game_free(game);
    return unhit;
}

static void report_prizes(const Course *course, const bool *reachable, Solution *solution,
                          Problems *problems) {
    for (int32_t i = 0; i < course->prize_count; i++) {
        const Placement *placement = &course->prizes[i].placement;
        // One that the flight's end cuts short is not counted against the level.
        if (!reachable[i] && placement->col >= course->until_col) {
            continue;
        }
        solution->prizes++;
        if (!reachable[i] && ++solution->unreachable <= NAMED_PRIZE_LIMIT) {
            problems_note(problems, placement_place(placement, course->game->world.level),
                          "no unhit flight reaches this firefly without a magnet");
        }
    }
}

static void find_best_flight(Search *search, const Course *course, const Request *request,
                             Solution *solution, Problems *problems) {
    const Level *level = course->game->world.level;
    solution->ticks = course->beat_count;
    solution->strides = memory_new((size_t)course->beat_count, sizeof *solution->strides);
    bool *reachable = memory_new((size_t)course->prize_count, sizeof *reachable);
    search_best_flight(search, course, solution->strides, reachable);

    if (!search->stopped && !confirm(level, request, solution)) {
        problems_error(problems, NOWHERE,
                       "the solver's flight was hit in the real game; please report this level");
    } else if (!search->stopped) {
        solution->verdict = VERDICT_WON;
        solution->needs_no_input = flies_with_no_input(course);
        report_prizes(course, reachable, solution, problems);
    }
    free(reachable);
}

static void measure_slack(Search *search, const Course *course, Solution *solution) {
    const int32_t slack = search_slack(search, course, &solution->tightest);
    if (!search->stopped) {
        solution->slack_ticks = slack;
        solution->tightest_place =
            slack < SLACK_LIMIT_TICKS ? course_place(course, solution->tightest) : NOWHERE;
    }
}

// A level with no choices but with chance things was solved for one seed. Another could be worse.
static void try_worst_luck(Search *search, const Level *level, const Request *request,
                           int64_t until_col, Problems *problems) {
    Setup setup = request->setup;
    setup.luck = LUCK_ALL_APPEAR;
    Game *ghost = course_ghost(level, setup);
    Course course = course_begin(ghost, until_col);
    Point obstacle;
    if (!search_from(search, &course, course.start, INT32_MAX, &obstacle)) {
        problems_warn(problems, course_place(&course, obstacle),
                      "with a seed that makes everything appear, every flight is hit by here");
    }
    course_free(&course);
    game_free(ghost);
}

static void solve_seed(Search *search, const Level *level, const Request *request,
                       int64_t until_col, Solution *solution, Problems *problems) {
    Game *ghost = course_ghost(level, request->setup);
    Course course = course_begin(ghost, until_col);
    if (!search_from(search, &course, course.start, INT32_MAX, &solution->end)) {
        solution->verdict = VERDICT_IMPOSSIBLE;
        solution->end_place = course_place(&course, solution->end);
        problems_error(problems, solution->end_place,
                       "impossible: every flight is hit by here, at column %" PRId64
                       ", %.1f s after the start",
                       fixed_tile(solution->end.x), (double)course.beat_count / TICKS_PER_SECOND);
    } else {
        solution->end = flight_bat_centre(&ghost->world);
        if (!search->stopped) {
            find_best_flight(search, &course, request, solution, problems);
        }
    }

    if (solution->verdict == VERDICT_WON && request->slack) {
        measure_slack(search, &course, solution);
    }
    course_free(&course);
    game_free(ghost);
}

static void solve(const Level *level, const Request *request, Solution *solution,
                  Problems *problems) {
    const int64_t until_col = route_is_endless(&level->route) && request->until_col == ENDLESS
                                  ? setup_start(&request->setup, level).col + SOLVED_ENDLESS_COLUMNS
                                  : request->until_col;
    Search *search = search_new(request->deadline);
    solve_seed(search, level, request, until_col, solution, problems);

    bool shapes_the_way;
    const bool varies = route_has_choices(&level->route) || route_is_endless(&level->route);
    if (request->joins && varies && !search->stopped) {
        const int64_t errors = problems_errors(problems);
        solution->joins = joins_prove(search, level, problems);
        if (problems_errors(problems) > errors) {
            solution->verdict = VERDICT_IMPOSSIBLE;
        }
    } else if (request->joins && solution->verdict == VERDICT_WON &&
               joins_depend_on_luck(level, &shapes_the_way)) {
        try_worst_luck(search, level, request, until_col, problems);
    }

    if (search->stopped && solution->verdict != VERDICT_IMPOSSIBLE) {
        solution->verdict = VERDICT_UNDECIDED;
        problems_warn(problems, (Place){level->sources[0], 1, 1},
                      "undecided: no dead end was found up to column %" PRId64 ", but %s",
                      fixed_tile(solution->end.x),
                      progress_interrupted() ? "the search was interrupted"
                      : progress_now() > request->deadline
                          ? "the search ran out of time; raise --budget"
                          : "the level is too long; solve it in parts, with --from and --until");
    }
    progress_clear();
    search_free(search);
}

const Solver FLIGHT_SOLVER = {&FLIGHT_MODE, solve, flight_lint_starts};
