#include "view/map_ruler.h"

#include "base/memory.h"
#include "base/paths.h"
#include "level/reader.h"
#include "view/label.h"
#include "view/shapes.h"

#include <inttypes.h>
#include <stdlib.h>

// In pixels. Each row of labels is centred so far above the strip.
enum { NUMBER_RISE = 9, PANEL_RISE = 28, PIECE_RISE = 46, HEADROOM = 12, INDENT = 5, TICK = 5 };

enum { NUMBERED_EVERY = 10, WORDINGS = 3 };

// A label that waits to learn how much room it has.
typedef struct {
    int64_t col;
    int32_t rise;
    SDL_Color colour;
    Phrase wordings[WORDINGS]; // longest first; none if there is no label
} Caption;

struct Ruler {
    Canvas *canvas;
    Reader *reader;
    Cursor cursor;
};

static bool has_pieces(const Level *level) {
    return level->route.pieces[level->route.steps[0].choices[0].piece].name != NULL;
}

int32_t ruler_height(const Level *level) {
    return HEADROOM + (has_pieces(level) ? PIECE_RISE : PANEL_RISE);
}

Ruler *ruler_new(Canvas *canvas, const Level *level, uint64_t seed, int64_t first_col) {
    Ruler *ruler = memory_new(1, sizeof *ruler);
    ruler->canvas = canvas;
    ruler->reader = reader_new(level, seed);
    ruler->cursor = reader_seek(ruler->reader, first_col);
    return ruler;
}

void ruler_free(Ruler *ruler) {
    free(ruler->reader);
    free(ruler);
}

static SDL_Point foot_of(const Lens *lens, int64_t col) {
    return lens_point(lens, (Point){col * TILE, 0});
}

// Draws the longest wording that ends before `right`, in pixels.
static void draw_caption(Canvas *canvas, const Lens *lens, const Caption *caption, int32_t right) {
    if (!caption->wordings[0].text[0]) {
        return;
    }
    const SDL_Point foot = foot_of(lens, caption->col);
    const int32_t height = caption->rise + HEADROOM / 2;
    shape_fill(canvas, (SDL_Rect){foot.x, foot.y - height, 1, height}, caption->colour);

    const SDL_Point start = {foot.x + INDENT, foot.y - caption->rise};
    const Style style = {.size = 0.8F, caption->colour};
    for (const Phrase *words = caption->wordings; words < caption->wordings + WORDINGS; words++) {
        if (start.x + label_measure(canvas, start, style, words->text).w < right) {
            label_draw(canvas, start, style, words->text);
            return;
        }
    }
}

static Caption caption_panel(const Level *level, const Column *column) {
    const int32_t first = column->lines[0];
    const int32_t last = column->lines[level->height - 1];
    return (Caption){
        column->col,
        PANEL_RISE,
        CYAN,
        {phrase_print("lines %d–%d%s", first, last, column->x > 0 ? ", continued" : ""),
         phrase_print("%d–%d", first, last), phrase_print("%d", first)},
    };
}

static Caption caption_piece(const Level *level, const Piece *piece, int64_t col) {
    const char *file = piece->source > 0 ? path_name(level->sources[piece->source]->path) : "";
    return (Caption){
        col,
        PIECE_RISE,
        PAPER,
        {phrase_print("%s%s%s", piece->name, file[0] ? ", in " : "", file),
         phrase_print("%s", piece->name), phrase_print("…")},
    };
}

static void draw_number(Canvas *canvas, SDL_Point foot, int64_t col) {
    shape_fill(canvas, (SDL_Rect){foot.x, foot.y - TICK, 1, TICK}, MIST);
    label_print(canvas, (SDL_Point){foot.x + INDENT, foot.y - NUMBER_RISE},
                (Style){.size = 0.7F, MIST}, "%" PRId64, col);
}

void ruler_draw(Ruler *ruler, const Lens *lens, int64_t end_col) {
    Canvas *canvas = ruler->canvas;
    const Level *level = ruler->reader->level;
    const RouteCursor *route = &ruler->cursor.route;
    Caption panel = {0};
    Caption piece = {0};

    for (const int64_t first_col = ruler->cursor.col; ruler->cursor.col < end_col;) {
        Column column;
        reader_next(ruler->reader, &ruler->cursor, &column);
        const SDL_Point foot = foot_of(lens, column.col);
        if (column.col % NUMBERED_EVERY == 0) {
            draw_number(canvas, foot, column.col);
        }
        if (column.col == first_col || column.x == 0) {
            draw_caption(canvas, lens, &panel, foot.x);
            panel = caption_panel(level, &column);
        }
        if (has_pieces(level) && (column.col == first_col || column.col == route->col)) {
            draw_caption(canvas, lens, &piece, foot.x);
            piece = caption_piece(level, &level->route.pieces[route->piece], column.col);
        }
    }
    draw_caption(canvas, lens, &panel, canvas->frame.w);
    draw_caption(canvas, lens, &piece, canvas->frame.w);
}
