// Plays a loop, and fades from one to the next.
//
// SDL_mixer's own player has one track and changes volume in steps. This one, which the mixer calls
// in its place, overlaps two and glides every change, so none is heard as a click.
#pragma once

#include "view/sound/format.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Music Music;

Music *music_new(void);
void music_free(Music *music);

// Fades to the loop in a WAV file. False, with SDL's error set, if it fades to silence instead.
bool music_play(Music *music, const char *path);

// From 0 to 1.
void music_set_gain(Music *music, float gain);

void music_muffle(Music *music, bool muffled);

// Makes way for a fanfare of so many frames.
void music_duck(Music *music, int32_t frames);

// Fills `frames`. This alone is called from the audio thread.
void music_render(Music *music, Stereo *frames, int32_t count);
