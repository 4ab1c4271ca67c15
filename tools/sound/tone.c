#include "tone.h"

#include "base/fixed.h"
#include "base/hash.h"
#include "base/memory.h"
#include "view/sound/format.h"

#include <math.h>

// Pitch, filter and envelope are worked out once for so many frames.
enum { BLOCK = 16 };

#define CONCERT_A_HERTZ 440.0F
#define DIED_AWAY_DECIBELS (-60.0F)
#define LEAST_RELEASE_SECONDS 0.01F
#define VIBRATO_ONSET_CYCLES 1.5F
#define TOP_SHARE 0.45F // of the sample rate, for any frequency

// A state-variable filter, which stays stable while its frequency moves.
typedef struct {
    float warp, damping, scale;
    float band, low;
} Filter;

typedef struct {
    const Layer *layer;
    float transposition; // of the note from concert A, as a ratio
    float held_seconds, release_seconds;
    float phase, modulator_phase, step, depth; // in turns
    Filter low_pass, high_pass;
    uint64_t noise;
} Voice;

float tone_gain_of(float decibels) {
    return powf(10, decibels / 20);
}

static void filter_tune(Filter *filter, float hertz, float resonance) {
    filter->warp = tanf(TURN / 2 * fminf(hertz / SOUND_RATE, TOP_SHARE));
    filter->damping = 1 / resonance + filter->warp;
    filter->scale = 1 / (1 + filter->damping * filter->warp);
}

typedef struct {
    float low, high;
} Bands;

static inline Bands filter_run(Filter *filter, float input) {
    const float high = (input - filter->damping * filter->band - filter->low) * filter->scale;
    const float band = filter->warp * high + filter->band;
    const float low = filter->warp * band + filter->low;
    filter->band = 2 * band - filter->band;
    filter->low = 2 * low - filter->low;
    return (Bands){low, high};
}

// Of a phase that is not negative.
static inline float wrapped(float phase) {
    return phase - (float)(int32_t)phase;
}

static inline float triangle(float phase) {
    return 1 - 4 * fabsf(wrapped(phase + 0.25F) - 0.5F);
}

// A triangle rounded by a polynomial, to within 1 part in 10,000.
static inline float sine(float phase) {
    const float line = triangle(phase);
    const float square = line * line;
    return line * (1.57032F + square * (-0.64211F + square * 0.07186F));
}

// The jump is rounded over one sample each side, which keeps it from aliasing.
static inline float saw(float phase, float step) {
    const float after = phase < step ? 1 - phase / step : 0;
    const float before = 1 - phase < step ? 1 - (1 - phase) / step : 0;
    return 2 * phase - 1 + after * after - before * before;
}

static inline float oscillate(Voice *voice) {
    enum { WHOLE_TURNS = 8 }; // more than any depth, to keep the phase positive
    const float *settings = voice->layer->settings;
    voice->phase = wrapped(voice->phase + voice->step);
    float phase = voice->phase;
    if (voice->depth > 0) {
        voice->modulator_phase =
            wrapped(voice->modulator_phase + voice->step * settings[LAYER_RATIO]);
        phase = wrapped(phase + WHOLE_TURNS + voice->depth * sine(voice->modulator_phase));
    }

    switch (voice->layer->wave) {
    case WAVE_SINE:
        return sine(phase);
    case WAVE_TRIANGLE:
        return triangle(phase);
    case WAVE_SAW:
        return saw(phase, voice->step);
    case WAVE_SQUARE:
        return saw(phase, voice->step) - saw(wrapped(phase + 0.5F), voice->step);
    default:
        return 2 * hash_unit(hash_add(0, voice->noise++)) - 1;
    }
}

// Noise has no pitch, so the note moves its filters instead.
static float filter_shift(const Voice *voice) {
    return voice->layer->wave == WAVE_NOISE ? voice->transposition : 1;
}

static void steer(Voice *voice, float seconds) {
    const float *settings = voice->layer->settings;
    const float cycles = seconds * settings[LAYER_WOBBLE];
    const float semitones =
        settings[LAYER_BEND] * expf(-seconds / settings[LAYER_GLIDE]) +
        settings[LAYER_VIBRATO] * sine(cycles) * fminf(cycles / VIBRATO_ONSET_CYCLES, 1);
    const float hertz =
        CONCERT_A_HERTZ * voice->transposition * settings[LAYER_TIMES] * exp2f(semitones / 12);
    voice->step = fminf(hertz / SOUND_RATE, TOP_SHARE);

    const float brightness = expf(-fminf(seconds / settings[LAYER_MELLOW], 20));
    voice->depth = settings[LAYER_FM] / TURN * brightness;
    if (seconds == 0 || settings[LAYER_SWEEP] != 0) {
        const float shift = filter_shift(voice) * exp2f(settings[LAYER_SWEEP] * brightness);
        filter_tune(&voice->low_pass, settings[LAYER_LOW] * shift, settings[LAYER_RESONANCE]);
    }
}

static float envelope(const Voice *voice, float seconds) {
    const float *settings = voice->layer->settings;
    const float risen = fminf(seconds / settings[LAYER_ATTACK], 1);
    const float left = 1 - fmaxf(seconds - voice->held_seconds, 0) / voice->release_seconds;
    const float decayed = settings[LAYER_DECAY] > 0 ? seconds / settings[LAYER_DECAY] : 0;
    return left > 0 ? risen * left * left * tone_gain_of(DIED_AWAY_DECIBELS * decayed) : 0;
}

static Voice voice_of(const Layer *layer, int32_t pitch, int32_t frames) {
    const float *settings = layer->settings;
    Voice voice = {
        .layer = layer,
        .transposition = exp2f((float)(pitch - CONCERT_A) / 12),
        .held_seconds = (float)frames / SOUND_RATE * settings[LAYER_GATE],
        .release_seconds = fmaxf(settings[LAYER_RELEASE], LEAST_RELEASE_SECONDS),
        .noise = hash_words((uint64_t)pitch, layer, sizeof *layer),
    };

    // What dies away of itself rings to its end, unless it is given a release.
    const float decay = settings[LAYER_DECAY];
    if (decay > 0) {
        voice.held_seconds = settings[LAYER_RELEASE] > 0 ? fminf(voice.held_seconds, decay) : decay;
    }
    filter_tune(&voice.high_pass, settings[LAYER_HIGH] * filter_shift(&voice), sqrtf(0.5F));
    return voice;
}

Tone tone_render(const Layer *layer, int32_t pitch, int32_t frames) {
    Voice voice = voice_of(layer, pitch, frames);
    const int32_t blocks =
        (int32_t)ceilf((voice.held_seconds + voice.release_seconds) * SOUND_RATE / BLOCK);
    const Tone tone = {memory_new((size_t)blocks * BLOCK, sizeof(float)), blocks * BLOCK};
    const float drive = layer->settings[LAYER_DRIVE];

    float level = 0;
    for (int32_t first = 0; first < tone.count; first += BLOCK) {
        steer(&voice, (float)first / SOUND_RATE);
        const float ramp = (envelope(&voice, (float)(first + BLOCK) / SOUND_RATE) - level) / BLOCK;
        for (int32_t i = first; i < first + BLOCK; i++) {
            const float raw = oscillate(&voice);
            const float driven = raw * (1 + drive) / (1 + drive * fabsf(raw));
            const float dulled = filter_run(&voice.low_pass, driven).low;
            level += ramp;
            tone.samples[i] = filter_run(&voice.high_pass, dulled).high * level;
        }
    }
    return tone;
}
