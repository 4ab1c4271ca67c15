// A level loaded whole, as a game without streaming would hold it: a list of every object of each
// layer, in order, read straight from the panels. It shares nothing with the Reader or the Stream.
//
// A layer with no end cannot be loaded whole, so its list is extended well ahead of need. Nothing
// is ever let go.
#pragma once

#include "level/column.h"

enum { INVENTORY_LIMIT = 30000000 }; // objects in one layer

typedef enum { FATE_WAITING, FATE_LIVE, FATE_REFUSED, FATE_RECYCLED } Fate;

typedef struct {
    Placement placement;
    Fate fate;           // in the streamed game
    int64_t recycled_at; // the tick, in the streamed game
    int64_t taken_at;    // the tick at which the reference's rules took it, or 0
} Item;

typedef struct {
    Item *items; // by column, then row
    int32_t count;
    int64_t first_col, end_col; // loaded so far
    Milli *speeds;              // of each of those columns
    int64_t speed_count;
    RouteCursor route; // of the piece being loaded
    Bookmark next;     // its next panel
} Shelf;

typedef struct {
    const Level *level;
    Dice dice;
    Shelf shelves[LAYER_LIMIT];
    Panel panel;
    LineReader lines;
} Inventory;

// Starts zeroed. Skips whatever of a layer lies in pieces that end before `from_col`.
void inventory_open_layer(Inventory *inventory, int32_t layer, int64_t from_col);

// Loads a layer at least as far as `col`. False if that passes the limit.
bool inventory_load(Inventory *inventory, int32_t layer, int64_t col);

void inventory_free(Inventory *inventory);

// The index of the first item in `col` or after it.
int32_t inventory_first_from(const Shelf *shelf, int64_t col);

// The item that a placement claims to be, or NULL.
Item *inventory_find(Inventory *inventory, const Placement *placement);
