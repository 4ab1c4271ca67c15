// The path of a level's best run, kept as positions so that it outlives any change of the rules.
// A level has one file, named by what is in the level, so a level that is changed has no ghost.
#pragma once

#include "app/player/trail.h"
#include "level/level.h"

// Empty if there is none for this seed.
Trail ghost_load(const Level *level, uint64_t seed, Problems *problems);

void ghost_save(const Level *level, uint64_t seed, const Trail *trail, Problems *problems);
