// Horde's part of `check`.
#include "check/horde/solve.h"

#include "base/memory.h"
#include "modes/horde/horde.h"

#include <stdlib.h>

// A foe nearer to the start than this is on the squad before a player can move.
enum { FAIR_COLUMNS = 6 };

typedef struct {
    const Level *level;
    Problems *problems;
    Panel panel;
    LineReader lines;
} Lint;

// The kind of the first foe that a symbol holds, or NULL.
static const Kind *foe_of(const Level *level, int32_t symbol) {
    for (int32_t nth = 0; nth < level->legend.symbols[symbol].thing_count; nth++) {
        const HordeKind *kind =
            horde_kind_at(level->legend.things[legend_thing_index(symbol, nth)].kind);
        if (kind->part == PART_FOE) {
            return &kind->kind;
        }
    }
    return NULL;
}

static void lint_start(const Level *level, Problems *problems) {
    const Setup setup = setup_default();
    const int64_t start = setup_start(&setup, level).col;
    Reader *reader = reader_new(level, setup_dice(&setup).seed);

    int64_t warned_until = 0; // once behind the start and once after it are enough
    for (Cursor cursor = reader_seek(reader, 0); cursor.col < start + FAIR_COLUMNS;) {
        Column column;
        reader_next(reader, &cursor, &column);
        for (int32_t row = 0; row < level->height && column.col >= warned_until; row++) {
            const Kind *foe = foe_of(level, column.symbols[row]);
            if (foe) {
                problems_warn(problems, column_tile_place(&column, level, row),
                              column.col < start ? "this %s is behind the start, so it never walks"
                                                 : "this %s starts on top of the squad",
                              foe->name);
                warned_until = column.col < start ? start : INT64_MAX;
            }
        }
    }
    free(reader);
}

static void lint_walls(Lint *lint, Source *source) {
    const Level *level = lint->level;
    bool walled = false;
    for (int32_t x = 0; x < lint->panel.width; x++) {
        Column column;
        column_cut(&column, level, &lint->panel, 0, x, 0);
        int32_t row = 0;
        while (row < level->height &&
               (level->legend.symbols[column.symbols[row]].traits & KIND_SOLID)) {
            row++;
        }
        if (row == level->height && !walled) {
            problems_warn(lint->problems, (Place){source, column.lines[0], x + 1},
                          "this rock closes the road, so nothing behind it can be shot until the "
                          "squad has climbed over");
        }
        walled = row == level->height;
    }
}

void horde_lint(const Level *level, Problems *problems) {
    lint_start(level, problems);

    Lint *lint = memory_new(1, sizeof *lint);
    lint->level = level;
    lint->problems = problems;
    for (const Piece *piece = level->route.pieces;
         piece < level->route.pieces + level->route.piece_count; piece++) {
        line_reader_seek(&lint->lines, level->sources[piece->source], piece->body);
        while (piece->used && panel_read(&lint->panel, &lint->lines, NULL)) {
            lint_walls(lint, level->sources[piece->source]);
        }
    }
    free(lint);
}
