// The first fault that the verifier finds in a game. Later ones follow from it, and are dropped.
#pragma once

#include "game/game.h"

typedef struct {
    const Game *game;
    Problems *problems;
    bool found;
} Fault;

// Of one object, whose name the words follow.
__attribute__((format(printf, 3, 4))) void fault_blame(Fault *fault, const Placement *culprit,
                                                       const char *format, ...);

// Of no one object. `place` may be NOWHERE.
__attribute__((format(printf, 3, 4))) void fault_report(Fault *fault, Place place,
                                                        const char *format, ...);
