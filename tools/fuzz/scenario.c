// A scenario, run as `test` runs it. The linker sends its steps through here, to cut it short.
#include "harness.h"

#include "check/scenario.h"

#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)
bool __real_run_step(Run *run);
bool __wrap_run_step(Run *run);

bool __wrap_run_step(Run *run) {
    return !harness_has_played_enough(run->game) && __real_run_step(run);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)

// A scenario may name a level or a replay anywhere. With no slash, it names none outside this
// folder.
static bool could_leave_folder(const uint8_t *data, size_t size) {
    return memchr(data, '/', size) || memchr(data, '\\', size);
}

static bool can_afford(const LevelOptions *options) {
    Scenario *scenario = scenario_open("input.scenario");
    const bool affordable = scenario_prepare(scenario, options, false) &&
                            harness_can_afford(scenario->level, &scenario->run.game->setup);
    harness_report(&scenario->problems);
    scenario_close(scenario);
    return affordable;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (could_leave_folder(data, size)) {
        return 0;
    }
    const LevelOptions options = harness_level_options();
    harness_write_file("input.scenario", data, size);
    if (can_afford(&options)) {
        Scenario *scenario = scenario_open("input.scenario");
        scenario_run(scenario, &options, false);
        harness_report(&scenario->problems);
        scenario_close(scenario);
    }
    return 0;
}
