#include "view/flight/rock_brush.h"

#include "base/hash.h"
#include "base/memory.h"
#include "view/palette.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHADES = 256, GRAINS = 48, LANES = 4 };

// How far from its edge the rock is shaded, in tiles.
static const float SHADED_TILES = 0.72F;

struct RockBrush {
    float scale;
    int32_t width, height; // of a column, in pixels

    // By coat, outside or inside, grain, and distance from the edge.
    uint32_t shades[COAT_COUNT][2][GRAINS][SHADES];
    float *squares; // of each pixel's distance from the edge
    uint8_t *crossings;
    bool *is_near; // by row: whether any of it is within reach of the edge
    float *easing; // by column: from the grain at its left to that at its right
    uint32_t *pixels;
    Segment segments[CONTOUR_SEGMENT_LIMIT];
};

static void mix_shades(RockBrush *brush, SDL_Color rim) {
    const float half_line = SDL_max(0.026F * brush->scale, 0.6F);
    for (int32_t shade = 0; shade < SHADES; shade++) {
        const float tiles = SHADED_TILES * (float)shade / (SHADES - 1);
        const float line = clamp_unit(half_line + 0.5F - tiles * brush->scale);
        const float fade = 1 - smooth(0, SHADED_TILES, tiles);
        const uint32_t outline =
            colour_pack(faded(CYAN, line + 0.5F * (1 - smooth(0, 0.2F, tiles))));

        for (int32_t grain = 0; grain < GRAINS; grain++) {
            // The grain varies how brightly the rim shines and how deep its light soaks in.
            const float share = (float)grain / (GRAINS - 1);
            const SDL_Color lit = mix_colours(INK, rim, mix(0.62F, 1, share));
            const float ledge = 1 - smooth(-0.02F, 0.02F, tiles - mix(0.14F, 0.52F, share));
            const float soak = 0.13F * expf(-tiles / 0.09F) + 0.05F * ledge + 0.035F * fade;
            const float halo = 0.3F * (1 - smooth(0, 0.17F, tiles));
            brush->shades[COAT_BODY][1][grain][shade] =
                colour_pack(mix_colours(mix_colours(INK, rim, soak), lit, line));
            brush->shades[COAT_BODY][0][grain][shade] = colour_pack(faded(lit, line + halo));
            brush->shades[COAT_OUTLINE][0][grain][shade] = outline;
            brush->shades[COAT_OUTLINE][1][grain][shade] = outline;
        }
    }
}

RockBrush *rock_brush_new(float scale, SDL_Color rim) {
    RockBrush *brush = memory_new(1, sizeof *brush);
    brush->scale = scale;
    brush->width = ((int32_t)scale / LANES + 1) * LANES;
    brush->height = (int32_t)ceilf(scale * ROCK_BANDS);

    const size_t pixels = (size_t)brush->width * (size_t)brush->height;
    brush->squares = memory_new(pixels, sizeof *brush->squares);
    brush->crossings = memory_new(pixels, sizeof *brush->crossings);
    brush->pixels = memory_new(pixels, sizeof *brush->pixels);
    brush->is_near = memory_new((size_t)brush->height, sizeof *brush->is_near);
    brush->easing = memory_new((size_t)brush->width, sizeof *brush->easing);
    for (int32_t x = 0; x < brush->width; x++) {
        brush->easing[x] = smooth(0, brush->scale, (float)x);
    }
    mix_shades(brush, rim);
    return brush;
}

void rock_brush_free(RockBrush *brush) {
    free(brush->squares);
    free(brush->crossings);
    free(brush->is_near);
    free(brush->easing);
    free(brush->pixels);
    free(brush);
}

// Measures a few pixels of a row, in a way that compilers do at once. The first is `offset` from a
// segment's start. `inverse` is 1 over the square of the segment's length.
static void measure_lanes(float squares[LANES], SDL_FPoint offset, SDL_FPoint along,
                          float inverse) {
    for (int32_t lane = 0; lane < LANES; lane++) {
        const float x = offset.x + (float)lane;
        const float reached = (x * along.x + offset.y * along.y) * inverse;
        const float share = (fabsf(reached) - fabsf(reached - 1) + 1) / 2; // clamped to 0 and 1
        const SDL_FPoint gap = {x - share * along.x, offset.y - share * along.y};
        squares[lane] = SDL_min(squares[lane], gap.x * gap.x + gap.y * gap.y);
    }
}

// `from` and `to` are in pixels, measured so that pixel centres are whole numbers.
static void measure_distances(RockBrush *brush, SDL_FPoint from, SDL_FPoint to) {
    const float reach = SHADED_TILES * brush->scale;
    const int32_t left = max32((int32_t)(SDL_min(from.x, to.x) - reach), 0) / LANES * LANES;
    const int32_t right = min32((int32_t)(SDL_max(from.x, to.x) + reach) + 1, brush->width);
    const int32_t top = max32((int32_t)(SDL_min(from.y, to.y) - reach), 0);
    const int32_t bottom = min32((int32_t)(SDL_max(from.y, to.y) + reach) + 1, brush->height);
    const SDL_FPoint along = {to.x - from.x, to.y - from.y};
    const float inverse = 1 / SDL_max(along.x * along.x + along.y * along.y, 1e-6F);

    for (int32_t y = top; y < bottom; y++) {
        float *squares = brush->squares + (ptrdiff_t)y * brush->width;
        brush->is_near[y] |= left < right;
        for (int32_t x = left; x < right; x += LANES) {
            measure_lanes(squares + x, (SDL_FPoint){(float)x - from.x, (float)y - from.y}, along,
                          inverse);
        }
    }
}

