// One game: a world, the stream that feeds it, and the checkpoint that it can go back to. A
// field has only the world.
//
// A step is a pure function of the game and one command. It reads no clock and, once the pools are
// as large as the level needs, allocates nothing. A snapshot is simply another Game.
#pragma once

#include "game/setup.h"

typedef struct {
    Setup setup;
    int64_t tick; // steps so far; a retry does not turn it back
    int32_t retries;
    World world;
    Stream stream;
    World saved_world; // as it was at the last checkpoint, or the start
    Stream saved_stream;
} Game;

// The level must outlive the game.
Game *game_new(const Level *level, const Setup *setup);
void game_free(Game *game);

// Makes it a new game, of any mode, on the same pools.
void game_load(Game *game, const Level *level, const Setup *setup);

// Observers join before the start, to see the first spawns.
void game_observe(Game *game, Observer *observer);

// Fills the window. This is tick 0.
void game_start(Game *game);

void game_step(Game *game, Command command);

// Makes `game` the twin of `original`, which has the same level and setup.
void game_copy(Game *game, const Game *original);

// Changes its setup in the middle of a game, which no replay of it can then follow.
void game_set_invincible(Game *game, bool invincible);

// Whether a retry would go back to somewhere other than the start.
bool game_has_checkpoint(const Game *game);

// A new twin, with no observers.
Game *game_clone(const Game *original);
