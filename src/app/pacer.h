// Turns the time that frames take into whole ticks, so that the game is the same at any frame rate.
#pragma once

#include "base/fixed.h"

// After a stall, the game takes up where it was rather than racing to catch up.
#define PACER_LONGEST_FRAME_SECONDS 0.1

// Starts zeroed.
typedef struct {
    double owed; // the part of a tick that has passed since the last
} Pacer;

// The ticks to run now. `pace` is 1 for sixty a second.
static inline int32_t pacer_advance(Pacer *pacer, double seconds, float pace) {
    seconds = seconds < PACER_LONGEST_FRAME_SECONDS ? seconds : PACER_LONGEST_FRAME_SECONDS;
    pacer->owed += seconds * TICKS_PER_SECOND * (double)pace;
    const int32_t ticks = (int32_t)pacer->owed;
    pacer->owed -= ticks;
    return ticks;
}
