// A replay, played on the starter level of the mode that its `level` line names.
#include "harness.h"

#include "game/modes.h"

#include <stdlib.h>
#include <string.h>

enum { MODE_LIMIT = 8 };

static const Level *starter_for(const char *level_path) {
    static Level *starters[MODE_LIMIT];
    int32_t chosen = 0;
    for (int32_t mode = 0; level_path && MODE_VOCABULARIES[mode]; mode++) {
        chosen = strstr(level_path, MODE_VOCABULARIES[mode]->name) ? mode : chosen;
    }
    if (!starters[chosen]) {
        const LevelOptions options = harness_level_options();
        const Phrase path = phrase_print("starters/%s.level", MODE_VOCABULARIES[chosen]->name);
        Problems problems = {0};
        starters[chosen] = level_open(path.text, &options, &problems);
        harness_require(starters[chosen], "the starter opens", &problems);
        problems_clear(&problems);
    }
    return starters[chosen];
}

static void play(const Level *level, const Setup *setup, const Replay *replay, Problems *problems) {
    Run run;
    run_init(&run, level, setup, replay, RUN_UNTIL_OVER, problems);
    run_start(&run);
    while (!harness_has_played_enough(run.game) && run_step(&run)) {
    }
    run_finish(&run);
    run_free(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    harness_write_file("input.replay", data, size);
    Problems problems = {0};
    Replay replay;
    char *level_path;
    if (replay_open(&replay, "input.replay", NOWHERE, &level_path, &problems)) {
        const Level *level = starter_for(level_path);
        Setup setup = setup_default();
        setup.threads = 1;
        if (replay_read(&replay, level, &setup, &problems) &&
            setup_check(&setup, level, NOWHERE, &problems) &&
            replay_matches(&replay, level, &problems) && harness_can_afford(level, &setup)) {
            play(level, &setup, &replay, &problems);
        }
    }
    free(level_path);
    replay_close(&replay);
    harness_report(&problems);
    return 0;
}
