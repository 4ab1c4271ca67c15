// Mouse and keys, as orders to the soldiers and moves of the camera. desk.c takes each event,
// passes it to keys.c or mouse.c, and queues the orders that they give.
#pragma once

#include "view/siege/scene.h"

// In a desk's `panning`, the arrow keys' bits are this far above the others.
enum { ARROW_SHIFT = 4 };

extern const Shortcut DESK_SHORTCUTS[DESK_KEY_COUNT];

void desk_give(Desk *desk, Command command);
void desk_give_at(SiegeScene *scene, SiegeOrder order, Vector at);

// Of a box, or of a click if both corners are one. With Shift it adds to those selected.
void desk_give_selection(SiegeScene *scene, Vector from, Vector to);

// About the pointer, and inward for notches above 0.
void desk_zoom(SiegeScene *scene, float notches);

bool desk_is_on_minimap(const SiegeScene *scene);

void keys_handle(SiegeScene *scene, const SDL_KeyboardEvent *event);
void keys_press(SiegeScene *scene, DeskKey key, bool by_button);

void mouse_handle_button(SiegeScene *scene, const SDL_MouseButtonEvent *event);

// To a pixel of the frame.
void mouse_move(SiegeScene *scene, int32_t x, int32_t y);
