// Searches every flight for the seed that was asked for, and then whatever another seed could
// bring: the joins of a route, or the worst of luck.
#include "check/flight/solve.h"

#include "base/memory.h"
#include "base/progress.h"
#include "check/flight/findings.h"
#include "check/flight/joins.h"

#include <inttypes.h>
#include <stdlib.h>

// An endless level is flown this far past the end of its ramp, if that is no further than the
// limit.
enum { PAST_RAMP_COLUMNS = 600, RAMP_LIMIT_COLUMNS = 10000 };

typedef struct {
    const Level *level;
    const Request *request;
    Solution *solution;
    Problems *problems;
    int64_t until_col;
    Search *search;
    Win win;
} Task;

static bool flies_with_one_input(const Course *course, bool climbing) {
    Bat bat = course->start;
    int32_t beat = 0;
    while (beat < course->beat_count && course_fly(course, beat, &bat, climbing)) {
        beat++;
    }
    return beat == course->beat_count;
}

// The search only proposes. The real game has the last word.
static bool confirm(Task *task) {
    Solution *solution = task->solution;
    Game *game = game_new(task->level, &task->request->setup);
    game_start(game);
    for (int64_t tick = 0; tick < solution->ticks; tick++) {
        game_step(game, solution->strides[tick].command);
    }

    const Flight *flight = flight_of(&game->world);
    task->win.haul.collected = flight->fireflies;
    task->win.whole = game->world.result == RESULT_WON;
    solution->end = flight_bat_centre(&game->world);
    const bool unhit = flight->hits == 0;
    game_free(game);
    return unhit;
}

static void find_best_flight(Task *task, const Course *course) {
    Solution *solution = task->solution;
    solution->ticks = course->beat_count;
    solution->strides = memory_new((size_t)course->beat_count, sizeof *solution->strides);
    bool *reachable = memory_new((size_t)course->prize_count, sizeof *reachable);
    search_best_flight(task->search, course, solution->strides, reachable);

    if (!task->search->stopped && !confirm(task)) {
        problems_error(task->problems, NOWHERE,
                       "the solver's flight was hit in the real game; please report this level");
    } else if (!task->search->stopped) {
        const bool midway = task->request->setup.numbers[SETUP_FROM] != FROM_THE_START;
        Win *win = &task->win;
        solution->verdict = VERDICT_WON;
        win->needs_no_input = flies_with_one_input(course, false);
        win->needs_only_holding = flies_with_one_input(course, true);
        win->haul = prizes_count(course, reachable, win->haul.collected, midway, task->problems);
    }
    free(reachable);
}

static void measure_slack(Search *search, const Course *course, Solution *solution) {
    const int32_t slack = search_slack(search, course, &solution->tightest);
    if (!search->stopped) {
        solution->slack_ticks = slack;
        solution->tightest_place =
            slack < SLACK_LIMIT_TICKS ? solver_place(course->game, solution->tightest) : NOWHERE;
    }
}

static void solve_seed(Task *task) {
    Solution *solution = task->solution;
    Game *ghost = course_ghost(task->level, task->request->setup);
    Course course = course_begin(ghost, task->until_col);
    if (!search_from(task->search, &course, course.start, TO_THE_END, &solution->end)) {
        solution->verdict = VERDICT_IMPOSSIBLE;
        solution->end_place = solver_place(ghost, solution->end);
        problems_error(task->problems, solution->end_place,
                       "impossible: every flight is hit by here, at column %" PRId64
                       ", %.1f s after the start",
                       fixed_tile(solution->end.x), (double)course.beat_count / TICKS_PER_SECOND);
    } else {
        solution->end = flight_bat_centre(&ghost->world);
        if (!task->search->stopped) {
            find_best_flight(task, &course);
        }
    }

    if (solution->verdict == VERDICT_WON && task->request->slack) {
        measure_slack(task->search, &course, solution);
    }
    course_free(&course);
    game_free(ghost);
}

static void try_worst_luck(const Task *task) {
    Setup setup = task->request->setup;
    setup.luck = LUCK_ALL_APPEAR;
    Game *ghost = course_ghost(task->level, setup);
    Course course = course_begin(ghost, task->until_col);
    Point obstacle;
    if (!search_from(task->search, &course, course.start, TO_THE_END, &obstacle)) {
        problems_warn(task->problems, solver_place(ghost, obstacle),
                      "with a seed that makes everything appear, every flight is hit by here");
    }
    course_free(&course);
    game_free(ghost);
}

static void try_other_seeds(Task *task) {
    const Route *route = &task->level->route;
    if (route_has_choices(route) || route_is_endless(route)) {
        const int64_t errors = problems_errors(task->problems);
        task->win.joins = joins_prove(task->search, task->level, task->problems);
        if (problems_errors(task->problems) > errors) {
            task->solution->verdict = VERDICT_IMPOSSIBLE;
        }
    } else if (task->solution->verdict == VERDICT_WON &&
               joins_stake(task->level) != STAKE_NOTHING) {
        try_worst_luck(task);
    }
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

static const char *why_stopped(const Request *request) {
    if (progress_interrupted()) {
        return "the search was interrupted";
    }
    return solver_is_late(request->deadline)
               ? "the search ran out of time; raise --budget"
               : "the level is too long; solve it in parts, with --from and --until";
}

static void solve(const Level *level, const Request *request, Solution *solution,
                  Problems *problems) {
    Search *search = search_new(request->deadline);
    Task task = {level,           request, solution, problems, find_last_column(level, request),
                 .search = search};
    solve_seed(&task);
    if (request->joins && !search->stopped) {
        try_other_seeds(&task);
    }

    if (search->stopped && solution->verdict != VERDICT_IMPOSSIBLE) {
        solution->verdict = VERDICT_UNDECIDED;
        problems_warn(problems, (Place){level->sources[0], 1, 1},
                      "undecided: no dead end was found up to column %" PRId64 ", but %s",
                      fixed_tile(solution->end.x), why_stopped(request));
    }
    if (solution->verdict == VERDICT_WON) {
        findings_describe(solution, &task.win);
        if (!request->slack) {
            solution_add(solution, NOWHERE, "slack: not measured; add --slack");
        }
    }
    search_free(search);
}

const Solver FLIGHT_SOLVER = {&FLIGHT_MODE, solve, flight_lint_starts, flight_follow_airspace};
