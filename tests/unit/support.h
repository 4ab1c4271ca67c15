// What every unit test needs: cmocka, a scratch folder, seeds, and levels and games made from text.
//
// The scratch folder is emptied after each test, and every string given out here is freed then.
#pragma once

#include "base/hash.h"
#include "base/memory.h"
#include "game/game.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

// The tests of one file. main.c lists the groups.
typedef struct Group {
    const char *name;
    const struct CMUnitTest *tests;
    int32_t count;
    const struct Group *next;
} Group;

void group_enrol(Group *group);

#define GROUP(name, ...)                                                                           \
    static const struct CMUnitTest TESTS[] = {__VA_ARGS__};                                        \
    static Group this_group;                                                                       \
    __attribute__((constructor)) static void enrol(void) {                                         \
        group_enrol(&this_group);                                                                  \
    }                                                                                              \
    static Group this_group = {#name, TESTS, COUNT_OF(TESTS), NULL}

// Every test runs between these two.
int support_begin(void **state);
int support_end(void **state);

// Runs the next statement with a `random` for each seed from 1. A failure names its seed.
// UNIT_EFFORT=N in the environment tries N times as many.
#define FOR_SEEDS(random, count)                                                                   \
    for (Random random = {.seed = 1}; seed_is_wanted((random).seed, (count));                      \
         (random) = (Random){.seed = (random).seed + 1})

bool seed_is_wanted(uint64_t seed, int32_t count);

static inline bool one_in(Random *random, int32_t count) {
    return random_between(random, 1, count) == 1;
}

// Frees `text` when the test ends.
const char *kept(char *text);

#define TEXT(...) kept(memory_print(__VA_ARGS__))

const char *repeated(const char *text, int32_t times);
const char *replaced(const char *text, const char *from, const char *to);

#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

const char *scratch_path(const char *name);

// Both make any folder that `name` needs, and give the file's path.
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const char *bytes, size_t size);

const char *file_text(const char *path);

// Between these two, a write of more than a few bytes to any file fails as on a full disk.
typedef struct {
    struct rlimit usual;
    void (*handler)(int);
} FullDisk;

FullDisk disk_fill(void);
void disk_restore(FullDisk disk);

// Empties the list, and gives it as a user would see it, without the scratch folder's path.
const char *problems_text(Problems *problems);

// NULL if it has errors. The game's own levels are not on offer as includes.
Level *try_level(const char *path, Problems *problems);

// These fail the test if the level has errors.
Level *open_level(const char *path);
Level *level_of_text(const char *text);

// `setup` may be NULL for the default.
Game *started_game(const Level *level, const Setup *setup);

Setup ghost_setup(void);

// Steps with no input until the game is over, or has had this many ticks.
void coast(Game *game, int64_t until_tick);

#define assert_same_state(first, second)                                                           \
    assert_int_equal(world_hash(&(first)->world), world_hash(&(second)->world))
