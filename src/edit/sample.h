// A work's sample: its header and legend, read by the game's own reader above a map of nothing. So
// the editor knows what each symbol means, whatever is wrong with the panels.
#pragma once

#include "edit/work.h"

// Reads it again if that part of the text has changed. One that cannot be read leaves the last, and
// if there is none, says why in `problems`, which may be NULL.
void sample_refresh(Work *work, Problems *problems);
