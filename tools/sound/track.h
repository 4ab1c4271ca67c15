// Mixes the notes of a piece into finished sound.
#pragma once

#include "score.h"
#include "view/sound/format.h"

typedef struct {
    Stereo *frames; // the caller's to free
    int32_t count;
} Track;

// The whole of a loop, or one take of an effect, counted from 0.
Track track_render(const Score *score, const Piece *piece, int32_t take);

// As a 16-bit WAV file. False, with errno set, if that fails.
bool track_save(Track track, const char *path);
