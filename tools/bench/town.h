// Square siege maps, a tenth of them buildings, for timing crowds.
#pragma once

#include <stdint.h>

typedef enum {
    TOWN_SCATTERED, // 32 soldiers in the middle, and zombies everywhere
    TOWN_PACKED,    // the zombies begin round the soldiers, and cannot be killed
    TOWN_MARCH,     // 1,000 soldiers in one corner, and the zombies everywhere
    TOWN_NIGHT,     // as scattered, and won after half a minute
} Town;

// No soldier can be killed.
void town_write(const char *path, Town town, int32_t side, int32_t zombies);
