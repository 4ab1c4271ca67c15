#include "track.h"

#include "base/fixed.h"
#include "base/hash.h"
#include "base/memory.h"
#include "room.h"
#include "tone.h"

#include <math.h>
#include <stdlib.h>

#define UNEVENNESS_DECIBELS 1.2F // between one note of music and the next, as in a player's hands
#define INAUDIBLE_DECIBELS (-48.0F) // below an effect's peak
enum { FADE_FRAMES = SOUND_RATE / 50 };

// A note is synthesised once, however often it is played.
typedef struct {
    const Layer *layer;
    int32_t pitch, frames;
    Tone tone;
} Sample;

typedef struct {
    const Layer *layer;
    Tone tone;
    int32_t start;
    float gain;
} Stroke;

typedef struct {
    Sample *samples;
    Stroke *strokes;
    int32_t sample_count, stroke_count;
    int32_t end;
} Plan;

static int32_t frames_of(double seconds) {
    return (int32_t)lround(seconds * SOUND_RATE);
}

static Tone find_tone(Plan *plan, const Layer *layer, int32_t pitch, int32_t frames) {
    for (int32_t i = 0; i < plan->sample_count; i++) {
        const Sample *sample = &plan->samples[i];
        if (sample->layer == layer && sample->pitch == pitch && sample->frames == frames) {
            return sample->tone;
        }
    }
    const Tone tone = tone_render(layer, pitch, frames);
    *APPEND(plan->samples, plan->sample_count) = (Sample){layer, pitch, frames, tone};
    return tone;
}

static Plan plan_take(const Score *score, const Piece *piece, int32_t take) {
    const double bar = (double)piece->settings[PIECE_BAR];
    Plan plan = {0};
    for (int32_t nth = 0; nth < piece->note_count; nth++) {
        const Note *note = &piece->notes[nth];
        if (!piece->loops && (int32_t)note->start != take) {
            continue;
        }
        const float touch = piece->loops ? hash_unit(hash_pair(nth, 0)) * UNEVENNESS_DECIBELS : 0;
        const Instrument *instrument = &score->instruments[note->instrument];
        for (int32_t i = 0; i < instrument->layer_count; i++) {
            const Layer *layer = &instrument->layers[i];
            const Stroke stroke = {
                layer, find_tone(&plan, layer, note->pitch, frames_of(note->length * bar)),
                frames_of((note->start - take) * bar + (double)layer->settings[LAYER_DELAY]),
                note->gain * tone_gain_of(layer->settings[LAYER_GAIN] + touch)};
            *APPEND(plan.strokes, plan.stroke_count) = stroke;
            plan.end = max32(plan.end, stroke.start + stroke.tone.count);
        }
    }
    return plan;
}

static void plan_free(Plan *plan) {
    for (int32_t i = 0; i < plan->sample_count; i++) {
        free(plan->samples[i].tone.samples);
    }
    free(plan->samples);
    free(plan->strokes);
}

// What runs past the end comes round to the start.
static void add_stroke(Track track, float *sent, const Stroke *stroke) {
    const float *settings = stroke->layer->settings;
    const float angle = (settings[LAYER_PAN] + 1) * TURN / 8;
    const Stereo gains = {stroke->gain * cosf(angle), stroke->gain * sinf(angle)};
    const float wet = stroke->gain * settings[LAYER_WET];

    int32_t at = stroke->start % track.count;
    for (int32_t i = 0; i < stroke->tone.count; i++) {
        const float sample = stroke->tone.samples[i];
        track.frames[at].left += sample * gains.left;
        track.frames[at].right += sample * gains.right;
        sent[at] += sample * wet;
        at = at + 1 < track.count ? at + 1 : 0;
    }
}

static float size_of(Stereo frame) {
    return fabsf(frame.left) > fabsf(frame.right) ? fabsf(frame.left) : fabsf(frame.right);
}

static void scale(Stereo *frame, float gain) {
    *frame = (Stereo){frame->left * gain, frame->right * gain};
}

static void normalise(Track track, float peak) {
    float loudest = 0;
    for (int32_t i = 0; i < track.count; i++) {
        loudest = size_of(track.frames[i]) > loudest ? size_of(track.frames[i]) : loudest;
    }
    for (int32_t i = 0; i < track.count && loudest > 0; i++) {
        scale(&track.frames[i], peak / loudest);
    }
}

// A tail that nobody hears would only keep a channel busy.
static void trim(Track *track, float floor) {
    while (track->count > FADE_FRAMES && size_of(track->frames[track->count - 1]) < floor) {
        track->count--;
    }
    for (int32_t left = 0; left < FADE_FRAMES; left++) {
        scale(&track->frames[track->count - 1 - left], (float)left / FADE_FRAMES);
    }
}

Track track_render(const Score *score, const Piece *piece, int32_t take) {
    const float *settings = piece->settings;
    Plan plan = plan_take(score, piece, take);
    Track track = {.count = piece->loops ? frames_of(piece->bars * (double)settings[PIECE_BAR])
                                         : plan.end + frames_of((double)settings[PIECE_ROOM])};
    track.frames = memory_new((size_t)track.count, sizeof *track.frames);

    float *sent = memory_new((size_t)track.count, sizeof *sent);
    for (int32_t i = 0; i < plan.stroke_count; i++) {
        add_stroke(track, sent, &plan.strokes[i]);
    }
    room_add(track.frames, sent, track.count, settings[PIECE_ROOM], piece->loops);
    free(sent);
    plan_free(&plan);

    normalise(track, tone_gain_of(settings[PIECE_PEAK]));
    if (!piece->loops) {
        trim(&track, tone_gain_of(settings[PIECE_PEAK] + INAUDIBLE_DECIBELS));
    }
    return track;
}

static void put_number(FILE *out, int32_t bytes, int32_t number) {
    for (int32_t i = 0; i < bytes; i++) {
        putc_unlocked((int)((uint32_t)number >> 8 * i & 0xff), out);
    }
}

static void write_wav(Track track, FILE *out) {
    enum { SAMPLE_BYTES = 2, FRAME_BYTES = SAMPLE_BYTES * SOUND_SIDES };
    enum { HEADER_BYTES = 36, FORMAT_BYTES = 16, PLAIN_SAMPLES = 1 };
    fputs("RIFF", out);
    put_number(out, 4, HEADER_BYTES + track.count * FRAME_BYTES);
    fputs("WAVEfmt ", out);
    put_number(out, 4, FORMAT_BYTES);
    put_number(out, 2, PLAIN_SAMPLES);
    put_number(out, 2, SOUND_SIDES);
    put_number(out, 4, SOUND_RATE);
    put_number(out, 4, SOUND_RATE * FRAME_BYTES);
    put_number(out, 2, FRAME_BYTES);
    put_number(out, 2, 8 * SAMPLE_BYTES);
    fputs("data", out);
    put_number(out, 4, track.count * FRAME_BYTES);

    for (int32_t i = 0; i < track.count; i++) {
        put_number(out, SAMPLE_BYTES, (int32_t)lrintf(track.frames[i].left * INT16_MAX));
        put_number(out, SAMPLE_BYTES, (int32_t)lrintf(track.frames[i].right * INT16_MAX));
    }
}

bool track_save(Track track, const char *path) {
    FILE *out = fopen(path, "wb");
    if (!out) {
        return false;
    }
    write_wav(track, out);
    const bool written = !ferror(out);
    return fclose(out) == 0 && written;
}
