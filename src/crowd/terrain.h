// The ground that a crowd walks on: one word for each tile, holding all that a body there needs.
#pragma once

#include "crowd/crowd.h"

// A tile's eight neighbours. Sides come first.
typedef enum {
    WAY_LEFT,
    WAY_RIGHT,
    WAY_UP,
    WAY_DOWN,
    WAY_UP_LEFT,
    WAY_UP_RIGHT,
    WAY_DOWN_LEFT,
    WAY_DOWN_RIGHT,
    WAY_COUNT,
} Way;

// Sets of ways, with a bit for each.
enum { SIDE_WAYS = (1 << WAY_UP_LEFT) - 1, ALL_WAYS = (1 << WAY_COUNT) - 1 };

// Where things are in a word.
enum {
    AROUND_ROCK = 0,    // eight bits, by way: that neighbour is rock
    AROUND_BLOCKED = 8, // the same for rock or a barrier
    TILE_ROCK = 1 << 16,
    TILE_BARRIER = 1 << 17, // stops zombies, but not heat, sight or soldiers
    TILE_BLOCKED = TILE_ROCK | TILE_BARRIER,
    FLOW_X = 18, // two signed numbers of FLOW_BITS, where FLOW_ONE is all of a body's pace
    FLOW_Y = 25,
    FLOW_BITS = 7,
    FLOW_ONE = 63,
};

// One of a word's two numbers of flow. This takes a vector of words as well as one.
#define FLOW_PART(Signed, word, place)                                                             \
    ((Signed)((word) << (32 - FLOW_BITS - (place))) >> (32 - FLOW_BITS))

// Walking costs this much for each tile of a path.
enum { SIDE_COST = 5, CORNER_COST = 7 };

// Starts zeroed. The outermost tiles are rock.
typedef struct {
    int32_t width, height;
    uint32_t *words;
    int32_t *regions; // tiles that can be walked between share a number, from 1. Rock's is 0
    int32_t region_count;
    int32_t offsets[WAY_COUNT]; // from a tile to its neighbours
    int32_t changes;            // of barriers, so far
} Terrain;

static const int8_t WAY_X[WAY_COUNT] = {-1, 1, 0, 0, -1, 1, -1, 1};
static const int8_t WAY_Y[WAY_COUNT] = {0, 0, -1, 1, -1, -1, 1, 1};

// Open ground inside its border. Set TILE_ROCK in the words, and then call terrain_finish.
void terrain_init(Terrain *terrain, int32_t width, int32_t height);
void terrain_finish(Terrain *terrain);
void terrain_free(Terrain *terrain);

// `terrain` is zeroed, or has been a copy of the same.
void terrain_copy(Terrain *terrain, const Terrain *original);

void terrain_set_barrier(Terrain *terrain, int32_t tile, bool standing);

// Whether no rock lies on the line between two points. Two rocks that meet at a corner close it.
bool terrain_sees(const Terrain *terrain, Vector from, Vector to);

// The same for the whole width of a body.
bool terrain_lets_pass(const Terrain *terrain, Vector from, Vector to);

enum { ANY_REGION = -1 };

// The tile of a region whose middle is nearest to that of `tile`.
int32_t terrain_nearest_in(const Terrain *terrain, int32_t region, int32_t tile);

// The ways to a tile's neighbours that are walls. `walls` is AROUND_ROCK or AROUND_BLOCKED.
static inline uint32_t terrain_around(uint32_t word, int32_t walls) {
    return word >> walls & ALL_WAYS;
}

// The ways that lead out of a tile. A wall at a side also closes the two corners next to it.
static inline uint32_t terrain_open_ways(uint32_t word, int32_t walls) {
    const uint32_t around = terrain_around(word, walls);
    const uint32_t beside = (around & 3) * 5 << WAY_UP_LEFT;
    const uint32_t above = (around >> WAY_UP & 1) * 3 << WAY_UP_LEFT;
    const uint32_t below = (around >> WAY_DOWN & 1) * 3 << WAY_DOWN_LEFT;
    return ~(around | beside | above | below) & ALL_WAYS;
}

static inline int32_t terrain_tile_count(const Terrain *terrain) {
    return terrain->width * terrain->height;
}

static inline int32_t terrain_tile_at(const Terrain *terrain, Vector at) {
    return (int32_t)at.y * terrain->width + (int32_t)at.x;
}

static inline Vector terrain_middle(const Terrain *terrain, int32_t tile) {
    const int32_t row = tile / terrain->width;
    return (Vector){(float)(tile - row * terrain->width) + 0.5F, (float)row + 0.5F};
}

static inline Vector terrain_flow(uint32_t word) {
    return (Vector){(float)FLOW_PART(int32_t, word, FLOW_X) / FLOW_ONE,
                    (float)FLOW_PART(int32_t, word, FLOW_Y) / FLOW_ONE};
}
