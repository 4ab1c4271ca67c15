// Siege's frames, from 250,000 zombies in view to a handful, as the wheel zooms in on the crowd.
#include "screen.h"
#include "town.h"

enum { FRAMES_PER_NOTCH = 12, NOTCHES = 18 };

void bench_zoom(const Bench *bench) {
    town_write("town.level", TOWN_PACKED, 400, 250000);
    Screen screen;
    screen_open(&screen, bench);
    screen_load(&screen, bench, "town.level");
    const Pointing *pointing = screen.view->mode->pointing;
    const SDL_Event notch = {.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}};
    const SDL_Event back = {.wheel = {.type = SDL_MOUSEWHEEL, .y = -NOTCHES}};
    pointing->handle(screen.view->scene, &back);

    Samples all = {0};
    double slowest = 0;
    for (int32_t notches = 0; notches <= NOTCHES; notches++) {
        Samples frames = {0};
        for (int32_t frame = 0; frame < FRAMES_PER_NOTCH; frame++) {
            view_glide(screen.view, 1.0 / TICKS_PER_SECOND);
            const double seconds = screen_step(&screen, (Command){0}) + screen_draw(&screen);
            samples_add(&frames, seconds);
            samples_add(&all, seconds);
        }
        if (notches == 0) {
            table_row(
                samples_median(&frames), AT_MOST(UNIT_SECONDS, 0.0167),
                "250,000 zombies in view: the median frame, with this thread's part of its tick");
        }
        slowest = SDL_max(slowest, samples_median(&frames));
        samples_free(&frames);
        pointing->handle(screen.view->scene, &notch);
    }
    table_row(slowest, AT_MOST(UNIT_SECONDS, 0.0167),
              "The same at the dearest zoom, while zooming");
    table_row(samples_quantile(&all, 0.99), NO_TARGET(UNIT_SECONDS), "99 of those frames in 100");
    samples_free(&all);
    screen_close(&screen);
}
