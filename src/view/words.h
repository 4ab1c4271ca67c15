// What the panel that the player is in has to say.
#pragma once

#include "game/game.h"
#include "view/canvas.h"

// Where words are written. It is zeroed if there are none.
typedef struct {
    Source *source;
    Bookmark mark;
} Saying;

// Those of the panel that the player's column is in, and those that a field begins with.
Saying words_of_column(const Game *game);
Saying words_of_field(const Game *game);

// Starts zeroed.
typedef struct {
    Phrase on_screen, wanted;
    Saying from; // of those that are wanted
    float shown; // from 0 to 1
} Words;

void words_tick(Words *words, Saying saying);

// Shows them at once.
void words_jump(Words *words, Saying saying);

// `line` is in units from the top.
void words_draw(const Words *words, Canvas *canvas, float line);
