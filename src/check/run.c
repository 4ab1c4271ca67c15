#include "check/run.h"

const Quantity RUN_TICKS = {"ticks", QUANTITY_WHOLE,         RUN_UNTIL_OVER,
                            0,       INT64_C(1000000000000), NULL};

void run_init(Run *run, const Level *level, const Setup *setup, const Replay *replay, int64_t ticks,
              Problems *problems) {
    *run = (Run){
        .game = game_new(level, setup),
        .playback.replay = replay,
        .last_tick = ticks,
        .problems = problems,
    };
    if (ticks == RUN_UNTIL_OVER) {
        const bool endless = (route_is_endless(&level->route) || level_is_field(level)) &&
                             replay_end(replay) == REPLAY_NO_END;
        run->last_tick = endless ? RUN_ENDLESS_TICKS : INT64_MAX;
    }
}

void run_free(Run *run) {
    verify_free(run->verifier);
    game_free(run->game);
}

static void check_tick(Run *run) {
    run->unverified = run->verifier && !verify_check(run->verifier);
    run->diverged = !playback_check(&run->playback, run->game, run->problems);

    const Source *changed = stream_failure(&run->game->stream);
    if (changed) {
        problems_error(run->problems, NOWHERE, "'%s' changed while it was being played",
                       changed->path);
        run->diverged = true;
    }
}

void run_start(Run *run) {
    game_start(run->game);
    check_tick(run);
}

bool run_step(Run *run) {
    Game *game = run->game;
    if (run->diverged || game->tick >= run->last_tick || playback_is_over(&run->playback, game)) {
        return false;
    }

    const Command command = playback_next(&run->playback, game);
    recorder_note(&run->recorder, game, command);
    if (run->verifier) {
        verify_expect(run->verifier, command);
    }
    game_step(game, command);
    check_tick(run);
    return true;
}

void run_finish(Run *run) {
    recorder_end(&run->recorder, run->game);
    if (!run->diverged && playback_is_over(&run->playback, run->game)) {
        run->diverged = !playback_check_nothing_left(&run->playback, run->game, run->problems);
    }
}
