#include "app/controls.h"

#include <string.h>

typedef struct {
    SDL_Scancode key;
    uint8_t mouse_button;
    int32_t button;
} Binding;

static const Binding BINDINGS[] = {
    {KEY_CLIMB, 0, 0},      {SDL_SCANCODE_UP, 0, 0},
    {SDL_SCANCODE_W, 0, 0}, {SDL_SCANCODE_UNKNOWN, SDL_BUTTON_LEFT, 0},
    {KEY_SONAR, 0, 1},      {SDL_SCANCODE_RIGHT, 0, 1},
    {SDL_SCANCODE_D, 0, 1}, {SDL_SCANCODE_UNKNOWN, SDL_BUTTON_RIGHT, 1},
};

static bool concerns(const Binding *binding, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        return !binding->mouse_button && event->key.keysym.scancode == binding->key &&
               !event->key.repeat;
    }
    return (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
           event->button.button == binding->mouse_button;
}

uint8_t controls_notice(Controls *controls, const SDL_Event *event) {
    for (int32_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (!concerns(&BINDINGS[i], event)) {
            continue;
        }
        if (event->type == SDL_KEYUP || event->type == SDL_MOUSEBUTTONUP) {
            controls->down &= ~(UINT32_C(1) << i);
            return 0;
        }
        const int32_t button = BINDINGS[i].button;
        controls->down |= UINT32_C(1) << i;
        controls->latched_ticks[button] = button == 0 ? SHORTEST_PRESS_TICKS : 1;
        return (uint8_t)(1 << button);
    }
    return 0;
}

void controls_unlatch(Controls *controls) {
    memset(controls->latched_ticks, 0, sizeof controls->latched_ticks);
}

Command controls_take(Controls *controls) {
    uint32_t buttons = 0;
    for (int32_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        buttons |= (controls->down >> i & 1) << BINDINGS[i].button;
    }
    for (int32_t button = 0; button < BUTTON_LIMIT; button++) {
        if (controls->latched_ticks[button] > 0) {
            controls->latched_ticks[button]--;
            buttons |= UINT32_C(1) << button;
        }
    }
    return (Command){.buttons = (uint8_t)buttons};
}

const char *controls_key_name(SDL_Scancode key) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}
