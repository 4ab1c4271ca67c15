// Every shipped level, drawn along the solver's route. A mode's rows show its worst level. The
// showcase is too large to solve, so it has rows of its own, and nobody gives orders.
#include "screen.h"

#include "base/progress.h"
#include "check/solver.h"
#include "game/modes.h"

#include <glob.h>
#include <malloc.h>
#include <math.h>

// Sprites are made one to a frame, so no frame of the opening is skipped.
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
    [MEASURE_START] = {"a first start, with no art made", 0.05},
    [MEASURE_RESTART] = {"a second start, or a retry", 0.05},
    [MEASURE_LAUNCH] = {"launch to a first frame, less the window", 0.3},
};

typedef struct {
    double seconds;
    Phrase level;
} Worst;

// One tick stands for several. Art that those would have made is paid for once, by the first
// drawing, so a second drawing stands for the rest.
static void add_frames(Samples *frames, Screen *screen, double step_seconds, int64_t count) {
    samples_add(frames, step_seconds + screen_draw(screen));
    const double again = step_seconds + screen_draw(screen);
    for (int64_t i = 1; i < count; i++) {
        samples_add(frames, again);
    }
}

typedef void Play(Screen *screen, Samples *frames);

static void play_unattended(Screen *screen, Samples *frames) {
    for (int64_t tick = 0; tick < OPENING_TICKS; tick++) {
        const double step = screen_step(screen, (Command){0});
        samples_add(frames, step + screen_draw(screen));
    }
}

static void play_to_win(Screen *screen, Samples *frames) {
    const Request request = {.setup = screen->game->setup,
                             .until_col = ENDLESS,
                             .deadline = progress_now() + SOLVING_SECONDS};
    Problems findings = {0};
    Solution solution = solver_solve(screen->level, &request, &findings);
    problems_clear(&findings);
    if (solution.verdict != VERDICT_WON) {
        bench_fail("the solver did not win '%s'", screen->level->name);
    }

    const int64_t stride = max64(solution.ticks / SAMPLES_PER_LEVEL, 1);
    for (int64_t tick = 0; tick < solution.ticks; tick++) {
        const double step = screen_step(screen, solution.strides[tick].command);
        if (tick < OPENING_TICKS) {
            samples_add(frames, step + screen_draw(screen));
        } else if (tick % stride == 0) {
            add_frames(frames, screen, step, stride);
        }
    }
    solution_free(&solution);
}

static double time_start(const Bench *bench, Screen *screen, const char *path) {
    const double start = bench_cpu_now();
    screen_load(screen, bench, path);
    screen_draw(screen);
    return bench_cpu_now() - start;
}

static void time_level(const Bench *bench, const char *path, Play *play,
                       Worst worst[MEASURE_COUNT]) {
    double seconds[MEASURE_COUNT];
    const double loading = command_measure(WORDS(bench->flitter, "--version"), 0).cpu_seconds;

    // A program that has just been launched has no memory to use again, and new memory is slow.
    malloc_trim(0);
    const double launch = bench_cpu_now();
    Screen screen;
    screen_open(&screen, bench);
    seconds[MEASURE_START] = time_start(bench, &screen, path);
    seconds[MEASURE_LAUNCH] = loading + bench_cpu_now() - launch;

    Samples frames = {0};
    play(&screen, &frames);
    seconds[MEASURE_USUAL] = samples_median(&frames);
    seconds[MEASURE_SLOW] = samples_quantile(&frames, 0.99);
    seconds[MEASURE_SLOWEST] = samples_quantile(&frames, 1);
    samples_free(&frames);

    double retry = screen_step(&screen, (Command){.buttons = COMMAND_RETRY});
    retry += screen_draw(&screen);
    seconds[MEASURE_RESTART] = fmax(retry, time_start(bench, &screen, path));

    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (seconds[measure] > worst[measure].seconds) {
            worst[measure] = (Worst){seconds[measure], phrase_print("%s", screen.level->name)};
        }
    }
    screen_close(&screen);
}

static void print_rows(const char *subject, const Worst worst[MEASURE_COUNT]) {
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const double limit = ROWS[measure].limit_seconds;
        table_row(worst[measure].seconds,
                  limit > 0 ? AT_MOST(UNIT_SECONDS, limit) : NO_TARGET(UNIT_SECONDS), "%s: %s (%s)",
                  subject, ROWS[measure].what, worst[measure].level.text);
    }
}

static void measure_mode(const Bench *bench, const char *mode) {
    glob_t levels;
    if (glob(phrase_print("%s/%s/[0-9e]*.level", bench->home.levels, mode).text, 0, NULL,
             &levels) != 0) {
        bench_fail("there are no %s levels", mode);
    }
    Worst worst[MEASURE_COUNT] = {{0}};
    for (size_t i = 0; i < levels.gl_pathc; i++) {
        time_level(bench, levels.gl_pathv[i], play_to_win, worst);
    }
    print_rows(phrase_print("Worst of %zu %s levels", levels.gl_pathc, mode).text, worst);
    globfree(&levels);
}

void bench_frames(const Bench *bench) {
    for (const Vocabulary *const *mode = MODE_VOCABULARIES; *mode; mode++) {
        measure_mode(bench, (*mode)->name);
    }

    Worst showcase[MEASURE_COUNT] = {{0}};
    time_level(bench, phrase_print("%s/siege/million.level", bench->home.levels).text,
               play_unattended, showcase);
    print_rows("The showcase", showcase);
}
