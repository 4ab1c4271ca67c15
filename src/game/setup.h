// All that decides a game besides its level and its input. The command line, replays and scenarios
// name these settings alike, and all read them here.
#pragma once

#include "modes/world.h"
#include "stream/stream.h"

typedef enum {
    SETUP_SEED,
    SETUP_FROM,
    SETUP_AHEAD,
    SETUP_BEHIND,
    SETUP_GHOST,
    SETUP_INVINCIBLE,
    SETUP_POOL,
    SETUP_KEY_COUNT,
} SetupKey;

enum { FROM_THE_START = -1 };

typedef struct {
    int64_t numbers[SETUP_POOL]; // by key
    bool sized[KIND_LIMIT];      // the pools whose size is given; the level sizes the rest
    PoolSize pools[KIND_LIMIT];
    Luck luck;
    int32_t threads;
} Setup;

Setup setup_default(void);

// SETUP_KEY_COUNT if the word is no such key.
SetupKey setup_find_key(Spelling *spelling);

// Reads a number, `yes` or `no` for a switch, or `KIND=N[:fixed]` for a pool.
bool setup_read(Setup *setup, SetupKey key, Text value, Place place, const Level *level,
                Problems *problems);

// Checks what depends on several settings and the level.
bool setup_check(const Setup *setup, const Level *level, Place place, Problems *problems);

// Writes a `key value` line for the seed and for each setting that is not its default.
void setup_write(const Setup *setup, const Level *level, FILE *out);

void setup_pool_sizes(const Setup *setup, const Level *level, PoolSize sizes[KIND_LIMIT]);

static inline Dice setup_dice(const Setup *setup) {
    return (Dice){(uint64_t)setup->numbers[SETUP_SEED], setup->luck};
}

Start setup_start(const Setup *setup, const Level *level);

// Sets a new world's camera, length and ghost, ready for its pools to be filled.
void setup_place_world(const Setup *setup, World *world);
