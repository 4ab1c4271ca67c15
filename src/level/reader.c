#include "level/reader.h"

#include "base/memory.h"

#include <stdlib.h>

static const int64_t LONGEST_COUNTED_COLUMNS = 1000000;

Reader *reader_new(const Level *level, uint64_t seed) {
    Reader *reader = memory_new(1, sizeof *reader);
    reader->level = level;
    reader->seed = seed;
    return reader;
}

static const Piece *piece_at(const Reader *reader, const Cursor *cursor) {
    return &reader->level->route.pieces[cursor->route.piece];
}

static void enter_piece(const Reader *reader, Cursor *cursor) {
    if (cursor->route.piece == ROUTE_END && reader->level->is_backdrop) {
        cursor->lap_col += cursor->route.col;
        cursor->route = route_begin(&reader->level->route, reader->seed);
    }
    if (cursor->route.piece != ROUTE_END) {
        cursor->panel = piece_at(reader, cursor)->body;
        cursor->panel_col = cursor->lap_col + cursor->route.col;
    }
}

static bool hold_panel(Reader *reader, const Cursor *cursor) {
    Source *source = reader->level->sources[piece_at(reader, cursor)->source];
    if (reader->held_source != source || reader->held_offset != cursor->panel.offset) {
        line_reader_seek(&reader->lines, source, cursor->panel);
        reader->failed |= !panel_read(&reader->panel, &reader->lines, NULL) ||
                          reader->panel.height != reader->level->height;
        reader->held_source = source;
        reader->held_offset = cursor->panel.offset;
        reader->after = reader->lines.next;
    }
    return !reader->failed;
}

// Moves on to the panel that holds the cursor's column. False if there is none.
static bool find_panel(Reader *reader, Cursor *cursor) {
    while (cursor->col >= 0 && cursor->route.piece != ROUTE_END) {
        if (cursor->col >= cursor->lap_col + cursor->route.col + piece_at(reader, cursor)->width) {
            route_advance(&reader->level->route, reader->seed, &cursor->route);
            enter_piece(reader, cursor);
        } else if (!hold_panel(reader, cursor)) {
            return false;
        } else if (cursor->col >= cursor->panel_col + reader->panel.width) {
            cursor->panel_col += reader->panel.width;
            cursor->panel = reader->after;
        } else {
            return true;
        }
    }
    return false;
}

Cursor reader_seek(Reader *reader, int64_t col) {
    const Route *route = &reader->level->route;
    Cursor cursor = {.col = col, .route = route_begin(route, reader->seed)};
    if (reader->level->is_backdrop && col > 0) {
        cursor.lap_col = col - col % route_length(route, reader->seed);
    }
    route_skip_to(route, reader->seed, &cursor.route, col - cursor.lap_col);
    enter_piece(reader, &cursor);
    return cursor;
}

void reader_next(Reader *reader, Cursor *cursor, Column *column) {
    if (find_panel(reader, cursor)) {
        column_cut(column, reader->level, &reader->panel, piece_at(reader, cursor)->source,
                   (int32_t)(cursor->col - cursor->panel_col), cursor->col);
    } else {
        column_of_air(column, reader->level, cursor->col);
    }
    cursor->col++;
}

Column reader_fetch(const Level *level, uint64_t seed, int64_t col) {
    Reader *reader = reader_new(level, seed);
    Cursor cursor = reader_seek(reader, col);
    Column column;
    reader_next(reader, &cursor, &column);
    free(reader);
    return column;
}

static bool prizes_vary(const Legend *legend) {
    for (int32_t i = legend_next_used(legend, -1); i >= 0; i = legend_next_used(legend, i)) {
        if ((legend->things[i].traits & KIND_PRIZE) && legend->things[i].chance < MILLI_ONE) {
            return true;
        }
    }
    return false;
}

int64_t reader_count_prizes(const Level *level, uint64_t seed) {
    const Route *route = &level->route;
    if (route->steps[0].plays == 1 && route->step_count == 1 && !prizes_vary(&level->legend)) {
        return route->pieces[route_begin(route, seed).piece].prizes;
    }
    const int64_t length = route_length(route, seed);
    if (length > LONGEST_COUNTED_COLUMNS) {
        return -1;
    }

    int64_t prizes = 0;
    Reader *reader = reader_new(level, seed);
    for (Cursor cursor = reader_seek(reader, 0); cursor.col < length;) {
        Column column;
        Placement placements[COLUMN_OBJECT_LIMIT];
        reader_next(reader, &cursor, &column);
        const int32_t count =
            column_place(&column, level, 0, (Dice){seed, LUCK_BY_SEED}, EVERY_LEAD, placements);
        for (int32_t i = 0; i < count; i++) {
            prizes += (placement_thing(&placements[i], level)->traits & KIND_PRIZE) != 0;
        }
    }
    free(reader);
    return prizes;
}
