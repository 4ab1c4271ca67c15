// A* over a terrain's rock, for many walkers at once.
//
// The search runs backward, from the goal, and can be taken up again where it stopped. So all who
// were sent to one place share one search, and it can be spread over ticks.
#pragma once

#include "crowd/heap.h"
#include "crowd/terrain.h"

enum { WAYPOINT_LIMIT = 24 };

// The corners of a smoothed path, or of its first part. Made of int32_t alone.
typedef struct {
    int32_t tiles[WAYPOINT_LIMIT];
    int32_t count;
} Waypoints;

// Starts zeroed.
typedef struct {
    int32_t goal;   // 0 before the first search
    int32_t toward; // the tile that the search is drawn to
    Heap open;
    uint32_t *costs; // by tile, where it has a mark
    uint8_t *marks;  // by tile: the way by which it was reached, and whether that is final
} Paths;

void paths_init(Paths *paths, const Terrain *terrain);
void paths_free(Paths *paths);

// `paths` is zeroed, or has been a copy of the same.
void paths_copy(Paths *paths, const Paths *original, const Terrain *terrain);

// The way from a point to `post`, a tile near `goal`. All three are in one region. The work done is
// taken from `budget`, in tiles. False if that ran out first, and then the same call goes on later.
bool paths_find(Paths *paths, const Terrain *terrain, Vector from, int32_t goal, int32_t post,
                int32_t *budget, Waypoints *waypoints);
