#include "app/input/pads.h"

#include "app/input/events.h"
#include "view/palette.h"
#include "view/view.h"

enum { LEFT_STICK = PAD_BUTTON_COUNT, RIGHT_STICK = LEFT_STICK + STICK_DIRECTIONS };

// As shares of an axis's travel. The gap between the first two stops a stick from chattering.
static const float PRESS_TILT = 0.5F;
static const float RELEASE_TILT = 0.35F;
static const float DEAD_TILT = 0.18F;

static const double FIRST_REPEAT_SECONDS = 0.35;
static const double REPEAT_SECONDS = 0.09;
static const float POINTER_HEIGHTS_A_SECOND = 1.3F;

static const SDL_Scancode MENU_KEYS[PAD_BUTTON_COUNT] = {
    [PAD(A)] = SDL_SCANCODE_RETURN,
    [PAD(B)] = SDL_SCANCODE_ESCAPE,
    [PAD(X)] = SDL_SCANCODE_E,
    [PAD(START)] = SDL_SCANCODE_ESCAPE,
    [PAD(LEFTSHOULDER)] = SDL_SCANCODE_PAGEUP,
    [PAD(RIGHTSHOULDER)] = SDL_SCANCODE_TAB,
    [PAD(DPAD_UP)] = SDL_SCANCODE_UP,
    [PAD(DPAD_DOWN)] = SDL_SCANCODE_DOWN,
    [PAD(DPAD_LEFT)] = SDL_SCANCODE_LEFT,
    [PAD(DPAD_RIGHT)] = SDL_SCANCODE_RIGHT,
};

bool pads_have_pointer(PadUse use) {
    return use.playing && view_of_mode(&use.playing->vocabulary)->pointing;
}

static void emit(Pads *pads, SDL_Event event, SDL_Point frame) {
    if (event_has_point(&event)) {
        event_set_point(&event, (SDL_Point){(int)(pads->pointer.x * (float)(frame.x - 1)),
                                            (int)(pads->pointer.y * (float)(frame.y - 1))});
    }
    if (event.type != 0 && pads->queued < PAD_QUEUE_LIMIT) {
        pads->queue[pads->queued++] = event;
    }
}

static SDL_Event key_press(SDL_Scancode key) {
    return (SDL_Event){.key = {key ? SDL_KEYDOWN : 0, .state = SDL_PRESSED,
                               .keysym = {key, .sym = SDL_GetKeyFromScancode(key)}}};
}

static SDL_Event action_press(const Action *action) {
    if (action->bound[DEVICE_KEYS] != SDL_SCANCODE_UNKNOWN) {
        return key_press((SDL_Scancode)action->bound[DEVICE_KEYS]);
    }
    return action->wheel != 0
               ? (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = action->wheel,
                                       .preciseY = (float)action->wheel}}
               : (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = action->mouse_button,
                                        .state = SDL_PRESSED, .clicks = 1}};
}

static SDL_Event meaning_of(const Pads *pads, PadUse use, int32_t input) {
    if (input >= LEFT_STICK) {
        const int32_t arrow = PAD(DPAD_UP) + (input - LEFT_STICK) % STICK_DIRECTIONS;
        if (pads_have_pointer(use)) {
            return key_press(input >= RIGHT_STICK ? MENU_KEYS[arrow] : SDL_SCANCODE_UNKNOWN);
        }
        return input >= RIGHT_STICK || use.raw ? (SDL_Event){0} : meaning_of(pads, use, arrow);
    }
    if (use.raw) {
        return (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = (uint8_t)input}};
    }

    const Action *action = bindings_find(pads->bindings, use.playing, DEVICE_PAD, input);
    if (use.playing) {
        return action ? action_press(action)
                      : key_press(input == PAD(A) || input == PAD(START) ? MENU_KEYS[input]
                                                                         : SDL_SCANCODE_UNKNOWN);
    }
    return !MENU_KEYS[input] && action && !action->mode ? action_press(action)
                                                        : key_press(MENU_KEYS[input]);
}

static void hold(Pads *pads, PadUse use, SDL_Point frame, int32_t input, bool down) {
    if (pads->down[input] == down) {
        return;
    }
    pads->down[input] = down;
    SDL_Event *event = &pads->pressed[input];
    if (down) {
        *event = meaning_of(pads, use, input);
        pads->bindings->in_hand = DEVICE_PAD;
        pads->latest = input;
        pads->repeat_in = event->type == SDL_MOUSEWHEEL ? REPEAT_SECONDS : FIRST_REPEAT_SECONDS;
    } else if (event->type == SDL_KEYDOWN) {
        *event = (SDL_Event){.key = {SDL_KEYUP, .keysym = event->key.keysym}};
    } else {
        *event = (SDL_Event){.button = {event->type == SDL_MOUSEBUTTONDOWN ? SDL_MOUSEBUTTONUP : 0,
                                        .button = event->button.button}};
    }
    emit(pads, *event, frame);
}

