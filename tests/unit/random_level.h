// Seeded flight levels and players for property tests. Kinds and the ranges of their properties
// come from the game's own table, so a new kind is tried without a change here.
#pragma once

#include "unit/support.h"

typedef enum { SHAPE_ANY, SHAPE_MAP, SHAPE_ENDLESS } LevelShape;

typedef struct {
    LevelShape shape;
    bool backdrops;
    bool comments; // each of which holds the word "note"
} Recipe;

// Gives the level's text. Its backdrops are written to the scratch folder.
const char *random_level_text(Random *random, Recipe recipe);

// Of any shape, with backdrops.
Level *random_level(Random *random);

// Varies the seed, the starting column, the margins (outward only) and the ghost.
Setup random_setup(Random *random, const Level *level);

// Holds and releases two buttons at a player's pace, steers if the mode can, and now and then
// retries.
typedef struct {
    Random *random;
    bool retries;
    uint8_t held;
} Player;

Command player_command(Player *player, const Game *game);

// Gives a game so many ticks of a new player's input.
void play_randomly(Game *game, Random *random, int32_t ticks, bool retries);
