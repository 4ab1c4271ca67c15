// Horde levels and players for tests: roads written as a list of marks, and seeded random ones.
#pragma once

#include "modes/horde/horde.h"
#include "unit/random_level.h"

enum { ROAD_HEIGHT = 9, ROAD_MIDDLE = 4 };

// Symbols that run down a column from a row.
typedef struct {
    int32_t col, row;
    const char *symbols;
} Mark;

// A game under way, and its level.
typedef struct {
    Level *level;
    Game *game;
} Outing;

// The squad starts in column 0, in the middle row. `header` is the rest of [level], and the legend.
#define ROAD(header, length, ...) road_text(header, length, (const Mark[]){__VA_ARGS__, {0}})
const char *road_text(const char *header, int32_t length, const Mark *marks);

Outing outing_begin(const char *text, const Setup *setup);
void outing_end(Outing outing);

// Of every kind, with properties from the game's own table.
Level *random_road(Random *random);

// Of either mode that streams.
Level *random_level_or_road(Random *random);

static inline const PoolCounts *pool_counts(const Game *game, int32_t kind) {
    return &game->world.objects.pools[kind].counts;
}
