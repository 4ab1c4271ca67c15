// Finds ground that soldiers could hold: room for them all, with few ways in.
#pragma once

#include "modes/siege/siege.h"

enum { CAMP_LIMIT = 4, MOUTH_LIMIT = 96 };

typedef struct {
    int32_t tile;
    int32_t mouth[MOUTH_LIMIT]; // the tiles that would close it
    int32_t mouth_count;
    float cost;
} Camp;

// The best few that lie apart, in the first soldier's region. Gives how many.
int32_t camps_find(const World *world, Camp camps[CAMP_LIMIT]);
