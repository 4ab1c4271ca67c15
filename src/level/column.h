// One column of a level, cut from its panel, and the objects that stand in it.
#pragma once

#include "level/level.h"
#include "level/panel.h"

enum { COLUMN_OBJECT_LIMIT = PANEL_HEIGHT_LIMIT * THINGS_PER_SYMBOL };

#define EVERY_LEAD UINT32_MAX

typedef struct {
    int64_t col;
    PanelSettings settings; // with the level's speed filled in
    uint32_t leads;         // of all its symbols; 0 for a column of air
    uint16_t x;             // within the panel
    uint8_t source;
    uint8_t symbols[PANEL_HEIGHT_LIMIT];
    int32_t lines[PANEL_HEIGHT_LIMIT];
} Column;

// Where a level puts one object. Every object carries this, unchanged, all its life. One that the
// rules make has the column and row where it was made, and the line of what made it.
typedef struct {
    int64_t col;
    Milli speed; // of the scroll at its column, by which its movement is timed
    int32_t line;
    int32_t member; // which one of its pack, or the serial number of one that was made
    uint16_t x;     // within its panel
    uint16_t thing; // an index into its layer's legend
    uint16_t row;
    uint8_t rows;
    uint8_t layer, source;
    uint8_t open_above, open_below; // rows of air between it and rock, or the level's edge
} Placement;

// What decides whether a thing with a `chance` appears.
typedef enum { LUCK_BY_SEED, LUCK_ALL_APPEAR, LUCK_NONE_APPEAR } Luck;

typedef struct {
    uint64_t seed;
    Luck luck;
} Dice;

// By the place and the thing, so that respelling a level changes no roll.
bool dice_let_appear(Dice dice, const Thing *thing, int64_t col, int32_t row);

void column_cut(Column *column, const Level *level, const Panel *panel, int32_t source, int32_t x,
                int64_t col);

// A column beyond the level's ends.
void column_of_air(Column *column, const Level *level, int64_t col);

// Lists, from the top down, the objects whose reach to the left is one of `leads`, as bits. A pack
// is listed once, as its member 0.
int32_t column_place(const Column *column, const Level *level, int32_t layer, Dice dice,
                     uint32_t leads, Placement placements[COLUMN_OBJECT_LIMIT]);

static inline const Thing *placement_thing(const Placement *placement, const Level *level) {
    return &level_layer(level, placement->layer)->legend.things[placement->thing];
}

static inline bool placement_is_made(const Placement *placement) {
    return placement->thing < legend_made_thing(KIND_LIMIT);
}

static inline Place placement_place(const Placement *placement, const Level *level) {
    return (Place){level_layer(level, placement->layer)->sources[placement->source],
                   placement->line, placement->x + 1};
}

static inline Place column_tile_place(const Column *column, const Level *level, int32_t row) {
    return (Place){level->sources[column->source], column->lines[row], column->x + 1};
}

static inline bool placement_equals(const Placement *a, const Placement *b) {
    return a->col == b->col && a->member == b->member && a->row == b->row && a->thing == b->thing &&
           a->layer == b->layer && a->rows == b->rows && a->speed == b->speed &&
           a->line == b->line && a->x == b->x && a->source == b->source &&
           a->open_above == b->open_above && a->open_below == b->open_below;
}
