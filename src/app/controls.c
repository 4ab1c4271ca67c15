#include "app/controls.h"

#include <string.h>

typedef struct {
    const char *button; // of any mode that has one of this name
    SDL_Scancode key;
    uint8_t mouse_button;
    int32_t shortest_ticks;
} Binding;

// A button's first key is the one that hints name.
static const Binding BINDINGS[] = {
    {"climb", KEY_CLIMB, 0, SHORTEST_PRESS_TICKS},
    {"climb", SDL_SCANCODE_UP, 0, SHORTEST_PRESS_TICKS},
    {"climb", SDL_SCANCODE_W, 0, SHORTEST_PRESS_TICKS},
    {"climb", SDL_SCANCODE_UNKNOWN, SDL_BUTTON_LEFT, SHORTEST_PRESS_TICKS},
    {"sonar", KEY_SONAR, 0, 1},
    {"sonar", SDL_SCANCODE_RIGHT, 0, 1},
    {"sonar", SDL_SCANCODE_D, 0, 1},
    {"sonar", SDL_SCANCODE_UNKNOWN, SDL_BUTTON_RIGHT, 1},
    {"left", SDL_SCANCODE_LEFT, 0, SHORTEST_PRESS_TICKS},
    {"left", SDL_SCANCODE_A, 0, SHORTEST_PRESS_TICKS},
    {"right", SDL_SCANCODE_RIGHT, 0, SHORTEST_PRESS_TICKS},
    {"right", SDL_SCANCODE_D, 0, SHORTEST_PRESS_TICKS},
};

// Which of the mode's buttons it is, or -1.
static int32_t button_of(const Controls *controls, const Binding *binding) {
    for (int32_t button = 0; button < BUTTON_LIMIT && controls->mode->buttons[button]; button++) {
        if (strcmp(controls->mode->buttons[button], binding->button) == 0) {
            return button;
        }
    }
    return -1;
}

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
        const int32_t button = button_of(controls, &BINDINGS[i]);
        if (button < 0 || !concerns(&BINDINGS[i], event)) {
            continue;
        }
        if (event->type == SDL_KEYUP || event->type == SDL_MOUSEBUTTONUP) {
            controls->down &= ~(UINT32_C(1) << i);
            return 0;
        }
        controls->down |= UINT32_C(1) << i;
        controls->latched_ticks[button] = BINDINGS[i].shortest_ticks;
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
        const int32_t button = button_of(controls, &BINDINGS[i]);
        if (button >= 0 && (controls->down >> i & 1)) {
            buttons |= UINT32_C(1) << button;
        }
    }
    for (int32_t button = 0; button < BUTTON_LIMIT; button++) {
        if (controls->latched_ticks[button] > 0) {
            controls->latched_ticks[button]--;
            buttons |= UINT32_C(1) << button;
        }
    }

    Command command = controls->order;
    command.buttons = (uint8_t)buttons;
    controls->order = (Command){0};
    return command;
}

const char *controls_key_name(SDL_Scancode key) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}

Phrase controls_spell(const char *hint) {
    Phrase spelt = {""};
    for (const char *open; (open = strchr(hint, '{'));) {
        const Text name = {open + 1, (int32_t)strcspn(open + 1, "}")};
        const Binding *binding = BINDINGS;
        while (!text_is(name, binding->button)) {
            binding++;
        }
        spelt = phrase_print("%s%.*s%s", spelt.text, (int)(open - hint), hint,
                             controls_key_name(binding->key));
        hint = name.start + name.length + 1;
    }
    return phrase_print("%s%s", spelt.text, hint);
}
