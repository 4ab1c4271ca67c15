// The validating pass. It reads every panel once, in constant memory, reports what is wrong with
// it, and leaves in the level what play needs to know beforehand: widths, prizes, the start,
// landmarks, the peak of each kind and the fingerprint.
#pragma once

#include "level/level.h"

// The streamer keeps objects this much further out than their reach, on either side. It is more
// than the travel of one tick, so that frames drawn between two ticks miss nothing.
enum { WINDOW_SLACK_TILES = 1 };

// A level whose height is 0 takes it from its first panel.
void survey_level(Level *level, Problems *problems);
