#include "unit/support.h"

#include "base/paths.h"
#include "game/modes.h"

#include <ftw.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/stat.h>

static char *scratch;
static char **strings;
static int32_t string_count;
static uint64_t unfinished_seed;

int support_begin(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    scratch = memory_print("%s/flitter-unit-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    return mkdtemp(scratch) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int support_end(void **state) {
    (void)state;
    if (unfinished_seed != 0) {
        print_error("The seed was %" PRIu64 ".\n", unfinished_seed);
        unfinished_seed = 0;
    }
    while (string_count > 0) {
        free(strings[--string_count]);
    }
    free(strings);
    strings = NULL;

    const int result = nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(scratch);
    return result;
}

bool seed_is_wanted(uint64_t seed, int32_t count) {
    const char *effort = getenv("UNIT_EFFORT");
    const int64_t last = count * max64(effort ? strtol(effort, NULL, 10) : 1, 1);
    unfinished_seed = (int64_t)seed <= last ? seed : 0;
    return unfinished_seed != 0;
}

const char *kept(char *text) {
    *APPEND(strings, string_count) = text;
    return text;
}

const char *repeated(const char *text, int32_t times) {
    MemoryFile out;
    memory_file_open(&out);
    for (int32_t i = 0; i < times; i++) {
        fputs(text, out.file);
    }
    return kept(memory_file_close(&out));
}

const char *replaced(const char *text, const char *from, const char *to) {
    MemoryFile out;
    memory_file_open(&out);
    for (const char *found; (found = strstr(text, from)) != NULL; text = found + strlen(from)) {
        fprintf(out.file, "%.*s%s", (int)(found - text), text, to);
    }
    fputs(text, out.file);
    return kept(memory_file_close(&out));
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("Expected \"%s\" in:\n%s\n", part, text);
        _fail(file, line);
    }
}

const char *scratch_path(const char *name) {
    return TEXT("%s/%s", scratch, name);
}

const char *scratch_write_bytes(const char *name, const char *bytes, size_t size) {
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        mkdir(TEXT("%s/%.*s", scratch, (int)(slash - name), name), 0700);
    }
    const char *path = scratch_path(name);
    remove(path); // so that a level which is still open keeps its own text
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, text, strlen(text));
}

const char *file_text(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("cannot read %s", path);
        return "";
    }
    MemoryFile out;
    memory_file_open(&out);
    for (int byte; (byte = getc(file)) != EOF;) {
        putc(byte, out.file);
    }
    fclose(file);
    return kept(memory_file_close(&out));
}

const char *problems_text(Problems *problems) {
    MemoryFile out;
    problems_sort(problems);
    problems_print(problems, memory_file_open(&out));
    problems_clear(problems);
    return replaced(kept(memory_file_close(&out)), scratch_path(""), "");
}

Level *try_level(const char *path, Problems *problems) {
    return level_open(path, &(LevelOptions){.vocabularies = MODE_VOCABULARIES}, problems);
}

Level *open_level(const char *path) {
    Problems problems = {0};
    Level *level = try_level(path, &problems);
    if (!level) {
        fail_msg("%s", problems_text(&problems));
    }
    problems_clear(&problems);
    return level;
}

Level *level_of_text(const char *text) {
    return open_level(scratch_write("a.level", text));
}

Game *started_game(const Level *level, const Setup *setup) {
    const Setup usual = setup_default();
    Game *game = game_new(level, setup ? setup : &usual);
    game_start(game);
    return game;
}

Setup ghost_setup(void) {
    Setup setup = setup_default();
    setup.numbers[SETUP_GHOST] = true;
    return setup;
}

void coast(Game *game, int64_t until_tick) {
    while (game->world.result == RESULT_RUNNING && game->tick < until_tick) {
        game_step(game, (Command){0});
    }
}

FullDisk disk_fill(void) {
    FullDisk disk = {.handler = signal(SIGXFSZ, SIG_IGN)};
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &disk.usual), 0);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, disk.usual.rlim_max});
    return disk;
}

void disk_restore(FullDisk disk) {
    setrlimit(RLIMIT_FSIZE, &disk.usual);
    signal(SIGXFSZ, disk.handler);
}
