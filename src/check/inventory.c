#include "check/inventory.h"

#include "base/memory.h"

#include <stdlib.h>

static void begin_piece(Shelf *shelf, const Level *level, uint64_t seed) {
    if (shelf->route.piece == ROUTE_END && level->is_backdrop) {
        shelf->route = route_begin(&level->route, seed);
    }
    if (shelf->route.piece != ROUTE_END) {
        shelf->next = level->route.pieces[shelf->route.piece].body;
    }
}

void inventory_open_layer(Inventory *inventory, int32_t layer, int64_t from_col) {
    const Level *level = level_layer(inventory->level, layer);
    const uint64_t seed = inventory->dice.seed;
    const int64_t length = route_length(&level->route, seed);
    const int64_t lap_col = level->is_backdrop ? max64(from_col, 0) / length * length : 0;

    Shelf *shelf = &inventory->shelves[layer];
    shelf->route = route_begin(&level->route, seed);
    route_skip_to(&level->route, seed, &shelf->route, from_col - lap_col);
    shelf->first_col = shelf->end_col = lap_col + shelf->route.col;
    begin_piece(shelf, level, seed);
}

static void load_panel(Inventory *inventory, int32_t layer, int32_t source) {
    const Level *level = level_layer(inventory->level, layer);
    Shelf *shelf = &inventory->shelves[layer];
    for (int32_t x = 0; x < inventory->panel.width; x++) {
        Column column;
        column_cut(&column, level, &inventory->panel, source, x, shelf->end_col++);
        *APPEND(shelf->speeds, shelf->speed_count) = column.settings.speed;

        Placement placements[COLUMN_OBJECT_LIMIT];
        const int32_t count =
            column_place(&column, level, layer, inventory->dice, EVERY_LEAD, placements);
        for (int32_t i = 0; i < count; i++) {
            const int32_t members = placement_thing(&placements[i], inventory->level)->count;
            for (; placements[i].member < members && shelf->count <= INVENTORY_LIMIT;
                 placements[i].member++) {
                APPEND(shelf->items, shelf->count)->placement = placements[i];
            }
        }
    }
}

bool inventory_load(Inventory *inventory, int32_t layer, int64_t col) {
    const Level *level = level_layer(inventory->level, layer);
    Shelf *shelf = &inventory->shelves[layer];
    while (shelf->end_col <= col && shelf->route.piece != ROUTE_END) {
        if (shelf->count > INVENTORY_LIMIT) {
            return false;
        }
        const int32_t source = level->route.pieces[shelf->route.piece].source;
        line_reader_seek(&inventory->lines, level->sources[source], shelf->next);
        if (panel_read(&inventory->panel, &inventory->lines, NULL)) {
            shelf->next = inventory->lines.next;
            load_panel(inventory, layer, source);
        } else if (shelf->next.offset == level->route.pieces[shelf->route.piece].body.offset) {
            shelf->route.piece = ROUTE_END; // the file has been emptied since it was checked
        } else {
            route_advance(&level->route, inventory->dice.seed, &shelf->route);
            begin_piece(shelf, level, inventory->dice.seed);
        }
    }
    return true;
}

void inventory_free(Inventory *inventory) {
    for (int32_t layer = 0; layer < LAYER_LIMIT; layer++) {
        free(inventory->shelves[layer].items);
        free(inventory->shelves[layer].speeds);
    }
}

int32_t inventory_first_from(const Shelf *shelf, int64_t col) {
    int32_t low = 0;
    for (int32_t high = shelf->count; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (shelf->items[middle].placement.col < col) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Item *inventory_find(Inventory *inventory, const Placement *placement) {
    const Shelf *shelf = &inventory->shelves[placement->layer];
    // From pack to pack, whose members are listed together.
    for (int32_t i = inventory_first_from(shelf, placement->col);
         i < shelf->count && shelf->items[i].placement.col == placement->col;
         i += placement_thing(&shelf->items[i].placement, inventory->level)->count) {
        const int64_t member = (int64_t)i + placement->member;
        if (member >= i && member < shelf->count &&
            placement_equals(&shelf->items[member].placement, placement)) {
            return &shelf->items[member];
        }
    }
    return NULL;
}
