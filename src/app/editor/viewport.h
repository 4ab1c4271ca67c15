// Which part of the board is on screen, and how large.
#pragma once

#include "edit/work.h"
#include "view/lens.h"

typedef struct {
    SDL_Rect box;     // of the frame
    double left, top; // the cell at the box's corner
    int32_t zoom;     // a step of the ladder; sizes are few, since art is made for each
    float unit;       // the canvas's
    bool is_field;
    int32_t tiles;         // to a cell, each way
    int32_t width, height; // of the board, in cells
} Viewport;

// Takes in the present sizes of the frame and the board, and keeps the board in sight.
void viewport_follow(Viewport *viewport, const Work *work, const Canvas *canvas);

// Shows all of a field, or the whole height of any other level.
void viewport_fit(Viewport *viewport);

// The cell at `about` stays where it is.
void viewport_zoom(Viewport *viewport, int32_t steps, SDL_Point about);

void viewport_pan(Viewport *viewport, double x_pixels, double y_pixels);
void viewport_centre(Viewport *viewport, double x, double y);

// To the board's right end, or its left.
void viewport_go_to_end(Viewport *viewport, bool right);

// Moves only if the cell is out of sight.
void viewport_reveal(Viewport *viewport, Cell cell);

// In pixels.
double viewport_cell_size(const Viewport *viewport);

Lens viewport_lens(const Viewport *viewport);
Cell viewport_cell_at(const Viewport *viewport, SDL_Point at);

// Cut off a little way outside the box, so that any area will do.
SDL_Rect viewport_rect(const Viewport *viewport, Area area);

// The cells of the board that are in sight.
Area viewport_visible(const Viewport *viewport);
