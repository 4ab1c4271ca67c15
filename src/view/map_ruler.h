// The ruler above each strip of a map: column numbers, each panel's lines in the text, and each
// piece's name. A label is shortened to fit its own columns, so that no two collide.
#pragma once

#include "level/level.h"
#include "view/canvas.h"
#include "view/lens.h"

typedef struct Ruler Ruler;

// In pixels.
int32_t ruler_height(const Level *level);

Ruler *ruler_new(Canvas *canvas, const Level *level, uint64_t seed, int64_t first_col);
void ruler_free(Ruler *ruler);

// Draws the next strip's ruler, from where the last one ended up to `end_col`.
void ruler_draw(Ruler *ruler, const Lens *lens, int64_t end_col);
