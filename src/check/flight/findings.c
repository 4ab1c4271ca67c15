// Puts what the search found into words.
#include "check/flight/solve.h"

#include <inttypes.h>

static void describe_slack(Solution *solution) {
    const int32_t ticks = solution->slack_ticks;
    const int32_t milliseconds = ticks * 1000 / TICKS_PER_SECOND;
    const int64_t col = solution->tightest_place.source ? fixed_tile(solution->tightest.x) : -1;
    if (ticks == SLACK_LIMIT_TICKS) {
        solution_add(solution, NOWHERE, "slack: %d ms or more", milliseconds);
    } else {
        solution_add(solution, solution->tightest_place,
                     "slack: %d ms (%d tick%s) between presses and releases, set by the passage "
                     "at column %" PRId64,
                     milliseconds, ticks, ticks == 1 ? "" : "s", col);
    }
    solution_add_fact(solution, "slack_ticks", ticks, false);
    solution_add_fact(solution, "slack_column", col, false);
}

static void describe_fireflies(Solution *solution) {
    const Phrase rest =
        solution->unreachable == 0
            ? (Phrase){""}
            : phrase_print("; %" PRId64 " of the %" PRId64 " take a magnet to reach",
                           solution->unreachable, solution->prizes);
    solution_add(solution, NOWHERE, "fireflies: %" PRId64 " of %" PRId64 " collected%s",
                 solution->collected, solution->prizes, rest.text);
    solution_add_fact(solution, "fireflies", solution->prizes, false);
    solution_add_fact(solution, "collected", solution->collected, false);
    solution_add_fact(solution, "unreachable", solution->unreachable, false);
}

void flight_describe_win(Solution *solution) {
    const double seconds = (double)solution->ticks / TICKS_PER_SECOND;
    if (solution->whole) {
        solution_add(solution, NOWHERE, "can be won without a hit, in %" PRId64 " ticks (%.1f s)",
                     solution->ticks, seconds);
    } else {
        solution_add(solution, NOWHERE,
                     "can be flown without a hit as far as was tried, to column %" PRId64
                     " (%.1f s)",
                     fixed_tile(solution->end.x), seconds);
    }
    describe_fireflies(solution);

    if (solution->needs_no_input || solution->needs_only_holding) {
        solution_add(solution, NOWHERE, "it can be flown without a hit %s",
                     solution->needs_no_input ? "with no input at all"
                                              : "by just holding the button");
    }
    solution_add_fact(solution, "needs_no_input", solution->needs_no_input, true);
    solution_add_fact(solution, "needs_only_holding", solution->needs_only_holding, true);

    if (solution->slack_ticks > 0) {
        describe_slack(solution);
    }
    if (solution->joins > 0) {
        solution_add(solution, NOWHERE,
                     "joins: all %" PRId64
                     " can be flown, counting each speed at which they were tried",
                     solution->joins);
    }
    solution_add_fact(solution, "joins", solution->joins, false);
}
