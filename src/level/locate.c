#include "level/locate.h"

#include "level/reader.h"

#include <stdlib.h>

enum { SOUGHT_PLAYS = 100000 };

// The last in the level's own file to begin by that line, or ROUTE_END.
static int32_t piece_at_line(const Route *route, int32_t line) {
    int32_t found = ROUTE_END;
    for (int32_t i = 0; i < route->piece_count; i++) {
        const Piece *piece = &route->pieces[i];
        if (piece->source == 0 && piece->place.line <= line &&
            (found == ROUTE_END || piece->place.line > route->pieces[found].place.line)) {
            found = i;
        }
    }
    return found;
}

static int64_t find_in_piece(const Level *level, uint64_t seed, RouteCursor piece, int32_t line,
                             int32_t x) {
    const int64_t end = piece.col + level->route.pieces[piece.piece].width;
    Reader *reader = reader_new(level, seed);
    int64_t found = piece.col;
    int32_t found_bottom = 0; // the last line of its panel
    for (Cursor cursor = reader_seek(reader, piece.col); cursor.col < end;) {
        Column column;
        reader_next(reader, &cursor, &column);
        if (column.x == 0 && found_bottom >= line) {
            break;
        }
        found_bottom = column.lines[level->height - 1];
        if (column.x == 0 || (column.x <= x && column.lines[0] <= line && line <= found_bottom)) {
            found = column.col;
        }
    }
    free(reader);
    return found;
}

int64_t locate_column(const Level *level, uint64_t seed, int32_t line, int32_t column) {
    const Route *route = &level->route;
    const int32_t piece = piece_at_line(route, line);
    if (piece == ROUTE_END) {
        return 0;
    }
    RouteCursor cursor = route_begin(route, seed);
    for (int32_t plays = 0;
         plays < SOUGHT_PLAYS && cursor.piece != piece && cursor.piece != ROUTE_END; plays++) {
        route_advance(route, seed, &cursor);
    }
    return cursor.piece == piece ? find_in_piece(level, seed, cursor, line, column - 1)
                                 : NEVER_PLAYED;
}
