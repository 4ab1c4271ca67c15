#include "cli/stage.h"

#include "base/paths.h"
#include "base/progress.h"
#include "game/modes.h"

#include <stdlib.h>
#include <string.h>

const Option SETUP_OPTIONS[SETUP_KEY_COUNT] = {
    [SETUP_SEED] = {"seed", "N", "the seed of random choices (default 1)", 0},
    [SETUP_FROM] = {"from", "COL", "start at this column", 0},
    [SETUP_AHEAD] = {"ahead", "T", "move the spawn edge outward by T tiles", 0},
    [SETUP_BEHIND] = {"behind", "T", "move the recycle edge outward by T tiles", 0},
    [SETUP_GHOST] = {"ghost", NULL, "nothing is hurt or eaten, and the game is never lost", 0},
    [SETUP_POOL] = {"pool", "KIND=N[:fixed]", "a pool's first size, and whether it may grow", 0},
};

const Option REPLAY_OPTION = {"replay", "F", "take input from a replay, which may name the level",
                              0};
const Option RECORD_OPTION = {"record", "F", "write the game's replay", 0};
const Option TICKS_OPTION = {"ticks", "N", "stop after N ticks at the latest", 0};
const Option THREADS_OPTION = {"threads", "N",
                               "the most threads for a siege (default: one to a core)", 0};
const Option JSON_OPTION = {"json", NULL, "report as JSON", 0};

const Option BUDGET_OPTION = {"budget", "SECONDS", "how long the solver may take (default 120)", 0};
const Option MODE_OPTION = {"mode", "MODE", "flight, horde or siege", 0};
const Option PICTURE_OPTION = {"output", "F.png", "the picture to write", 'o'};

static const Quantity BUDGET = {"the budget", QUANTITY_DECIMAL, MILLI(120), 1, MILLI(86400), NULL};
static const Quantity THREADS = {"threads", QUANTITY_WHOLE, 0, 1, 1024, NULL};

// Pools are named by kind, so they can be read only once there is a level.
static bool read_setup(Setup *setup, const Call *call, const Level *level) {
    bool sound = true;
    for (const Given *given = call->given; given && given < call->given + call->given_count;
         given++) {
        for (SetupKey key = 0; key < SETUP_KEY_COUNT; key++) {
            if (given->option == &SETUP_OPTIONS[key] && (level || key != SETUP_POOL)) {
                const Text value = text_of(key == SETUP_GHOST ? "yes" : given->value);
                sound &= setup_read(setup, key, value, NOWHERE, level, call->problems);
            }
        }
    }
    return sound;
}

// For a file that was given as the level, and would not open as one.
static void advise_on_other_files(const char *path, Problems *problems) {
    if (path_has_extension(path, ".replay")) {
        problems_note(problems, NOWHERE, "a replay is given with an option: --replay %s", path);
    } else if (path_has_extension(path, ".scenario")) {
        problems_note(problems, NOWHERE, "a scenario is run by 'flitter test %s'", path);
    }
}

static ExitStatus open_level(Stage *stage, const Call *call, SourceAccess access) {
    const char *replay_path = call_value(call, &REPLAY_OPTION);
    char *named = NULL;
    if (replay_path && !replay_open(&stage->replay, replay_path, NOWHERE, &named, call->problems)) {
        return EXIT_FAILED;
    }
    if (call->operand_count == 0 && !named) {
        problems_error(call->problems, NOWHERE, "name a LEVEL, or a --replay that names one");
        return EXIT_USAGE;
    }

    char *path = call->operand_count > 0 ? text_copy(text_of(call->operands[0]))
                                         : level_locate(text_of(named), stage->replay.level_place,
                                                        call->home->levels, call->problems);
    const LevelOptions options = home_level_options(call->home, access);
    stage->level = path ? level_open(path, &options, call->problems) : NULL;
    if (path && !stage->level) {
        advise_on_other_files(path, call->problems);
    }
    free(path);
    free(named);
    return stage->level ? EXIT_DONE : EXIT_FAILED;
}

ExitStatus stage_open(Stage *stage, const Call *call, SourceAccess access) {
    *stage = (Stage){.setup = setup_default()};
    Setup trial = stage->setup;
    int64_t threads;
    if (!read_setup(&trial, call, NULL) ||
        !call_number(call, &THREADS_OPTION, &THREADS, &threads)) {
        return EXIT_USAGE;
    }

    stage->setup.threads = (int32_t)threads;
    const ExitStatus status = open_level(stage, call, access);
    if (status != EXIT_DONE) {
        return status;
    }
    if (stage->replay.source &&
        !replay_read(&stage->replay, stage->level, &stage->setup, call->problems)) {
        return EXIT_FAILED;
    }
    if (!read_setup(&stage->setup, call, stage->level)) {
        return EXIT_USAGE;
    }
    if (!setup_check(&stage->setup, stage->level, NOWHERE, call->problems)) {
        return call_value(call, &SETUP_OPTIONS[SETUP_FROM]) ? EXIT_USAGE : EXIT_FAILED;
    }
    return EXIT_DONE;
}

void stage_close(Stage *stage) {
    replay_close(&stage->replay);
    level_close(stage->level);
}

bool stage_deadline(const Call *call, double *deadline) {
    int64_t budget;
    const bool sound = call_number(call, &BUDGET_OPTION, &BUDGET, &budget);
    *deadline = progress_now() + (double)budget / MILLI_ONE;
    return sound;
}

const Vocabulary *stage_mode(const Call *call) {
    const char *name = call_value(call, &MODE_OPTION);
    return name ? vocabulary_find(MODE_VOCABULARIES, text_of(name), NOWHERE, call->problems)
                : MODE_VOCABULARIES[0];
}

const char *stage_picture_path(const Call *call) {
    const char *path = call_value(call, &PICTURE_OPTION);
    if (!path) {
        problems_error(call->problems, NOWHERE, "name the picture to write, with -o F.png");
    }
    return path;
}

bool stage_may_write(const Stage *stage, const char *path, Problems *problems) {
    if (level_reads_file(stage->level, path) ||
        (stage->replay.source && source_is_file(stage->replay.source, path))) {
        problems_error(problems, NOWHERE, "will not overwrite '%s', which this command reads",
                       path);
        return false;
    }
    return true;
}

bool stage_open_output(const Stage *stage, const Call *call, const Option *option, Output *output) {
    const char *path = call_value(call, option);
    *output = (Output){0};
    return !path || (stage_may_write(stage, path, call->problems) &&
                     output_open(output, path, call->problems));
}

char *stage_name_level(const Stage *stage, const Call *call, const Output *replay) {
    char *name = home_name_level(call->home, stage->level->sources[0]->path);
    char *folder = path_folder(replay->path);
    char *real_folder = realpath(folder, NULL);
    if (name[0] == '/' && replay->target && real_folder && path_is_under(name, real_folder)) {
        const char *within = name + strlen(real_folder);
        within += *within == '/';
        memmove(name, within, strlen(within) + 1);
    }
    free(real_folder);
    free(folder);
    return name;
}