static void lean(Pads *pads, PadUse use, SDL_Point frame, int32_t input, float tilt) {
    hold(pads, use, frame, input, tilt > (pads->down[input] ? RELEASE_TILT : PRESS_TILT));
}

static void move_axis(Pads *pads, PadUse use, SDL_Point frame, int32_t axis, float tilt) {
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        lean(pads, use, frame, PAD_LEFT_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT, tilt);
        return;
    }
    const bool sideways = axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_RIGHTX;
    const int32_t stick = axis <= SDL_CONTROLLER_AXIS_LEFTY ? LEFT_STICK : RIGHT_STICK;
    lean(pads, use, frame, stick + 2 * sideways, -tilt);
    lean(pads, use, frame, stick + 2 * sideways + 1, tilt);
    if (stick == LEFT_STICK) {
        *(sideways ? &pads->stick.x : &pads->stick.y) = tilt;
    }
}

void pads_notice(Pads *pads, PadUse use, SDL_Point frame, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        for (int32_t input = 0; input < PAD_INPUT_COUNT; input++) {
            hold(pads, use, frame, input, false);
        }
        pads->stick = (SDL_FPoint){0, 0};
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            hold(pads, use, frame, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(pads, use, frame, event->caxis.axis, (float)event->caxis.value / INT16_MAX);
        break;
    case SDL_KEYDOWN:
    case SDL_MOUSEBUTTONDOWN:
        pads->bindings->in_hand = DEVICE_KEYS;
        break;
    default:
        break;
    }
}

// Slow near the stick's middle and at first, so that one soldier can be picked out.
static bool move_pointer(Pads *pads, SDL_Point frame, double seconds) {
    const float tilt = hypotf(pads->stick.x, pads->stick.y);
    pads->sweep_seconds = tilt > DEAD_TILT ? pads->sweep_seconds + seconds : 0;
    if (tilt <= DEAD_TILT) {
        return false;
    }
    const float push = clamp_unit((tilt - DEAD_TILT) / (1 - DEAD_TILT));
    const float stride = POINTER_HEIGHTS_A_SECOND * (float)seconds * push * push / tilt *
                         mix(0.4F, 1, smooth(0, 0.3F, (float)pads->sweep_seconds));
    pads->pointer.x =
        clamp_unit(pads->pointer.x + pads->stick.x * stride * (float)frame.y / (float)frame.x);
    pads->pointer.y = clamp_unit(pads->pointer.y + pads->stick.y * stride);
    pads->bindings->in_hand = DEVICE_PAD;
    emit(pads, (SDL_Event){.type = SDL_MOUSEMOTION}, frame);
    return true;
}

bool pads_advance(Pads *pads, PadUse use, SDL_Point frame, double seconds) {
    SDL_Event again = pads->pressed[pads->latest];
    const bool repeats = again.type == SDL_KEYDOWN || again.type == SDL_MOUSEWHEEL;
    pads->repeat_in -= seconds;
    if (repeats && pads->repeat_in <= 0) {
        pads->repeat_in = REPEAT_SECONDS;
        if (again.type == SDL_KEYDOWN) {
            again.key.repeat = true;
        }
        emit(pads, again, frame);
    }
    return (pads_have_pointer(use) && move_pointer(pads, frame, seconds)) || repeats;
}

bool pads_next(Pads *pads, SDL_Event *event) {
    if (pads->taken == pads->queued) {
        pads->taken = pads->queued = 0;
        return false;
    }
    *event = pads->queue[pads->taken++];
    return true;
}

Phrase pads_name_key(const Bindings *bindings, PadUse use, SDL_Scancode key) {
    if (use.playing && bindings->in_hand == DEVICE_PAD && key == MENU_KEYS[PAD(START)]) {
        return bindings_input_name(DEVICE_PAD, PAD(START));
    }
    const Action *retry = &bindings->actions[0];
    for (int32_t button = 0; bindings->in_hand == DEVICE_PAD && button < PAD_BUTTON_COUNT;
         button++) {
        if (MENU_KEYS[button]
                ? MENU_KEYS[button] == key
                : key == bindings_retry_key(bindings) && retry->bound[DEVICE_PAD] == button) {
            return bindings_input_name(DEVICE_PAD, button);
        }
    }
    return bindings_input_name(DEVICE_KEYS, (int32_t)key);
}
