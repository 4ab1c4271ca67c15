// What the player can do in each mode, and the key and controller button that do it. Keys are bound
// by position and named by the keyboard's layout.
#pragma once

#include "app/player/store.h"
#include "modes/world.h"
#include "view/canvas.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

// A controller's buttons are SDL's, and then its triggers.
enum {
    PAD_NONE = SDL_CONTROLLER_BUTTON_INVALID,
    PAD_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT,
};

enum { ACTION_LIMIT = 64, SPARE_KEYS = 2 };

typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICE_COUNT } Device;

typedef struct {
    const char *name, *meaning;
    int32_t usual[DEVICE_COUNT];     // with no key, it is something that the mouse does
    SDL_Scancode spares[SPARE_KEYS]; // work too, unless they are bound to something else
    uint8_t mouse_button;
    int32_t wheel;
    bool is_held;     // rather than tapped
    const Mode *mode; // NULL if it is in all of them
    int32_t bound[DEVICE_COUNT];
} Action;

typedef struct {
    Action actions[ACTION_LIMIT];
    int32_t count;
    Device in_hand; // whose names hints give
} Bindings;

void bindings_load(Bindings *bindings, const Store *settings);

// Whatever had the key or button gets this action's old one. False for one that the game keeps for
// itself.
bool bindings_change(Bindings *bindings, Action *action, Device device, int32_t input,
                     Store *settings);

void bindings_reset(Bindings *bindings, const Mode *mode, Store *settings);

// What a key or button is bound to in a mode, or NULL.
const Action *bindings_find(const Bindings *bindings, const Mode *mode, Device device,
                            int32_t input);

// NULL if the mode has no such action.
const Action *bindings_named(const Bindings *bindings, const Mode *mode, Text name);

Phrase bindings_input_name(Device device, int32_t input);
Phrase bindings_action_name(const Action *action, Device device);

// Lets the canvas spell hints, and what levels say, with these keys and buttons.
void bindings_lend(const Bindings *bindings, Canvas *canvas);

// For the settings file.
bool bindings_entry_is_sound(Text section, const IniEntry *entry, Problems *problems);

static inline SDL_Scancode bindings_retry_key(const Bindings *bindings) {
    return (SDL_Scancode)bindings->actions[0].bound[DEVICE_KEYS];
}

static inline bool action_is_in(const Action *action, const Mode *mode) {
    return !action->mode || !mode || action->mode == mode;
}
