// A card on which to enter a seed: typed, pasted, or dialled a digit at a time.
#pragma once

#include "app/screens.h"

typedef enum { DIAL_CLOSED, DIAL_OPEN, DIAL_CHOSEN } DialState;

typedef struct {
    DialState state;
    int32_t seed;
    int32_t digit; // that the arrows turn, from the left
    bool typing;   // so the next digit does not start a new number
} Dial;

void dial_handle(Dial *dial, App *app, const SDL_Event *event);
void dial_draw(const Dial *dial, App *app);
