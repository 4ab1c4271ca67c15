// The editor on its largest levels, worked by events on SDL's software renderer at 1280x720.
#include "bench.h"

#include "app/editor/editor.h"
#include "app/editor/state.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/progress.h"

#include <stdlib.h>

enum { FLIGHT_COLUMNS = 100000, PANEL_COLUMNS = 80, FIELD_SIDE = 1024 };
enum { USUAL_COLUMNS = 640, USUAL_SIDE = 96, TENFOLD_SIDE = 304, GROWTH_RUNS = 5 };
enum { SETTLING_FRAMES = 60, TIMED_FRAMES = 240, ZOOM_STEPS = 11 };

static const double FRAME_SECONDS = 1.0 / TICKS_PER_SECOND;

static int flight_tile(int32_t col, int32_t row) {
    const int32_t roof = 1 + abs(col / 4 % 8 - 4) / 2;
    if (row < roof || row > 14 + roof) {
        return '#';
    }
    if (row == roof) {
        return col % 24 == 20 ? 'W' : col % 5 == 0 ? 'v' : '.';
    }
    return row == 14 + roof && col % 16 > 12 ? '^' : row == 6 + roof && col % 3 == 0 ? '*' : '.';
}

static int field_tile(int32_t x, int32_t y) {
    if (x % 32 < 12 && y % 32 < 10) {
        return '#';
    }
    if (x < 24 && y == 20) {
        return 's';
    }
    return hash_below(hash_pair(x, y), 100) == 0 ? 'z' : '.';
}

static void write_level(const char *path, const char *header, int32_t columns, int32_t panel_width,
                        int32_t rows, int (*tile)(int32_t, int32_t)) {
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    for (int32_t first = 0; first < columns; first += panel_width) {
        for (int32_t y = 0; y < rows; y++) {
            for (int32_t x = first; x < first + panel_width; x++) {
                fputc(tile(x, y), out);
            }
            fputc('\n', out);
        }
        fputc('\n', out);
    }
    char *map = memory_file_close(&memory);
    bench_write(path, "%s[map]\n%s", header, map);
    free(map);
}

static void write_flight(const char *path, int32_t columns) {
    write_level(path, "[legend]\nW = spider drop=3\nv = vine\n", columns, PANEL_COLUMNS, 18,
                flight_tile);
}

static void write_field(const char *path, int32_t side) {
    write_level(path, "[level]\nmode = siege\n", side, side, side, field_tile);
}

// Gives the frame's processor seconds on this thread, and waits out the rest of it as a window
// would, so that the editor's other threads get on.
static double run_frame(App *app) {
    const double due = progress_now() + FRAME_SECONDS;
    const double start = bench_cpu_now();
    canvas_begin(app->canvas);
    app->screen->frame(app->screen, FRAME_SECONDS);
    SDL_RenderFlush(app->canvas->renderer);
    const double seconds = bench_cpu_now() - start;
    SDL_Delay((uint32_t)SDL_max((due - progress_now()) * 1000, 0));
    return seconds;
}

static void settle(App *app) {
    for (int32_t frame = 0; frame < SETTLING_FRAMES; frame++) {
        run_frame(app);
    }
}

static void press_key(App *app, SDL_Keycode key) {
    app->screen->handle(app->screen, &(SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = key}});
}

// Holds a button, and moves the mouse to and fro by about a tile a frame.
static void time_drag(App *app, uint8_t button, const char *level, const char *what) {
    Screen *screen = app->screen;
    SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .button = button, .x = 1100, .y = 200}};
    screen->handle(screen, &event);

    Samples frames = {0};
    for (int32_t frame = 0; frame < TIMED_FRAMES; frame++) {
        event.button.x = 300 + 20 * abs(frame % 80 - 40);
        event.button.y = 200 + frame / 40 * 30;
        screen->handle(screen, &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = event.button.x,
                                                       .y = event.button.y}});
        samples_add(&frames, run_frame(app));
    }
    event.type = SDL_MOUSEBUTTONUP;
    screen->handle(screen, &event);

    table_row(samples_median(&frames), AT_MOST(UNIT_SECONDS, FRAME_SECONDS), "%s, %s: median frame",
              level, what);
    table_row(samples_quantile(&frames, 0.99), AT_MOST(UNIT_SECONDS, FRAME_SECONDS),
              "%s, %s: 99th percentile", level, what);
    samples_free(&frames);
}

