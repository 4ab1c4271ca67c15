// Flight levels of any length, made from a seed, so that nothing is tuned to them.
#pragma once

#include <stdint.h>

enum { CAVE_SPEED = 8, NO_WALL = -1 };

// A winding cave, 18 rows high, with fireflies, thorns, spiders, owls and scenery. It can be won,
// unless it is walled off at `wall_col`.
void cave_write(const char *path, int64_t columns, int64_t wall_col);
