// Pictures of one size in rows, of which one is selected and only so many rows are shown: the
// picker's levels and the editor's palette.
#pragma once

#include "view/canvas.h"

enum { GALLERY_NOTHING = -1 };

typedef struct {
    SDL_FRect first; // the top left picture, in units
    float gap;       // between two, likewise
    int32_t columns, rows;

    int32_t count, selected, top_row;
} Gallery;

// Selects the nearest that there is, and scrolls to it.
void gallery_select(Gallery *gallery, int32_t index);

void gallery_scroll(Gallery *gallery, int32_t rows);

// Of them all, shown or not.
int32_t gallery_row_count(const Gallery *gallery);

// The first that is shown, and the one after the last.
int32_t gallery_start(const Gallery *gallery);
int32_t gallery_end(const Gallery *gallery);

// In pixels. All are of one size, so that their pictures can be.
SDL_Rect gallery_box(const Gallery *gallery, const Canvas *canvas, int32_t index);

// The one at a point, or GALLERY_NOTHING. The gaps between them count too.
int32_t gallery_find(const Gallery *gallery, const Canvas *canvas, SDL_Point at);

// `x` and `width` are in units.
void gallery_draw_scroll_bar(const Gallery *gallery, Canvas *canvas, float x, float width);