// Marks the first pixel below the segment in each column of pixels that it spans.
static void mark_crossings(RockBrush *brush, SDL_FPoint from, SDL_FPoint to) {
    const int32_t end = min32((int32_t)ceilf(SDL_max(from.x, to.x)), brush->width);
    for (int32_t x = max32((int32_t)ceilf(SDL_min(from.x, to.x)), 0); x < end; x++) {
        const float y = mix(from.y, to.y, ((float)x - from.x) / (to.x - from.x));
        const int32_t below = max32((int32_t)ceilf(y), 0);
        if (below < brush->height) {
            brush->crossings[below * brush->width + x] ^= 1;
        }
    }
}

// Smooth noise from 0 to 1 over the world's tiles.
static float grain_at(int64_t col, float x, float y) {
    const int32_t row = (int32_t)floorf(y);
    float corners[4];
    for (int32_t i = 0; i < 4; i++) {
        corners[i] = hash_unit(hash_pair(col + i % 2, row + i / 2));
    }
    const float across = smooth(0, 1, x);
    return mix(mix(corners[0], corners[1], across), mix(corners[2], corners[3], across),
               smooth(0, 1, y - (float)row));
}

// Tells whether anything shows in the row.
static bool shade_row(RockBrush *brush, const Surround *surround, Coat coat, int32_t y) {
    const float row = rock_top(surround->height) + (float)y / brush->scale;
    const float grains[] = {grain_at(surround->col, 0, row), grain_at(surround->col, 1, row)};
    const float shades_a_pixel = (SHADES - 1) / (SHADED_TILES * brush->scale);
    uint32_t opacity = 0;

    for (int32_t x = 0, i = y * brush->width; x < brush->width; x++, i++) {
        // Above everything is rock, and each crossing of the edge goes in or out of it.
        brush->crossings[i] ^= y > 0 ? brush->crossings[i - brush->width] : 1;
        const int32_t shade =
            (int32_t)SDL_min(sqrtf(brush->squares[i]) * shades_a_pixel, SHADES - 1);
        const int32_t grain =
            (int32_t)(mix(grains[0], grains[1], brush->easing[x]) * (GRAINS - 0.01F));
        brush->pixels[i] = brush->shades[coat][brush->crossings[i]][grain][shade];
        opacity |= brush->pixels[i] >> 24;
    }
    return opacity != 0;
}

// Far from the edge, a row is as the one above it.
static void repeat_row(RockBrush *brush, int32_t y) {
    const size_t width = (size_t)brush->width;
    uint8_t *crossings = brush->crossings + (size_t)y * width;
    uint32_t *pixels = brush->pixels + (size_t)y * width;
    memcpy(crossings, crossings - width, width);
    memcpy(pixels, pixels - width, width * sizeof *pixels);
}

static void measure(RockBrush *brush, const Surround *surround) {
    const int32_t pixels = brush->width * brush->height;
    memset(brush->crossings, 0, (size_t)pixels);
    memset(brush->is_near, false, (size_t)brush->height);
    for (int32_t i = 0; i < pixels; i++) {
        brush->squares[i] = INFINITY;
    }

    // The column starts part of the way into its first pixel.
    const double start = (double)surround->col * (double)brush->scale;
    const SDL_FPoint shift = {(float)(start - floor(start)) - 0.5F,
                              -rock_top(surround->height) * brush->scale - 0.5F};
    const int32_t count = contour_trace(surround, brush->segments);
    for (const Segment *segment = brush->segments; segment < brush->segments + count; segment++) {
        const SDL_FPoint from = {segment->from.x * brush->scale + shift.x,
                                 segment->from.y * brush->scale + shift.y};
        const SDL_FPoint to = {segment->to.x * brush->scale + shift.x,
                               segment->to.y * brush->scale + shift.y};
        measure_distances(brush, from, to);
        mark_crossings(brush, from, to);
    }
}

Painting rock_brush_paint(RockBrush *brush, const Surround *surround, Coat coat) {
    measure(brush, surround);

    Painting painting = {brush->pixels, brush->width, brush->height, 0};
    bool shows = false;
    for (int32_t y = 0; y < brush->height; y++) {
        if (y == 0 || brush->is_near[y] || brush->is_near[y - 1]) {
            shows = shade_row(brush, surround, coat, y);
        } else {
            repeat_row(brush, y);
        }
        const int32_t band = min32((int32_t)((float)y / brush->scale), ROCK_BANDS - 1);
        painting.bands |= (uint32_t)shows << band;
    }
    return painting;
}
