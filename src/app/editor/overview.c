// The whole board, small: a strip under a level that streams, or a map in a field's corner.
#include "app/editor/state.h"

#include "base/hash.h"

// In units.
static const float MARGIN = 0.2F, CORNER_MAP_SIDE = 3.6F;

static SDL_Rect strip_bar(const Editor *editor) {
    const SDL_Rect box = editor->viewport.box;
    const Canvas *canvas = editor->app->canvas;
    const int32_t top = box.y + box.h;
    return (SDL_Rect){box.x, top, box.w,
                      canvas_pixels(canvas, FRAME_HEIGHT_UNITS - STATUS_BAR_HEIGHT) - top};
}

// A field that is all in sight needs none.
SDL_Rect overview_box(const Editor *editor) {
    const Viewport *viewport = &editor->viewport;
    const int32_t margin = (int32_t)(MARGIN * viewport->unit);
    const Area visible = viewport_visible(viewport);
    if (viewport->width == 0 || viewport->height == 0) {
        return (SDL_Rect){0};
    }
    if (!viewport->is_field) {
        SDL_Rect box = rect_grown(strip_bar(editor), -margin);
        box.w = (int32_t)min64(box.w, (int64_t)viewport->width * box.h / viewport->height);
        return box;
    }
    if (visible.right - visible.left == viewport->width &&
        visible.bottom - visible.top == viewport->height) {
        return (SDL_Rect){0};
    }
    const float size =
        CORNER_MAP_SIDE * viewport->unit / (float)max32(viewport->width, viewport->height);
    const int32_t width = max32((int32_t)(size * (float)viewport->width), 1);
    const int32_t height = max32((int32_t)(size * (float)viewport->height), 1);
    return (SDL_Rect){viewport->box.x + viewport->box.w - margin - width,
                      viewport->box.y + viewport->box.h - margin - height, width, height};
}

void overview_scrub(Editor *editor) {
    const SDL_Rect box = overview_box(editor);
    const SDL_Point mouse = editor->widgets.mouse;
    Viewport *viewport = &editor->viewport;
    if (!SDL_RectEmpty(&box)) {
        viewport_centre(viewport, (mouse.x - box.x + 0.5) * viewport->width / box.w,
                        (mouse.y - box.y + 0.5) * viewport->height / box.h);
    }
}

void overview_clear(Overview *overview) {
    if (overview->texture) {
        SDL_DestroyTexture(overview->texture);
    }
    *overview = (Overview){0};
}

// Each pixel shows one tile, so a long level costs no more than a short one.
static SDL_Texture *paint(const Editor *editor, SDL_Rect box) {
    const Grid *grid = &editor->work.board.grid;
    uint32_t colours[UINT8_MAX + 1];
    for (int32_t byte = 0; byte < COUNT_OF(colours); byte++) {
        const SDL_Color colour = editor->palette.colours[byte];
        colours[byte] = colour_pack(colour.a > 0 ? colour : WELL_COLOUR);
    }

    uint32_t *pixels = memory_new((size_t)box.w * (size_t)box.h, sizeof *pixels);
    const int64_t step = ((int64_t)grid->width << 16) / box.w;
    for (int32_t y = 0; y < box.h; y++) {
        const char *tiles = grid_row(grid, y * grid->height / box.h);
        for (int32_t x = 0; x < box.w; x++) {
            pixels[y * box.w + x] = colours[(uint8_t)tiles[x * step >> 16]];
        }
    }
    SDL_Texture *texture = SDL_CreateTexture(editor->app->canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, box.w, box.h);
    SDL_UpdateTexture(texture, NULL, pixels, box.w * (int32_t)sizeof *pixels);
    free(pixels);
    return texture;
}

static SDL_Rect place_on(SDL_Rect box, const Viewport *viewport, Area area, int32_t least) {
    const int32_t left = (int32_t)((int64_t)area.left * box.w / viewport->width);
    const int32_t right = (int32_t)((int64_t)area.right * box.w / viewport->width);
    const int32_t top = area.top * box.h / viewport->height;
    const int32_t bottom = area.bottom * box.h / viewport->height;
    return (SDL_Rect){box.x + left, box.y + top, max32(right - left, least),
                      max32(bottom - top, least)};
}

void overview_draw(Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    Overview *overview = &editor->overview;
    const Viewport *viewport = &editor->viewport;
    const SDL_Rect box = overview_box(editor);
    const int32_t hair = widgets_hair(canvas);
    if (!viewport->is_field) {
        shape_fill(canvas, strip_bar(editor), BAR_COLOUR);
    }
    if (SDL_RectEmpty(&box)) {
        return;
    }

    const uint64_t key =
        hash_words(hash_pair(editor->work.version, editor->work.piece), &box, sizeof box);
    if (overview->key != key) {
        overview_clear(overview);
        *overview = (Overview){paint(editor, box), key};
    }
    shape_outline(canvas, rect_grown(box, hair), hair, EDGE_COLOUR);
    SDL_RenderCopy(canvas->renderer, overview->texture, NULL, &box);

    const Reachable *reach = inspector_reach(editor);
    if (reach && reach->blocked && fixed_tile(reach->dead_end.x) < viewport->width) {
        const Area beyond = {(int32_t)fixed_tile(reach->dead_end.x), 0, viewport->width,
                             viewport->height};
        SDL_Rect red = place_on(box, viewport, beyond, hair);
        shape_fill(canvas, red, faded(RED, 0.3F));
        red.w = 3 * hair;
        shape_fill(canvas, red, RED);
    }
    const SDL_Rect window = place_on(box, viewport, viewport_visible(viewport), 2 * hair);
    shape_fill(canvas, window, faded(CYAN, 0.15F));
    shape_outline(canvas, rect_grown(window, 2 * hair), 2 * hair, CYAN);
}
