// Keeps the mix below full scale by turning it down just before a peak, so that nothing clips.
#pragma once

#include "view/sound/format.h"

#include <stdint.h>

enum { LIMITER_BLOCK = 64, LIMITER_DELAY = 2 * LIMITER_BLOCK }; // in frames

#define LIMITER_CEILING 0.89F

// Starts zeroed.
typedef struct {
    Stereo held[LIMITER_DELAY];
    int32_t next;
    float cut_before, cut_after; // the share taken off at each end of the block that is leaving
} Limiter;

// Works in place. What comes out is LIMITER_DELAY frames late.
void limiter_run(Limiter *limiter, Stereo *frames, int32_t count);
