// flitter check
#include "cli/stage.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/progress.h"
#include "check/lint.h"
#include "check/solver.h"

#include <inttypes.h>
#include <stdlib.h>

static const Option SOLVE = {"solve", NULL, "add the solver's findings", 0};
static const Option QUIET = {"quiet", NULL, "leave out the notes on pools", 'q'};

static void add_findings(const Call *call, const Level *level, Problems *problems) {
    Request request = {
        .setup = setup_default(), .until_col = ENDLESS, .slack = true, .joins = true};
    stage_deadline(call, &request.deadline);
    Solution solution = solver_solve(level, &request, problems);

    for (int32_t i = 0; i < solution.finding_count; i++) {
        const Finding *finding = &solution.findings[i];
        problems_note(problems,
                      finding->place.source ? finding->place : level->route.steps[0].place, "%s",
                      finding->words.text);
    }
    solution_free(&solution);
}

// What was found in one file.
typedef struct {
    Problems problems;
    bool only_parts;
} Findings;

static void examine(const Call *call, const Level *level, Problems *problems) {
    const bool playable = problems_errors(problems) == 0 && level->route.step_count > 0;
    lint_text(level, problems);
    if (playable) {
        solver_for(level)->lint(level, problems);
    }
    if (playable && !call_value(call, &QUIET)) {
        lint_note_peaks(level, problems);
    }
    if (playable && call_value(call, &SOLVE) && !level_is_only_scenery(level)) {
        add_findings(call, level, problems);
    }
}

// Adds the files that the level includes to `included`.
static Findings check_file(const Call *call, const char *path, PathList *included) {
    LevelOptions options = home_level_options(call->home, SOURCE_IN_PLACE);
    options.parts_suffice = options.keep_faulty = true;
    Findings findings = {0};
    Level *level = level_open(path, &options, &findings.problems);
    if (level->surveyed) {
        findings.only_parts = level->route.step_count == 0;
        examine(call, level, &findings.problems);
    }
    for (int32_t i = 1; level->surveyed && i < level->source_count; i++) {
        *APPEND(included->paths, included->count) = text_copy(text_of(level->sources[i]->path));
    }
    level_close(level);
    return findings;
}

// Gives how many were checked. A file of parts that another includes has been judged as part of
// that one, and alone it may lack that one's symbols.
static int32_t check_files(const Call *call, const PathList *files) {
    Findings *findings = memory_new((size_t)files->count, sizeof *findings);
    PathList included = {0};
    int32_t count = 0;
    for (; count < files->count && progress_report("checking file", count, files->count); count++) {
        findings[count] = check_file(call, files->paths[count], &included);
    }
    progress_clear();

    for (int32_t i = 0; i < count; i++) {
        for (int32_t other = 0; findings[i].only_parts && other < included.count; other++) {
            if (path_is_same_file(files->paths[i], included.paths[other])) {
                problems_clear(&findings[i].problems);
            }
        }
        problems_absorb(call->problems, &findings[i].problems);
    }
    path_list_clear(&included);
    free(findings);
    return count;
}

// Notes are many and call for no mending, so each takes one line.
static void shorten_notes(Problems *problems) {
    for (int32_t i = 0; i < problems->count; i++) {
        Problem *problem = &problems->list[i];
        if (problem->severity == SEVERITY_NOTE) {
            free(problem->quote);
            problem->quote = NULL;
        }
    }
}

static void summarise(const Call *call, int32_t files) {
    const int64_t errors = problems_errors(call->problems);
    const int64_t warnings = call->problems->found[SEVERITY_WARNING];
    if (call_value(call, &JSON_OPTION)) {
        printf("{\"files\":%d,\"errors\":%" PRId64 ",\"warnings\":%" PRId64 ",\"problems\":", files,
               errors, warnings);
        problems_print_json(call->problems, stdout);
        puts("}");
        problems_clear(call->problems);
    } else {
        shorten_notes(call->problems);
        problems_flush(call->problems);
        printf("%d file%s checked: %" PRId64 " error%s, %" PRId64 " warning%s\n", files,
               files == 1 ? "" : "s", errors, errors == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s");
    }
}

static ExitStatus check_command(const Call *call) {
    double deadline;
    if (!stage_deadline(call, &deadline)) {
        return EXIT_USAGE;
    }
    PathList files = call_gather(call, ".level");
    progress_catch_interrupt();
    const int32_t checked = check_files(call, &files);

    const ExitStatus status = problems_errors(call->problems) > 0 ? EXIT_FAILED : EXIT_DONE;
    summarise(call, checked);
    path_list_clear(&files);
    return status;
}

const CliCommand CHECK_COMMAND = {
    "check",
    "PATH...",
    1,
    INT32_MAX,
    "Lists every problem in levels, or in the *.level files under folders.",
    {&SOLVE, &BUDGET_OPTION, &QUIET, &JSON_OPTION},
    check_command,
};
