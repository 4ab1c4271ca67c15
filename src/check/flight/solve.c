#include "check/flight/solve.h"

#include "base/memory.h"
#include "base/progress.h"
#include "check/flight/joins.h"
#include "check/flight/prizes.h"

#include <inttypes.h>
#include <stdlib.h>

// An endless level is flown this far past the end of its ramp, if that is no further than the
// limit.
enum { PAST_RAMP_COLUMNS = 600, RAMP_LIMIT_COLUMNS = 10000 };

static bool flies_with_one_input(const Course *course, bool climbing) {
    Bat bat = course->start;
    int32_t beat = 0;
    while (beat < course->beat_count && course_fly(course, beat, &bat, climbing)) {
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
        solution->needs_no_input = flies_with_one_input(course, false);
        solution->needs_only_holding = flies_with_one_input(course, true);
        prizes_report(course, reachable, request->setup.numbers[SETUP_FROM] != FROM_THE_START,
                      solution, problems);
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

// Whether speed or difficulty rises with distance.
static bool uses_ramp(const Level *level) {
    const RouteStep *last = &level->route.steps[level->route.step_count - 1];
    return level->top_speed > level->speed || last->choices[last->choice_count - 1].from_col > 0;
}

static int64_t find_last_column(const Level *level, const Request *request) {
    if (!route_is_endless(&level->route) || request->until_col != ENDLESS) {
        return request->until_col;
    }
    const int64_t start = setup_start(&request->setup, level).col;
    const bool covers_ramp = uses_ramp(level) && level->ramp - start <= RAMP_LIMIT_COLUMNS;
    return max64(start + SOLVED_ENDLESS_COLUMNS, covers_ramp ? level->ramp + PAST_RAMP_COLUMNS : 0);
}

static void solve(const Level *level, const Request *request, Solution *solution,
                  Problems *problems) {
    const int64_t until_col = find_last_column(level, request);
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
    if (solution->verdict == VERDICT_WON) {
        flight_describe_win(solution);
        if (!request->slack) {
            solution_add(solution, NOWHERE, "slack: measured with --slack");
        }
    }
    progress_clear();
    search_free(search);
}

const Solver FLIGHT_SOLVER = {&FLIGHT_MODE, solve, flight_lint_starts};
