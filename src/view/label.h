// Text, in the system's Quicksand. Each string is rendered once at its size and kept for a while.
#pragma once

#include "view/canvas.h"
#include "view/palette.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; // in units
    SDL_Color colour;
    Align align;
    float width;   // in units: longer text is set smaller to fit. 0 for no limit
    bool shadowed; // to stand out over the game
} Style;

// NULL, with a message, if the system has no font at all.
Labels *labels_new(Problems *problems);
void labels_clear(Labels *labels);
void labels_free(Labels *labels);

// `at` is in pixels, half-way up the text. Gives the box that it filled.
SDL_Rect label_draw(Canvas *canvas, SDL_Point at, Style style, const char *text);

__attribute__((format(printf, 4, 5))) SDL_Rect label_print(Canvas *canvas, SDL_Point at,
                                                           Style style, const char *format, ...);

// On a ground with round ends, which fades as the text's colour does. `radius` is in units.
void label_draw_pill(Canvas *canvas, SDL_Point at, Style style, float radius, SDL_Color ground,
                     const char *text);

// The box that label_draw would fill.
SDL_Rect label_measure(Canvas *canvas, SDL_Point at, Style style, const char *text);
