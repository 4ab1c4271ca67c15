#include "game/recorder.h"

#include "game/replay.h"

#include <inttypes.h>
#include <string.h>

Recorder recorder_begin(FILE *out, const Game *game, const char *level_path) {
    const Level *level = game->world.level;
    fprintf(out, REPLAY_HEADING " %d\n", REPLAY_FORMAT);
    // A name that could not be read back as it is stays out; the fingerprint still knows the level.
    if (text_find_unprintable(text_of(level_path)) < 0 && !strchr(level_path, '"')) {
        fprintf(out, "level \"%s\"\n", level_path);
    }
    fprintf(out, "fingerprint %016" PRIx64 "\nrules %d\n", level->fingerprint,
            mode_of(level)->rules);
    setup_write(&game->setup, level, out);
    fputc('\n', out);
    return (Recorder){.out = out};
}

static void write_cue(const Recorder *recorder, const Game *game, int64_t tick, CueType type,
                      uint32_t buttons) {
    for (; buttons != 0; buttons &= buttons - 1) {
        fprintf(recorder->out, "%" PRId64 " %s %s\n", tick, replay_cue_name(type),
                replay_button_name(game->world.mode, __builtin_ctz(buttons)));
    }
}

static void write_order(const Recorder *recorder, const Game *game, Command command) {
    const OrderForm *form = &game->world.mode->orders[command.order];
    fprintf(recorder->out, "%" PRId64 " %s", game->tick, form->name);
    for (int32_t i = 0; i < ARGUMENT_LIMIT && form->arguments[i].name; i++) {
        fprintf(recorder->out, " %s",
                quantity_print(&form->arguments[i], command.arguments[i]).text);
    }
    fputc('\n', recorder->out);
}

static void write_check(const Recorder *recorder, const Game *game) {
    fprintf(recorder->out, "%" PRId64 " %s %08" PRIx32 "\n", game->tick, replay_cue_name(CUE_CHECK),
            replay_check_of(&game->world));
}

static void settle_presses(Recorder *recorder, const Game *game, uint32_t buttons) {
    const uint32_t kept = recorder->pressed & buttons & ~(uint32_t)COMMAND_RETRY;
    write_cue(recorder, game, game->tick - 1, CUE_TAP, recorder->pressed & ~kept);
    write_cue(recorder, game, game->tick - 1, CUE_HOLD, kept);
    recorder->held |= kept;
}

void recorder_note(Recorder *recorder, const Game *game, Command command) {
    if (!recorder->out) {
        return;
    }
    settle_presses(recorder, game, command.buttons);
    if (game->tick % CHECK_INTERVAL_TICKS == 0 && game->tick > 0) {
        write_check(recorder, game);
    }
    write_cue(recorder, game, game->tick, CUE_RELEASE, recorder->held & ~(uint32_t)command.buttons);
    if (command.order != NO_ORDER) {
        write_order(recorder, game, command);
    }
    recorder->held &= command.buttons;
    recorder->pressed = command.buttons & ~recorder->held;
}

void recorder_end(Recorder *recorder, const Game *game) {
    if (recorder->out) {
        settle_presses(recorder, game, 0);
        write_check(recorder, game);
        fprintf(recorder->out, "%" PRId64 " %s\n", game->tick, replay_cue_name(CUE_END));
        recorder->out = NULL;
    }
}
