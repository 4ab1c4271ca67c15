// A field: a map of one panel, seen from above. It is not streamed but held whole, a byte to a
// character.
#pragma once

#include "level/column.h"

enum { FIELD_LIMIT_TILES = 4096, FIELD_OBJECT_LIMIT = 2000000 };

// Does for a field what the survey does for a level that streams.
void field_read(Level *level, Problems *problems);

// Lists what the character at `x`, `y` puts down, a pack as its member 0. Each is placed on the
// middle tile of the character's square.
int32_t field_place(const Level *level, Dice dice, int32_t x, int32_t y,
                    Placement placements[THINGS_PER_SYMBOL]);

static inline const Symbol *field_symbol(const Level *level, int32_t x, int32_t y) {
    return &level->legend.symbols[level->field.symbols[(int64_t)y * level->field.width + x]];
}

// The place in the text of a tile.
static inline Place field_tile_place(const Level *level, int32_t col, int32_t row) {
    const Field *field = &level->field;
    return (Place){level->sources[0], field->lines[row / field->scale], col / field->scale + 1};
}
