// Finds ground that soldiers could hold: a yard with room for them all, and few ways in.
#pragma once

#include "modes/siege/siege.h"

enum { CAMP_LIMIT = 3, DOOR_LIMIT = 8 };

// A straight gap between two corners of rock. Its steps are from one tile to the next.
typedef struct {
    int32_t first, length;
    int32_t along, inward;
} Door;

typedef struct {
    int32_t middle; // a tile
    Door doors[DOOR_LIMIT];
    int32_t door_count;
    int32_t mouth; // the tiles of all its doors
    float cost;
} Camp;

// The best few that a soldier can reach, and that hold no foe. Gives how many.
int32_t camps_find(const World *world, Camp camps[CAMP_LIMIT]);

// The tile to guard a door from.
int32_t camp_post(const Terrain *terrain, const Door *door);

// The doors' tiles are numbered one after another, from 0 up to `mouth`.
int32_t camp_mouth_tile(const Camp *camp, int32_t nth);
