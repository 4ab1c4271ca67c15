#include "check/solver.h"

#include "check/flight/solve.h"
#include "game/recorder.h"

#include <inttypes.h>
#include <stdlib.h>

static const Solver *const SOLVERS[] = {&FLIGHT_SOLVER};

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
    return solution;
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

static Phrase describe_slack(const Solution *solution) {
    const int32_t ticks = solution->slack_ticks;
    if (ticks == SLACK_LIMIT_TICKS) {
        return phrase_print("slack: %d ms or more", ticks * 1000 / TICKS_PER_SECOND);
    }
    return phrase_print("slack: %d ms (%d tick%s) between presses and releases, set by the passage "
                        "at column %" PRId64,
                        ticks * 1000 / TICKS_PER_SECOND, ticks, ticks == 1 ? "" : "s",
                        fixed_tile(solution->tightest.x));
}

int32_t solution_describe(const Solution *solution, Phrase sentences[FINDING_LIMIT],
                          Place places[FINDING_LIMIT]) {
    int32_t count = 0;
    for (int32_t i = 0; i < FINDING_LIMIT; i++) {
        places[i] = NOWHERE;
    }
    const double seconds = (double)solution->ticks / TICKS_PER_SECOND;
    sentences[count++] =
        solution->whole
            ? phrase_print("can be won without a hit, in %" PRId64 " ticks (%.1f s)",
                           solution->ticks, seconds)
            : phrase_print("can be flown without a hit as far as was tried, to column %" PRId64
                           " (%.1f s)",
                           fixed_tile(solution->end.x), seconds);
    sentences[count++] = phrase_print("fireflies: %" PRId64 " of %" PRId64 " collected; %" PRId64
                                      " cannot be reached without a magnet",
                                      solution->collected, solution->prizes, solution->unreachable);
    if (solution->needs_no_input) {
        sentences[count++] = phrase_print("it can be flown without a hit with no input at all");
    }
    if (solution->slack_ticks > 0) {
        places[count] = solution->tightest_place;
        sentences[count++] = describe_slack(solution);
    }
    if (solution->joins > 0) {
        sentences[count++] = phrase_print(
            "joins: all %" PRId64 " can be flown, counting each speed at which they were tried",
            solution->joins);
    }
    return count;
}

void solution_free(Solution *solution) {
    free(solution->strides);
    solution->strides = NULL;
}
