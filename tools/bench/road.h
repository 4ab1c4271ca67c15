// Horde levels of any length, made from a seed, so that nothing is tuned to them.
#pragma once

#include <stdint.h>

// A road of packs, brutes and barrels. Its squad can clear it, but must steer round a deadly gate
// in every panel.
void road_write(const char *path, int64_t columns);
