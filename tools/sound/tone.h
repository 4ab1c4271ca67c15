// The sound of one layer playing one note. It starts and ends at zero, so it never clicks.
#pragma once

#include "score.h"

#define TURN 6.2831853F

typedef struct {
    float *samples; // the caller's to free
    int32_t count;
} Tone;

// `frames` is the note's written length.
Tone tone_render(const Layer *layer, int32_t pitch, int32_t frames);

float tone_gain_of(float decibels);
