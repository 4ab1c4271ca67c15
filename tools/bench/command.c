// Runs commands as a user would, and reads what they cost.
#include "bench.h"

#include "base/progress.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIMED_RUNS = 5, WORD_LIMIT = 32, KEPT_BYTES = 4096 };

#define OUTPUT_FILE "command.out"
#define MEMORY_FILE "command.kb"

typedef struct {
    char text[KEPT_BYTES];
} Printed;

static Printed read_start(const char *path) {
    Printed printed = {""};
    FILE *file = fopen(path, "r");
    if (!file) {
        bench_fail("cannot read '%s'", path);
    }
    printed.text[fread(printed.text, 1, sizeof printed.text - 1, file)] = '\0';
    fclose(file);
    return printed;
}

pid_t command_start(const char *const *words, const char *output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC,
                                     S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);

    char *const *arguments; // POSIX promises not to write to them
    memcpy(&arguments, &words, sizeof arguments);
    pid_t child;
    const int error = posix_spawnp(&child, words[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        bench_fail("cannot run '%s': %s", words[0], strerror(error));
    }
    return child;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

Cost command_run(const char *const *words, int status) {
    int ending;
    struct rusage usage;
    const double start = progress_now();
    const bool ended = wait4(command_start(words, OUTPUT_FILE), &ending, 0, &usage) > 0;
    const double seconds = progress_now() - start;

    if (!ended || !WIFEXITED(ending) || WEXITSTATUS(ending) != status) {
        for (const char *const *word = words; *word; word++) {
            fprintf(stderr, "%s%c", *word, word[1] ? ' ' : '\n');
        }
        fputs(read_start(OUTPUT_FILE).text, stderr);
        bench_fail("that command did not exit with status %d", status);
    }
    return (Cost){seconds, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime)};
}

// A child's peak starts from its parent's, so it is read through a parent that is small.
double command_peak_bytes(const char *const *words, int status) {
    const char *timed[WORD_LIMIT] = {"time", "-q", "-f", "%M", "-o", MEMORY_FILE};
    int32_t count = 0;
    while (timed[count]) {
        count++;
    }
    for (; *words && count < WORD_LIMIT - 1; words++) {
        timed[count++] = *words;
    }
    command_run(timed, status);
    return strtod(read_start(MEMORY_FILE).text, NULL) * 1024;
}

Cost command_measure(const char *const *words, int status) {
    Samples wall = {0};
    Samples cpu = {0};
    for (int32_t run = 0; run < TIMED_RUNS; run++) {
        const Cost cost = command_run(words, status);
        samples_add(&wall, cost.seconds);
        samples_add(&cpu, cost.cpu_seconds);
    }

    const Cost median = {samples_median(&wall), samples_median(&cpu)};
    samples_free(&wall);
    samples_free(&cpu);
    return median;
}

double command_reported(const char *name) {
    const Printed printed = read_start(OUTPUT_FILE);
    const Phrase key = phrase_print("\"%s\":", name);
    const char *found = strstr(printed.text, key.text);
    if (!found) {
        bench_fail("the command did not report '%s'", name);
    }
    return strtod(found + strlen(key.text), NULL);
}
