// Small pictures of levels, drawn by the game itself from some way into each.
#pragma once

#include "app/player/shelf.h"
#include "view/canvas.h"

typedef struct {
    Phrase key;
    SDL_Texture *texture; // NULL if the level would not open
    double made_at;
} Preview;

// Starts zeroed.
typedef struct {
    Canvas *easel; // of the pictures' size
    Preview *list;
    int32_t count;
    bool has_drawn; // a new picture, in this frame
} Previews;

// Draws a level's picture in a box of 16:9, with round corners at the top. No more than one new one
// is made in a frame, so that none is long. False while it has still to be made, or is fading in.
bool previews_draw(Previews *previews, Canvas *canvas, const Home *home, const ShelfItem *item,
                   SDL_Rect box);

static inline void previews_begin_frame(Previews *previews) {
    previews->has_drawn = false;
}

void previews_clear(Previews *previews);
