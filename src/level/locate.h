// From a place in a level's text to a column of the level, for "play from the cursor".
#pragma once

#include "level/level.h"

enum { NEVER_PLAYED = -1 };

// The column under a line and column, both from 1, of the level's own file. A line outside any
// panel stands for the start of the next, and one after them all for the last. NEVER_PLAYED for a
// piece that this seed's route does not come to.
int64_t locate_column(const Level *level, uint64_t seed, int32_t line, int32_t column);
