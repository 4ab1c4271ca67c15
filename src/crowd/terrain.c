#include "crowd/terrain.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void terrain_init(Terrain *terrain, int32_t width, int32_t height) {
    *terrain = (Terrain){.width = width, .height = height};
    terrain->words = memory_new((size_t)terrain_tile_count(terrain), sizeof *terrain->words);
    terrain->regions = memory_new((size_t)terrain_tile_count(terrain), sizeof *terrain->regions);
    for (Way way = 0; way < WAY_COUNT; way++) {
        terrain->offsets[way] = WAY_Y[way] * width + WAY_X[way];
    }
    for (int32_t x = 0; x < width; x++) {
        terrain->words[x] = terrain->words[(height - 1) * width + x] = TILE_ROCK;
    }
    for (int32_t y = 0; y < height; y++) {
        terrain->words[y * width] = terrain->words[y * width + width - 1] = TILE_ROCK;
    }
}

static void label_region(Terrain *terrain, int32_t first, int32_t *queue) {
    const int32_t region = ++terrain->region_count;
    terrain->regions[first] = region;
    queue[0] = first;
    for (int32_t taken = 0, count = 1; taken < count; taken++) {
        for (Way way = 0; way <= WAY_DOWN; way++) {
            const int32_t tile = queue[taken] + terrain->offsets[way];
            if (!(terrain->words[tile] & TILE_ROCK) && terrain->regions[tile] == 0) {
                terrain->regions[tile] = region;
                queue[count++] = tile;
            }
        }
    }
}

void terrain_finish(Terrain *terrain) {
    const int32_t tiles = terrain_tile_count(terrain);
    for (int32_t tile = terrain->width + 1; tile < tiles - terrain->width - 1; tile++) {
        uint32_t around = 0;
        for (Way way = 0; way < WAY_COUNT; way++) {
            around |= (terrain->words[tile + terrain->offsets[way]] & TILE_ROCK ? 1U : 0U) << way;
        }
        terrain->words[tile] |= around << AROUND_ROCK | around << AROUND_BLOCKED;
    }

    int32_t *queue = memory_resize(NULL, (size_t)tiles, sizeof *queue);
    for (int32_t tile = 0; tile < tiles; tile++) {
        if (!(terrain->words[tile] & TILE_ROCK) && terrain->regions[tile] == 0) {
            label_region(terrain, tile, queue);
        }
    }
    free(queue);
}

void terrain_free(Terrain *terrain) {
    free(terrain->words);
    free(terrain->regions);
    *terrain = (Terrain){0};
}

void terrain_copy(Terrain *terrain, const Terrain *original) {
    const size_t tiles = (size_t)terrain_tile_count(original);
    if (!terrain->words) {
        terrain_init(terrain, original->width, original->height);
        memcpy(terrain->regions, original->regions, tiles * sizeof *terrain->regions);
        terrain->region_count = original->region_count;
    }
    memcpy(terrain->words, original->words, tiles * sizeof *terrain->words);
    terrain->changes = original->changes;
}

void terrain_set_barrier(Terrain *terrain, int32_t tile, bool standing) {
    terrain->changes++;
    terrain->words[tile] =
        (terrain->words[tile] & ~(uint32_t)TILE_BARRIER) | (standing ? TILE_BARRIER : 0);
    for (Way way = 0; way < WAY_COUNT; way++) {
        uint32_t *word = &terrain->words[tile - terrain->offsets[way]];
        const uint32_t bit = UINT32_C(1) << (AROUND_BLOCKED + way);
        *word = (*word & ~bit) | (standing ? bit : 0);
    }
}

// Steps from tile to tile, each time over whichever edge the line meets first. Distances to the
// edges are compared cross-multiplied, so nothing is divided.
bool terrain_sees(const Terrain *terrain, Vector from, Vector to) {
    const Vector span = {fabsf(to.x - from.x), fabsf(to.y - from.y)};
    const Vector within = {from.x - (float)(int32_t)from.x, from.y - (float)(int32_t)from.y};
    const int32_t step_x = to.x > from.x ? 1 : -1;
    const int32_t step_y = to.y > from.y ? terrain->width : -terrain->width;
    int32_t across = abs((int32_t)to.x - (int32_t)from.x);
    int32_t down = abs((int32_t)to.y - (int32_t)from.y);
    float lead = (to.y > from.y ? 1 - within.y : within.y) * span.x -
                 (to.x > from.x ? 1 - within.x : within.x) * span.y;

    const uint32_t *word = &terrain->words[terrain_tile_at(terrain, from)];
    while (!(*word & TILE_ROCK) && across + down > 0) {
        const bool sideways = down == 0 || (across > 0 && lead > 0);
        word += sideways ? step_x : step_y;
        lead += sideways ? -span.y : span.x;
        across -= sideways;
        down -= !sideways;
    }
    return !(*word & TILE_ROCK);
}

bool terrain_lets_pass(const Terrain *terrain, Vector from, Vector to) {
    const float scale = 0.9F * CROWD_RADIUS / fmaxf(sqrtf(square_between(from, to)), 0.001F);
    const Vector aside = {(from.y - to.y) * scale, (to.x - from.x) * scale};
    return terrain_sees(terrain, (Vector){from.x + aside.x, from.y + aside.y},
                        (Vector){to.x + aside.x, to.y + aside.y}) &&
           terrain_sees(terrain, (Vector){from.x - aside.x, from.y - aside.y},
                        (Vector){to.x - aside.x, to.y - aside.y});
}

int32_t terrain_nearest_in(const Terrain *terrain, int32_t region, int32_t tile) {
    const int32_t x = tile % terrain->width;
    const int32_t y = tile / terrain->width;
    int32_t nearest = tile;
    int32_t least = INT32_MAX;

    // Rows 0, -1, 1, -2, 2 and so on from its own.
    for (int32_t turn = 0; turn < 2 * terrain->height; turn++) {
        const int32_t down = turn % 2 ? -(turn + 1) / 2 : turn / 2;
        if (down * down >= least) {
            break;
        }
        const int32_t reach = y + down < 0 || y + down >= terrain->height
                                  ? -1
                                  : (int32_t)fixed_root(least - down * down);
        for (int32_t col = max32(x - reach, 0); col <= min32(x + reach, terrain->width - 1);
             col++) {
            const int32_t other = (y + down) * terrain->width + col;
            const bool fits = region == ANY_REGION ? terrain->regions[other] > 0
                                                   : terrain->regions[other] == region;
            if (fits && (col - x) * (col - x) + down * down < least) {
                least = (col - x) * (col - x) + down * down;
                nearest = other;
            }
        }
    }
    return nearest;
}
