// A game with its picture, on SDL's software renderer at 1280x720, for timing ticks and frames.
#pragma once

#include "bench.h"
#include "view/view.h"

typedef struct {
    Problems problems;
    Canvas *canvas;
    Level *level;
    Game *game;
    View *view;
} Screen;

// Makes the canvas alone, which keeps its textures from one level to the next, as a window's does.
void screen_open(Screen *screen, const Bench *bench);
void screen_close(Screen *screen);

// Opens a level, in place of any before it, and starts a game of it.
void screen_load(Screen *screen, const Bench *bench, const char *path);

// Each gives the processor seconds that it took: the rules' step, and a whole frame.
double screen_step(Screen *screen, Command command);
double screen_draw(Screen *screen);
