// Checks a game at every tick: its pools against a ledger, its window against the level loaded
// whole, and whatever its mode audits. Only the first fault is reported.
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
