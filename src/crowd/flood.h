// Goes through the tiles that can be walked to from one, the nearest first: the ground that a pack
// or a formation covers. What lies beyond a barrier comes last.
#pragma once

#include "crowd/heap.h"
#include "crowd/terrain.h"

// Starts zeroed. It keeps nothing from one flood to the next.
typedef struct {
    const Terrain *terrain;
    Vector centre;
    Heap edge;
    uint32_t *marks; // by tile: the last flood that came to it
    uint32_t number;
} Flood;

void flood_begin(Flood *flood, const Terrain *terrain, int32_t tile);
void flood_free(Flood *flood);

// The next tile, or -1 once there is none.
int32_t flood_next(Flood *flood);
