// Watches a replay, with pause, single steps, rewind and fast-forward.
#include "app/screens.h"

#include "app/input/events.h"
#include "app/pacer.h"
#include "app/plates.h"
#include "base/memory.h"
#include "game/timeline.h"
#include "view/meters.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const float SPEEDS[] = {0.125F, 0.25F, 0.5F, 1, 2, 4, 8, 16};
enum { USUAL_SPEED = 3, SKIP_TICKS = SECONDS(2), LONGEST_MEASURED_TICKS = SECONDS(3600) };

// Where the controls are, in units.
typedef struct {
    SDL_FRect card, track;
    const char *hints[2]; // a line each
} Console;

#define SEEKING_HINTS "Space pause  ·  Left, Right skip, or step while paused"
#define OTHER_HINTS "Up, Down speed  ·  Home start  ·  F3 X-ray  ·  Esc quit"

static const Console WIDE_CONSOLE = {
    {2.5F, 16.4F, 27, 1.6F}, {6.6F, 16.93F, 18.8F, 0.14F}, {SEEKING_HINTS "  ·  " OTHER_HINTS}};

// Between a field's own buttons and its map.
static const Console NARROW_CONSOLE = {
    {14.9F, 15.55F, 10.5F, 2.05F}, {17.3F, 16.08F, 5.2F, 0.14F}, {SEEKING_HINTS, OTHER_HINTS}};

typedef struct {
    Screen screen;
    App *app;
    Game *game;
    View *view;
    const Console *console;
    Timeline timeline;
    int64_t last_tick;
    Pacer pacer;
    int32_t speed;
    bool paused;
    Phrase mismatch; // the first way in which the game differs from the recording
} Viewer;

static void seek(Viewer *viewer, int64_t tick) {
    // The last tick is stepped in view, so that the bat is shown as it moved.
    timeline_seek(&viewer->timeline, tick - 1, NULL);
    view_jump(viewer->view);
    if (tick > 0 && timeline_step(&viewer->timeline, NULL)) {
        view_follow_step(viewer->view);
    }
}

static void handle_key(Viewer *viewer, SDL_Scancode key, bool repeat) {
    const int64_t tick = viewer->game->tick;
    const int64_t skip = viewer->paused ? 1 : SKIP_TICKS;
    if (key == SDL_SCANCODE_SPACE || key == SDL_SCANCODE_P || key == SDL_SCANCODE_RETURN) {
        viewer->paused ^= !repeat;
    } else if (key == SDL_SCANCODE_PERIOD || (key == SDL_SCANCODE_RIGHT && viewer->paused)) {
        viewer->paused = true;
        if (timeline_step(&viewer->timeline, NULL)) {
            view_follow_step(viewer->view);
        }
    } else if (key == SDL_SCANCODE_COMMA) {
        viewer->paused = true;
        seek(viewer, tick - 1);
    } else if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_RIGHT) {
        seek(viewer, key == SDL_SCANCODE_LEFT ? tick - skip : tick + skip);
    } else if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_DOWN) {
        viewer->speed =
            clamp32(viewer->speed + (key == SDL_SCANCODE_UP ? 1 : -1), 0, COUNT_OF(SPEEDS) - 1);
    } else if (key == SDL_SCANCODE_HOME || key == bindings_retry_key(&viewer->app->bindings)) {
        seek(viewer, 0);
    } else if (key == SDL_SCANCODE_END) {
        seek(viewer, viewer->last_tick);
    } else if (key == SDL_SCANCODE_ESCAPE) {
        app_back(viewer->app);
    }
}

// The camera is the watcher's, but the orders are the replay's.
static void look_around(const Viewer *viewer, const SDL_Event *event) {
    const Pointing *pointing = viewer->view->mode->pointing;
    const SDL_Scancode key = event->key.keysym.scancode;
    const bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    const bool on_card =
        event_clicks_in(event, canvas_rect(viewer->app->canvas, viewer->console->card));
    if (pointing && !on_card && (!is_key || (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z))) {
        pointing->handle(viewer->view->scene, event);
        while (pointing->take_order(viewer->view->scene).order != NO_ORDER) {
        }
    }
}

static void handle(Screen *screen, const SDL_Event *event) {
    Viewer *viewer = (Viewer *)screen;
    const Canvas *canvas = viewer->app->canvas;
    const SDL_Rect track = canvas_rect(canvas, viewer->console->track);
    look_around(viewer, event);
    if (event->type == SDL_KEYDOWN) {
        handle_key(viewer, event->key.keysym.scancode, event->key.repeat);
    } else if (!viewer->app->xray &&
               event_clicks_in(event, rect_grown(track, canvas_pixels(canvas, 0.55F)))) {
        const float share = clamp_unit((float)(event->button.x - track.x) / (float)track.w);
        seek(viewer, (int64_t)((double)share * (double)viewer->last_tick));
    }
}

