#include "base/progress.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double QUIET_SECONDS = 0.4;
static const double REDRAW_SECONDS = 0.1;

// These belong to the process, as its signals and its terminal do.
static volatile sig_atomic_t interrupted;
static double next_draw;
static bool drawn;

static void note_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = 1;
}

void progress_catch_interrupt(void) {
    const struct sigaction action = {.sa_handler = note_interrupt,
                                     .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    next_draw = isatty(STDERR_FILENO) ? progress_now() + QUIET_SECONDS : 0;
}

bool progress_interrupted(void) {
    return interrupted;
}

bool progress_report(const char *what, int64_t done, int64_t total) {
    if (next_draw > 0 && progress_now() >= next_draw) {
        next_draw = progress_now() + REDRAW_SECONDS;
        drawn = true;
        fprintf(stderr, "\r\033[K%s %" PRId64, what, done);
        if (total > 0) {
            fprintf(stderr, " of %" PRId64, total);
        }
    }
    return !interrupted;
}

void progress_clear(void) {
    if (drawn) {
        fputs("\r\033[K", stderr);
        drawn = false;
    }
}

double progress_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
