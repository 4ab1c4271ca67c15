// From starting the built program to its first frame in a real window, on the wall clock. The X
// server keeps its screen in a file, which is black until that frame is shown.
#include "bench.h"

#include "app/player/shelf.h"
#include "base/progress.h"
#include "game/modes.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 1280, LAUNCHES = 9, LOOK_MICROSECONDS = 1000, PATIENCE_SECONDS = 30 };

#define DISPLAY_FILE "display"
#define SCREEN_FILE "Xvfb_screen0"
#define COLOUR_BITS 0xffffffU

static const double TARGET_SECONDS = 0.3;

static pid_t server;

static void stop(pid_t child) {
    kill(child, SIGTERM);
    waitpid(child, NULL, 0);
}

static void stop_server(void) {
    if (server > 0) {
        stop(server);
    }
    server = 0;
}

// From the end of a file, for an offset below 0. Gives how many bytes there were.
static size_t read_part(const char *path, long offset, void *bytes, size_t size) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, offset, offset < 0 ? SEEK_END : SEEK_SET) != 0) {
        bench_fail("cannot read '%s'", path);
    }
    size = fread(bytes, 1, size, file);
    fclose(file);
    return size;
}

// The server prints its number once it takes clients.
static bool has_display(void) {
    char number[16];
    const Text printed = {number, (int32_t)read_part(DISPLAY_FILE, 0, number, sizeof number)};
    const int32_t length = text_find(printed, '\n');
    return length > 0 && setenv("DISPLAY", phrase_print(":%.*s", length, number).text, 1) == 0;
}

// The last row of the screen is the last to be filled.
static bool is_drawn(void) {
    uint32_t row[WIDTH] = {0};
    read_part(SCREEN_FILE, -(long)sizeof row, row, sizeof row);
    uint32_t lit = 0;
    for (int32_t x = 0; x < WIDTH; x++) {
        lit |= row[x] & COLOUR_BITS;
    }
    return lit != 0;
}

static bool is_black(void) {
    return !is_drawn();
}

static void await(bool (*holds)(void), const char *what) {
    const double deadline = progress_now() + PATIENCE_SECONDS;
    while (!holds()) {
        if (progress_now() > deadline) {
            bench_fail("waited in vain for %s", what);
        }
        usleep(LOOK_MICROSECONDS);
    }
}

static void time_launch(const char *const *words, const char *what) {
    Samples launches = {0};
    for (int32_t launch = 0; launch < LAUNCHES; launch++) {
        await(is_black, "an empty screen");
        const double start = progress_now();
        const pid_t game = command_start(words, "game.out");
        await(is_drawn, "a first frame");
        samples_add(&launches, progress_now() - start);
        stop(game);
    }
    table_row(samples_median(&launches), AT_MOST(UNIT_SECONDS, TARGET_SECONDS),
              "To the first frame in a window: %s", what);
    samples_free(&launches);
}

void bench_launch(const Bench *bench) {
    atexit(stop_server);
    server = command_start(WORDS("sh", "-c",
                                 "exec Xvfb -displayfd 1 -screen 0 1280x720x24 -fbdir . "
                                 "-nolisten tcp -noreset 2>/dev/null"),
                           DISPLAY_FILE);
    await(has_display, "Xvfb");
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1); // so that every sound is loaded, and none is heard

    time_launch(WORDS(bench->flitter), "the title");
    for (const Vocabulary *const *mode = MODE_VOCABULARIES; *mode; mode++) {
        PathList levels = shelf_campaign(&bench->home, *mode);
        time_launch(WORDS(bench->flitter, "play", levels.paths[0]),
                    phrase_print("the first %s level", (*mode)->name).text);
        path_list_clear(&levels);
    }
    stop_server();
}
