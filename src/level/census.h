// Finds the most objects of one kind that fit in the streaming window, from the count in each
// column, in constant memory. That is the size its pool needs.
//
// Within a piece the answer is exact. Across joins it is the most that any order of the pieces
// could bring, found from the fullest beginning and ending of each length.
#pragma once

#include <stdint.h>

// More columns than any window is wide, and a power of two.
enum { CENSUS_SPAN = 256 };

// Starts zeroed, apart from `window`.
typedef struct {
    int32_t window; // columns that can be live at once
    int32_t peak;
    int32_t live;
    int64_t col; // within the piece
    int32_t recent[CENSUS_SPAN];
    // By a number of columns: the most in a piece's first so many, its last so many, and in a
    // whole piece of that width (plus one, so that 0 means there is no such piece).
    int32_t first[CENSUS_SPAN], last[CENSUS_SPAN], whole[CENSUS_SPAN];
} Census;

// Takes a piece's next columns. Gives the one at which a new peak was reached, or -1.
int32_t census_add(Census *census, const int32_t *counts, int32_t columns);

void census_end_piece(Census *census);

// The peak if any piece may follow any other.
int32_t census_joined_peak(const Census *census);
