// A picture as runs of one colour, row by row. It is shrunk without being unpacked, so the work
// goes by its edges and not by its area.
#pragma once

#include <SDL.h>
#include <stdio.h>

typedef struct {
    SDL_Color colour;
    uint8_t length; // no run passes the end of its row
} Run;

typedef struct {
    const Run *first, *end;
    int32_t width, height;
} Runs;

// Some of a picture's columns of pixels.
typedef struct {
    int32_t left, width;
} Slice;

// Writes the runs of an ARGB surface.
void runs_write(const SDL_Surface *surface, FILE *file);

// One slice, as an ARGB surface, of the picture shrunk to `width`. Each pixel is the mean of all
// that it covers. The height is rounded and then filled, so an opaque picture is opaque to its last
// row. NULL if the runs do not fill their rows.
SDL_Surface *runs_shrink(const Runs *runs, int32_t width, Slice slice);
