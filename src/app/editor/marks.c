// What is laid over the art to draw by: the grid, the start, the selection and the cursor.
#include "app/editor/state.h"

#include "edit/reshape.h"

// In pixels to a cell.
enum { GRID_LEAST_SIZE = 9, GLYPH_LEAST_SIZE = 9 };

enum { LARGEST_SQUARE_BRUSH = 3 };

// In units.
static const float BADGE_SIDE = 0.36F;

void marks_draw_start(Canvas *canvas, SDL_Point centre, int32_t pixels) {
    shape_round(canvas, ROUND_GLOW, centre, pixels, faded(CYAN, 0.5F));
    shape_round(canvas, ROUND_DISC, centre, pixels / 2, CYAN);
    sprite_draw(canvas, widgets_action_icons(canvas, pixels * 3 / 4), ICON_PLAY, centre, INK);
}

static void dim_outside(const Editor *editor, SDL_Rect board) {
    const Canvas *canvas = editor->app->canvas;
    const SDL_Rect box = editor->viewport.box;
    const SDL_Color shade = faded(WELL_COLOUR, 0.78F);
    const int32_t right = board.x + board.w;
    const int32_t bottom = board.y + board.h;
    shape_fill(canvas, (SDL_Rect){box.x, board.y, board.x - box.x, board.h}, shade);
    shape_fill(canvas, (SDL_Rect){right, board.y, box.x + box.w - right, board.h}, shade);
    shape_fill(canvas, (SDL_Rect){box.x, box.y, box.w, board.y - box.y}, WELL_COLOUR);
    shape_fill(canvas, (SDL_Rect){box.x, bottom, box.w, box.y + box.h - bottom}, WELL_COLOUR);
    shape_outline(canvas, rect_grown(board, 1), 1, faded(MIST, 0.4F));
}

static void draw_grid(const Editor *editor, Area visible, SDL_Rect board) {
    const Canvas *canvas = editor->app->canvas;
    const bool fine = viewport_cell_size(&editor->viewport) >= GRID_LEAST_SIZE;
    for (int32_t x = visible.left; x < visible.right; x++) {
        const bool breaks = x > 0 && board_panel_at(&editor->work.board, x)->col == x;
        if (breaks || fine) {
            const SDL_Rect cell = viewport_rect(&editor->viewport, (Area){x, 0, x + 1, 1});
            shape_fill(canvas, (SDL_Rect){cell.x, board.y, 1, board.h},
                       breaks ? faded(CYAN, 0.45F) : faded(PAPER, x % 10 == 0 ? 0.13F : 0.06F));
        }
    }
    for (int32_t y = visible.top; fine && y < visible.bottom; y++) {
        const SDL_Rect cell = viewport_rect(&editor->viewport, (Area){0, y, 1, y + 1});
        shape_fill(canvas, (SDL_Rect){board.x, cell.y, board.w, 1}, faded(PAPER, 0.06F));
    }
}

// A pack spreads and a hazard moves, so the art alone does not tell which tile is theirs, or which
// of a kind's symbols it is.
static bool needs_badge(const Editor *editor, Cell cell) {
    const Grid *grid = &editor->work.board.grid;
    const Symbol *symbol = work_symbol(&editor->work, grid_at(grid, cell));
    const bool runs_on = (symbol->traits & KIND_JOINS) &&
                         grid_at(grid, cell) == grid_at(grid, (Cell){cell.x, cell.y - 1});
    return editor->shows_grid && symbol->place.source && !runs_on &&
           !(symbol->traits & (KIND_SCENERY | KIND_FILLS | KIND_SOLID));
}

// The start, marks that mean nothing to the game, and symbols that it does not know.
static void draw_unseen(const Editor *editor, Cell cell) {
    Canvas *canvas = editor->app->canvas;
    const Work *work = &editor->work;
    const char tile = grid_at(&work->board.grid, cell);
    const Symbol *symbol = work_symbol(work, tile);
    if (symbol->thing_count > 0 && !(symbol->traits & KIND_START) && !needs_badge(editor, cell)) {
        return;
    }

    const SDL_Rect box = viewport_rect(&editor->viewport, area_between(cell, cell));
    if (symbol->traits & KIND_START) {
        marks_draw_start(canvas, rect_middle(box), box.w);
        return;
    }

    // A badge hangs from its tile's outline, clear of the face of whatever is drawn there.
    const int32_t side = min32(box.h, canvas_pixels(canvas, BADGE_SIDE));
    SDL_Rect badge = {box.x, box.y, side, side};
    if (symbol->thing_count > 0) {
        shape_outline(canvas, box, 1, faded(PAPER, 0.35F));
        badge = (SDL_Rect){box.x + box.w - side / 4, box.y + box.h - side / 4, side, side};
    } else if (!legend_knows(&work->sample->legend, tile)) {
        shape_fill(canvas, box, faded(RED, 0.6F));
    }
    shape_fill(canvas, badge, faded(INK, 0.8F));
    widgets_glyph(canvas, rect_middle(badge), 0.8F * (float)side / canvas->unit, PAPER, tile);
}

