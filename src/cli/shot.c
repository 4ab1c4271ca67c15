// flitter shot
#include "cli/stage.h"

#include "app/bindings.h"
#include "base/progress.h"
#include "check/run.h"
#include "view/view.h"

static const Option TICKS = {"ticks", "N", "the tick to show (default 0)", 0};
static const Option SIZE = {"size", "WxH", "in pixels (default 1280x720)", 0};
static const Option XRAY = {"xray", NULL, "show the streaming window and the pools", 0};

static const Quantity SIDES[2] = {
    {"the width", QUANTITY_WHOLE, 1280, 32, 8192, NULL},
    {"the height", QUANTITY_WHOLE, 720, 18, 8192, NULL},
};

// No particle or fade lasts longer, so the picture need not follow the ticks before these.
enum { FOLLOWED_TICKS = SECONDS(5) };

static void shoot(const Call *call, const Stage *stage, int64_t ticks, Canvas *canvas) {
    Run run;
    run_init(&run, stage->level, &stage->setup, &stage->replay, ticks, call->problems);
    run_start(&run);
    while (run.game->tick < ticks - FOLLOWED_TICKS && run_step(&run)) {
    }
    Bindings usual;
    bindings_load(&usual, &(Store){0});
    bindings_lend(&usual, canvas);
    View *view = view_new(run.game, canvas);
    while (run_step(&run)) {
        view_follow_step(view);
    }
    run_finish(&run);

    canvas_begin(canvas);
    view_draw(view, call_value(call, &XRAY) ? SHOW_XRAY : SHOW_GAME, 1);
    progress_catch_interrupt();
    canvas_save(canvas, call_value(call, &PICTURE_OPTION));
    if (run.game->tick < ticks && !run.diverged) {
        problems_note(call->problems, NOWHERE, "this shows tick %lld, where the game ended",
                      (long long)run.game->tick);
    }
    view_free(view);
    run_free(&run);
}

static ExitStatus shot_command(const Call *call) {
    const char *path = stage_picture_path(call);
    int64_t ticks;
    int64_t size[2];
    if (!path || !call_number(call, &TICKS, &RUN_TICKS, &ticks) ||
        !call_pair(call, &SIZE, "xX", SIDES, size)) {
        return EXIT_USAGE;
    }

    Stage stage;
    const ExitStatus status = stage_open(&stage, call, SOURCE_IN_PLACE);
    if (status == EXIT_DONE && replay_matches(&stage.replay, stage.level, call->problems) &&
        stage_may_write(&stage, path, call->problems)) {
        Canvas *canvas = canvas_for_picture((int32_t)size[0], (int32_t)size[1], call->home->assets,
                                            call->problems);
        if (canvas) {
            shoot(call, &stage, max64(ticks, 0), canvas);
        }
        canvas_free(canvas);
    }
    stage_close(&stage);
    return status;
}

const CliCommand SHOT_COMMAND = {
    "shot",
    "LEVEL -o F.png",
    0,
    1,
    "Draws one frame as the game would, with no display.",
    {&PICTURE_OPTION, &TICKS, &SIZE, &XRAY, EVERY_SETUP_OPTION, &REPLAY_OPTION, &THREADS_OPTION},
    shot_command,
};
