// Horde levels of any length, made from a seed, so that nothing is tuned to them.
#pragma once

#include <stdint.h>

// A road of packs, brutes, barrels and small gates, which its squad is large enough to clear.
void road_write(const char *path, int64_t columns);
