// Proves the joins of a route with choices: for every two pieces that can follow each other, that
// some bat flies both unhit, at each speed at which they can meet. Things that appear by chance
// are all present, and if any of them is rock or wind, the proof is repeated with none.
#pragma once

#include "check/flight/search.h"

// Gives how many joins were flown. Each tile at which one fails is reported as an error.
int64_t joins_prove(Search *search, const Level *level, Problems *problems);

// The most that a level leaves to chance.
typedef enum {
    STAKE_NOTHING, // that could stop the bat
    STAKE_HAZARDS,
    STAKE_THE_WAY, // rock or wind, which can also help
} Stake;

Stake joins_stake(const Level *level);
