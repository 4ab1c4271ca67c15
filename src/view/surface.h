// The pixels of an ARGB surface: looking them over, and retouching them.
#pragma once

#include <SDL.h>
#include <stdbool.h>

static inline uint32_t *surface_row(const SDL_Surface *surface, int32_t y) {
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

// The least box within `area` that holds all that can be seen. It is empty if nothing can.
SDL_Rect surface_visible_part(const SDL_Surface *surface, SDL_Rect area);

bool surface_is_opaque(const SDL_Surface *surface, SDL_Rect area);

// Mixes `haze` into every pixel, by its alpha.
void surface_add_haze(SDL_Surface *surface, SDL_Color haze);

void surface_turn_upside_down(SDL_Surface *surface);
