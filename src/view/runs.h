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

// Writes the runs of an ARGB surface.
void runs_write(const SDL_Surface *surface, FILE *file);

// An ARGB surface, no wider than the runs, in which each pixel is the mean of all that it covers.
// Its height is rounded and then filled, so that an opaque picture stays opaque to its last row.
// NULL if the runs do not fill their rows.
SDL_Surface *runs_shrink(const Runs *runs, int32_t width);
