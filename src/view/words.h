// What the panel that the player is in has to say.
#pragma once

#include "game/game.h"
#include "view/canvas.h"

// Starts zeroed.
typedef struct {
    Phrase on_screen, wanted;
    Bookmark from;
    const Source *source;
    float shown; // from 0 to 1
} Words;

void words_tick(Words *words, const Game *game);

// Shows the present panel's at once.
void words_jump(Words *words, const Game *game);

// `line` is in units from the top.
void words_draw(const Words *words, Canvas *canvas, float line);
