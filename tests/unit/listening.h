// Records what the mixer sends to the device, as fast as it can be mixed.
//
// A script is called between one buffer and the next, which last about a tick each. It runs on the
// audio thread, so the recording is the same every time, and it must assert nothing.
#pragma once

#include "unit/support.h"
#include "view/sound/format.h"
#include "view/sound/sound.h"

enum { BEAT_FRAMES = 512, BEATS_A_SECOND = SOUND_RATE / BEAT_FRAMES };

// The frames last until the test ends.
typedef struct {
    const Stereo *frames;
    int32_t count;
} Recording;

typedef void Script(Sound *sound, int32_t beat, void *context);

// Opens the sounds in a folder on one of SDL's audio drivers.
Sound *open_sound(const char *driver, const char *folder);

// Of the sounds that this build rendered.
const char *rendered_folder(void);

Recording record(Script *script, void *context, int32_t beats);
Recording rendered_file(const char *name);

Recording recording_part(Recording recording, int32_t first_frame, int32_t frames);
float recording_peak(Recording recording);

// The root of the mean square.
float recording_level(Recording recording);

// The sharpest corner in the wave, which is large at a click.
float recording_sharpness(Recording recording);
