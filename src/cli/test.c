// flitter test
#include "cli/cli.h"

#include "base/escape.h"
#include "base/progress.h"
#include "cli/junit.h"
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

static const Option FILTER = {"filter", "TEXT", "run only those whose name or path holds this", 0};
static const Option JUNIT = {"junit", "F", "also write the results as JUnit XML", 0};
static const Option UPDATE = {"update", NULL, "rewrite golden traces instead of comparing them", 0};
static const Option FRAMES = {"frames", "DIR",
                              "put failures' frames here, not beside their scenarios", 0};

enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720 };

typedef struct {
    const Call *call;
    Junit results;
    Canvas *canvas;   // made for the first failure
    Problems trouble; // with frames, which fails nothing
} Suite;

static char *frame_path(const Suite *suite, const char *path) {
    const char *folder = call_value(suite->call, &FRAMES);
    char *stem = path_stem(path);
    char *frame =
        folder ? memory_print("%s/%d-%s.failed.png", folder, suite->results.count, stem)
               : memory_print("%.*s%s.failed.png", (int)(path_name(path) - path), path, stem);
    free(stem);
    return frame;
}

// Gives the path of the X-ray of the tick at which it failed, or NULL.
static char *save_frame(Suite *suite, const Scenario *scenario, const char *path) {
    if (!suite->canvas) {
        suite->canvas = canvas_for_picture(FRAME_WIDTH, FRAME_HEIGHT, suite->call->home->assets,
                                           &suite->trouble);
    }
    if (!suite->canvas) {
        return NULL;
    }
    View *view = view_new(scenario->run.game, suite->canvas);
    canvas_begin(suite->canvas);
    view_draw(view, SHOW_XRAY, 1);
    view_free(view);

    char *frame = frame_path(suite, path);
    path_make_folders(frame);
    if (!canvas_save(suite->canvas, frame)) {
        free(frame);
        return NULL;
    }
    return frame;
}

static void print_tap(const Suite *suite, const Scenario *scenario, bool passed,
                      const char *frame) {
    printf("%s %d - ", passed ? "ok" : "not ok", suite->results.count);
    // In TAP, a '#' would start a directive that can turn a failure into a pass.
    for (const char *letter = scenario->name; *letter; letter++) {
        if (*letter == '#' || *letter == '\\') {
            putchar('\\');
        }
        putchar((unsigned char)*letter < ' ' ? ' ' : *letter);
    }
    putchar('\n');
    if (passed) {
        return;
    }

    const Problem *problem = problems_first_error(&scenario->problems);
    fputs("  ---\n  message: ", stdout);
    escape_json(stdout, problem->message);
    if (problem->path && problem->line > 0) {
        fputs("\n  at: \"", stdout);
        escape_json_part(stdout, problem->path);
        printf(":%d:%d\"", problem->line, problem->column);
    }
    if (frame) {
        fputs("\n  frame: ", stdout);
        escape_json(stdout, frame);
    }
    puts("\n  ...");
}

static void run_scenario(Suite *suite, const char *path) {
    const Call *call = suite->call;
    const char *filter = call_value(call, &FILTER);
    const double start = progress_now();
    Scenario *scenario = scenario_open(path);
    if (filter && !strcasestr(scenario->name, filter) && !strcasestr(path, filter)) {
        scenario_close(scenario);
        return;
    }

    const LevelOptions options = home_level_options(call->home, SOURCE_IN_PLACE);
    const bool passed = scenario_run(scenario, &options, call_value(call, &UPDATE));
    if (!progress_interrupted()) {
        junit_add(&suite->results, scenario, path, passed, progress_now() - start);
        char *frame = !passed && scenario->started ? save_frame(suite, scenario, path) : NULL;
        print_tap(suite, scenario, passed, frame);
        problems_flush(&suite->trouble);
        problems_print(&scenario->problems, stderr);
        free(frame);
    }
    scenario_close(scenario);
}

static ExitStatus test_command(const Call *call) {
    Suite suite = {.call = call};
    const Junit *results = &suite.results;
    progress_catch_interrupt();
    if (!junit_open(&suite.results, call_value(call, &JUNIT), call->problems)) {
        return EXIT_FAILED;
    }

    PathList files = call_gather(call, ".scenario");
    puts("TAP version 13");
    for (int32_t i = 0; i < files.count && !progress_interrupted(); i++) {
        run_scenario(&suite, files.paths[i]);
    }
    if (results->count == 0 && files.count > 0 && !progress_interrupted()) {
        problems_error(call->problems, NOWHERE, "no scenario's name or path holds '%s'",
                       call_value(call, &FILTER));
    }

    // A plan of 1..0 would tell a TAP reader that all was skipped on purpose.
    if (problems_errors(call->problems) > 0 || progress_interrupted()) {
        puts("Bail out! Not every scenario was run.");
    } else {
        printf("1..%d\n", results->count);
    }
    printf("# %d passed, %d failed\n", results->count - results->failed, results->failed);

    junit_close(&suite.results, !progress_interrupted(), call->problems);
    canvas_free(suite.canvas);
    path_list_clear(&files);
    return results->failed > 0 ? EXIT_FAILED : EXIT_DONE;
}

const CliCommand TEST_COMMAND = {
    "test",
    "PATH...",
    1,
    INT32_MAX,
    "Runs scenarios, or the *.scenario files under folders, and reports as TAP.",
    {&FILTER, &JUNIT, &UPDATE, &FRAMES},
    test_command,
};
