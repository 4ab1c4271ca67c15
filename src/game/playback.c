#include "game/playback.h"

#include <inttypes.h>
#include <string.h>

static Place cue_place(const Replay *replay, const Cue *cue) {
    return (Place){replay->source, cue->line, 1};
}

bool playback_check(Playback *playback, const Game *game, Problems *problems) {
    const Replay *replay = playback->replay;
    for (int32_t i = playback->next; i < replay->cue_count && replay->cues[i].tick == game->tick;
         i++) {
        const Cue *cue = &replay->cues[i];
        if (cue->type != CUE_CHECK) {
            continue;
        }
        if (cue->value != replay_check_of(&game->world)) {
            problems_error(problems, cue_place(replay, cue),
                           "the replay diverged: tick %" PRId64 " is the first check that differs, "
                           "at column %" PRId64 "; the game last agreed at tick %" PRId64,
                           game->tick, world_player_col(&game->world), playback->agreed_tick);
            return false;
        }
        playback->agreed_tick = game->tick;
    }
    return true;
}

bool playback_is_over(const Playback *playback, const Game *game) {
    return game->tick == replay_end(playback->replay) ||
           (game->world.result != RESULT_RUNNING && game->tick >= playback->replay->last_retry);
}

bool playback_check_nothing_left(const Playback *playback, const Game *game, Problems *problems) {
    const Replay *replay = playback->replay;
    for (int32_t i = playback->next; i < replay->cue_count; i++) {
        const Cue *cue = &replay->cues[i];
        if (cue->type == CUE_CHECK && cue->tick > game->tick) {
            problems_error(problems, cue_place(replay, cue),
                           "the replay diverged: the game is %s at tick %" PRId64
                           ", but the recording goes on; they last agreed at tick %" PRId64,
                           world_result_name(game->world.result), game->tick,
                           playback->agreed_tick);
            return false;
        }
    }
    return true;
}

Command playback_next(Playback *playback, const Game *game) {
    const Replay *replay = playback->replay;
    Command command = {0};
    uint32_t tapped = 0;
    for (; playback->next < replay->cue_count && replay->cues[playback->next].tick == game->tick;
         playback->next++) {
        const Cue *cue = &replay->cues[playback->next];
        if (cue->type == CUE_HOLD) {
            playback->held |= cue->value;
        } else if (cue->type == CUE_RELEASE) {
            playback->held &= ~cue->value;
        } else if (cue->type == CUE_TAP) {
            tapped |= cue->value;
        } else if (cue->type == CUE_ORDER) {
            command.order = (uint8_t)cue->value;
            memcpy(command.arguments, cue->arguments, sizeof command.arguments);
        }
    }
    command.buttons = (uint8_t)(playback->held | tapped);
    return command;
}
