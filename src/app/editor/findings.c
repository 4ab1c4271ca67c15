// What is known of the level, laid over it: darkness, the space that can be reached, the dead end,
// mistakes, and the path of the last trial.
#include "app/editor/state.h"

enum { MARKED_MISTAKES = 20 };

// Full darkness leaves enough of the art to draw by.
static const float DARKEST_SHADE = 0.62F;

static const float UNREACHED_SHADE = 0.27F;

static void draw_darkness(const Editor *editor) {
    const Area visible = viewport_visible(&editor->viewport);
    for (int32_t col = visible.left; col < visible.right;) {
        const BoardPanel *panel = board_panel_at(&editor->work.board, col);
        const float dark = (float)panel->dark / MILLI_ONE;
        const Area area = {col, visible.top, min32(panel->col + panel->width, visible.right),
                           visible.bottom};
        if (dark > 0) {
            shape_fill(editor->app->canvas, viewport_rect(&editor->viewport, area),
                       faded(WELL_COLOUR, dark * DARKEST_SHADE));
        }
        col = area.right;
    }
}

static bool is_same_slice(const Slice *first, const Slice *second) {
    return second && memcmp(first, second, sizeof *first) == 0;
}

// Green alone would be lost on a green place, so what cannot be reached is shaded too. `strip` is
// the pixels of the board that the slice stands for.
static void draw_slice(const Canvas *canvas, const Lens *lens, const Slice *slice, SDL_Rect strip) {
    const int32_t edge = 2 * widgets_hair(canvas);
    const SDL_Color shade = faded(WELL_COLOUR, UNREACHED_SHADE);
    int32_t above = strip.y;
    for (int32_t i = 0; i < slice->count; i++) {
        const int32_t top = lens_y(lens, slice->tops[i] * TILE / REACH_PARTS_PER_TILE);
        const int32_t bottom = lens_y(lens, slice->bottoms[i] * TILE / REACH_PARTS_PER_TILE);
        shape_fill(canvas, (SDL_Rect){strip.x, above, strip.w, max32(top - above, 0)}, shade);
        shape_fill(canvas, (SDL_Rect){strip.x, top, strip.w, bottom - top},
                   faded(SAFE_COLOUR, 0.17F));
        shape_fill(canvas, (SDL_Rect){strip.x, top, strip.w, edge}, faded(SAFE_COLOUR, 0.8F));
        shape_fill(canvas, (SDL_Rect){strip.x, bottom - edge, strip.w, edge},
                   faded(SAFE_COLOUR, 0.8F));
        above = bottom;
    }
    if (slice->count > 0) {
        shape_fill(canvas, (SDL_Rect){strip.x, above, strip.w, max32(strip.y + strip.h - above, 0)},
                   shade);
    }
}

static void draw_reach(const Editor *editor, const Reachable *reach, const Lens *lens) {
    const Area visible = viewport_visible(&editor->viewport);
    SDL_Rect strip = viewport_rect(&editor->viewport, visible);
    const int64_t end = (int64_t)visible.right * SLICES_PER_TILE;
    for (int64_t from = (int64_t)visible.left * SLICES_PER_TILE, to; from < end; from = to) {
        const Slice *slice = reach_slice(reach, from);
        for (to = from + 1; slice && to < end && is_same_slice(slice, reach_slice(reach, to));) {
            to++;
        }
        if (slice) {
            strip.x = lens_x(lens, from * TILE / SLICES_PER_TILE);
            strip.w = lens_x(lens, to * TILE / SLICES_PER_TILE) - strip.x;
            draw_slice(editor->app->canvas, lens, slice, strip);
        }
    }
}

static void draw_dead_end(const Editor *editor, Point point, const Lens *lens) {
    Canvas *canvas = editor->app->canvas;
    const int32_t col = (int32_t)fixed_tile(point.x);
    const Area visible = viewport_visible(&editor->viewport);
    const Area beyond = area_common((Area){col, 0, INT32_MAX, INT32_MAX}, visible);
    if (area_is_empty(beyond)) {
        return;
    }
    const SDL_Rect box = viewport_rect(&editor->viewport, beyond);
    shape_fill(canvas, box, faded(RED, 0.14F));
    if (col >= visible.left) {
        const SDL_Point at = lens_point(lens, point);
        shape_fill(canvas, (SDL_Rect){box.x, box.y, (int32_t)lens->scale, box.h},
                   faded(RED, 0.45F));
        shape_round(canvas, ROUND_RING, at, canvas_pixels(canvas, 0.8F), RED);
        const int32_t margin = canvas_pixels(canvas, 0.5F);
        plate_pill(canvas,
                   (SDL_Point){at.x + canvas_pixels(canvas, 1.3F),
                               clamp32(at.y, box.y + margin, box.y + box.h - margin)},
                   (Style){PLAIN_TEXT, INK, .align = ALIGN_LEFT}, RED,
                   "Every flight is hit by here");
    }
}

static void draw_trail(const Editor *editor, const Lens *lens) {
    Canvas *canvas = editor->app->canvas;
    const Trail *trail = &editor->trail;
    const Fixed left = lens_position(lens, lens->area.x) - TILE;
    const Fixed right = lens_position(lens, lens->area.x + lens->area.w) + TILE;
    SDL_Point last = {INT16_MIN, INT16_MIN};
    const int32_t radius = max32(canvas_pixels(canvas, 0.055F), 1);
    for (int32_t i = 0; i < trail->count; i++) {
        if (trail->points[i].x < left || trail->points[i].x > right) {
            continue;
        }
        const SDL_Point at = lens_point(lens, trail->points[i]);
        if (abs(at.x - last.x) + abs(at.y - last.y) >= 3 * radius) {
            shape_round(canvas, ROUND_DISC, at, radius, WHITE);
            last = at;
        }
        if (i == trail->count - 1) {
            shape_round(canvas, ROUND_RING, at, 5 * radius, WHITE);
        }
    }
}

static void draw_mistakes(const Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    const Problems *problems = &editor->inspector.near->problems;
    for (int32_t i = 0; i < min32(problems->count, MARKED_MISTAKES); i++) {
        Cell cell;
        if (problems->list[i].severity == SEVERITY_ERROR &&
            inspector_locate(editor, &problems->list[i], &cell) &&
            area_holds(viewport_visible(&editor->viewport), cell)) {
            shape_round(canvas, ROUND_RING,
                        rect_middle(viewport_rect(&editor->viewport, area_between(cell, cell))),
                        canvas_pixels(canvas, 0.7F), RED);
        }
    }
}

void findings_draw(Editor *editor) {
    const Lens lens = viewport_lens(&editor->viewport);
    const Reachable *reach = inspector_reach(editor);
    if (!editor->viewport.is_field) {
        draw_darkness(editor);
    }
    if (reach && editor->shows_overlay) {
        draw_reach(editor, reach, &lens);
    }
    if (reach && reach->blocked) {
        draw_dead_end(editor, reach->dead_end, &lens);
    }
    if (editor->trail_piece == editor->work.piece) {
        draw_trail(editor, &lens);
    }
    if (inspector_mistake(editor)) {
        draw_mistakes(editor);
    }
}
