// The one format that sound is rendered, stored and mixed in, so that nothing is ever resampled.
#pragma once

enum { SOUND_RATE = 32000, SOUND_SIDES = 2, TAKE_LIMIT = 16 };

typedef struct {
    float left, right;
} Stereo;
