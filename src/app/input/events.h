// What SDL's events mean to every screen. Mouse positions are in the frame's pixels.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// The key that an event has just pressed, or SDL_SCANCODE_UNKNOWN.
static inline SDL_Scancode event_key(const SDL_Event *event) {
    return event->type == SDL_KEYDOWN && !event->key.repeat ? event->key.keysym.scancode
                                                            : SDL_SCANCODE_UNKNOWN;
}

// Whether it is a press of Enter or Space.
static inline bool event_accepts(const SDL_Event *event) {
    const SDL_Scancode key = event_key(event);
    return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_SPACE;
}

// The way that an arrow key, or W, A, S or D, points as it is pressed or repeats.
static inline SDL_Point event_direction(const SDL_Event *event) {
    const SDL_Scancode key = event->type == SDL_KEYDOWN ? event->key.keysym.scancode : 0;
    return (SDL_Point){(key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_D) -
                           (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_A),
                       (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_S) -
                           (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W)};
}

// A key's letter. In a layout with no Latin letters, that is the one at its position.
static inline SDL_Keycode event_letter(const SDL_KeyboardEvent *key) {
    const SDL_Scancode position = key->keysym.scancode;
    const bool foreign =
        key->keysym.sym > '~' && position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z;
    return foreign ? SDLK_a + (SDL_Keycode)(position - SDL_SCANCODE_A) : key->keysym.sym;
}

// Ctrl, or a Mac's Command.
static inline bool modifiers_have_control(uint32_t modifiers) {
    return modifiers & (KMOD_CTRL | KMOD_GUI);
}

static inline bool event_clicks(const SDL_Event *event, uint8_t button) {
    return event->type == SDL_MOUSEBUTTONDOWN && event->button.button == button;
}

// Whether it is a move of the mouse, or a press or release of one of its buttons.
static inline bool event_has_point(const SDL_Event *event) {
    return event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN ||
           event->type == SDL_MOUSEBUTTONUP;
}

static inline SDL_Point event_point(const SDL_Event *event) {
    return event->type == SDL_MOUSEMOTION ? (SDL_Point){event->motion.x, event->motion.y}
                                          : (SDL_Point){event->button.x, event->button.y};
}

static inline void event_set_point(SDL_Event *event, SDL_Point at) {
    if (event->type == SDL_MOUSEMOTION) {
        event->motion.x = at.x;
        event->motion.y = at.y;
    } else {
        event->button.x = at.x;
        event->button.y = at.y;
    }
}

// Whether it is a press of any mouse button inside the box.
static inline bool event_clicks_in(const SDL_Event *event, SDL_Rect box) {
    return event->type == SDL_MOUSEBUTTONDOWN &&
           SDL_PointInRect(&(SDL_Point){event->button.x, event->button.y}, &box);
}
