// Runs a scenario, and stops at the first tick at which anything is not as it expects.
#include "check/scenario.h"

#include "base/progress.h"

#include <stdlib.h>
#include <string.h>

static void take_notice(void *context, const Notice *notice) {
    Scenario *scenario = context;
    for (int32_t i = 0; i < scenario->expectation_count; i++) {
        expectation_notice(&scenario->expectations[i], notice);
    }
    for (int32_t i = 0; i < scenario->golden_count; i++) {
        golden_notice(scenario->goldens[i], scenario->run.game, notice);
    }
}

static void check_verifier(Scenario *scenario, bool ended) {
    Problems *found = &scenario->verify_problems;
    const Text words = scenario->verify_words;
    if (scenario->verify == VERIFY_FAILS && found->count == 0 && ended) {
        problems_error(&scenario->problems, scenario->verify_place,
                       "expected the verifier to find a fault, but the window's rules held");
    } else if (scenario->verify == VERIFY_FAILS && found->count > 0) {
        const char *message = found->list[0].message;
        if (!memmem(message, strlen(message), words.start, (size_t)words.length)) {
            problems_error(&scenario->problems, scenario->verify_place,
                           "the verifier found another fault than this: %s", message);
        }
    } else if (found->count > 0) {
        problems_absorb(&scenario->problems, found);
    }
}

static bool check(Scenario *scenario, bool ended) {
    check_verifier(scenario, ended);
    for (int32_t i = 0; i < scenario->expectation_count; i++) {
        expectation_check(&scenario->expectations[i], scenario->run.game, ended,
                          &scenario->problems);
    }
    return problems_errors(&scenario->problems) == 0;
}

bool scenario_run(Scenario *scenario, const LevelOptions *options, bool update) {
    if (!scenario_prepare(scenario, options, update)) {
        return false;
    }
    Run *run = &scenario->run;
    scenario->observer = (Observer){.notify = take_notice, .context = scenario};
    game_observe(run->game, &scenario->observer);
    if (scenario->verify != VERIFY_NOT_ASKED) {
        run->verifier = verify_new(run->game, &scenario->verify_problems);
    }

    scenario->started = true;
    run_start(run);
    bool sound = check(scenario, false);
    while (sound && run_step(run)) {
        sound = check(scenario, false) && !progress_interrupted();
    }
    if (sound) {
        run_finish(run);
        sound = check(scenario, true);
    }
    for (int32_t i = 0; sound && i < scenario->golden_count; i++) {
        golden_finish(scenario->goldens[i], run->game);
    }
    return sound && problems_errors(&scenario->problems) == 0;
}

void scenario_close(Scenario *scenario) {
    for (int32_t i = 0; i < scenario->golden_count; i++) {
        golden_close(scenario->goldens[i]);
    }
    run_free(&scenario->run);
    replay_close(&scenario->replay);
    level_close(scenario->level);
    ini_entries_clear(&scenario->settings);
    ini_entries_clear(&scenario->input);
    ini_entries_clear(&scenario->expected);
    problems_clear(&scenario->problems);
    problems_clear(&scenario->verify_problems);
    source_close(scenario->source);
    free(scenario->expectations);
    free(scenario->name);
    free(scenario);
}
