#include "view/sound/limiter.h"

#include <math.h>

#define RECOVERY_A_BLOCK 0.006F // from half volume to full in a sixth of a second

// The new cut is enough for the block about to leave and for the one after it. So both ends of
// every block are low enough for it, and so is the ramp between them.
static void aim(Limiter *limiter) {
    float peak = LIMITER_CEILING;
    for (int32_t i = 0; i < LIMITER_DELAY; i++) {
        peak = fmaxf(peak, fmaxf(fabsf(limiter->held[i].left), fabsf(limiter->held[i].right)));
    }
    limiter->cut_before = limiter->cut_after;
    limiter->cut_after = fmaxf(1 - LIMITER_CEILING / peak, limiter->cut_before - RECOVERY_A_BLOCK);
}

void limiter_run(Limiter *limiter, Stereo *frames, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const int32_t within = limiter->next % LIMITER_BLOCK;
        if (within == 0) {
            aim(limiter);
        }
        const float ramp = (limiter->cut_after - limiter->cut_before) / LIMITER_BLOCK;
        const float gain = 1 - limiter->cut_before - ramp * (float)within;

        const Stereo leaving = limiter->held[limiter->next];
        limiter->held[limiter->next] = frames[i];
        limiter->next = (limiter->next + 1) % LIMITER_DELAY;
        frames[i] = (Stereo){leaving.left * gain, leaving.right * gain};
    }
}
