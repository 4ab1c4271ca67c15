// Every shipped level but the showcase, drawn along the solver's route.
// A mode's rows show its worst level.
#include "screen.h"

#include "base/progress.h"
#include "check/solver.h"
#include "game/modes.h"

#include <glob.h>
#include <math.h>

// A view may make its sprites a few to a frame, so no frame of the opening is skipped.
enum { OPENING_TICKS = 400, SAMPLES_PER_LEVEL = 200, SOLVING_SECONDS = 120 };

typedef enum {
    MEASURE_USUAL,
    MEASURE_SLOW,
    MEASURE_SLOWEST,
    MEASURE_START,
    MEASURE_RESTART,
    MEASURE_LAUNCH,
    MEASURE_COUNT
} Measure;

typedef struct {
    const char *what;
    double limit_seconds; // 0 if there is no target
} MeasureRow;

static const MeasureRow ROWS[MEASURE_COUNT] = {
    [MEASURE_USUAL] = {"the median frame", 0.012},
    [MEASURE_SLOW] = {"99 frames in 100", 0.0167},
    [MEASURE_SLOWEST] = {"the slowest frame", 0},
    [MEASURE_START] = {"a start, with art to rasterise", 0.05},
    [MEASURE_RESTART] = {"a second start, or a retry", 0.05},
    [MEASURE_LAUNCH] = {"launch to a first frame, less the window", 0.3},
};

typedef struct {
    double seconds;
    Phrase level;
} Worst;

// One tick stands for several. Art that those would have rasterised is paid for once, by the first
// drawing, so a second drawing stands for the rest.
static void add_frames(Samples *frames, Screen *screen, double step_seconds, int64_t count) {
    samples_add(frames, step_seconds + screen_draw(screen));
    const double again = step_seconds + screen_draw(screen);
    for (int64_t i = 1; i < count; i++) {
        samples_add(frames, again);
    }
}

static void time_frames(Screen *screen, double seconds[MEASURE_COUNT]) {
    const Request request = {.setup = screen->game->setup,
                             .until_col = ENDLESS,
                             .deadline = progress_now() + SOLVING_SECONDS};
    Problems findings = {0};
    Solution solution = solver_solve(screen->level, &request, &findings);
    problems_clear(&findings);
    if (solution.verdict != VERDICT_WON) {
        bench_fail("the solver did not win '%s'", screen->level->name);
    }

    Samples frames = {0};
    const int64_t stride = max64(solution.ticks / SAMPLES_PER_LEVEL, 1);
    for (int64_t tick = 0; tick < solution.ticks; tick++) {
        const double step = screen_step(screen, solution.strides[tick].command);
        if (tick < OPENING_TICKS) {
            samples_add(&frames, step + screen_draw(screen));
        } else if (tick % stride == 0) {
            add_frames(&frames, screen, step, stride);
        }
    }
    seconds[MEASURE_USUAL] = samples_median(&frames);
    seconds[MEASURE_SLOW] = samples_quantile(&frames, 0.99);
    seconds[MEASURE_SLOWEST] = samples_quantile(&frames, 1);
    samples_free(&frames);
    solution_free(&solution);
}

static double time_start(const Bench *bench, Screen *screen, const char *path) {
    const double start = bench_cpu_now();
    screen_load(screen, bench, path);
    screen_draw(screen);
    return bench_cpu_now() - start;
}

// The program's loading, the font, the level and all its art.
static double time_launch(const Bench *bench, const char *path) {
    const double loading = command_measure(WORDS(bench->flitter, "--version"), 0).cpu_seconds;
    const double start = bench_cpu_now();
    Screen screen;
    screen_open(&screen, bench);
    time_start(bench, &screen, path);
    const double drawing = bench_cpu_now() - start;
    screen_close(&screen);
    return loading + drawing;
}

static void time_level(const Bench *bench, Screen *screen, const char *path,
                       double seconds[MEASURE_COUNT]) {
    seconds[MEASURE_LAUNCH] = time_launch(bench, path);
    seconds[MEASURE_START] = time_start(bench, screen, path);
    const double again = time_start(bench, screen, path);
    time_frames(screen, seconds);
    const double retry = screen_step(screen, (Command){.buttons = COMMAND_RETRY});
    seconds[MEASURE_RESTART] = fmax(again, retry + screen_draw(screen));
}

static void measure_mode(const Bench *bench, const char *mode, const glob_t *levels) {
    Screen screen;
    screen_open(&screen, bench);
    Worst worst[MEASURE_COUNT] = {{0}};
    for (size_t i = 0; i < levels->gl_pathc; i++) {
        double seconds[MEASURE_COUNT];
        time_level(bench, &screen, levels->gl_pathv[i], seconds);
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            if (seconds[measure] > worst[measure].seconds) {
                worst[measure] = (Worst){seconds[measure], phrase_print("%s", screen.level->name)};
            }
        }
    }
    screen_close(&screen);

    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const double limit = ROWS[measure].limit_seconds;
        table_row(worst[measure].seconds,
                  limit > 0 ? AT_MOST(UNIT_SECONDS, limit) : NO_TARGET(UNIT_SECONDS),
                  "Worst of %zu %s levels: %s (%s)", levels->gl_pathc, mode, ROWS[measure].what,
                  worst[measure].level.text);
    }
}

void bench_frames(const Bench *bench) {
    for (const Vocabulary *const *mode = MODE_VOCABULARIES; *mode; mode++) {
        glob_t levels;
        const Phrase pattern =
            phrase_print("%s/%s/[0-9e]*.level", bench->home.levels, (*mode)->name);
        if (glob(pattern.text, 0, NULL, &levels) == 0) {
            measure_mode(bench, (*mode)->name, &levels);
        }
        globfree(&levels);
    }
}
