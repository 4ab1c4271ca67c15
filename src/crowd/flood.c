#include "crowd/flood.h"

#include "base/memory.h"

#include <stdlib.h>

// More than the square of any distance on a map.
static const uint32_t BEYOND_BARRIER = UINT32_C(1) << 30;

static void reach(Flood *flood, int32_t tile) {
    const uint32_t word = flood->terrain->words[tile];
    if (flood->marks[tile] != flood->number && !(word & TILE_ROCK)) {
        flood->marks[tile] = flood->number;
        const float square = square_between(flood->centre, terrain_middle(flood->terrain, tile));
        heap_push(&flood->edge, (uint32_t)square + (word & TILE_BARRIER ? BEYOND_BARRIER : 0),
                  tile);
    }
}

void flood_begin(Flood *flood, const Terrain *terrain, int32_t tile) {
    if (!flood->marks) {
        flood->marks = memory_new((size_t)terrain_tile_count(terrain), sizeof *flood->marks);
    }
    flood->terrain = terrain;
    flood->centre = terrain_middle(terrain, tile);
    flood->edge.count = 0;
    flood->number++;
    reach(flood, tile);
}

void flood_free(Flood *flood) {
    heap_free(&flood->edge);
    free(flood->marks);
    *flood = (Flood){0};
}

int32_t flood_next(Flood *flood) {
    if (flood->edge.count == 0) {
        return -1;
    }
    const int32_t tile = heap_pop(&flood->edge);
    for (Way way = 0; way <= WAY_DOWN; way++) {
        reach(flood, tile + flood->terrain->offsets[way]);
    }
    return tile;
}
