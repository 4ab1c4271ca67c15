#include "check/slips.h"

#include "base/memory.h"
#include "level/field.h"

#include <stdlib.h>

enum { SLIP_COLUMNS = 3 }; // a row that is off by no more than this was probably miscounted

typedef struct {
    int32_t line, width;
    bool ends_in_rock, all_rock;
} Row;

// The rows of one panel or field.
typedef struct {
    const Legend *legend;
    LineReader reader;
    Row rows[FIELD_LIMIT_TILES];
    int32_t height, width;
    bool spaced;                          // some of its air is written as spaces
    int32_t votes[PANEL_WIDTH_LIMIT + 1]; // by width; all 0 between two counts
} Block;

static bool is_rock(const Legend *legend, char symbol) {
    return legend_knows(legend, symbol) && (legend->symbols[(int32_t)symbol].traits & KIND_SOLID);
}

static void add_row(Block *block, const Line *line) {
    const Text text = panel_row_text(line->text);
    const int32_t width = min32(text.length, PANEL_WIDTH_LIMIT);
    int32_t rock_from = width;
    while (rock_from > 0 && is_rock(block->legend, text.start[rock_from - 1])) {
        rock_from--;
    }
    block->rows[block->height++] = (Row){line->mark.line, width, rock_from < width, rock_from == 0};
    block->width = max32(block->width, width);
    block->spaced |= text_find(text, ' ') >= 0;
}

// False if the section has no more.
static bool read_block(Block *block) {
    block->height = block->width = 0;
    block->spaced = false;
    for (Line line;
         block->height < COUNT_OF(block->rows) && line_reader_next(&block->reader, &line);) {
        const MapLine type = panel_classify(line.text);
        if (type == MAP_LINE_ROW) {
            add_row(block, &line);
        } else if (type == MAP_LINE_HEADING || (type != MAP_LINE_COMMENT && block->height > 0)) {
            block->reader.next = line.mark;
            break;
        }
    }
    return block->height > 0;
}

// The width that most rows agree on, or 0. A lone dot is a row of air at any width, and has no say.
static int32_t vote_on_width(Block *block) {
    int32_t voters = 0;
    int32_t most = 0;
    int32_t winner = 0;
    for (const Row *row = block->rows; row < block->rows + block->height; row++) {
        const int32_t votes = row->width > 1 ? ++block->votes[row->width] : 0;
        voters += votes > 0;
        if (votes > most || (votes == most && row->width > winner)) {
            most = votes;
            winner = row->width;
        }
    }
    for (int32_t y = 0; y < block->height; y++) {
        block->votes[block->rows[y].width] = 0;
    }

    const bool carried = most > 1 && 2 * most >= voters;
    return carried && (winner >= block->width - SLIP_COLUMNS || most >= voters - 1) ? winner : 0;
}

// The width that the rows were meant to have, or 0 if they are ragged by design.
static int32_t find_intended_width(Block *block) {
    const Row *top = &block->rows[0];
    const Row *bottom = &block->rows[block->height - 1];
    const int32_t voted = vote_on_width(block);
    return voted == 0 && top->all_rock && bottom->all_rock ? max32(top->width, bottom->width)
                                                           : voted;
}

// The roof, the floor, or a wall that runs down the right side.
static bool is_part_of_wall(const Block *block, int32_t y, int32_t intended) {
    const Row *row = &block->rows[y];
    if (y == 0 || y == block->height - 1) {
        return row->all_rock;
    }
    return row->ends_in_rock && row[-1].ends_in_rock && row[1].ends_in_rock &&
           row[-1].width == intended && row[1].width == intended;
}

static bool is_slip(const Block *block, int32_t y, int32_t intended) {
    const int32_t width = block->rows[y].width;
    if (width == 1 || width >= intended) {
        return width > intended;
    }
    // Where air is written as spaces, any row may stop short, and only a gap in a wall stands out.
    return intended - width <= SLIP_COLUMNS &&
           (!block->spaced || is_part_of_wall(block, y, intended));
}

static void judge_block(Block *block, Source *source, Problems *problems) {
    const int32_t intended = find_intended_width(block);
    for (int32_t y = 0; intended > 0 && y < block->height; y++) {
        const Row *row = &block->rows[y];
        if (is_slip(block, y, intended)) {
            problems_warn(problems, (Place){source, row->line, min32(row->width, intended) + 1},
                          "this row is %d columns wide but its neighbours are %d, so %s in air",
                          row->width, intended, row->width < intended ? "it ends" : "they end");
        }
    }
}

void slips_report(const Level *level, Problems *problems) {
    Block *block = memory_new(1, sizeof *block);
    block->legend = &level->legend;
    for (int32_t i = 0; i < level->route.piece_count; i++) {
        const Piece *piece = &level->route.pieces[i];
        Source *source = level->sources[piece->source];
        line_reader_seek(&block->reader, source, piece->body);
        while (read_block(block)) {
            // A panel of the wrong height has its error already.
            if (block->height == level->height || block->height == level->field.height) {
                judge_block(block, source, problems);
            }
        }
    }
    free(block);
}
