// Changes to the tiles of the piece on the board. None of these ends the step of the history.
#pragma once

#include "edit/work.h"

typedef enum { FIGURE_LINE, FIGURE_RECTANGLE, FIGURE_OUTLINE, FIGURE_FILL } MarkFigure;

typedef struct {
    MarkFigure figure;
    char symbol;
    Cell from, to;
    int32_t thickness;
    Area bounds; // of a fill, which spreads from `to`
} Mark;

// A piece has one start, so marking it moves it to `to`, whatever the figure.
void paint_mark(Work *work, Mark mark);

// Lines from each cell to the next.
void paint_stroke(Work *work, const Cell *cells, int32_t count, int32_t thickness, char symbol);

// Reads text as a map is read: panels join, and comments are passed over. False, with a message, if
// it is not a picture of tiles. `stamp` is zeroed, or has been used before.
bool paint_read_stamp(Grid *stamp, const char *text, Problems *problems);

// A start in the stamp is left out if the piece has one elsewhere.
void paint_stamp(Work *work, Cell corner, const Grid *stamp);
