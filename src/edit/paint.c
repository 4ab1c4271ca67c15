#include "edit/paint.h"

#include <string.h>

static bool is_start(const Work *work, char symbol) {
    return work_symbol(work, symbol)->traits & KIND_START;
}

// Of the starts on the board, keeps the first that is outside `unwanted`, or else the first.
static void keep_one_start(Work *work, Area unwanted, bool keeps_any) {
    Grid *grid = &work->board.grid;
    const size_t size = (size_t)grid->width * (size_t)grid->height;
    Cell kept = {-1, -1};
    char kept_symbol = AIR;
    for (int32_t code = '!'; code <= '~'; code++) {
        const char symbol = (char)code;
        for (const char *tile;
             is_start(work, symbol) && (tile = memchr(grid->tiles, symbol, size));) {
            const int32_t index = (int32_t)(tile - grid->tiles);
            const Cell cell = {index % grid->width, index / grid->width};
            if (kept.x < 0 || (area_holds(unwanted, kept) && !area_holds(unwanted, cell))) {
                kept = cell;
                kept_symbol = symbol;
            }
            grid_rectangle(grid, area_between(cell, cell), AIR);
        }
    }
    if (keeps_any) {
        grid_rectangle(grid, area_between(kept, kept), kept_symbol);
    }
}

static void write_back(Work *work) {
    board_write(&work->board, &work->document);
    if (work->version == work->document.version) {
        work_choose_piece(work, work->piece); // forgets what was drawn on rows that a panel lacks
    }
    work_refresh(work);
}

void paint_mark(Work *work, Mark mark) {
    Grid *grid = &work->board.grid;
    if (is_start(work, mark.symbol)) {
        if (board_row_at(&work->board, mark.to)) {
            keep_one_start(work, (Area){0}, false);
            grid_rectangle(grid, area_between(mark.to, mark.to), mark.symbol);
        }
    } else if (mark.figure == FIGURE_LINE) {
        grid_line(grid, mark.from, mark.to, mark.thickness, mark.symbol);
    } else if (mark.figure == FIGURE_RECTANGLE) {
        grid_rectangle(grid, area_between(mark.from, mark.to), mark.symbol);
    } else if (mark.figure == FIGURE_OUTLINE) {
        grid_outline(grid, area_common(area_between(mark.from, mark.to), grid_area(grid)),
                     mark.thickness, mark.symbol);
    } else {
        grid_fill(grid, mark.to, mark.bounds, mark.symbol);
    }
    write_back(work);
}

void paint_stroke(Work *work, const Cell *cells, int32_t count, int32_t thickness, char symbol) {
    for (int32_t i = 0; i < count - 1 && !is_start(work, symbol); i++) {
        grid_line(&work->board.grid, cells[i], cells[i + 1], thickness, symbol);
    }
    if (count > 0) {
        const Cell last = cells[count - 1];
        paint_mark(work, (Mark){FIGURE_LINE, symbol, last, last, .thickness = thickness});
    }
}

static bool check_stamp(const Grid *stamp, Problems *problems) {
    if (stamp->width == 0) {
        problems_error(problems, NOWHERE, "there are no tiles to paste");
        return false;
    }
    const Text tiles = {stamp->tiles, stamp->width * stamp->height};
    for (int32_t i = 0; i < tiles.length; i++) {
        if (!legend_allows(tiles.start[i])) {
            problems_error(problems, NOWHERE, "that is not a picture of tiles: it holds %s",
                           text_describe_character(text_tail(tiles, i)).text);
            return false;
        }
    }
    return true;
}

bool paint_read_stamp(Grid *stamp, const char *text, Problems *problems) {
    Layout layout = {0};
    layout_read(&layout, text_of(text));
    const Chapter *map = layout_find(&layout, SECTION_MAP);
    map = map ? map : layout_find(&layout, SECTION_PIECE);

    Board board = {.grid = *stamp};
    board_read(&board, map ? lines_of(&layout, map) : lines_of_all(&layout), 0);
    *stamp = board.grid;
    board.grid = (Grid){0};
    board_free(&board);
    layout_free(&layout);
    return check_stamp(stamp, problems);
}

void paint_stamp(Work *work, Cell corner, const Grid *stamp) {
    Grid *grid = &work->board.grid;
    grid_stamp(grid, corner, stamp);
    keep_one_start(work, grid->drawn, true);
    write_back(work);
}
