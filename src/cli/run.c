// flitter run
#include "cli/stage.h"

#include "base/progress.h"
#include "check/report.h"
#include "check/run.h"

#include <stdlib.h>
#include <string.h>

static const Option TRACE = {"trace", "F", "every spawn and recycling as JSON Lines; - is stdout",
                             0};
static const Option DUMP = {"dump", "F", "the objects live at the end, as CSV", 0};
static const Option VERIFY = {"verify", NULL,
                              "check the window at every tick against the level loaded whole", 0};

enum { OUTPUT_TRACE, OUTPUT_DUMP, OUTPUT_RECORD, OUTPUT_COUNT };
static const Option *const OUTPUT_OPTIONS[OUTPUT_COUNT] = {&TRACE, &DUMP, &RECORD_OPTION};

enum { TICKS_BETWEEN_REPORTS = 4096 };

typedef struct {
    const Game *game;
    FILE *trace;
    Problems *problems;
} Watcher;

static void watch(void *context, const Notice *notice) {
    const Watcher *watcher = context;
    const World *world = &watcher->game->world;
    if (notice->type != NOTICE_REFUSE) {
        if (watcher->trace) {
            report_notice(watcher->game, notice, true, watcher->trace);
        }
    } else if (world->objects.pools[notice->kind].counts.refused == 1) {
        problems_warn(watcher->problems, placement_place(notice->placement, world->level),
                      "the %s is the first that its fixed pool was too full to take",
                      report_object(world->level, notice->placement).text);
    }
}

static bool has_fixed_pool(const Setup *setup) {
    for (int32_t kind = 0; kind < KIND_LIMIT; kind++) {
        if (setup->pools[kind].fixed) {
            return true;
        }
    }
    return false;
}

static void play_out(Run *run, FILE *trace) {
    const int64_t total = run->last_tick == INT64_MAX ? 0 : run->last_tick;
    run_start(run);
    while (!run->unverified && run_step(run)) {
        if (run->game->tick % TICKS_BETWEEN_REPORTS == 0 &&
            (!progress_report("tick", run->game->tick, total) || (trace && ferror(trace)))) {
            break;
        }
    }
    progress_clear();
    run_finish(run);
}

static ExitStatus run_stage(const Call *call, const Stage *stage, int64_t ticks, Output *outputs) {
    Run run;
    run_init(&run, stage->level, &stage->setup, &stage->replay, ticks, call->problems);
    Watcher watcher = {run.game, outputs[OUTPUT_TRACE].file, call->problems};
    Observer observer = {.notify = watch, .context = &watcher};
    if (watcher.trace || has_fixed_pool(&stage->setup)) {
        game_observe(run.game, &observer);
    }
    if (call_value(call, &VERIFY)) {
        run.verifier = verify_new(run.game, call->problems);
    }
    if (outputs[OUTPUT_RECORD].file) {
        char *name = stage_name_level(stage, call, &outputs[OUTPUT_RECORD]);
        run.recorder = recorder_begin(outputs[OUTPUT_RECORD].file, run.game, name);
        free(name);
    }

    play_out(&run, watcher.trace);
    if (outputs[OUTPUT_DUMP].file) {
        report_dump(run.game, outputs[OUTPUT_DUMP].file);
    }
    for (int32_t i = 0; i < OUTPUT_COUNT && !progress_interrupted(); i++) {
        output_finish(&outputs[i], call->problems);
    }
    (call_value(call, &JSON_OPTION) ? report_json : report_text)(run.game, stdout);
    run_free(&run);
    return problems_errors(call->problems) > 0 ? EXIT_FAILED : EXIT_DONE;
}

// Standard output and devices may be shared.
static bool is_own_file(const char *path) {
    return path && strcmp(path, "-") != 0 && !text_starts(text_of(path), "/dev/");
}

static bool outputs_are_apart(const Call *call) {
    for (int32_t i = 0; i < OUTPUT_COUNT; i++) {
        const char *path = call_value(call, OUTPUT_OPTIONS[i]);
        for (int32_t j = 0; j < i && is_own_file(path); j++) {
            const char *other = call_value(call, OUTPUT_OPTIONS[j]);
            if (is_own_file(other) && path_is_same_target(path, other)) {
                problems_error(call->problems, NOWHERE, "--%s and --%s cannot both write '%s'",
                               OUTPUT_OPTIONS[j]->name, OUTPUT_OPTIONS[i]->name, path);
                return false;
            }
        }
    }
    return true;
}

static ExitStatus run_command(const Call *call) {
    int64_t ticks;
    if (!call_number(call, &TICKS_OPTION, &RUN_TICKS, &ticks) || !outputs_are_apart(call)) {
        return EXIT_USAGE;
    }
    Stage stage;
    ExitStatus status = stage_open(&stage, call, SOURCE_IN_PLACE);
    Output outputs[OUTPUT_COUNT] = {{0}};
    if (status == EXIT_DONE) {
        progress_catch_interrupt();
        bool ready = replay_matches(&stage.replay, stage.level, call->problems);
        for (int32_t i = 0; ready && i < OUTPUT_COUNT; i++) {
            ready = stage_open_output(&stage, call, OUTPUT_OPTIONS[i], &outputs[i]);
        }
        status = ready ? run_stage(call, &stage, ticks, outputs) : EXIT_FAILED;
    }
    for (int32_t i = 0; i < OUTPUT_COUNT; i++) {
        output_abandon(&outputs[i]);
    }
    stage_close(&stage);
    return status;
}

const CliCommand RUN_COMMAND = {
    "run",
    "LEVEL",
    0,
    1,
    "Plays a level with no window, as fast as it can, and reports.",
    {&TICKS_OPTION, EVERY_SETUP_OPTION, &REPLAY_OPTION, &RECORD_OPTION, &JSON_OPTION, &TRACE, &DUMP,
     &VERIFY, &THREADS_OPTION},
    run_command,
};
