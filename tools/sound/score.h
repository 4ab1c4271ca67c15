// A score, read into the notes of its pieces. assets/README.md describes the text.
#pragma once

#include "base/problems.h"

enum { LAYER_COUNT_LIMIT = 8, CHORD_TONE_LIMIT = 8, CONCERT_A = 69 };

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE, WAVE_COUNT } Wave;

// What each means is in the table in settings.c.
typedef enum {
    LAYER_GAIN,
    LAYER_PAN,
    LAYER_WET,
    LAYER_DELAY,
    LAYER_TIMES,
    LAYER_BEND,
    LAYER_GLIDE,
    LAYER_VIBRATO,
    LAYER_WOBBLE,
    LAYER_FM,
    LAYER_RATIO,
    LAYER_DRIVE,
    LAYER_LOW,
    LAYER_HIGH,
    LAYER_RESONANCE,
    LAYER_SWEEP,
    LAYER_MELLOW,
    LAYER_ATTACK,
    LAYER_DECAY,
    LAYER_GATE,
    LAYER_RELEASE,
    LAYER_SETTING_COUNT,
} LayerSetting;

typedef enum { PIECE_BAR, PIECE_ROOM, PIECE_PEAK, PIECE_SETTING_COUNT } PieceSetting;

// One oscillator, with its filter and its envelope.
typedef struct {
    Wave wave;
    float settings[LAYER_SETTING_COUNT];
} Layer;

typedef struct {
    char *name;
    Layer layers[LAYER_COUNT_LIMIT];
    int32_t layer_count;
} Instrument;

typedef struct {
    char *name;
    int32_t pitches[CHORD_TONE_LIMIT]; // from the bass up
    int32_t count;
} Chord;

typedef struct {
    int32_t instrument;
    int32_t pitch;        // in semitones, numbered as MIDI does
    double start, length; // in bars
    float gain;
} Note;

// Music is one loop. Each bar of an effect is a take of its own.
typedef struct {
    char *name;
    Place place;
    bool loops;
    float settings[PIECE_SETTING_COUNT];
    int32_t bars;
    Note *notes;
    int32_t note_count;
} Piece;

// Starts zeroed.
typedef struct {
    Source *source;
    Instrument *instruments;
    Chord *chords;
    Piece *pieces;
    int32_t instrument_count, chord_count, piece_count;
} Score;

// Adds every mistake to `problems`. A score with mistakes can only be freed.
void score_read(Score *score, const char *path, Problems *problems);
void score_free(Score *score);
