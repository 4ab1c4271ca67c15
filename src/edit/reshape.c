#include "edit/reshape.h"

#include "base/memory.h"
#include "edit/reflow.h"
#include "level/field.h"

#include <stdlib.h>

enum { NEW_PANEL_COLUMNS = 80, NEW_PIECE_COLUMNS = 48, COLUMNS_LIMIT = 4000000 };

static char rock_of(const Work *work, char symbol) {
    return (char)(work_symbol(work, symbol)->traits & KIND_SOLID ? symbol : AIR);
}

static void repeat(char symbol, int32_t count, FILE *out) {
    for (; count > 0; count--) {
        fputc(symbol, out);
    }
}

static void replace_with(Work *work, Stretch span, MemoryFile *memory) {
    char *text = memory_file_close(memory);
    document_replace(&work->document, span, (Text){text, (int32_t)memory->size});
    work_refresh(work);
    free(text);
}

// Each row starts with a line end.
static void write_panel(const Work *work, int32_t like_col, int32_t width, FILE *out) {
    for (int32_t y = 0; y < work->sample->height; y++) {
        fputs(work->layout.line_end, out);
        repeat(rock_of(work, grid_at(&work->board.grid, (Cell){like_col, y})), width, out);
    }
}

static void append_panels(Work *work, int32_t count) {
    const Board *board = &work->board;
    const int32_t end = layout_end_of_line(
        &work->layout, board->row_count > 0 ? board->rows[board->row_count - 1].tiles.from
                                            : work_chapter(work, work->piece)->heading);
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    for (int32_t done = 0; done < count; done += NEW_PANEL_COLUMNS) {
        fputs(board->grid.width + done > 0 ? work->layout.line_end : "", out);
        write_panel(work, board->grid.width - 1, min32(count - done, NEW_PANEL_COLUMNS), out);
    }
    replace_with(work, (Stretch){end, end}, &memory);
}

static bool reflow_piece(Work *work, Reflow reflow, Problems *problems) {
    const Text text = document_text(&work->document);
    Level *level = work_compile(work->path, text, work->options, problems);
    if (!level) {
        return false;
    }
    reflow.piece = work_find_piece(level, work_chapter(work, work->piece)->line);
    MemoryFile memory;
    reflow_write(level, &reflow, memory_file_open(&memory));
    level_close(level);
    replace_with(work, (Stretch){0, text.length}, &memory);
    return true;
}

static void splice_field(Work *work, int32_t col, int32_t count) {
    const Grid *grid = &work->board.grid;
    const Text text = document_text(&work->document);
    const int32_t after = col - min32(count, 0);
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    int32_t copied = 0;
    for (int32_t y = 0; y < grid->height; y++) {
        const Stretch row = work->board.rows[y].tiles;
        const char *tiles = grid_row(grid, y);
        fprintf(out, "%.*s%.*s", row.from - copied, text.start + copied, col, tiles);
        repeat(rock_of(work, tiles[min32(col, grid->width - 1)]), count, out);
        fprintf(out, "%.*s", grid->width - after, tiles + after);
        copied = row.to;
    }
    replace_with(work, (Stretch){0, copied}, &memory);
}

static bool check_size(const Work *work, const char *what, int64_t size, int32_t least,
                       int32_t most, Problems *problems) {
    if (level_is_field(work->sample)) {
        least = 1;
        most = FIELD_LIMIT_TILES / work->sample->field.scale;
    }
    if (!work_chapter(work, work->piece) ||
        (level_is_field(work->sample) && work->board.row_count == 0)) {
        problems_error(problems, NOWHERE, "there is no map here to change");
        return false;
    }
    if (size < least || size > most) {
        problems_error(problems, NOWHERE, "there must be from %d to %d %s", least, most, what);
        return false;
    }
    return true;
}

