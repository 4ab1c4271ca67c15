// Where the world lands on the canvas: the game's own view, the X-ray's wider one, or a strip of a
// map.
#pragma once

#include "base/fixed.h"
#include "level/level.h"
#include "view/canvas.h"

#include <math.h>

typedef struct {
    float scale;      // pixels to a tile
    Fixed camera;     // the position that lands on `origin.x`
    SDL_Point origin; // where the camera and the top of row 0 land
    SDL_Rect area;    // the pixels to fill, which are 18 rows high unless they show a field
    bool still;       // a map: every hazard is shown as the bat will meet it
} Lens;

// Everything is rounded on the world's own grid of pixels, so that nothing shimmers as it scrolls.
static inline int32_t lens_x(const Lens *lens, Fixed x) {
    const double scale = (double)lens->scale;
    return lens->origin.x + (int32_t)(floor(fixed_to_double(x) * scale) -
                                      floor(fixed_to_double(lens->camera) * scale));
}

static inline int32_t lens_y(const Lens *lens, Fixed y) {
    return lens->origin.y + (int32_t)floor(fixed_to_double(y) * (double)lens->scale);
}

static inline SDL_Point lens_point(const Lens *lens, Point point) {
    return (SDL_Point){lens_x(lens, point.x), lens_y(lens, point.y)};
}

static inline int32_t lens_pixels(const Lens *lens, Fixed length) {
    return (int32_t)lround(fixed_to_double(length) * (double)lens->scale);
}

// The position that lands on a column of pixels.
static inline Fixed lens_position(const Lens *lens, int32_t x) {
    return lens->camera +
           (Fixed)((double)(x - lens->origin.x) / (double)lens->scale * (double)TILE);
}

static inline SDL_Rect lens_tile(const Lens *lens, int64_t col, int32_t row) {
    const SDL_Point low = lens_point(lens, (Point){col * TILE, row * TILE});
    const SDL_Point high = lens_point(lens, (Point){(col + 1) * TILE, (row + 1) * TILE});
    return (SDL_Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

// A lens on `area` for a level of `height` rows, centred in it. `x` is where the camera lands.
static inline Lens lens_on(SDL_Rect area, int32_t x, Fixed camera, int32_t height) {
    const float scale = (float)area.h / FRAME_HEIGHT_UNITS;
    const int32_t top = (int32_t)(scale * (float)(FRAME_HEIGHT_UNITS - height) / 2);
    return (Lens){.scale = scale, .camera = camera, .origin = {x, area.y + top}, .area = area};
}

// The largest lens that shows a whole field in the middle of `area`.
static inline Lens lens_fitting(SDL_Rect area, const Field *field) {
    const float width = (float)(field->width * field->scale);
    const float height = (float)(field->height * field->scale);
    const float scale = SDL_min((float)area.w / width, (float)area.h / height);
    return (Lens){.scale = scale,
                  .origin = {area.x + (area.w - (int32_t)(width * scale)) / 2,
                             area.y + (area.h - (int32_t)(height * scale)) / 2},
                  .area = area};
}

static inline float tiles_of(Fixed length) {
    return (float)fixed_to_double(length);
}

static inline Fixed fixed_of(float tiles) {
    return (Fixed)(tiles * (float)TILE);
}