static void draw_extent(const Editor *editor, Area area, SDL_Color colour, bool sized) {
    Canvas *canvas = editor->app->canvas;
    const SDL_Rect box = viewport_rect(&editor->viewport, area);
    const int32_t hair = widgets_hair(canvas);
    shape_fill(canvas, box, faded(colour, 0.14F));
    shape_outline(canvas, rect_grown(box, 2 * hair), hair, faded(INK, 0.7F));
    shape_outline(canvas, rect_grown(box, hair), 2 * hair, colour);
    if (sized) {
        const SDL_Point at = {editor->widgets.mouse.x + canvas_pixels(canvas, 0.7F),
                              editor->widgets.mouse.y - canvas_pixels(canvas, 0.5F)};
        plate_pill(canvas, at, (Style){SMALL_TEXT, INK, .align = ALIGN_LEFT}, colour,
                   phrase_print("%d × %d", area.right - area.left, area.bottom - area.top).text);
    }
}

static void draw_brush(const Editor *editor, int32_t size, SDL_Color colour) {
    if (size <= LARGEST_SQUARE_BRUSH) {
        draw_extent(editor, area_of_brush(editor->cursor, size), colour, false);
        return;
    }
    for (int32_t row = 0; row < size; row++) {
        shape_fill(editor->app->canvas,
                   viewport_rect(&editor->viewport, area_of_brush_row(editor->cursor, size, row)),
                   faded(colour, 0.35F));
    }
}

static void draw_cursor(const Editor *editor) {
    const Tools *tools = &editor->tools;
    const Cell cursor = editor->cursor;
    const bool thick =
        tools->tool == ACTION_BRUSH || tools->tool == ACTION_LINE || tools->tool == ACTION_ERASE;
    const SDL_Rect overview = overview_box(editor);
    if (tools->gesture == GESTURE_PASTE) {
        draw_extent(editor, tools_stamp_area(editor), GOLD, true);
    } else if (tools->gesture == GESTURE_FIGURE && tools->tool == ACTION_RECTANGLE) {
        const Area area =
            area_common(area_between(tools->anchor, cursor), grid_area(&editor->work.board.grid));
        if (!area_is_empty(area)) {
            draw_extent(editor, area, PAPER, true);
        }
    } else if (!editor_is_asking(editor) && !widgets_hovered(&editor->widgets) &&
               SDL_PointInRect(&editor->widgets.mouse, &editor->viewport.box) &&
               !SDL_PointInRect(&editor->widgets.mouse, &overview)) {
        draw_brush(editor, thick ? tools->thickness : 1, tools->tool == ACTION_ERASE ? RED : PAPER);
    }
}

void marks_draw(Editor *editor) {
    const Viewport *viewport = &editor->viewport;
    const Area visible = viewport_visible(viewport);
    const SDL_Rect board = viewport_rect(viewport, grid_area(&editor->work.board.grid));
    dim_outside(editor, board);
    if (editor->shows_grid) {
        draw_grid(editor, visible, board);
    }
    const bool legible = !viewport->is_field || viewport_cell_size(viewport) >= GLYPH_LEAST_SIZE;
    for (int32_t y = visible.top; legible && y < visible.bottom; y++) {
        for (int32_t x = visible.left; x < visible.right; x++) {
            if (grid_row(&editor->work.board.grid, y)[x] != AIR) {
                draw_unseen(editor, (Cell){x, y});
            }
        }
    }

    const SDL_FRect button = {(float)(board.x + board.w) / viewport->unit + 0.8F,
                              (float)rect_middle(viewport->box).y / viewport->unit - 0.45F, 3.4F,
                              0.9F};
    if (reshape_lacks_map(&editor->work)) {
        widgets_button(&editor->widgets, button, (Button){ACTION_EXTEND, .words = "Add a map"});
    } else if (!viewport->is_field && button.x < FRAME_WIDTH_UNITS &&
               editor->tools.gesture == GESTURE_NONE && work_piece_count(&editor->work) > 0) {
        widgets_button(&editor->widgets, button, (Button){ACTION_EXTEND, .words = "Add columns"});
    }

    if (!area_is_empty(editor->tools.selection)) {
        draw_extent(editor, editor->tools.selection, CYAN, editor->tools.gesture == GESTURE_SELECT);
    }
    draw_cursor(editor);
}
