// Finds the word that someone meant. Offer every word that would have been right, then ask.
#pragma once

#include "base/text.h"

// Offering is cheap, since most words are right: nothing is compared until advice is asked for.
enum { SPELLING_CANDIDATE_LIMIT = 256 };

typedef struct {
    Text word;
    const char *candidates[SPELLING_CANDIDATE_LIMIT]; // the first so many
    int32_t count;
} Spelling;

Spelling spelling_of(Text word);
void spelling_offer(Spelling *spelling, const char *candidate);

// The index of the word among `candidates`, in any letter case. If it is not there, they have all
// been offered, and this gives -1.
int32_t spelling_find(Spelling *spelling, const char *const *candidates, int32_t count);

// Whether the word is `candidate`, which is offered if not.
bool spelling_is(Spelling *spelling, const char *candidate);

// The end of a message: "; did you mean 'speed'?", or else a list of the choices, or else nothing.
Phrase spelling_advice(const Spelling *spelling);
