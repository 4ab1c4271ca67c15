// Finds the word that someone meant. Offer every word that would have been right, then ask.
#pragma once

#include "base/text.h"

typedef struct {
    Text word;
    const char *nearest;
    int32_t distance;
    Phrase choices; // the words offered, as far as they fit
    bool overflowed;
} Spelling;

Spelling spelling_of(Text word);
void spelling_offer(Spelling *spelling, const char *candidate);

// The end of a message: "; did you mean 'speed'?", or else a list of the choices, or else nothing.
Phrase spelling_advice(const Spelling *spelling);
