#include "check/bot.h"

#include "base/memory.h"

#include <inttypes.h>

void bot_note_stride(Solution *solution, Command command, Point at) {
    *APPEND(solution->strides, solution->ticks) = (Stride){command, at, .room = INT64_MAX};
}

void bot_note_figures(Solution *solution, const World *world) {
    Figure figures[FIGURE_LIMIT];
    const int32_t count = world->mode->figures(world, figures);
    for (int32_t i = 0; i < count; i++) {
        solution_add_fact(solution, figures[i].name, figures[i].value, false);
    }
}

void bot_note_win(Solution *solution) {
    solution_add(solution, NOWHERE, "the bot wins in %" PRId64 " ticks (%.1f s)", solution->ticks,
                 (double)solution->ticks / TICKS_PER_SECOND);
}

void bot_report_loss(const Solution *solution, const Request *request, Phrase best,
                     Problems *problems) {
    problems_warn(problems, solution->end_place, "undecided: the bot found no win%s. %s",
                  solver_is_late(request->deadline) ? " in time; raise --budget" : "", best.text);
}
