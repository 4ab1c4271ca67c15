// flitter map
#include "cli/stage.h"

#include "base/progress.h"
#include "view/field_map.h"
#include "view/map.h"

#include <inttypes.h>

static const Option COLUMNS = {"columns", "FIRST:LAST", "draw only these (default: up to 2400)", 0};

static const Quantity RANGE[2] = {
    {"the first column", QUANTITY_WHOLE, 0, 0, COLUMN_LIMIT, NULL},
    {"the last column", QUANTITY_WHOLE, SOLVED_ENDLESS_COLUMNS - 1, 0, COLUMN_LIMIT, NULL},
};

// The route on a map far into a level begins this much before it, and ends as much after.
enum { RUN_UP_COLUMNS = 64, LONGEST_RUN_UP_COLUMNS = 1000 };

static bool fit_range(const Call *call, const Stage *stage, int64_t range[2]) {
    const int64_t length = route_length(&stage->level->route, setup_dice(&stage->setup).seed);
    if (range[0] >= length || range[1] < range[0]) {
        problems_error(call->problems, NOWHERE,
                       "the level has no columns from %" PRId64 " to %" PRId64, range[0], range[1]);
        return false;
    }
    if (!call_value(call, &COLUMNS) && level_is_field(stage->level)) {
        range[1] = length - 1;
    } else if (!call_value(call, &COLUMNS) && length > range[1] + 1) {
        problems_note(call->problems, NOWHERE,
                      "this draws columns 0 to %" PRId64 "; --columns FIRST:LAST draws others",
                      range[1]);
    }
    range[1] = min64(range[1], length - 1);
    if (range[1] - range[0] >= MAP_COLUMN_LIMIT) {
        problems_error(call->problems, NOWHERE, "a map holds at most %d columns", MAP_COLUMN_LIMIT);
        return false;
    }
    return level_check_jump(stage->level, setup_dice(&stage->setup).seed, range[0], NOWHERE,
                            call->problems);
}

// A run-up begins wherever it happens to, perhaps in a blind alley, which says nothing about the
// level. So one that ends before the map begins is tried again from there.
static Solution solve_range(const Level *level, Request *request, int64_t first_col,
                            Problems *findings) {
    const bool runs_up = first_col > LONGEST_RUN_UP_COLUMNS;
    int64_t *from = &request->setup.numbers[SETUP_FROM];
    *from = runs_up ? first_col - RUN_UP_COLUMNS : *from;
    for (;;) {
        Solution solution = solver_solve(level, request, findings);
        const int64_t end = fixed_tile(solution.end.x);
        if (!runs_up || solution.verdict != VERDICT_IMPOSSIBLE || end >= first_col) {
            return solution;
        }
        solution_free(&solution);
        problems_clear(findings);
        *from = max64(*from, end) + 1;
    }
}

// The picture is made whatever the verdict, so the solver's error is only a warning here.
static void pass_on_dead_end(const Problems *findings, Place place, Problems *problems) {
    for (int32_t i = 0; i < findings->count; i++) {
        if (findings->list[i].severity == SEVERITY_ERROR) {
            problems_warn(problems, place, "%s", findings->list[i].message);
        }
    }
}

static void draw(const Call *call, const Stage *stage, Request request, const int64_t range[2]) {
    request.setup = stage->setup;
    request.until_col =
        max64(range[1], setup_start(&stage->setup, stage->level).col) + RUN_UP_COLUMNS;

    // An impossible level is still drawn, with its route as far as any attempt gets.
    Problems findings = {0};
    Solution solution = solve_range(stage->level, &request, range[0], &findings);
    Sheet sheet = {stage->level, stage->setup,     range[0],    range[1] + 1,
                   &solution,    solution.verdict, solution.end};
    if (solution.verdict == VERDICT_IMPOSSIBLE) {
        pass_on_dead_end(&findings, solution.end_place, call->problems);
        request.until_col = fixed_tile(solution.end.x) - 2;
        request.slack = false;
        if (request.until_col > setup_start(&request.setup, stage->level).col) {
            solution = solver_solve(stage->level, &request, &findings);
        }
    }
    problems_clear(&findings);

    Canvas *canvas =
        progress_interrupted() ? NULL : map_draw(&sheet, call->home->assets, call->problems);
    if (canvas && !progress_interrupted()) {
        canvas_save(canvas, call_value(call, &PICTURE_OPTION));
    }
    canvas_free(canvas);
    solution_free(&solution);
}

static void draw_field(const Call *call, const Stage *stage, const int64_t range[2]) {
    Canvas *canvas = field_map_draw(stage->level, &stage->setup, (int32_t)range[0],
                                    (int32_t)range[1] + 1, call->home->assets, call->problems);
    if (canvas && !progress_interrupted()) {
        canvas_save(canvas, call_value(call, &PICTURE_OPTION));
    }
    canvas_free(canvas);
}

static ExitStatus map_command(const Call *call) {
    const char *path = stage_picture_path(call);
    Request request = {.slack = true};
    int64_t range[2];
    if (!path || !call_pair(call, &COLUMNS, ":-", RANGE, range) ||
        !stage_deadline(call, &request.deadline)) {
        return EXIT_USAGE;
    }

    Stage stage;
    ExitStatus status = stage_open(&stage, call, SOURCE_IN_PLACE);
    if (status == EXIT_DONE && !fit_range(call, &stage, range)) {
        status = EXIT_USAGE;
    }
    if (status == EXIT_DONE && stage_may_write(&stage, path, call->problems)) {
        progress_catch_interrupt();
        if (level_is_field(stage.level)) {
            draw_field(call, &stage, range);
        } else {
            draw(call, &stage, request, range);
        }
    }
    stage_close(&stage);
    return status;
}

const CliCommand MAP_COMMAND = {
    "map",
    "LEVEL -o F.png",
    1,
    1,
    "Draws the whole level, with the solver's route and the use of the pools.",
    {&PICTURE_OPTION, &COLUMNS, &SETUP_OPTIONS[SETUP_SEED], &BUDGET_OPTION},
    map_command,
};
