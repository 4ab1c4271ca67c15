// Siege maps for tests, drawn or random, and battles on them. Places are the map's, in tiles.
#pragma once

#include "modes/siege/siege.h"
#include "unit/support.h"

// Symbols written from a tile, to the right or else downward.
typedef struct {
    int32_t x, y;
    const char *symbols;
    bool downward;
} Stroke;

// `header` goes on from `mode = siege`.
const char *field_text(const char *header, int32_t width, int32_t height, const Stroke *strokes);

#define ACROSS(x, y, symbols) ((Stroke){x, y, symbols, false})
#define DOWN(x, y, symbols) ((Stroke){x, y, symbols, true})
#define FIELD(header, width, height, ...)                                                          \
    field_text(header, width, height, (const Stroke[]){__VA_ARGS__, {0}})

// Thin walls, diagonal gaps, barricades, and every kind of unit. Its soldiers are hard to kill.
const char *random_field(Random *random, int32_t side, int32_t pack);

typedef struct {
    Level *level;
    Game *game;
    World *world;
    SiegeState *state;
} Battle;

// `setup` may be NULL for the default.
Battle battle_begin(const char *text, const Setup *setup);
Battle battle_begin_as_ghosts(const char *text);
void battle_end(Battle battle);

// Lets so many ticks pass, or the battle end, and audits each.
void battle_wait(Battle battle, int32_t ticks);

// These take no time, as in the window.
Refusal battle_order(Battle battle, SiegeOrder order, float x, float y);
void battle_select(Battle battle, SiegeOrder order, Vector from, Vector to);

// Mostly nothing, and now and then any order.
Command random_order(Random *random, const Level *level);

Soldier *battle_soldier(Battle battle, int32_t index);
int32_t battle_tile(Battle battle, int32_t x, int32_t y);

// From a position on the terrain to a place on the map.
float distance_to(Vector at, float x, float y);

// The mean, over all zombies.
float horde_distance_to(Battle battle, float x, float y);
