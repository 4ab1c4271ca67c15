// The notation: staves of bars that sound together, over a line of chords.
//
// A bar is shared evenly among its words, so none can be the wrong length. A staff that is shorter
// than its passage repeats.
#pragma once

#include "base/ini_file.h"
#include "score.h"

// The instrument of the staff that names the chords.
enum { CHORD_STAFF = -1 };

typedef struct Staff Staff;

// Starts zeroed.
typedef struct {
    Staff *staves;
    int32_t staff_count;
} Passage;

// Reads "C4", "F#2" or "Bb5". False if it is none.
bool passage_read_pitch(Text word, int32_t *pitch);

// Adds the entry's bars to the end of an instrument's staff.
void passage_read(Passage *passage, const Score *score, int32_t instrument, const IniEntry *entry,
                  Problems *problems);

// Adds the notes to the end of the piece, and empties the passage.
void passage_finish(Passage *passage, const Score *score, Piece *piece, Problems *problems);
