// What the groups of `make bench` share: timing, running commands, and rows of the table.
//
// A group is one file with one function, and a line in main.c. It runs in a scratch folder, writes
// its inputs there, and prints a row for each figure. Any failure ends the program.
#pragma once

#include "app/home.h"

#include <sys/types.h>

typedef struct {
    const char *flitter; // the built program
    const char *root;    // of the project
    const char *build;   // the folder for what a group leaves behind
    Home home;
} Bench;

void bench_flight(const Bench *bench);
void bench_streaming(const Bench *bench);
void bench_pool(const Bench *bench);
void bench_commands(const Bench *bench);
void bench_frames(const Bench *bench);
void bench_launch(const Bench *bench);
void bench_horde(const Bench *bench);
void bench_siege(const Bench *bench);
void bench_zoom(const Bench *bench);
void bench_editor(const Bench *bench);
void bench_build(const Bench *bench);

__attribute__((format(printf, 1, 2), noreturn)) void bench_fail(const char *format, ...);

// Replaces a file with this text.
__attribute__((format(printf, 2, 3))) void bench_write(const char *path, const char *format, ...);

Level *bench_open_level(const Bench *bench, const char *path);

// Timing

// Starts zeroed.
typedef struct {
    double *values;
    int32_t count;
} Samples;

void samples_add(Samples *samples, double value);
void samples_free(Samples *samples);

// The value that this share of the samples do not exceed.
double samples_quantile(Samples *samples, double share);

static inline double samples_median(Samples *samples) {
    return samples_quantile(samples, 0.5);
}

// Seconds that this thread has run, which other programs disturb less than they do the wall clock.
double bench_cpu_now(void);

// Commands

typedef struct {
    double seconds, cpu_seconds;
} Cost;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Starts a command, with all that it prints going to a file.
pid_t command_start(const char *const *words, const char *output);

// Runs a command once, which must exit with `status`.
Cost command_run(const char *const *words, int status);

// Runs it several times, for the medians.
Cost command_measure(const char *const *words, int status);

// Runs it once, for its peak of resident memory.
double command_peak_bytes(const char *const *words, int status);

// A number from the JSON that the last command printed.
double command_reported(const char *name);

// The table

typedef enum { UNIT_SECONDS, UNIT_BYTES, UNIT_TIMES, UNIT_PLAIN } Unit;

typedef enum { BOUND_NONE, BOUND_AT_MOST, BOUND_AT_LEAST } Bound;

typedef struct {
    Unit unit;
    Bound bound;
    double limit;
} Target;

#define AT_MOST(unit, limit) ((Target){(unit), BOUND_AT_MOST, (limit)})
#define AT_LEAST(unit, limit) ((Target){(unit), BOUND_AT_LEAST, (limit)})
#define NO_TARGET(unit) ((Target){(unit), BOUND_NONE, 0})

// To three figures, as in "1.25 ms".
Phrase table_amount(Unit unit, double value);

void table_begin(void);
void table_group(const char *name);

// The words say what was measured.
__attribute__((format(printf, 3, 4))) void table_row(double value, Target target,
                                                     const char *format, ...);

// A row for the seconds that something takes on the usual input, and on ten times as much.
void table_growth(double usual, double tenfold, const char *what);

void table_end(void);
