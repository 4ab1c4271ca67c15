// Something to draw on: a window's renderer, or a picture in memory that needs no display. It owns
// the textures made for it, which are sized for its pixels and dropped when those change.
//
// Layout is in units: the frame is always 32 by 18 of them, letterboxed within the output.
#pragma once

#include "base/problems.h"

#include <SDL.h>

enum { FRAME_WIDTH_UNITS = 32, FRAME_HEIGHT_UNITS = 18 };

typedef struct Sprites Sprites;
typedef struct Labels Labels;

typedef struct {
    SDL_Renderer *renderer;
    SDL_Surface *picture; // NULL for a window
    char *assets;         // the folder
    char *masters;        // the folder of what the build made of them
    SDL_Rect frame;       // in the output's pixels; drawing is relative to it
    float unit;           // in pixels
    int32_t resizes;      // a sprite is good only until this changes
    float shake, flash;   // the player's comfort: each is 1, or 0 for none
    float brightness;     // as they have set it; 1 is usual
    // Puts the player's key or button in the place of each {action} in a text. May be NULL.
    Phrase (*spell)(const void *bindings, const char *text);
    const void *bindings;
    Sprites *sprites;
    Labels *labels;
    Problems *problems; // of art that would not load
} Canvas;

// These give NULL, with a message, if the font or the art cannot be found.
Canvas *canvas_for_renderer(SDL_Renderer *renderer, const char *assets, Problems *problems);
Canvas *canvas_for_picture(int32_t width, int32_t height, const char *assets, Problems *problems);

// A picture that is not a frame of the game: any shape, with its own unit, begun and filled.
Canvas *canvas_for_page(SDL_Point size, float unit, const char *assets, Problems *problems);

// Frees the renderer too.
void canvas_free(Canvas *canvas);

// Starts a frame: fits it to the output, and blacks out any bars.
void canvas_begin(Canvas *canvas);

// Writes a picture as PNG.
bool canvas_save(Canvas *canvas, const char *path);

// For pixels as colour_pack makes them. Unless they are to be blended, their opacity is ignored.
SDL_Texture *texture_new(const Canvas *canvas, int32_t width, int32_t height, SDL_BlendMode blend);

// Takes NULL too.
void texture_free(SDL_Texture *texture);

// The whole frame, as drawing measures it.
static inline SDL_Rect canvas_area(const Canvas *canvas) {
    return (SDL_Rect){0, 0, canvas->frame.w, canvas->frame.h};
}

static inline Phrase canvas_spell(const Canvas *canvas, const char *text) {
    return canvas->spell ? canvas->spell(canvas->bindings, text) : phrase_print("%s", text);
}

static inline int32_t canvas_pixels(const Canvas *canvas, float units) {
    return (int32_t)SDL_floorf(units * canvas->unit + 0.5F);
}

static inline SDL_Rect canvas_rect(const Canvas *canvas, SDL_FRect units) {
    const int32_t x = canvas_pixels(canvas, units.x);
    const int32_t y = canvas_pixels(canvas, units.y);
    return (SDL_Rect){x, y, canvas_pixels(canvas, units.x + units.w) - x,
                      canvas_pixels(canvas, units.y + units.h) - y};
}

static inline SDL_Point canvas_point(const Canvas *canvas, float x, float y) {
    return (SDL_Point){canvas_pixels(canvas, x), canvas_pixels(canvas, y)};
}
