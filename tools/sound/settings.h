// The `key=value` words of an instrument's layer and of a piece's heading.
#pragma once

#include "score.h"

// `text` is part of `line`: a wave, then settings.
Layer settings_read_layer(const Line *line, Text text, Problems *problems);

void settings_read_piece(Piece *piece, const Line *line, Text text, Problems *problems);
