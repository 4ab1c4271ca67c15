// Small pictures of levels, drawn by the game itself from some way into each. They are painted one
// at a time on another thread, since a level may hold a million zombies.
#pragma once

#include "app/player/shelf.h"
#include "base/errand.h"
#include "view/canvas.h"

typedef struct {
    Phrase key;
    SDL_Texture *texture; // NULL if the level would not open
    double made_at;
} Preview;

// All of it is the errand's while that is busy.
typedef struct {
    Canvas *easel;    // of the pictures' size
    Problems unheard; // they are told when the level is played
    LevelOptions options;
    char *path; // NULL between two pictures
    Phrase key;
    SDL_Surface *picture;
} Painter;

// Starts zeroed, and must not move.
typedef struct {
    Preview *list;
    int32_t count, width; // the second in pixels
    Painter painter;
    Errand errand;
} Previews;

// Draws a level's picture in a box of 16:9, with round corners at the top. False while it has still
// to be made, or is fading in.
bool previews_draw(Previews *previews, Canvas *canvas, const Home *home, const ShelfItem *item,
                   SDL_Rect box);

void previews_clear(Previews *previews);
