// Reverberation: eight delay lines that feed one another, and lose their treble as they go.
#pragma once

#include "view/sound/format.h"

#include <stdbool.h>
#include <stdint.h>

// Adds the room's answer to `sent` to `mix`. Both have `count` frames. In a loop, what is still
// ringing at the end is heard at the start.
void room_add(Stereo *mix, const float *sent, int32_t count, float seconds, bool loops);