bool reshape_columns(Work *work, int32_t col, int32_t count, Problems *problems) {
    const int32_t width = work->board.grid.width;
    col = clamp32(col, 0, width);
    count = max32(count, col - width);
    if (!check_size(work, "columns", (int64_t)width + count, 1, COLUMNS_LIMIT, problems)) {
        return false;
    }

    const BoardPanel *last = board_panel_at(&work->board, width);
    if (count == 0) {
        return true;
    }
    if (level_is_field(work->sample)) {
        splice_field(work, col, count);
    } else if (col == width && (!last || last->width + count > NEW_PANEL_COLUMNS)) {
        append_panels(work, count);
    } else {
        return reflow_piece(
            work, (Reflow){.col = col, .inserted = max32(count, 0), .deleted = max32(-count, 0)},
            problems);
    }
    return true;
}

bool reshape_break_panel(Work *work, int32_t col, Problems *problems) {
    if (level_is_field(work->sample)) {
        problems_error(problems, NOWHERE, "a %s map is one panel", work->sample->vocabulary->name);
        return false;
    }
    return col <= 0 || col >= work->board.grid.width ||
           board_panel_at(&work->board, col)->col == col ||
           reflow_piece(work, (Reflow){.col = col, .breaks = true}, problems);
}

// Writes the text from `*copied` to the end of a panel's change, and moves `*copied` there.
static void splice_panel(const Work *work, const BoardPanel *panel, int32_t row, int32_t count,
                         int32_t *copied, FILE *out) {
    const Layout *layout = &work->layout;
    const BoardRow *rows = &work->board.rows[panel->first_row];
    for (int32_t y = row; y < min32(row - count, panel->height); y++) {
        Lines line = {layout, {rows[y].tiles.from, layout->text.length}, .number = 0};
        lines_next(&line);
        const Text comment = text_trim(text_tail(line.text, rows[y].tiles.to - line.span.from));
        fwrite(layout->text.start + *copied, 1, (size_t)(line.span.from - *copied), out);
        *copied = comment.length > 0 ? layout_span(layout, comment).from : line.rest.from;
    }
    if (count < 0) {
        return;
    }

    const bool at_end = row >= panel->height;
    const int32_t model = min32(row, panel->height - 1);
    const Stretch tiles = rows[model].tiles;
    const int32_t place = at_end ? layout_end_of_line(layout, tiles.from) : tiles.from;
    fwrite(layout->text.start + *copied, 1, (size_t)(place - *copied), out);
    *copied = place;
    for (int32_t i = 0; i < count; i++) {
        fputs(at_end ? layout->line_end : "", out);
        for (int32_t x = 0; x < panel->width; x++) {
            fputc(rock_of(work, grid_at(&work->board.grid, (Cell){panel->col + x, model})), out);
        }
        fputs(at_end ? "" : layout->line_end, out);
    }
}

bool reshape_rows(Work *work, int32_t row, int32_t count, Problems *problems) {
    const int32_t height = work->board.grid.height;
    row = clamp32(row, 0, height);
    count = max32(count, row - height);
    if (!check_size(work, "rows", (int64_t)height + count, PANEL_LEAST_HEIGHT, PANEL_HEIGHT_LIMIT,
                    problems)) {
        return false;
    }
    if (count == 0) {
        return true;
    }

    const int32_t chosen = work->piece;
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    int32_t copied = 0;
    for (int32_t piece = 0; piece < work_piece_count(work); piece++) {
        work_choose_piece(work, piece);
        for (int32_t i = 0; i < work->board.panel_count; i++) {
            splice_panel(work, &work->board.panels[i], row, count, &copied, out);
        }
    }
    work->piece = chosen;
    replace_with(work, (Stretch){0, copied}, &memory);

    if (!level_is_field(work->sample)) {
        work_set_entry(work, SECTION_LEVEL, "height", 0,
                       text_of(phrase_print("%d", height + count).text));
    }
    return true;
}

