// Controllers, as a keyboard and a mouse: no screen needs to know of them. In menus their buttons
// are the arrows, Enter and Escape. In a game they are the keys that they are bound with, and where
// it is played with a pointer, the left stick moves that and the right stick is the arrows.
#pragma once

#include "app/player/bindings.h"

enum { PAD_QUEUE_LIMIT = 64, STICK_DIRECTIONS = 4 };

// Everything that can be held: the buttons, then each stick's up, down, left and right.
enum { PAD_INPUT_COUNT = PAD_BUTTON_COUNT + 2 * STICK_DIRECTIONS };

// What the screen on top wants of a controller. Zeroed, it is a menu.
typedef struct {
    const Mode *playing;
    bool raw; // presses come as SDL_CONTROLLERBUTTONDOWN, with the triggers as buttons
} PadUse;

// Starts zeroed, apart from `bindings` and `pointer`.
typedef struct {
    Bindings *bindings;
    bool down[PAD_INPUT_COUNT];
    SDL_Event pressed[PAD_INPUT_COUNT]; // what each was taken for, and so must be released as
    int32_t latest;                     // to be pressed
    double repeat_in;                   // seconds
    SDL_FPoint stick, pointer;          // the second as shares of the frame
    double sweep_seconds;               // for which the pointer has been moving

    SDL_Event queue[PAD_QUEUE_LIMIT];
    int32_t queued, taken;
} Pads;

// Takes note of any event. Controllers are opened as they are plugged in.
void pads_notice(Pads *pads, PadUse use, SDL_Point frame, const SDL_Event *event);

// Moves the pointer, and repeats what is held. False if nothing is, so that frames may rest.
bool pads_advance(Pads *pads, PadUse use, SDL_Point frame, double seconds);

// The next key or mouse event that those two have made. Positions are in the frame's pixels.
bool pads_next(Pads *pads, SDL_Event *event);

bool pads_have_pointer(PadUse use);

// The name of a menu's key, or of the button that stands for it if a controller is in hand.
Phrase pads_name_key(const Bindings *bindings, PadUse use, SDL_Scancode key);
