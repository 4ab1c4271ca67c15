#include "unit/listening.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

typedef struct {
    Sound *sound;
    Script *script;
    void *context;
    Stereo *frames;
    int32_t beat, beats;
    SDL_sem *finished;
} Tape;

static void ignore_log(void *context, int category, SDL_LogPriority priority, const char *text) {
    (void)context, (void)category, (void)priority, (void)text;
}

Sound *open_sound(const char *driver, const char *folder) {
    setenv("SDL_AUDIODRIVER", driver, 1);
    setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    setenv("SDL_DISKAUDIODELAY", "0", 1);
    SDL_LogSetOutputFunction(ignore_log, NULL); // the disk driver announces itself
    return sound_open(folder);
}

const char *rendered_folder(void) {
    char *program = SDL_GetBasePath();
    const char *folder = TEXT("%ssound", program);
    SDL_free(program);
    return folder;
}

static Stereo *kept_frames(int32_t count) {
    Stereo *frames = memory_new((size_t)count, sizeof *frames);
    kept((char *)frames);
    return frames;
}

static void take_buffer(void *context, Uint8 *bytes, int size) {
    Tape *tape = context;
    if (tape->beat > 0 && tape->beat <= tape->beats && size == BEAT_FRAMES * sizeof(Stereo)) {
        memcpy(&tape->frames[(tape->beat - 1) * BEAT_FRAMES], bytes, (size_t)size);
    }
    if (tape->beat < tape->beats) {
        tape->script(tape->sound, tape->beat, tape->context);
    } else if (tape->beat == tape->beats) {
        SDL_SemPost(tape->finished);
    }
    tape->beat += tape->beat <= tape->beats;
}

Recording record(Script *script, void *context, int32_t beats) {
    Tape tape = {open_sound("disk", rendered_folder()), script, context,
                 kept_frames(beats * BEAT_FRAMES), .beats = beats};
    assert_null(sound_fault(tape.sound));

    tape.finished = SDL_CreateSemaphore(0);
    Mix_SetPostMix(take_buffer, &tape);
    SDL_SemWait(tape.finished);
    Mix_SetPostMix(NULL, NULL);
    SDL_DestroySemaphore(tape.finished);

    assert_null(sound_fault(tape.sound));
    sound_close(tape.sound);
    return (Recording){tape.frames, beats * BEAT_FRAMES};
}

Recording rendered_file(const char *name) {
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV(TEXT("%s/%s.wav", rendered_folder(), name), &spec, &bytes, &size)) {
        fail_msg("%s", SDL_GetError());
    }
    const Sint16 *samples = (const void *)bytes;
    const int32_t count = (int32_t)(size / (SOUND_SIDES * sizeof *samples));
    Stereo *frames = kept_frames(count);
    for (int32_t i = 0; i < count; i++) {
        frames[i] =
            (Stereo){(float)samples[2 * i] / INT16_MAX, (float)samples[2 * i + 1] / INT16_MAX};
    }
    SDL_FreeWAV(bytes);
    return (Recording){frames, count};
}

Recording recording_part(Recording recording, int32_t first_frame, int32_t frames) {
    assert_in_range(first_frame, 0, recording.count - frames);
    return (Recording){recording.frames + first_frame, frames};
}

float recording_peak(Recording recording) {
    float peak = 0;
    for (const Stereo *at = recording.frames; at < recording.frames + recording.count; at++) {
        peak = fmaxf(peak, fmaxf(fabsf(at->left), fabsf(at->right)));
    }
    return peak;
}

float recording_level(Recording recording) {
    float sum = 0;
    for (const Stereo *at = recording.frames; at < recording.frames + recording.count; at++) {
        sum += at->left * at->left + at->right * at->right;
    }
    return sqrtf(sum / (float)(SOUND_SIDES * recording.count));
}

float recording_sharpness(Recording recording) {
    float most = 0;
    for (const Stereo *at = recording.frames + 2; at < recording.frames + recording.count; at++) {
        most = fmaxf(most, fabsf(at->left - 2 * at[-1].left + at[-2].left));
        most = fmaxf(most, fabsf(at->right - 2 * at[-1].right + at[-2].right));
    }
    return most;
}
