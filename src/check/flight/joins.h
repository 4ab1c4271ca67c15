// Proves the joins of a route with choices: for every two pieces that can follow each other, that
// some bat flies both unhit, at each speed at which they can meet. Things that appear by chance
// are all present, and if any of them is rock or wind, the proof is repeated with none.
#pragma once

#include "check/flight/search.h"

// Gives how many joins were flown. Each tile at which one fails is reported as an error.
int64_t joins_prove(Search *search, const Level *level, Problems *problems);

// Whether anything that can stop the bat appears by chance. If so,
// `shapes_the_way` tells whether any of that is rock or wind, which can also help.
bool joins_depend_on_luck(const Level *level, bool *shapes_the_way);
