// The one colour language of all modes: gold is for collecting, cyan helps and red hurts.
#pragma once

#include <SDL.h>

#define RGB(hex) ((SDL_Color){(hex) >> 16 & 0xff, (hex) >> 8 & 0xff, (hex)&0xff, 0xff})

#define GOLD RGB(0xffd96b)
#define CYAN RGB(0x9df3ff)
#define RED RGB(0xff4d6d)
#define VIOLET RGB(0xb08cff)
#define TRACER RGB(0xffe9a8)
#define STONE RGB(0xc3d0e4)
#define PAPER RGB(0xeef6ff)
#define MIST RGB(0x93a8c4)
#define INK RGB(0x05060f)
#define PAGE RGB(0x0a0e1c)
#define WHITE RGB(0xffffff)

#define TAU 6.2831853F

static inline float clamp_unit(float value) {
    return SDL_clamp(value, 0.0F, 1.0F);
}

static inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

// From 0 to 1 as `value` goes from `low` to `high`, gently at both ends.
static inline float smooth(float low, float high, float value) {
    const float share = clamp_unit((value - low) / (high - low));
    return share * share * (3 - 2 * share);
}

static inline SDL_Color faded(SDL_Color colour, float opacity) {
    colour.a = (uint8_t)((float)colour.a * clamp_unit(opacity));
    return colour;
}

// Keeps the first colour's opacity.
static inline SDL_Color mix_colours(SDL_Color from, SDL_Color to, float share) {
    return (SDL_Color){(uint8_t)mix(from.r, to.r, share), (uint8_t)mix(from.g, to.g, share),
                       (uint8_t)mix(from.b, to.b, share), from.a};
}

// As SDL_PIXELFORMAT_ARGB8888.
static inline uint32_t colour_pack(SDL_Color colour) {
    return (uint32_t)colour.a << 24 | (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
}

static inline SDL_Color colour_unpack(uint32_t pixel) {
    return (SDL_Color){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel,
                       (uint8_t)(pixel >> 24)};
}
