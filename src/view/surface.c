#include "view/surface.h"

#include "view/palette.h"

SDL_Rect surface_visible_part(const SDL_Surface *surface, SDL_Rect area) {
    SDL_Rect part = {0};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const uint32_t *pixels = surface_row(surface, y);
        int32_t left = area.x;
        int32_t right = area.x + area.w;
        while (left < right && colour_unpack(pixels[left]).a == 0) {
            left++;
        }
        while (left < right && colour_unpack(pixels[right - 1]).a == 0) {
            right--;
        }
        SDL_UnionRect(&part, &(SDL_Rect){left, y, right - left, 1}, &part);
    }
    return part;
}

bool surface_is_opaque(const SDL_Surface *surface, SDL_Rect area) {
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const uint32_t *pixels = surface_row(surface, y);
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            if (colour_unpack(pixels[x]).a < UINT8_MAX) {
                return false;
            }
        }
    }
    return true;
}

// Most pixels are the same as the one before, and are not mixed again.
void surface_add_haze(SDL_Surface *surface, SDL_Color haze) {
    const float share = (float)haze.a / UINT8_MAX;
    uint32_t clear = 0;
    uint32_t hazy = colour_pack(mix_colours(colour_unpack(clear), haze, share));
    for (int32_t y = 0; y < surface->h; y++) {
        uint32_t *pixels = surface_row(surface, y);
        for (uint32_t *pixel = pixels, *end = pixels + surface->w; pixel < end; pixel++) {
            if (*pixel != clear) {
                clear = *pixel;
                hazy = colour_pack(mix_colours(colour_unpack(clear), haze, share));
            }
            *pixel = hazy;
        }
    }
}

void surface_turn_upside_down(SDL_Surface *surface) {
    for (int32_t y = 0; y < surface->h / 2; y++) {
        uint32_t *upper = surface_row(surface, y);
        uint32_t *lower = surface_row(surface, surface->h - 1 - y);
        for (int32_t x = 0; x < surface->w; x++) {
            const uint32_t pixel = upper[x];
            upper[x] = lower[x];
            lower[x] = pixel;
        }
    }
}
