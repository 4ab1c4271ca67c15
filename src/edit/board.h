// The panels of a map or piece, joined into one grid that remembers where each tile is written.
// What is drawn on the grid goes back into those bytes and no others.
#pragma once

#include "edit/grid.h"
#include "edit/layout.h"

typedef struct {
    Stretch tiles;
    int32_t line;
} BoardRow;

typedef struct {
    int32_t col, width;
    int32_t first_row, height; // among the board's rows
    Stretch settings;          // its last `>` line, or an empty span
    Milli dark;
} BoardPanel;

// Starts zeroed.
typedef struct {
    Grid grid; // in which all air is dots
    BoardPanel *panels;
    BoardRow *rows;
    int32_t panel_count, row_count;
} Board;

// Reads up to the next heading. A `height` of 0 is that of the first panel.
void board_read(Board *board, Lines lines, int32_t height);
void board_free(Board *board);

// Writes what was drawn into the text that the board was read from. It is then to be read again.
void board_write(const Board *board, Document *document);

// The panel that holds a column, or the nearest. NULL if there are none.
const BoardPanel *board_panel_at(const Board *board, int32_t col);

// NULL if the cell is not on the board, or its panel lacks the row.
const BoardRow *board_row_at(const Board *board, Cell cell);

// The cell that is written at an offset, or next after it.
Cell board_cell_at_offset(const Board *board, int32_t offset);

// The cell at a line and column of the text. False if that line is not one of the rows.
bool board_find_place(const Board *board, int32_t line, int32_t column, Cell *cell);
