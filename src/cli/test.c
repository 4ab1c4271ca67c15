// flitter test
#include "cli/cli.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/progress.h"
#include "check/scenario.h"
#include "view/view.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const Option FILTER = {"filter", "TEXT", "run only those whose name or path holds this", 0};
static const Option JUNIT = {"junit", "F", "also write the results as JUnit XML", 0};
static const Option UPDATE = {"update", NULL, "rewrite golden traces instead of comparing them", 0};
static const Option FRAMES = {"frames", "DIR",
                              "put failures' frames here, not beside their scenarios", 0};

typedef struct {
    const Call *call;
    int32_t run, failed;
    double seconds;
    Canvas *canvas; // made for the first failure
    FILE *cases;    // JUnit's, gathered until the totals are known
} Suite;

// Gives the path of the X-ray of the tick at which it failed, or NULL.
static char *save_frame(Suite *suite, const Scenario *scenario, const char *path) {
    Problems trouble = {0};
    if (!suite->canvas) {
        suite->canvas = canvas_for_picture(1280, 720, suite->call->home->assets, &trouble);
    }
    char *frame = NULL;
    if (suite->canvas) {
        const char *chosen = call_value(suite->call, &FRAMES);
        if (chosen) {
            mkdir(chosen, 0777); // if it cannot be made, saving the frame says so
        }
        char *stem = path_stem(path);
        frame = chosen
                    ? memory_print("%s/%d-%s.failed.png", chosen, suite->run, stem)
                    : memory_print("%.*s%s.failed.png", (int)(path_name(path) - path), path, stem);
        free(stem);

        suite->canvas->problems = &trouble;
        View *view = view_new(scenario->run.game, suite->canvas);
        canvas_begin(suite->canvas);
        view_draw(view, SHOW_XRAY, 1);
        view_free(view);
        if (!canvas_save(suite->canvas, frame)) {
            free(frame);
            frame = NULL;
        }
        suite->canvas->problems = NULL;
    }
    problems_flush(&trouble);
    return frame;
}

static const Problem *first_error(const Problems *problems) {
    const Problem *problem = problems->list;
    while (problem->severity != SEVERITY_ERROR) {
        problem++;
    }
    return problem;
}

static void print_tap(const Suite *suite, const Scenario *scenario, bool passed,
                      const char *frame) {
    printf("%s %d - ", passed ? "ok" : "not ok", suite->run);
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

    const Problem *problem = first_error(&scenario->problems);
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

static void print_case(FILE *out, const Scenario *scenario, const char *path, bool passed,
                       double seconds) {
    fputs("  <testcase name=\"", out);
    escape_xml(out, scenario->name);
    fputs("\" classname=\"", out);
    escape_xml(out, path);
    fprintf(out, "\" time=\"%.3f\"%s>\n", seconds, passed ? "/" : "");
    if (passed) {
        return;
    }

    MemoryFile details;
    problems_print(&scenario->problems, memory_file_open(&details));
    fputs("    <failure message=\"", out);
    escape_xml(out, first_error(&scenario->problems)->message);
    fputs("\">", out);
    escape_xml(out, memory_file_close(&details));
    fputs("</failure>\n  </testcase>\n", out);
    free(details.text);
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
        const double seconds = progress_now() - start;
        suite->run++;
        suite->failed += !passed;
        suite->seconds += seconds;
        char *frame = !passed && scenario->started ? save_frame(suite, scenario, path) : NULL;
        print_tap(suite, scenario, passed, frame);
        print_case(suite->cases, scenario, path, passed, seconds);
        fflush(stdout);
        problems_print(&scenario->problems, stderr);
        free(frame);
    }
    scenario_close(scenario);
}

// Anything but an earlier report may be a scenario, or a file that one reads.
static bool may_write_junit(const char *path, Problems *problems) {
    Source *old = path_is_file(path) ? source_open(path, SOURCE_IN_PLACE) : NULL;
    LineReader reader = {0};
    Line line = {0};
    if (old) {
        line_reader_seek(&reader, old, old->start);
    }
    const bool safe = !old || path_has_extension(path, ".xml") ||
                      !line_reader_next(&reader, &line) || text_starts(line.text, "<?xml");
    if (!safe) {
        problems_error(problems, NOWHERE, "will not overwrite '%s', which is not a JUnit report",
                       path);
    }
    source_close(old);
    return safe;
}

static ExitStatus test_command(const Call *call) {
    const char *junit_path = call_value(call, &JUNIT);
    Output junit = {0};
    progress_catch_interrupt();
    if (junit_path && !(may_write_junit(junit_path, call->problems) &&
                        output_open(&junit, junit_path, call->problems))) {
        return EXIT_FAILED;
    }

    MemoryFile cases;
    Suite suite = {.call = call, .cases = memory_file_open(&cases)};
    PathList files = call_gather(call, ".scenario");
    puts("TAP version 13");
    for (int32_t i = 0; i < files.count && !progress_interrupted(); i++) {
        run_scenario(&suite, files.paths[i]);
    }
    if (suite.run == 0 && files.count > 0 && !progress_interrupted()) {
        problems_error(call->problems, NOWHERE, "no scenario's name or path holds '%s'",
                       call_value(call, &FILTER));
    }

    // A plan of 1..0 would tell a TAP reader that all was skipped on purpose.
    if (problems_errors(call->problems) > 0 || progress_interrupted()) {
        puts("Bail out! Not every scenario was run.");
    } else {
        printf("1..%d\n", suite.run);
    }
    printf("# %d passed, %d failed\n", suite.run - suite.failed, suite.failed);

    memory_file_close(&cases);
    if (junit.file && !progress_interrupted()) {
        fprintf(junit.file,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<testsuite name=\"scenarios\" tests=\"%d\" failures=\"%d\" errors=\"%d\" "
                "time=\"%.3f\">\n%s"
                "</testsuite>\n",
                suite.run, suite.failed, problems_errors(call->problems) > 0, suite.seconds,
                cases.text);
        output_finish(&junit, call->problems);
    }
    output_abandon(&junit);
    free(cases.text);
    canvas_free(suite.canvas);
    path_list_clear(&files);
    return suite.failed > 0 ? EXIT_FAILED : EXIT_DONE;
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
