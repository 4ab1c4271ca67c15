// What the editor lends to a game that tries its work out.
#pragma once

#include "app/player/trail.h"
#include "app/watch.h"

typedef struct {
    Trail *trail; // is left holding the player's path
    Watch *watch;

    // Catches up with the watch, and gives the level as it now is. NULL if it has mistakes.
    Level *(*open_again)(void *owner, Problems *mistakes);
    void *owner;
} Trial;
