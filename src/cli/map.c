// flitter map
#include "cli/stage.h"

#include "base/progress.h"
#include "level/field.h"
#include "view/field_map.h"
#include "view/map.h"

#include <inttypes.h>

static const Option COLUMNS = {"columns", "FIRST:LAST", "draw only these (default: up to 2400)", 0};

static const Quantity RANGE[2] = {
    {"the first column", QUANTITY_WHOLE, 0, 0, COLUMN_LIMIT, NULL},
    {"the last column", QUANTITY_WHOLE, 0, 0, COLUMN_LIMIT, NULL},
};

// The route on a map far into a level begins this much before it, and ends as much after.
enum { RUN_UP_COLUMNS = 64, LONGEST_RUN_UP_COLUMNS = 1000 };

// A dead end's route stops this much short of it.
enum { LAST_GASP_COLUMNS = 2 };

typedef struct {
    int64_t first_col, last_col;
    double deadline; // for the solver
} MapJob;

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

static Canvas *draw_strips(const Call *call, const Stage *stage, MapJob job) {
    const Level *level = stage->level;
    Request request = {
        .setup = stage->setup,
        .until_col = max64(job.last_col, setup_start(&stage->setup, level).col) + RUN_UP_COLUMNS,
        .slack = true,
        .deadline = job.deadline,
    };

    // An impossible level is still drawn, with its route as far as any attempt gets.
    Problems findings = {0};
    Solution solution = solve_range(level, &request, job.first_col, &findings);
    const Sheet sheet = {level,     stage->setup,     job.first_col, job.last_col + 1,
                         &solution, solution.verdict, solution.end};
    if (solution.verdict == VERDICT_IMPOSSIBLE) {
        pass_on_dead_end(&findings, solution.end_place, call->problems);
        request.until_col = fixed_tile(solution.end.x) - LAST_GASP_COLUMNS;
        request.slack = false;
        if (request.until_col > setup_start(&request.setup, level).col) {
            solution_free(&solution);
            solution = solver_solve(level, &request, &findings);
        }
    }
    problems_clear(&findings);

    Canvas *canvas =
        progress_interrupted() ? NULL : map_draw(&sheet, call->home->assets, call->problems);
    solution_free(&solution);
    return canvas;
}

static Canvas *draw_field(const Call *call, const Stage *stage, MapJob job) {
    return field_map_draw(stage->level, &stage->setup, (int32_t)job.first_col,
                          (int32_t)job.last_col + 1, call->home->assets, call->problems);
}

// How each shape of level is drawn.
typedef struct {
    int64_t usual_columns;
    Canvas *(*draw)(const Call *call, const Stage *stage, MapJob job); // NULL if it cannot
} Mapper;

static const Mapper *mapper_for(const Level *level) {
    static const Mapper STRIPS = {SOLVED_ENDLESS_COLUMNS, draw_strips};
    static const Mapper FIELD = {FIELD_LIMIT_TILES, draw_field};
    return level_is_field(level) ? &FIELD : &STRIPS;
}

static bool fit_range(const Call *call, const Stage *stage, MapJob *job) {
    const uint64_t seed = setup_dice(&stage->setup).seed;
    const int64_t length = route_length(&stage->level->route, seed);
    if (!call_value(call, &COLUMNS)) {
        job->last_col = mapper_for(stage->level)->usual_columns - 1;
        if (length > job->last_col + 1) {
            problems_note(call->problems, NOWHERE,
                          "this draws columns 0 to %" PRId64 "; --columns FIRST:LAST draws others",
                          job->last_col);
        }
    }
    if (job->first_col >= length || job->last_col < job->first_col) {
        problems_error(call->problems, NOWHERE,
                       "the level has no columns from %" PRId64 " to %" PRId64, job->first_col,
                       job->last_col);
        return false;
    }

    job->last_col = min64(job->last_col, length - 1);
    if (job->last_col - job->first_col >= MAP_COLUMN_LIMIT) {
        problems_error(call->problems, NOWHERE, "a map holds at most %d columns", MAP_COLUMN_LIMIT);
        return false;
    }
    return level_check_jump(stage->level, seed, job->first_col, NOWHERE, call->problems);
}

static ExitStatus map_command(const Call *call) {
    const char *path = stage_picture_path(call);
    int64_t range[2];
    double deadline;
    if (!path || !call_pair(call, &COLUMNS, ":-", RANGE, range) ||
        !stage_deadline(call, &deadline)) {
        return EXIT_USAGE;
    }

    MapJob job = {range[0], range[1], deadline};
    Stage stage;
    ExitStatus status = stage_open(&stage, call, SOURCE_IN_PLACE);
    if (status == EXIT_DONE && !fit_range(call, &stage, &job)) {
        status = EXIT_USAGE;
    }
    if (status == EXIT_DONE && stage_may_write(&stage, path, call->problems)) {
        progress_catch_interrupt();
        Canvas *canvas = mapper_for(stage.level)->draw(call, &stage, job);
        if (canvas && !progress_interrupted()) {
            canvas_save(canvas, path);
        }
        canvas_free(canvas);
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
