// Pixels that the processor paints, and that go to the canvas as one texture. A renderer's call
// costs more than a whole small figure does, so a crowd is painted here.
#pragma once

#include "view/canvas.h"
#include "view/palette.h"
#include "view/surface.h"

// A small picture whose colours are multiplied by their opacity.
typedef struct {
    float scale; // pixels to a tile
    int32_t side;
    uint32_t *pixels;
    SDL_Point *spans; // by row: the first pixel that shows, and the end of the last
} Stamp;

// Starts zeroed.
typedef struct {
    SDL_Surface *surface;
    SDL_Texture *texture;
} Easel;

// Its pixels are left as they were, unless its size changes.
void easel_begin(Easel *easel, const Canvas *canvas, int32_t width, int32_t height);
void easel_show(const Easel *easel, const Canvas *canvas, SDL_Rect area);
void easel_free(Easel *easel);

static inline uint32_t *easel_row(const Easel *easel, int32_t y) {
    return surface_row(easel->surface, y);
}

// All four channels, by `share` out of 256.
static inline uint32_t pixel_scaled(uint32_t pixel, uint32_t share) {
    return ((pixel & 0xff00ff) * share >> 8 & 0xff00ff) |
           ((pixel >> 8 & 0xff00ff) * share & 0xff00ff00);
}

static inline uint32_t pixel_mixed(uint32_t under, uint32_t over, uint32_t share) {
    return pixel_scaled(over, share) + pixel_scaled(under, 256 - share);
}

void easel_fill(const Easel *easel, SDL_Rect box, SDL_Color colour);
void easel_line(const Easel *easel, SDL_FPoint from, SDL_FPoint to, float width, SDL_Color colour);
void easel_ring(const Easel *easel, SDL_FPoint centre, float radius, float width, SDL_Color colour);
void easel_stamp(const Easel *easel, const Stamp *stamp, SDL_FPoint centre, float opacity);
