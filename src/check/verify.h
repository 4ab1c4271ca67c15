// Holds a streamed game, at every tick, against the same level loaded whole.
//
// What counts as seen is what the mode draws, not the reach that a kind declares, so a wrong reach
// is caught like any other fault. Only the first fault is reported. A field has no window, so its
// pools are checked, and whatever its mode audits.
#pragma once

#include "game/game.h"

typedef struct Verifier Verifier;

// Joins a game that has not yet started.
Verifier *verify_new(Game *game, Problems *problems);
void verify_free(Verifier *verifier);

// To be called just before the game steps with this command.
void verify_expect(Verifier *verifier, Command command);

// To be called after the start and after each step. False once there has been a fault.
bool verify_check(Verifier *verifier);
