// Where the bot has the bat ping.
#pragma once

#include "modes/siege/siege.h"

typedef enum {
    LURE_BACK,  // from soldiers who hold their ground
    LURE_ASIDE, // out of the way of soldiers who want to get by
} Lure;

// A tile to draw the crowd that is upon the soldiers to, or 0 if there is no such crowd.
int32_t lure_find(const World *world, Lure lure);
