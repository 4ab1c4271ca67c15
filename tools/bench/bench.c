#include "bench.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

void bench_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "bench: %s\n", phrase_print_list(format, arguments).text);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void bench_write(const char *path, const char *format, ...) {
    FILE *file = fopen(path, "w");
    va_list arguments;
    va_start(arguments, format);
    if (!file || vfprintf(file, format, arguments) < 0 || fclose(file) != 0) {
        bench_fail("cannot write '%s'", path);
    }
    va_end(arguments);
}

Level *bench_open_level(const Bench *bench, const char *path) {
    Problems problems = {0};
    const LevelOptions options = home_level_options(&bench->home, SOURCE_PRIVATE_COPY);
    Level *level = level_open(path, &options, &problems);
    if (!level) {
        problems_flush(&problems);
        bench_fail("cannot open '%s'", path);
    }
    problems_clear(&problems);
    return level;
}

void samples_add(Samples *samples, double value) {
    *APPEND(samples->values, samples->count) = value;
}

void samples_free(Samples *samples) {
    free(samples->values);
    *samples = (Samples){0};
}

static int compare_values(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double samples_quantile(Samples *samples, double share) {
    if (samples->count == 0) {
        bench_fail("nothing was measured");
    }
    qsort(samples->values, (size_t)samples->count, sizeof *samples->values, compare_values);
    return samples->values[max32((int32_t)ceil(share * samples->count) - 1, 0)];
}

double bench_cpu_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
