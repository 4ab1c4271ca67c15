// Keys and mouse buttons, as the commands of a game.
#pragma once

#include "app/player/bindings.h"

// However short a press is, it holds a button that moves the player this long, so that it is felt.
enum { SHORTEST_PRESS_TICKS = 4 };

// Starts zeroed, apart from `mode` and `bindings`.
typedef struct {
    const Mode *mode;
    const Bindings *bindings;
    Command order;              // the latest that no tick has taken
    uint8_t down[BUTTON_LIMIT]; // a bit for each way of holding the button
    int32_t latched_ticks[BUTTON_LIMIT];
} Controls;

// Gives the buttons that the event has just pressed.
uint8_t controls_notice(Controls *controls, const SDL_Event *event);

// Forgets presses that no tick has seen, but not what is held.
void controls_unlatch(Controls *controls);

// The command for one tick.
Command controls_take(Controls *controls);
