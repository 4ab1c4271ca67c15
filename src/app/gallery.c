#include "app/gallery.h"

#include "app/plates.h"
#include "base/fixed.h"

void gallery_select(Gallery *gallery, int32_t index) {
    gallery->selected = clamp32(index, 0, gallery->count - 1);
    const int32_t row = gallery->selected / gallery->columns;
    gallery->top_row = clamp32(gallery->top_row, row - gallery->rows + 1, row);
    gallery_scroll(gallery, 0);
}

void gallery_scroll(Gallery *gallery, int32_t rows) {
    const int32_t lowest = max32(gallery_row_count(gallery) - gallery->rows, 0);
    gallery->top_row = clamp32(gallery->top_row + rows, 0, lowest);
}

int32_t gallery_row_count(const Gallery *gallery) {
    return (int32_t)ceil_divide(gallery->count, gallery->columns);
}

int32_t gallery_start(const Gallery *gallery) {
    return gallery->top_row * gallery->columns;
}

int32_t gallery_end(const Gallery *gallery) {
    return min32((gallery->top_row + gallery->rows) * gallery->columns, gallery->count);
}

SDL_Rect gallery_box(const Gallery *gallery, const Canvas *canvas, int32_t index) {
    const SDL_FRect first = gallery->first;
    const int32_t column = index % gallery->columns;
    const int32_t row = index / gallery->columns - gallery->top_row;
    return (SDL_Rect){canvas_pixels(canvas, first.x + (float)column * (first.w + gallery->gap)),
                      canvas_pixels(canvas, first.y + (float)row * (first.h + gallery->gap)),
                      canvas_pixels(canvas, first.w), canvas_pixels(canvas, first.h)};
}

int32_t gallery_find(const Gallery *gallery, const Canvas *canvas, SDL_Point at) {
    const int32_t margin = (canvas_pixels(canvas, gallery->gap) + 1) / 2;
    for (int32_t index = gallery_start(gallery); index < gallery_end(gallery); index++) {
        const SDL_Rect box = rect_grown(gallery_box(gallery, canvas, index), margin);
        if (SDL_PointInRect(&at, &box)) {
            return index;
        }
    }
    return GALLERY_NOTHING;
}

void gallery_draw_scroll_bar(const Gallery *gallery, Canvas *canvas, float x, float width) {
    const float height = (float)gallery->rows * (gallery->first.h + gallery->gap) - gallery->gap;
    plate_scroll_bar(canvas, (SDL_FRect){x, gallery->first.y, width, height}, gallery->top_row,
                     gallery->rows, gallery_row_count(gallery));
}