static void draw_controls(const Viewer *viewer) {
    Canvas *canvas = viewer->app->canvas;
    const int64_t tick = viewer->game->tick;
    const Console *console = viewer->console;
    const SDL_FRect track = console->track;
    const float middle = track.y + track.h / 2;
    plate_card(canvas, console->card, 1);
    meter_bar(canvas, track, clamp_unit((float)tick / (float)max64(viewer->last_tick, 1)), CYAN);

    const Phrase state = tick == viewer->last_tick
                             ? phrase_print("%s", world_result_name(viewer->game->world.result))
                         : viewer->paused ? phrase_print("paused")
                                          : phrase_print("%g×", (double)SPEEDS[viewer->speed]);
    label_draw(canvas, canvas_point(canvas, track.x - 0.4F, middle),
               (Style){0.45F, CYAN, .align = ALIGN_RIGHT}, state.text);
    label_print(canvas, canvas_point(canvas, track.x + track.w + 0.4F, middle),
                (Style){0.45F, PAPER, .width = 2.3F}, "tick %" PRId64, tick);
    for (int32_t line = 0; line < COUNT_OF(console->hints) && console->hints[line]; line++) {
        label_draw(canvas,
                   canvas_point(canvas, console->card.x + console->card.w / 2,
                                middle + 0.58F + 0.45F * (float)line),
                   (Style){0.33F, MIST, .align = ALIGN_CENTRE}, console->hints[line]);
    }
}

static void frame(Screen *screen, double seconds) {
    Viewer *viewer = (Viewer *)screen;
    App *app = viewer->app;
    app->resting = viewer->paused;
    const float pace = viewer->paused ? 0 : SPEEDS[viewer->speed] * view_pace(viewer->view);
    for (int32_t ticks = pacer_advance(&viewer->pacer, seconds, pace); ticks > 0; ticks--) {
        if (timeline_step(&viewer->timeline, NULL)) {
            view_follow_step(viewer->view);
            sound_follow_step(app->sound, viewer->game);
        } else {
            view_wait(viewer->view);
        }
    }

    view_glide(viewer->view, seconds);
    view_draw(viewer->view, app_game_show(app), viewer->paused ? 1 : (float)viewer->pacer.owed);
    if (app->xray) {
        return;
    }
    draw_controls(viewer);
    if (viewer->mismatch.text[0]) {
        plate_banner(app->canvas, 3.4F, RED, viewer->mismatch.text);
    }
}

static void close_viewer(Screen *screen) {
    Viewer *viewer = (Viewer *)screen;
    // The tick at which a tester leaves is the one that their scenario will be about.
    printf("left the replay at tick %" PRId64 ", hash %016" PRIx64 "\n", viewer->game->tick,
           world_hash(&viewer->game->world));
    view_free(viewer->view);
    timeline_free(&viewer->timeline);
    game_free(viewer->game);
    free(viewer);
}

// Plays the whole replay unseen, to learn its length and whether it still matches.
static void measure(Viewer *viewer, const Replay *replay) {
    Problems *problems = viewer->app->problems;
    const int32_t before = problems->count;
    replay_matches(replay, viewer->game->world.level, problems);

    const int64_t limit = max64(replay_end(replay), LONGEST_MEASURED_TICKS);
    while (viewer->game->tick < limit &&
           timeline_step(&viewer->timeline, problems->count > before ? NULL : problems)) {
    }
    if (problems->count > before) {
        viewer->mismatch = phrase_print("%s", problems->list[before].message);
        char *advice = strstr(viewer->mismatch.text, "; delete this line");
        if (advice) {
            *advice = '\0'; // it is about a line that only the terminal shows
        }
    }
    viewer->last_tick = viewer->game->tick;
    timeline_seek(&viewer->timeline, 0, NULL);
}

Screen *replay_screen(App *app, const Level *level, const Setup *setup, const Replay *replay) {
    Viewer *viewer = memory_new(1, sizeof *viewer);
    viewer->screen = (Screen){handle, frame, .close = close_viewer};
    viewer->app = app;
    viewer->speed = USUAL_SPEED;
    viewer->game = game_new(level, setup);
    game_start(viewer->game);
    timeline_init(&viewer->timeline, viewer->game, replay);
    measure(viewer, replay);
    viewer->view = view_new(viewer->game, app->canvas);
    viewer->console = viewer->view->mode->pointing ? &NARROW_CONSOLE : &WIDE_CONSOLE;
    sound_play_music(app->sound, level);
    return &viewer->screen;
}
