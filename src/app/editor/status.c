// The bar along the bottom: where the cursor is, its line of the text, and the verdict on the
// level. Notices and the first mistake stand just above it.
#include "app/editor/state.h"

#include <inttypes.h>

enum { SHOWN_CHARACTERS = 62 };

// In units.
static const float LINE = FRAME_HEIGHT_UNITS - STATUS_BAR_HEIGHT / 2;
static const float SOURCE_LEFT = 8.2F, CHARACTER_WIDTH = 0.25F;

static void draw_source(const Editor *editor, const BoardRow *row) {
    Canvas *canvas = editor->app->canvas;
    const Layout *layout = &editor->work.layout;
    const Text line = span_text(
        layout->text, (Stretch){row->tiles.from, layout_end_of_line(layout, row->tiles.from)});
    const int32_t x = editor->cursor.x - board_panel_at(&editor->work.board, editor->cursor.x)->col;
    const int32_t first =
        max32(min32(x - SHOWN_CHARACTERS / 2, max32(line.length, x + 1) - SHOWN_CHARACTERS), 0);
    label_print(canvas, canvas_point(canvas, SOURCE_LEFT - 0.35F, LINE),
                (Style){SMALL_TEXT, MIST, ALIGN_RIGHT, .width = 3}, "line %d:%d", row->line, x + 1);

    const SDL_FRect well = {SOURCE_LEFT - 0.15F, LINE - 0.29F,
                            SHOWN_CHARACTERS * CHARACTER_WIDTH + 0.3F, 0.58F};
    shape_rounded(canvas, canvas_rect(canvas, well), canvas_pixels(canvas, 0.1F), WELL_COLOUR);
    for (int32_t i = first; i < first + SHOWN_CHARACTERS; i++) {
        const SDL_Rect box =
            canvas_rect(canvas, (SDL_FRect){SOURCE_LEFT + CHARACTER_WIDTH * (float)(i - first),
                                            LINE - 0.22F, CHARACTER_WIDTH, 0.44F});
        if (i == x) {
            shape_fill(canvas, box, CYAN);
        }
        if (i < line.length && line.start[i] != '\t') {
            widgets_glyph(canvas, rect_middle(box), SMALL_TEXT, i == x ? INK : PAPER,
                          line.start[i]);
        }
    }
}

static Phrase judge(const Editor *editor, SDL_Color *colour) {
    const Inspection *near = editor->inspector.near;
    const Reachable *reach = inspector_reach(editor);
    const int64_t errors = near ? problems_errors(&near->problems) : 0;
    *colour = errors > 0 || (reach && reach->blocked) ? RED : SAFE_COLOUR;
    if (errors > 0) {
        return phrase_print("%" PRId64 " mistake%s", errors, errors == 1 ? "" : "s");
    }
    if (reach && reach->blocked) {
        return phrase_print("Impossible by column %" PRId64, fixed_tile(reach->dead_end.x));
    }
    if (!near || (reach && !reach_covers(reach, 0, editor->work.board.grid.width))) {
        *colour = MIST;
        return phrase_print(near ? "Clear here; solving the rest" : "Checking");
    }
    return phrase_print(reach ? "Can be flown unhit" : "No mistakes");
}

static void draw_verdict(Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    SDL_Color colour;
    const Phrase verdict = judge(editor, &colour);
    const SDL_Rect box =
        label_draw(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS - 0.75F, LINE),
                   (Style){PLAIN_TEXT, colour, ALIGN_RIGHT, .width = 7}, verdict.text);
    shape_round(canvas, ROUND_DISC, canvas_point(canvas, FRAME_WIDTH_UNITS - 0.42F, LINE),
                canvas_pixels(canvas, 0.13F), colour);
    if (colour_pack(colour) == colour_pack(RED)) {
        widgets_add_spot(&editor->widgets, box, ACTION_TO_TROUBLE);
    }
}

static void draw_notices(const Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    const SDL_Rect box = editor->viewport.box;
    const int32_t pitch = canvas_pixels(canvas, 0.85F);
    SDL_Point at = {rect_middle(box).x, box.y + box.h - pitch * 3 / 4};
    Style style = {PLAIN_TEXT, INK, ALIGN_CENTRE,
                   .width = FRAME_WIDTH_UNITS - SIDE_BAR_WIDTH - 1.5F};

    const Problem *mistake = inspector_mistake(editor);
    if (mistake) {
        plate_pill(canvas, at, style, RED, overlay_describe(mistake).text);
        at.y -= pitch;
    }
    if (editor->now < editor->notice_until &&
        !(editor->notice_says_saved && files_need_saving(editor))) {
        style.colour = editor->notice_colour;
        plate_pill(canvas, at, style, faded(BUTTON_COLOUR, 0.95F), editor->notice.text);
    }
}

void status_draw(Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    const SDL_Rect bar = canvas_rect(canvas, (SDL_FRect){0, FRAME_HEIGHT_UNITS - STATUS_BAR_HEIGHT,
                                                         FRAME_WIDTH_UNITS, STATUS_BAR_HEIGHT});
    shape_fill(canvas, bar, BAR_COLOUR);
    shape_fill(canvas, (SDL_Rect){0, bar.y, bar.w, widgets_hair(canvas)}, EDGE_COLOUR);

    const Grid *grid = &editor->work.board.grid;
    const BoardRow *row = board_row_at(&editor->work.board, editor->cursor);
    const SDL_Point at = canvas_point(canvas, 0.25F, LINE);
    const Style style = {SMALL_TEXT, PAPER, .width = SIDE_BAR_WIDTH};
    if (row) {
        label_print(canvas, at, style, "column %d, row %d", editor->cursor.x, editor->cursor.y);
        draw_source(editor, row);
    } else {
        label_print(canvas, at, style, "%d columns, %d rows", grid->width, grid->height);
    }
    draw_verdict(editor);
    draw_notices(editor);
}