static void open_editor(App *app, const char *path) {
    app->resting = false;
    app->screen = app->canvas ? editor_screen(app, path) : NULL;
    if (!app->screen) {
        bench_fail("the editor cannot open %s", path);
    }
}

static App app_for_picture(const Bench *bench, Problems *problems) {
    return (App){.home = &bench->home,
                 .problems = problems,
                 .canvas = canvas_for_picture(1280, 720, bench->home.assets, problems)};
}

static void time_level(const Bench *bench, const char *path, const char *name, int32_t zoom_steps) {
    Problems problems = {0};
    App app = app_for_picture(bench, &problems);
    const double start = progress_now();
    open_editor(&app, path);
    // It rests once the art, the palette and the first verdict are all there.
    while (!app.resting) {
        run_frame(&app);
    }
    table_row(progress_now() - start, AT_MOST(UNIT_SECONDS, 1), "%s: opening, by the clock", name);

    if (zoom_steps > 0) {
        time_drag(&app, SDL_BUTTON_LEFT, name, "brush, all in sight");
    }
    for (int32_t step = 0; step < zoom_steps; step++) {
        press_key(&app, SDLK_z);
    }
    settle(&app);
    time_drag(&app, SDL_BUTTON_MIDDLE, name, "panning");
    time_drag(&app, SDL_BUTTON_LEFT, name, "brush");
    app.screen->close(app.screen);
    canvas_free(app.canvas);
}

// Until all of the level has been judged as it now is. Gives the time on the clock.
static double await_verdict(App *app) {
    do {
        run_frame(app);
    } while (!app->resting || !inspector_has_verdict((Editor *)app->screen));
    return progress_now();
}

typedef struct {
    double opening, edit; // in seconds, to the verdict
} Waits;

// The edit is one click of the brush. The art has been made by the time of the median run.
static Waits time_verdicts(const Bench *bench, const char *path) {
    Problems problems = {0};
    App app = app_for_picture(bench, &problems);
    Samples openings = {0};
    Samples edits = {0};
    for (int32_t run = 0; run < GROWTH_RUNS; run++) {
        const double start = progress_now();
        open_editor(&app, path);
        const double opened = await_verdict(&app);
        SDL_Event click = {
            .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 800, .y = 300}};
        app.screen->handle(app.screen, &click);
        click.type = SDL_MOUSEBUTTONUP;
        app.screen->handle(app.screen, &click);
        samples_add(&edits, await_verdict(&app) - opened);
        samples_add(&openings, opened - start);

        if (!document_can_undo(&((Editor *)app.screen)->work.document)) {
            bench_fail("the click changed nothing in %s", path);
        }
        action_do((Editor *)app.screen, ACTION_UNDO); // or the next run would be offered it back
        app.screen->close(app.screen);
    }

    const Waits waits = {samples_median(&openings), samples_median(&edits)};
    samples_free(&openings);
    samples_free(&edits);
    canvas_free(app.canvas);
    return waits;
}

static void time_growth(const Bench *bench, const char *name) {
    const Waits usual = time_verdicts(bench, "1.level");
    const Waits tenfold = time_verdicts(bench, "10.level");
    table_growth(usual.opening, tenfold.opening,
                 phrase_print("Opening to the verdict, %s", name).text);
    table_growth(usual.edit, tenfold.edit, phrase_print("An edit to its verdict, %s", name).text);
}

void bench_editor(const Bench *bench) {
    write_flight("1.level", USUAL_COLUMNS);
    write_flight("10.level", 10 * USUAL_COLUMNS);
    time_growth(bench, "640 columns");
    write_field("1.level", USUAL_SIDE);
    write_field("10.level", TENFOLD_SIDE);
    time_growth(bench, "96 x 96 tiles");

    write_flight("long.level", FLIGHT_COLUMNS);
    write_field("wide.level", FIELD_SIDE);
    time_level(bench, "long.level", "100,000 columns", 0);
    time_level(bench, "wide.level", "1024 x 1024", ZOOM_STEPS);
}
