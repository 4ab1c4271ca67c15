#include "check/flight/findings.h"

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

static void describe_fireflies(Solution *solution, Haul haul) {
    const Phrase rest = haul.unreachable == 0 ? (Phrase){""}
                                              : phrase_print("; %" PRId64 " of the %" PRId64
                                                             " take a magnet to reach",
                                                             haul.unreachable, haul.prizes);
    solution_add(solution, NOWHERE, "fireflies: %" PRId64 " of %" PRId64 " collected%s",
                 haul.collected, haul.prizes, rest.text);
    solution_add_fact(solution, "fireflies", haul.prizes, false);
    solution_add_fact(solution, "collected", haul.collected, false);
    solution_add_fact(solution, "unreachable", haul.unreachable, false);
}

void findings_describe(Solution *solution, const Win *win) {
    const double seconds = (double)solution->ticks / TICKS_PER_SECOND;
    if (win->whole) {
        solution_add(solution, NOWHERE, "can be won without a hit, in %" PRId64 " ticks (%.1f s)",
                     solution->ticks, seconds);
    } else {
        solution_add(solution, NOWHERE,
                     "can be flown without a hit as far as was tried, to column %" PRId64
                     " (%.1f s)",
                     fixed_tile(solution->end.x), seconds);
    }
    describe_fireflies(solution, win->haul);

    if (win->needs_no_input || win->needs_only_holding) {
        solution_add(solution, NOWHERE, "it can be flown without a hit %s",
                     win->needs_no_input ? "with no input at all" : "by just holding the button");
    }
    solution_add_fact(solution, "needs_no_input", win->needs_no_input, true);
    solution_add_fact(solution, "needs_only_holding", win->needs_only_holding, true);

    if (solution->slack_ticks > 0) {
        describe_slack(solution);
    }
    if (win->joins > 0) {
        solution_add(solution, NOWHERE,
                     "joins: all %" PRId64
                     " can be flown, counting each speed at which they were tried",
                     win->joins);
    }
    solution_add_fact(solution, "joins", win->joins, false);
}
