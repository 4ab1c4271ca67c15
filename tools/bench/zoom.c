// Siege's frames, from 250,000 zombies in view to a handful, as the wheel zooms in on the crowd.
#include "screen.h"
#include "town.h"

enum { FRAMES_PER_NOTCH = 12, NOTCHES = 18 };

static const double FRAME_SECONDS = 0.0167;

static double time_frame(Screen *screen) {
    return screen_step(screen, (Command){0}) + screen_draw(screen);
}

static void turn_wheel(const Screen *screen, int32_t notches) {
    const SDL_Event event = {.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}};
    screen->view->mode->pointing->handle(screen->view->scene, &event);
}

static void time_zoom(const Bench *bench, Screen *screen) {
    town_write("town.level", TOWN_PACKED, 400, 250000);
    screen_load(screen, bench, "town.level");
    turn_wheel(screen, -NOTCHES);

    Samples all = {0};
    double slowest = 0;
    for (int32_t notches = 0; notches <= NOTCHES; notches++) {
        Samples frames = {0};
        for (int32_t frame = 0; frame < FRAMES_PER_NOTCH; frame++) {
            const double seconds = time_frame(screen);
            samples_add(&frames, seconds);
            samples_add(&all, seconds);
        }
        if (notches == 0) {
            table_row(
                samples_median(&frames), AT_MOST(UNIT_SECONDS, FRAME_SECONDS),
                "250,000 zombies in view: the median frame, with this thread's part of its tick");
        }
        slowest = SDL_max(slowest, samples_median(&frames));
        samples_free(&frames);
        turn_wheel(screen, 1);
    }
    table_row(slowest, AT_MOST(UNIT_SECONDS, FRAME_SECONDS),
              "The same at the dearest zoom, while zooming");
    table_row(samples_quantile(&all, 0.99), AT_MOST(UNIT_SECONDS, FRAME_SECONDS),
              "99 of those frames in 100");
    samples_free(&all);
}

void bench_zoom(const Bench *bench) {
    Screen screen;
    screen_open(&screen, bench);
    time_zoom(bench, &screen);
    screen_close(&screen);
}
