// A field as one picture: the map as it starts, with its heat, between rulers of the text's own
// lines and columns.
#pragma once

#include "game/setup.h"
#include "view/canvas.h"

// The columns are tiles, from `first_col` up to `end_col`. NULL after a message.
Canvas *field_map_draw(const Level *level, const Setup *setup, int32_t first_col, int32_t end_col,
                       const char *assets, Problems *problems);
