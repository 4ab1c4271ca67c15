// flitter shot
#include "cli/stage.h"

#include "app/player/bindings.h"
#include "base/memory.h"
#include "base/progress.h"
#include "check/run.h"
#include "view/view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const Option TICKS = {"ticks", "N", "the tick to show (default 0)", 0};
static const Option FRAMES = {"frames", "N", "more than one, as F-0000.png and onward", 0};
static const Option EVERY = {"every", "N", "ticks from one frame to the next (default 1)", 0};
static const Option SIZE = {"size", "WxH", "in pixels (default 1280x720)", 0};
static const Option XRAY = {"xray", NULL, "show the streaming window and the pools", 0};

static const Quantity FRAME_COUNT = {"--frames", QUANTITY_WHOLE, 1, 1, 10000, NULL};
static const Quantity FRAME_GAP = {"--every", QUANTITY_WHOLE, 1, 1, RUN_ENDLESS_TICKS, NULL};
static const Quantity SIDES[2] = {
    {"the width", QUANTITY_WHOLE, 1280, 32, 8192, NULL},
    {"the height", QUANTITY_WHOLE, 720, 18, 8192, NULL},
};

// No particle or fade lasts longer, so the picture need not follow the ticks before these.
enum { FOLLOWED_TICKS = SECONDS(5) };

// The ticks to show.
typedef struct {
    const char *path;
    int64_t first, count, every;
} Reel;

// A frame's number goes before the extension, padded so that the names sort.
static char *frame_path(const Reel *reel, int64_t frame) {
    if (reel->count == 1) {
        return text_copy(text_of(reel->path));
    }
    const size_t length = strlen(reel->path);
    const size_t stem = length - (path_has_extension(reel->path, ".png") ? strlen(".png") : 0);
    return memory_print("%.*s-%04" PRId64 "%s", (int)stem, reel->path, frame, reel->path + stem);
}

static bool may_write_all(const Reel *reel, const Stage *stage, Problems *problems) {
    bool allowed = true;
    for (int64_t frame = 0; allowed && frame < reel->count; frame++) {
        char *path = frame_path(reel, frame);
        allowed = stage_may_write(stage, path, problems);
        free(path);
    }
    return allowed;
}

// False if no more should follow.
static bool save_frame(const Call *call, const Reel *reel, int64_t frame, View *view) {
    canvas_begin(view->canvas);
    view_draw(view, call_value(call, &XRAY) ? SHOW_XRAY : SHOW_GAME, 1);
    progress_catch_interrupt();
    char *path = frame_path(reel, frame);
    const bool saved = canvas_save(view->canvas, path);
    free(path);
    return saved && progress_report("drawing", frame, reel->count);
}

static void shoot(const Call *call, const Stage *stage, const Reel *reel, Canvas *canvas) {
    const int64_t last = reel->first + (reel->count - 1) * reel->every;
    Run run;
    run_init(&run, stage->level, &stage->setup, &stage->replay, last, call->problems);
    run_start(&run);
    while (run.game->tick < reel->first - FOLLOWED_TICKS && run_step(&run)) {
    }
    Bindings usual;
    bindings_load(&usual, &(Store){0});
    bindings_lend(&usual, canvas);
    View *view = view_new(run.game, canvas);

    bool going = true;
    bool ended = false;
    for (int64_t frame = 0; going && !ended && frame < reel->count; frame++) {
        const int64_t due = reel->first + frame * reel->every;
        while (run.game->tick < due && !progress_interrupted() && run_step(&run)) {
            view_follow_step(view);
            view_glide(view, 1.0 / TICKS_PER_SECOND);
        }
        ended = run.game->tick < due;
        going = !progress_interrupted() && save_frame(call, reel, frame, view);
    }
    progress_clear();
    run_finish(&run);

    if (going && ended && !run.diverged) {
        problems_note(call->problems, NOWHERE, "%s shows tick %" PRId64 ", where the game ended",
                      reel->count == 1 ? "this" : "the last frame", run.game->tick);
    }
    view_free(view);
    run_free(&run);
}

static ExitStatus shot_command(const Call *call) {
    Reel reel = {.path = stage_picture_path(call)};
    int64_t size[2];
    if (!reel.path || !call_number(call, &TICKS, &RUN_TICKS, &reel.first) ||
        !call_number(call, &FRAMES, &FRAME_COUNT, &reel.count) ||
        !call_number(call, &EVERY, &FRAME_GAP, &reel.every) ||
        !call_pair(call, &SIZE, "xX", SIDES, size)) {
        return EXIT_USAGE;
    }
    reel.first = max64(reel.first, 0);

    Stage stage;
    const ExitStatus status = stage_open(&stage, call, SOURCE_IN_PLACE);
    if (status == EXIT_DONE && replay_matches(&stage.replay, stage.level, call->problems) &&
        may_write_all(&reel, &stage, call->problems)) {
        Canvas *canvas = canvas_for_picture((int32_t)size[0], (int32_t)size[1], call->home->assets,
                                            call->problems);
        if (canvas) {
            shoot(call, &stage, &reel, canvas);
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
    "Draws a frame, or a run of them, as the game would, with no display.",
    {&PICTURE_OPTION, &TICKS, &FRAMES, &EVERY, &SIZE, &XRAY, EVERY_SETUP_OPTION, &REPLAY_OPTION,
     &THREADS_OPTION},
    shot_command,
};
