// What `check` says of a level besides its errors: warnings of likely slips, and notes on its
// pools.
#pragma once

#include "level/level.h"

// Rows of the wrong length, and symbols and pieces that nothing uses. The level may be faulty.
void lint_text(const Level *level, Problems *problems);

// Each pool's peak, and where it comes.
void lint_note_peaks(const Level *level, Problems *problems);
