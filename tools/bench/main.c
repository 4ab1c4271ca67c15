// Measures every speed target. Usage: bench FLITTER [GROUP...]
#include "bench.h"

#include "base/paths.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    void (*measure)(const Bench *bench);
} Group;

static const Group GROUPS[] = {
    {"flight", bench_flight},     {"streaming", bench_streaming}, {"pool", bench_pool},
    {"commands", bench_commands}, {"frames", bench_frames},       {"launch", bench_launch},
    {"horde", bench_horde},       {"siege", bench_siege},         {"zoom", bench_zoom},
    {"editor", bench_editor},     {"build", bench_build},
};

enum { EXIT_USAGE = 2, OPEN_FOLDER_LIMIT = 8 };

static char scratch[] = "/tmp/flitter-bench-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch, remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS);
}

// As bits, by their places in GROUPS. None if a name is unknown.
static uint32_t choose_groups(char *const *names) {
    uint32_t chosen = *names ? 0 : UINT32_MAX;
    for (; *names; names++) {
        int32_t i = 0;
        while (i < COUNT_OF(GROUPS) && strcmp(*names, GROUPS[i].name) != 0) {
            i++;
        }
        if (i == COUNT_OF(GROUPS)) {
            return 0;
        }
        chosen |= UINT32_C(1) << i;
    }
    return chosen;
}

static int print_usage(void) {
    fputs("usage: bench FLITTER [GROUP...]\nThe groups:", stderr);
    for (int32_t i = 0; i < COUNT_OF(GROUPS); i++) {
        fprintf(stderr, " %s", GROUPS[i].name);
    }
    fputc('\n', stderr);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    const uint32_t chosen = argc > 1 ? choose_groups(argv + 2) : 0;
    char *flitter = chosen ? realpath(argv[1], NULL) : NULL;
    if (!flitter) {
        return print_usage();
    }
    Home home = home_find();
    char *root = path_folder(home.levels);
    char *build = path_folder(flitter);
    const Bench bench = {flitter, root, build, home};
    if (!mkdtemp(scratch) || atexit(remove_scratch) != 0 || chdir(scratch) != 0) {
        bench_fail("cannot make a scratch folder");
    }

    setenv("XDG_DATA_HOME", scratch, 1); // the player's own files are left alone

    table_begin();
    for (int32_t i = 0; i < COUNT_OF(GROUPS); i++) {
        if (chosen >> i & 1) {
            table_group(GROUPS[i].name);
            GROUPS[i].measure(&bench);
        }
    }
    table_end();

    home_free(&home);
    free(flitter);
    free(root);
    free(build);
    return EXIT_SUCCESS;
}
