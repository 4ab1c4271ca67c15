// One panel of a map: a block of rows, with the settings of the `>` lines before it. It is the
// most of a level that is ever in memory.
#pragma once

#include "base/quantity.h"

enum {
    PANEL_LEAST_HEIGHT = 4,
    PANEL_HEIGHT_LIMIT = 18,
    PANEL_WIDTH_LIMIT = 4096,
    SAY_LIMIT_BYTES = 200,
};

typedef struct {
    Milli speed; // 0 in a panel that sets none
    Milli dark;
    Bookmark say; // the line that holds the words; its `line` is 0 if there are none
} PanelSettings;

typedef struct {
    PanelSettings settings;
    int32_t width;
    int32_t height; // the rows that were written, of which no more than the limit are kept
    int32_t widths[PANEL_HEIGHT_LIMIT];
    int32_t lines[PANEL_HEIGHT_LIMIT];
    char rows[PANEL_HEIGHT_LIMIT][PANEL_WIDTH_LIMIT];
} Panel;

typedef enum {
    MAP_LINE_BLANK,
    MAP_LINE_COMMENT,
    MAP_LINE_SETTINGS,
    MAP_LINE_HEADING,
    MAP_LINE_ROW,
} MapLine;

// The level's `speed` key, which a panel may override.
extern const Quantity PANEL_SPEED;

MapLine panel_classify(Text line);

// The tiles of a row, without any comment after them.
Text panel_row_text(Text line);

// Reads the next panel of a section, and leaves the reader just after it. False if there is none.
// Its symbols and height are not checked here.
bool panel_read(Panel *panel, LineReader *reader, Problems *problems);

// The darkness that a `>` line sets, or 0.
Milli panel_darkness(Text line);

// The nearest height that a level can have.
static inline int32_t panel_fit_height(int32_t rows) {
    return clamp32(rows, PANEL_LEAST_HEIGHT, PANEL_HEIGHT_LIMIT);
}

// Fetches the words that a panel says.
Phrase panel_say(Source *source, Bookmark line);

static inline char panel_symbol(const Panel *panel, int32_t x, int32_t row) {
    return (char)(row < panel->height && x < panel->widths[row] ? panel->rows[row][x] : '.');
}
