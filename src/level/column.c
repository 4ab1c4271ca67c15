#include "level/column.h"

#include "base/hash.h"

#include <string.h>

void column_cut(Column *column, const Level *level, const Panel *panel, int32_t source, int32_t x,
                int64_t col) {
    column->col = col;
    column->settings = panel->settings;
    if (panel->settings.speed == 0) {
        column->settings.speed = level_speed_at(level, col);
    }
    column->x = (uint16_t)x;
    column->source = (uint8_t)source;
    memcpy(column->lines, panel->lines, sizeof column->lines);

    uint32_t leads = 0;
    for (int32_t row = 0; row < level->height; row++) {
        // The mask matters only if the file has changed since it was checked.
        const uint8_t symbol = (uint8_t)(panel_symbol(panel, x, row) & (SYMBOL_COUNT - 1));
        column->symbols[row] = symbol;
        leads |= level->legend.symbols[symbol].leads;
    }
    column->leads = leads;
}

void column_of_air(Column *column, const Level *level, int64_t col) {
    *column = (Column){.col = col, .settings.speed = level_speed_at(level, col)};
    memset(column->symbols, '.', sizeof column->symbols);
}

bool dice_let_appear(Dice dice, const Thing *thing, int64_t col, int32_t row) {
    if (thing->chance == MILLI_ONE || thing->chance == 0 || dice.luck != LUCK_BY_SEED) {
        return thing->chance == MILLI_ONE || (thing->chance > 0 && dice.luck == LUCK_ALL_APPEAR);
    }
    const uint64_t roll = hash_add(hash_add(dice.seed, thing->hash), hash_pair(col, row));
    return hash_below(roll, MILLI_ONE) < (uint32_t)thing->chance;
}

// The rows of air from `row` on, going down or up.
static uint8_t count_open(const Column *column, const Level *level, int32_t row, int32_t step) {
    uint8_t open = 0;
    for (; row >= 0 && row < level->height &&
           !(level->legend.symbols[column->symbols[row]].traits & KIND_SOLID);
         row += step) {
        open++;
    }
    return open;
}

// The length of the run that starts at `row`, or 0 if it started above.
static int32_t count_run(const Column *column, int32_t height, int32_t row) {
    if (row > 0 && column->symbols[row - 1] == column->symbols[row]) {
        return 0;
    }
    int32_t rows = 1;
    while (row + rows < height && column->symbols[row + rows] == column->symbols[row]) {
        rows++;
    }
    return rows;
}

int32_t column_place(const Column *column, const Level *level, int32_t layer, Dice dice,
                     uint32_t leads, Placement placements[COLUMN_OBJECT_LIMIT]) {
    int32_t count = 0;
    for (int32_t row = 0; row < level->height; row++) {
        const Symbol *symbol = &level->legend.symbols[column->symbols[row]];
        for (int32_t nth = 0; (symbol->leads & leads) && nth < symbol->thing_count; nth++) {
            const int32_t index = legend_thing_index(column->symbols[row], nth);
            const Thing *thing = &level->legend.things[index];
            const int32_t rows =
                thing->traits & KIND_JOINS ? count_run(column, level->height, row) : 1;
            if (!(leads >> thing->reach.left & 1) || (thing->traits & KIND_START) || rows == 0 ||
                !dice_let_appear(dice, thing, column->col, row)) {
                continue;
            }

            const bool solid = thing->traits & KIND_SOLID;
            placements[count++] = (Placement){
                .col = column->col,
                .speed = column->settings.speed,
                .line = column->lines[row],
                .x = column->x,
                .thing = (uint16_t)index,
                .layer = (uint8_t)layer,
                .source = column->source,
                .row = (uint8_t)row,
                .rows = (uint8_t)rows,
                .open_above = solid ? 0 : count_open(column, level, row - 1, -1),
                .open_below = solid ? 0 : count_open(column, level, row + rows, 1),
            };
        }
    }
    return count;
}
