// flitter solve
#include "cli/stage.h"

#include "base/progress.h"
#include "check/solver.h"

#include <inttypes.h>
#include <stdlib.h>

static const Option OUTPUT = {"output", "REPLAY", "write the winning replay", 'o'};
static const Option SLACK = {"slack", NULL, "also measure how slowly a player may press", 0};
static const Option UNTIL = {"until", "COL",
                             "go only this far (an endless level stops somewhere anyway)", 0};
static const Option NO_JOINS = {"no-joins", NULL, "solve this seed alone, not a route's every join",
                                0};

static const Quantity LAST_COLUMN = {"until", QUANTITY_WHOLE, ENDLESS, 1, COLUMN_LIMIT, NULL};

static const struct {
    const char *name;
    ExitStatus status;
} VERDICTS[] = {
    [VERDICT_WON] = {"won", EXIT_DONE},
    [VERDICT_IMPOSSIBLE] = {"impossible", EXIT_IMPOSSIBLE},
    [VERDICT_UNDECIDED] = {"undecided", EXIT_UNDECIDED},
};

static void print_json(const Solution *solution, Problems *problems) {
    printf("{\"result\":\"%s\",\"column\":%" PRId64, VERDICTS[solution->verdict].name,
           fixed_tile(solution->end.x));
    if (solution->verdict == VERDICT_WON) {
        printf(",\"ticks\":%" PRId64, solution->ticks);
    }
    for (const Fact *fact = solution->facts; fact < solution->facts + solution->fact_count;
         fact++) {
        if (fact->is_yes_or_no) {
            printf(",\"%s\":%s", fact->name, fact->value ? "true" : "false");
        } else {
            printf(",\"%s\":%" PRId64, fact->name, fact->value);
        }
    }
    fputs(",\"problems\":", stdout);
    problems_print_json(problems, stdout);
    puts("}");
}

static void print_text(const Solution *solution, const Level *level, FILE *out) {
    fprintf(out, "%s: ", level->name);
    for (int32_t i = 0; i < solution->finding_count; i++) {
        const Place place = solution->findings[i].place;
        fputs(solution->findings[i].words.text, out);
        if (place.source) {
            fprintf(out, " (%s:%d:%d)", place.source->path, place.line, place.column);
        }
        fputc('\n', out);
    }
}

static ExitStatus solve_stage(const Call *call, const Stage *stage, const Request *request,
                              Output *output) {
    Solution solution = solver_solve(stage->level, request, call->problems);
    const bool replay_on_stdout = output->file == stdout;
    if (solution.verdict == VERDICT_WON && output->file) {
        char *name = stage_name_level(stage, call, output);
        solution_record(&solution, stage->level, &stage->setup, name, output->file);
        output_finish(output, call->problems);
        free(name);
    }

    if (call_value(call, &JSON_OPTION)) {
        print_json(&solution, call->problems);
    } else if (solution.verdict == VERDICT_WON) {
        print_text(&solution, stage->level, replay_on_stdout ? stderr : stdout);
    }
    solution_free(&solution);
    return VERDICTS[solution.verdict].status;
}

static bool check_until(const Call *call, const Stage *stage, int64_t until_col) {
    if (until_col <= setup_start(&stage->setup, stage->level).col) {
        problems_error(call->problems, NOWHERE, "--until must lie beyond the start");
        return false;
    }
    if (until_col != ENDLESS && level_is_field(stage->level)) {
        problems_warn(call->problems, NOWHERE,
                      "--until has no effect: a %s map is played to its end",
                      stage->level->vocabulary->name);
    }
    return true;
}

static ExitStatus solve_command(const Call *call) {
    Request request = {.slack = call_value(call, &SLACK), .joins = !call_value(call, &NO_JOINS)};
    if (!stage_deadline(call, &request.deadline) ||
        !call_number(call, &UNTIL, &LAST_COLUMN, &request.until_col)) {
        return EXIT_USAGE;
    }

    Stage stage;
    Output output = {0};
    ExitStatus status = stage_open(&stage, call, SOURCE_IN_PLACE);
    request.setup = stage.setup;
    if (status == EXIT_DONE && !check_until(call, &stage, request.until_col)) {
        status = EXIT_USAGE;
    }
    if (status == EXIT_DONE) {
        progress_catch_interrupt();
        status = stage_open_output(&stage, call, &OUTPUT, &output)
                     ? solve_stage(call, &stage, &request, &output)
                     : EXIT_FAILED;
    }
    output_abandon(&output);
    stage_close(&stage);
    return status;
}

const CliCommand SOLVE_COMMAND = {
    "solve",
    "LEVEL",
    1,
    1,
    "Finds a win: in flight, one that is never hit, or else where every flight ends.",
    {&OUTPUT, &SLACK, &SETUP_OPTIONS[SETUP_SEED], &SETUP_OPTIONS[SETUP_FROM], &UNTIL, &NO_JOINS,
     &BUDGET_OPTION, &JSON_OPTION, &THREADS_OPTION},
    solve_command,
};
