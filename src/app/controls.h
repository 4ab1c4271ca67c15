// Keys and mouse buttons, as the commands of a game. Keys are bound by position and named by the
// keyboard's layout.
#pragma once

#include "modes/world.h"

#include <SDL.h>

// However short a press is, it holds a button that moves the player this long, so that it is felt.
enum { SHORTEST_PRESS_TICKS = 4 };

#define KEY_CLIMB SDL_SCANCODE_SPACE
#define KEY_SONAR SDL_SCANCODE_X
#define KEY_RETRY SDL_SCANCODE_R

// Starts zeroed, apart from `mode`.
typedef struct {
    const Mode *mode;
    Command order; // the latest that no tick has taken
    uint32_t down; // a bit for each binding
    int32_t latched_ticks[BUTTON_LIMIT];
} Controls;

// Gives the buttons that the event has just pressed.
uint8_t controls_notice(Controls *controls, const SDL_Event *event);

// Forgets presses that no tick has seen, but not what is held.
void controls_unlatch(Controls *controls);

// The command for one tick.
Command controls_take(Controls *controls);

const char *controls_key_name(SDL_Scancode key);

// One of the game's own hints, with its key in the place of each {button}.
Phrase controls_spell(const char *hint);

// The key that an event has just pressed, or SDL_SCANCODE_UNKNOWN.
static inline SDL_Scancode controls_pressed_key(const SDL_Event *event) {
    return event->type == SDL_KEYDOWN && !event->key.repeat ? event->key.keysym.scancode
                                                            : SDL_SCANCODE_UNKNOWN;
}