static bool is_wall(const Work *work, Area area) {
    for (int32_t y = area.top; y < area.bottom; y++) {
        for (int32_t x = area.left; x < area.right; x++) {
            if (rock_of(work, grid_at(&work->board.grid, (Cell){x, y})) == AIR) {
                return false;
            }
        }
    }
    return true;
}

// Where lines come or go to change a size. New ones copy the line that they go before, so with a
// wall at the edge that is the last line inside it.
static int32_t place_for(int32_t size, int32_t wanted, bool walled) {
    if (!walled || size < 2) {
        return min32(size, wanted);
    }
    return wanted > size ? size - 2 : max32(wanted - 1, 0);
}

bool reshape_resize(Work *work, int32_t width, int32_t height, Problems *problems) {
    const Area old = grid_area(&work->board.grid);
    const bool field = level_is_field(work->sample);
    const bool right = field && is_wall(work, (Area){old.right - 1, 0, old.right, old.bottom});
    const bool bottom = is_wall(work, (Area){0, old.bottom - 1, old.right, old.bottom});
    const int32_t row =
        field ? place_for(old.bottom, height, bottom) : min32(old.bottom, height) / 2;

    return check_size(work, "rows", height, PANEL_LEAST_HEIGHT, PANEL_HEIGHT_LIMIT, problems) &&
           reshape_columns(work, place_for(old.right, width, right), width - old.right, problems) &&
           reshape_rows(work, row, height - old.bottom, problems);
}

static void add_section(Work *work, const char *kind, const char *name) {
    const Layout *layout = &work->layout;
    const int32_t end = layout->text.length;
    const bool ended = end > 0 && layout_end_of_line(layout, end - 1) < end;
    const Chapter *present = work_chapter(work, work->piece);
    const int32_t width = present && present->type == SECTION_PIECE ? work->board.grid.width : 0;

    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    fprintf(out, "%s%s[%s%s]", ended ? "" : layout->line_end, layout->line_end, kind, name);
    write_panel(work, 0, width > 0 ? min32(width, PANEL_WIDTH_LIMIT) : NEW_PIECE_COLUMNS, out);
    fputs(layout->line_end, out);
    work->piece = work_piece_count(work);
    replace_with(work, (Stretch){end, end}, &memory);
}

void reshape_add_piece(Work *work, const char *name) {
    add_section(work, "piece ", name);
}

bool reshape_lacks_map(const Work *work) {
    return work_piece_count(work) == 0 && !layout_find(&work->layout, SECTION_ROUTE);
}

void reshape_add_map(Work *work) {
    add_section(work, "map", "");
}

Text reshape_panel_settings(const Work *work, int32_t col) {
    const BoardPanel *panel = board_panel_at(&work->board, col);
    Text line = text_trim(span_text(work->layout.text, panel ? panel->settings : (Stretch){0}));
    text_take(&line, '>');
    return text_uncomment(line);
}

void reshape_set_panel_settings(Work *work, int32_t col, const char *settings) {
    const Layout *layout = &work->layout;
    const BoardPanel *panel = board_panel_at(&work->board, col);
    if (!panel) {
        return;
    }
    const Stretch old = layout_span(layout, reshape_panel_settings(work, col));
    const int32_t top = work->board.rows[panel->first_row].tiles.from;

    if (panel->settings.to == 0 && settings[0]) {
        document_print(&work->document, (Stretch){top, top}, "> %s%s", settings, layout->line_end);
    } else if (panel->settings.to > 0 && !settings[0] && old.to == panel->settings.to) {
        Lines line = {layout, {panel->settings.from, top}, .number = 0};
        lines_next(&line);
        document_replace(&work->document, (Stretch){line.span.from, line.rest.from}, text_of(""));
    } else if (panel->settings.to > 0) {
        document_print(&work->document, old, "%s%s", settings, old.from == old.to ? " " : "");
    }
    work_refresh(work);
}
