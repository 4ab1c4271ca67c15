// Plays effects on SDL_mixer's channels, and decides which of them are left unplayed.
#pragma once

#include "base/text.h"
#include "view/sound/effects.h"

typedef struct Voices Voices;

// One effect, for all that asks for it in a tick.
typedef struct {
    int32_t count; // more sound louder, but never more often
    int32_t rung;  // from 1, the take to play; 0 for any but the last one played
} Call;

// The mixer is open. `fault` is set if an effect cannot be loaded; the rest still play.
Voices *voices_new(const char *folder, Phrase *fault);
void voices_free(Voices *voices);

// From 0 to 1, for effects yet to start.
void voices_set_gain(Voices *voices, float gain);

// `now` is the frames mixed so far. Gives the length in frames of what it began, if anything.
int32_t voices_play(Voices *voices, Effect effect, Call call, int64_t now);
