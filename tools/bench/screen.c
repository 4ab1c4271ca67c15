#include "screen.h"

enum { WIDTH = 1280, HEIGHT = 720 };

void screen_open(Screen *screen, const Bench *bench) {
    *screen = (Screen){0};
    screen->canvas = canvas_for_picture(WIDTH, HEIGHT, bench->home.assets, &screen->problems);
    if (!screen->canvas) {
        problems_flush(&screen->problems);
        bench_fail("cannot draw");
    }
}

static void unload(Screen *screen) {
    view_free(screen->view);
    game_free(screen->game);
    level_close(screen->level);
}

void screen_close(Screen *screen) {
    unload(screen);
    canvas_free(screen->canvas);
    if (problems_errors(&screen->problems) > 0) {
        problems_flush(&screen->problems);
        bench_fail("some art was not drawn");
    }
}

void screen_load(Screen *screen, const Bench *bench, const char *path) {
    unload(screen);
    const Setup setup = setup_default();
    screen->level = bench_open_level(bench, path);
    screen->game = game_new(screen->level, &setup);
    game_start(screen->game);
    screen->view = view_new(screen->game, screen->canvas);
}

double screen_step(Screen *screen, Command command) {
    const double start = bench_cpu_now();
    game_step(screen->game, command);
    const double seconds = bench_cpu_now() - start;
    view_follow_step(screen->view);
    view_glide(screen->view, 1.0 / TICKS_PER_SECOND);
    return seconds;
}

double screen_draw(Screen *screen) {
    const double start = bench_cpu_now();
    canvas_begin(screen->canvas);
    view_draw(screen->view, SHOW_GAME, 1);
    SDL_RenderFlush(screen->canvas->renderer);
    return bench_cpu_now() - start;
}
