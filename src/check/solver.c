#include "check/solver.h"

#include "base/progress.h"
#include "check/flight/solve.h"
#include "check/horde/solve.h"
#include "check/siege/solve.h"
#include "game/recorder.h"

#include <assert.h>
#include <stdlib.h>

static const Solver *const SOLVERS[] = {&FLIGHT_SOLVER, &HORDE_SOLVER, &SIEGE_SOLVER};

const Solver *solver_for(const Level *level) {
    int32_t found = 0;
    for (int32_t i = 0; i < COUNT_OF(SOLVERS); i++) {
        found = SOLVERS[i]->mode == mode_of(level) ? i : found;
    }
    return SOLVERS[found];
}

Solution solver_solve(const Level *level, const Request *request, Problems *problems) {
    Solution solution = {.verdict = VERDICT_UNDECIDED};
    solver_for(level)->solve(level, request, &solution, problems);
    progress_clear();
    return solution;
}

bool solver_is_late(double deadline) {
    return deadline > 0 && progress_now() > deadline;
}

bool solver_may_go_on(double deadline, const char *what, int64_t done, int64_t total) {
    return progress_report(what, done, total) && !solver_is_late(deadline);
}

Place solver_place(const Game *game, Point point) {
    const Level *level = game->world.level;
    const int64_t col = min64(fixed_tile(point.x), game->world.length - 1);
    const Column column = reader_fetch(level, game->stream.dice.seed, col);
    return column_tile_place(&column, level, (int32_t)fixed_tile(point.y));
}

void solution_record(const Solution *solution, const Level *level, const Setup *setup,
                     const char *level_name, FILE *out) {
    Game *game = game_new(level, setup);
    game_start(game);
    Recorder recorder = recorder_begin(out, game, level_name);
    for (int64_t tick = 0; tick < solution->ticks; tick++) {
        recorder_note(&recorder, game, solution->strides[tick].command);
        game_step(game, solution->strides[tick].command);
    }
    recorder_end(&recorder, game);
    game_free(game);
}

void solution_add(Solution *solution, Place place, const char *format, ...) {
    assert(solution->finding_count < FINDING_LIMIT);
    va_list arguments;
    va_start(arguments, format);
    solution->findings[solution->finding_count++] =
        (Finding){phrase_print_list(format, arguments), place};
    va_end(arguments);
}

void solution_add_fact(Solution *solution, const char *name, int64_t value, bool is_yes_or_no) {
    assert(solution->fact_count < FACT_LIMIT);
    solution->facts[solution->fact_count++] = (Fact){name, value, is_yes_or_no};
}

void solution_free(Solution *solution) {
    free(solution->strides);
    solution->strides = NULL;
}
