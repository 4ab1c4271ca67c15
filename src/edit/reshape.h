// Changes to the size and the parts of a level. None of these ends the step of the history. Those
// that can refuse give false with a message, and then have changed nothing.
#pragma once

#include "edit/work.h"

// New columns carry on the rock of the column that they go before, or of the last. At the end of a
// level that streams they make new panels. A negative count deletes.
bool reshape_columns(Work *work, int32_t col, int32_t count, Problems *problems);

// Begins a new panel at a column, with the settings of the one that held it.
bool reshape_break_panel(Work *work, int32_t col, Problems *problems);

// Inserts or deletes rows. In a level that streams this changes every piece of the file, and the
// height.
bool reshape_rows(Work *work, int32_t row, int32_t count, Problems *problems);

// Columns come and go at the right, and a field's rows at the bottom; a wall along that edge moves
// with it. Any other level's rows come and go in the middle.
bool reshape_resize(Work *work, int32_t width, int32_t height, Problems *problems);

// Adds a piece at the end of the file, with the width and the seam of the present one, and goes to
// it.
void reshape_add_piece(Work *work, const char *name);

// Whether the file has no map, no piece and no route.
bool reshape_lacks_map(const Work *work);
void reshape_add_map(Work *work);

// What follows the `>` above the panel that holds a column, without any comment.
Text reshape_panel_settings(const Work *work, int32_t col);
void reshape_set_panel_settings(Work *work, int32_t col, const char *settings);
