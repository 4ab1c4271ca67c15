#include "edit/board.h"

#include "base/memory.h"
#include "level/panel.h"

#include <stdlib.h>
#include <string.h>

static void add_row(Board *board, BoardPanel *panel, const Lines *line) {
    const Text tiles = panel_row_text(line->text);
    *APPEND(board->rows, board->row_count) =
        (BoardRow){layout_span(line->layout, tiles), line->number};
    panel->height++;
    panel->width = max32(panel->width, tiles.length);
}

static void end_panel(Board *board, BoardPanel *panel) {
    if (panel->height > 0) {
        *APPEND(board->panels, board->panel_count) = *panel;
        *panel = (BoardPanel){panel->col + panel->width, .first_row = board->row_count};
    }
}

static void find_rows(Board *board, Lines lines) {
    BoardPanel panel = {0};
    for (MapLine type;
         lines_next(&lines) && (type = panel_classify(lines.text)) != MAP_LINE_HEADING;) {
        if (type == MAP_LINE_ROW) {
            add_row(board, &panel, &lines);
        } else if (type != MAP_LINE_COMMENT) {
            end_panel(board, &panel);
        }
        if (type == MAP_LINE_SETTINGS) {
            panel.settings = lines.span;
            panel.dark = max32(panel.dark, panel_darkness(lines.text));
        }
    }
    end_panel(board, &panel);
}

static void read_tiles(char *tiles, Text row) {
    memcpy(tiles, row.start, (size_t)row.length);
    for (int32_t x = text_find(row, ' '); x >= 0 && x < row.length; x++) {
        tiles[x] = (char)(tiles[x] == ' ' ? AIR : tiles[x]);
    }
}

void board_read(Board *board, Lines lines, int32_t height) {
    board->panel_count = board->row_count = 0;
    find_rows(board, lines);

    const BoardPanel *last = board_panel_at(board, INT32_MAX);
    grid_reset(&board->grid, last ? last->col + last->width : 0,
               height == 0 && last ? board->panels[0].height : height);
    for (int32_t i = 0; i < board->panel_count; i++) {
        const BoardPanel *panel = &board->panels[i];
        for (int32_t y = 0; y < min32(panel->height, board->grid.height); y++) {
            read_tiles(grid_row(&board->grid, y) + panel->col,
                       span_text(lines.layout->text, board->rows[panel->first_row + y].tiles));
        }
    }
}

void board_free(Board *board) {
    grid_free(&board->grid);
    free(board->panels);
    free(board->rows);
    *board = (Board){0};
}

// A character that is not ASCII covers several tiles. Half of one would spoil the file's encoding.
static void clear_broken_characters(char *tiles, Text old) {
    for (int32_t from = 0, to; from < old.length; from = to) {
        for (to = from + 1; to < old.length && text_continues(old.start[to]);) {
            to++;
        }
        if (to - from > 1 && memcmp(tiles + from, old.start + from, (size_t)(to - from)) != 0) {
            for (int32_t x = from; x < to; x++) {
                tiles[x] = (char)(tiles[x] == old.start[x] ? AIR : tiles[x]);
            }
        }
    }
}

// A space stays a space, and a short row grows only as far as its last tile that is not air.
static void write_row(char *tiles, int32_t width, Text old, FILE *out) {
    clear_broken_characters(tiles, old);
    while (width > old.length && tiles[width - 1] == AIR) {
        width--;
    }
    int32_t written = 0;
    for (int32_t x = text_find(old, ' '); x >= 0 && x < old.length; x++) {
        if (old.start[x] == ' ' && tiles[x] == AIR) {
            fprintf(out, "%.*s ", x - written, tiles + written);
            written = x + 1;
        }
    }
    fwrite(tiles + written, 1, (size_t)(width - written), out);
}

void board_write(const Board *board, Document *document) {
    const Area drawn = board->grid.drawn;
    if (area_is_empty(drawn)) {
        return;
    }
    const Text text = document_text(document);
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    Stretch span = {-1, -1};

    const BoardPanel *last = board_panel_at(board, drawn.right - 1);
    for (const BoardPanel *panel = board_panel_at(board, drawn.left); panel <= last; panel++) {
        for (int32_t y = drawn.top; y < min32(drawn.bottom, panel->height); y++) {
            const Stretch row = board->rows[panel->first_row + y].tiles;
            span = span.from < 0 ? (Stretch){row.from, row.from} : span;
            fwrite(text.start + span.to, 1, (size_t)(row.from - span.to), out);
            write_row(grid_row(&board->grid, y) + panel->col, panel->width, span_text(text, row),
                      out);
            span.to = row.to;
        }
    }

    char *written = memory_file_close(&memory);
    if (span.from >= 0) {
        document_replace(document, span, (Text){written, (int32_t)memory.size});
    }
    free(written);
}

const BoardPanel *board_panel_at(const Board *board, int32_t col) {
    int32_t low = 0;
    for (int32_t high = board->panel_count; low + 1 < high;) {
        const int32_t middle = (low + high) / 2;
        if (board->panels[middle].col <= col) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return board->panel_count > 0 ? &board->panels[low] : NULL;
}

const BoardRow *board_row_at(const Board *board, Cell cell) {
    const BoardPanel *panel = board_panel_at(board, cell.x);
    return area_holds(grid_area(&board->grid), cell) && cell.y < panel->height
               ? &board->rows[panel->first_row + cell.y]
               : NULL;
}

static Cell cell_in_row(const Board *board, int32_t row, int32_t x) {
    const BoardPanel *panel = board->panels;
    while (panel->first_row + panel->height <= row) {
        panel++;
    }
    return (Cell){panel->col + clamp32(x, 0, panel->width - 1), row - panel->first_row};
}

Cell board_cell_at_offset(const Board *board, int32_t offset) {
    for (int32_t row = 0; row < board->row_count; row++) {
        const Stretch tiles = board->rows[row].tiles;
        if (tiles.to >= offset || row == board->row_count - 1) {
            return cell_in_row(board, row, offset - tiles.from);
        }
    }
    return (Cell){0, 0};
}

bool board_find_place(const Board *board, int32_t line, int32_t column, Cell *cell) {
    for (int32_t row = 0; row < board->row_count; row++) {
        if (board->rows[row].line == line) {
            *cell = cell_in_row(board, row, column - 1);
            return true;
        }
    }
    return false;
}
