// A level of any mode: checked as `check` does, then played with random input and verified.
#include "harness.h"

#include "base/hash.h"
#include "check/lint.h"
#include "check/solver.h"

enum { VERIFIED_COLUMNS = 1000, TICKS_PER_COMMAND = 16, RETRY_ODDS = 16, ORDER_REACH_TILES = 64 };

// So that scenarios, which hold many small levels, can be seeds.
static const char *const SCENARIO_SECTIONS[] = {"scenario", "input", "expect", NULL};

static Command random_command(const Mode *mode, Random *random) {
    Command command = {.order = (uint8_t)random_between(random, 0, ORDER_LIMIT - 1)};
    for (int32_t button = 0; button < BUTTON_LIMIT && mode->buttons[button]; button++) {
        command.buttons |= (uint8_t)((random_between(random, 0, 2) == 0) << button);
    }
    command.buttons |= random_between(random, 1, RETRY_ODDS) == 1 ? COMMAND_RETRY : 0;

    const OrderForm *form = &mode->orders[command.order];
    command.order = form->name ? command.order : NO_ORDER;
    for (int32_t i = 0; i < ARGUMENT_LIMIT && form->arguments[i].name; i++) {
        const Quantity *argument = &form->arguments[i];
        command.arguments[i] =
            random_between(random, (int32_t)max64(argument->least, 0),
                           (int32_t)min64(argument->most, MILLI(ORDER_REACH_TILES)));
    }
    return command;
}

static void play(const Level *level, const Setup *setup) {
    Problems faults = {0};
    Game *game = game_new(level, setup);
    const bool is_short = route_length(&level->route, setup_dice(setup).seed) <= VERIFIED_COLUMNS;
    Verifier *verifier = is_short ? verify_new(game, &faults) : NULL;
    game_start(game);

    Random random = {.seed = level->fingerprint};
    Command command = {0};
    while ((!verifier || verify_check(verifier)) && !harness_has_played_enough(game)) {
        command = game->tick % TICKS_PER_COMMAND == 0
                      ? random_command(mode_of(level), &random)
                      : (Command){.buttons = command.buttons & (COMMAND_RETRY - 1)};
        if (verifier) {
            verify_expect(verifier, command);
        }
        game_step(game, command);
    }
    harness_require(faults.count == 0, "the verifier finds no fault", &faults);
    verify_free(verifier);
    game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    LevelOptions options = harness_level_options();
    options.foreign_sections = SCENARIO_SECTIONS;
    options.keep_faulty = true;
    harness_write_file("input.level", data, size);

    Problems problems = {0};
    Level *level = level_open("input.level", &options, &problems);
    Setup setup = setup_default();
    setup.threads = 1;
    const bool sound = problems_errors(&problems) == 0;
    if (level->surveyed) {
        lint_text(level, &problems);
    }
    if (sound && harness_can_afford(level, &setup)) {
        solver_for(level)->lint(level, &problems);
        lint_note_peaks(level, &problems);
        play(level, &setup);
    }
    level_close(level);
    harness_report(&problems);
    return 0;
}
