#include "app/input/controls.h"

#include "app/input/events.h"

#include <string.h>

enum { BY_KEY = 1 << 0, BY_MOUSE = 1 << 1, BY_FIRST_SPARE = 1 << 2 };

// Which way of holding the action the event is about, or 0.
static uint8_t way_of(const Controls *controls, const Action *action, const SDL_Event *event) {
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        return event->button.button == action->mouse_button ? BY_MOUSE : 0;
    }
    const SDL_Scancode key =
        event->type == SDL_KEYUP ? event->key.keysym.scancode : event_key(event);
    if (key == SDL_SCANCODE_UNKNOWN) {
        return 0;
    }

    const Action *owner =
        bindings_find(controls->bindings, controls->mode, DEVICE_KEYS, (int32_t)key);
    for (int32_t spare = 0; !owner && spare < SPARE_KEYS; spare++) {
        if (action->spares[spare] == key) {
            return (uint8_t)(BY_FIRST_SPARE << spare);
        }
    }
    return owner == action ? BY_KEY : 0;
}

uint8_t controls_notice(Controls *controls, const SDL_Event *event) {
    const Mode *mode = controls->mode;
    for (int32_t button = 0; button < BUTTON_LIMIT && mode->buttons[button]; button++) {
        const Action *action =
            bindings_named(controls->bindings, mode, text_of(mode->buttons[button]));
        const uint8_t way = action ? way_of(controls, action, event) : 0;
        if (event->type == SDL_KEYUP || event->type == SDL_MOUSEBUTTONUP) {
            controls->down[button] &= (uint8_t)~way;
        } else if (way) {
            controls->down[button] |= way;
            controls->latched_ticks[button] = action->is_held ? SHORTEST_PRESS_TICKS : 1;
            return (uint8_t)(1 << button);
        }
    }
    return 0;
}

void controls_unlatch(Controls *controls) {
    memset(controls->latched_ticks, 0, sizeof controls->latched_ticks);
}

Command controls_take(Controls *controls) {
    Command command = controls->order;
    controls->order = (Command){0};
    for (int32_t button = 0; button < BUTTON_LIMIT; button++) {
        if (controls->down[button] || controls->latched_ticks[button] > 0) {
            command.buttons |= (uint8_t)(1 << button);
        }
        controls->latched_ticks[button] -= controls->latched_ticks[button] > 0;
    }
    return command;
}
