#include "app/editor/viewport.h"

#include "app/editor/widgets.h"

// Units to a tile.
static const float ZOOMS[] = {0.003125F, 0.00625F, 0.009F, 0.0125F, 0.018F, 0.025F, 0.035F,
                              0.05F,     0.075F,   0.1F,   0.15F,   0.2F,   0.25F,  0.3F,
                              0.4F,      0.5F,     0.6F,   0.75F,   1,      1.3F};

enum { STRIP_LEAST_ZOOM = 10, USUAL_ZOOM = 17 };

// How far past the board's ends the view can go, in units.
static const double LEAD = 0.75, RUN_OUT = 5;

static double size_at(const Viewport *viewport, int32_t zoom) {
    const double pixels = (double)(ZOOMS[zoom] * viewport->unit);
    return (pixels >= 2 ? floor(pixels + 0.01) : pixels) * viewport->tiles;
}

double viewport_cell_size(const Viewport *viewport) {
    return size_at(viewport, viewport->zoom);
}

// What fits is centred.
static double confine(double start, double shown, double low, double high) {
    return high - low <= shown ? (low + high - shown) / 2 : SDL_clamp(start, low, high - shown);
}

static void keep_in_sight(Viewport *viewport) {
    viewport->zoom =
        clamp32(viewport->zoom, viewport->is_field ? 0 : STRIP_LEAST_ZOOM, COUNT_OF(ZOOMS) - 1);
    const double size = viewport_cell_size(viewport);
    const double unit = (double)viewport->unit / size;
    const double across = viewport->box.w / size;
    const double down = viewport->box.h / size;
    if (viewport->is_field) {
        const double margin = RUN_OUT * unit;
        const bool fits = viewport->width <= across && viewport->height <= down;
        viewport->left = confine(fits ? (viewport->width - across) / 2 : viewport->left, across,
                                 -margin, viewport->width + margin);
        viewport->top = confine(fits ? (viewport->height - down) / 2 : viewport->top, down, -margin,
                                viewport->height + margin);
    } else {
        viewport->left =
            fmax(fmin(viewport->left, viewport->width + RUN_OUT * unit - across), -LEAD * unit);
        viewport->top = confine(viewport->top, down, 0, viewport->height);
    }
}

void viewport_follow(Viewport *viewport, const Work *work, const Canvas *canvas) {
    viewport->is_field = level_is_field(work->sample);
    viewport->tiles = viewport->is_field ? work->sample->field.scale : 1;
    viewport->width = work->board.grid.width;
    viewport->height = work->board.grid.height;
    viewport->unit = fmaxf(canvas->unit, 1);

    const float top = TOP_BAR_HEIGHT + RULER_HEIGHT;
    const float foot = STATUS_BAR_HEIGHT + (viewport->is_field ? 0 : OVERVIEW_HEIGHT);
    viewport->box =
        canvas_rect(canvas, (SDL_FRect){SIDE_BAR_WIDTH, top, FRAME_WIDTH_UNITS - SIDE_BAR_WIDTH,
                                        FRAME_HEIGHT_UNITS - top - foot});
    keep_in_sight(viewport);
}

void viewport_fit(Viewport *viewport) {
    int32_t zoom = USUAL_ZOOM;
    while (viewport->is_field && zoom > 0 &&
           (viewport->width * size_at(viewport, zoom) > viewport->box.w ||
            viewport->height * size_at(viewport, zoom) > viewport->box.h)) {
        zoom--;
    }
    viewport_zoom(viewport, zoom - viewport->zoom, (SDL_Point){viewport->box.x, viewport->box.y});
}

void viewport_zoom(Viewport *viewport, int32_t steps, SDL_Point about) {
    const double before = viewport_cell_size(viewport);
    viewport->zoom = clamp32(viewport->zoom + steps, viewport->is_field ? 0 : STRIP_LEAST_ZOOM,
                             COUNT_OF(ZOOMS) - 1);
    const double growth = viewport_cell_size(viewport) / before - 1;
    viewport_pan(viewport, (about.x - viewport->box.x) * growth,
                 (about.y - viewport->box.y) * growth);
}

void viewport_pan(Viewport *viewport, double x_pixels, double y_pixels) {
    viewport->left += x_pixels / viewport_cell_size(viewport);
    viewport->top += y_pixels / viewport_cell_size(viewport);
    keep_in_sight(viewport);
}

void viewport_centre(Viewport *viewport, double x, double y) {
    viewport->left = x;
    viewport->top = y;
    viewport_pan(viewport, -viewport->box.w / 2.0, -viewport->box.h / 2.0);
}

void viewport_go_to_end(Viewport *viewport, bool right) {
    viewport->left = right ? INT32_MAX : INT32_MIN;
    keep_in_sight(viewport);
}

void viewport_reveal(Viewport *viewport, Cell cell) {
    if (!area_holds(viewport_visible(viewport), cell)) {
        viewport_centre(viewport, cell.x + 0.5, cell.y + 0.5);
    }
}

Lens viewport_lens(const Viewport *viewport) {
    const double size = viewport_cell_size(viewport);
    const SDL_Rect box = viewport->box;
    Lens lens = {(float)(size / viewport->tiles),
                 (Fixed)(viewport->left * viewport->tiles * (double)TILE),
                 {box.x, box.y - (int32_t)floor(viewport->top * size)},
                 box,
                 true};
    if (!viewport->is_field) {
        lens.area.y = lens.origin.y - (int32_t)(size * (FRAME_HEIGHT_UNITS - viewport->height) / 2);
        lens.area.h = (int32_t)(size * FRAME_HEIGHT_UNITS);
    }
    return lens;
}

Cell viewport_cell_at(const Viewport *viewport, SDL_Point at) {
    const double size = viewport_cell_size(viewport);
    return (Cell){(int32_t)floor((floor(viewport->left * size) + at.x - viewport->box.x) / size),
                  (int32_t)floor((floor(viewport->top * size) + at.y - viewport->box.y) / size)};
}

SDL_Rect viewport_rect(const Viewport *viewport, Area area) {
    const Lens lens = viewport_lens(viewport);
    const Fixed cell = viewport->tiles * TILE;
    const SDL_Rect bounds = rect_grown(viewport->box, viewport->box.h);
    const int32_t left = max32(lens_x(&lens, area.left * cell), bounds.x);
    const int32_t top = max32(lens_y(&lens, area.top * cell), bounds.y);
    const int32_t right = min32(lens_x(&lens, area.right * cell), bounds.x + bounds.w);
    const int32_t bottom = min32(lens_y(&lens, area.bottom * cell), bounds.y + bounds.h);
    return (SDL_Rect){left, top, max32(right - left, 1), max32(bottom - top, 1)};
}

Area viewport_visible(const Viewport *viewport) {
    const SDL_Rect box = viewport->box;
    return area_common(
        area_between(viewport_cell_at(viewport, (SDL_Point){box.x, box.y}),
                     viewport_cell_at(viewport, (SDL_Point){box.x + box.w - 1, box.y + box.h - 1})),
        (Area){0, 0, viewport->width, viewport->height});
}
