// The game that plays itself behind the title: the first mode's endless level, as its solver plays
// it. The search runs on a thread, and until it is done the bat hovers.
#pragma once

#include "app/home.h"
#include "view/canvas.h"

typedef struct Attract Attract;

// NULL, with messages, if the level cannot be opened.
Attract *attract_new(const Home *home, Canvas *canvas, Problems *problems);
void attract_free(Attract *attract);

// Fills the frame.
void attract_draw(Attract *attract, double seconds);
