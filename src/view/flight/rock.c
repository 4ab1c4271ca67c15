#include "view/flight/rock.h"

#include "base/hash.h"
#include "base/memory.h"
#include "modes/flight/flight.h"
#include "view/flight/contour.h"
#include "view/sprite.h"

#include <stdlib.h>
#include <string.h>

enum { SHADES = 256, GRAINS = 48, BANDS = FLIGHT_VIEW_ROWS + 2 };

// How far from its edge the rock is shaded, in tiles.
static const float SHADED_TILES = 0.72F;

typedef struct {
    Surround surround; // that it was painted for
    bool painted;
    SDL_Texture *body, *outline;
    uint32_t filled, edged; // bit n: band n has any rock, and any of its edge
} Strip;

struct RockPainter {
    Canvas *canvas;
    float scale;
    int32_t level_height;
    int32_t width, height; // of a strip, in pixels; it overhangs the view by a band either way
    float top;             // the row at its top
    Strip *strips;
    int32_t strip_count;
    uint32_t *masks; // of the columns in view and their neighbours

    // By inside or outside, then by distance from the edge.
    uint32_t body_shades[2][GRAINS][SHADES], outline_shades[SHADES];
    float *squares; // of each pixel's distance from the edge
    uint8_t *crossings;
    uint32_t *body, *outline;
    Segment segments[CONTOUR_SEGMENT_LIMIT];
};

static void mix_shades(RockPainter *painter, SDL_Color rim) {
    const float half_line = SDL_max(0.026F * painter->scale, 0.6F);
    for (int32_t shade = 0; shade < SHADES; shade++) {
        const float tiles = SHADED_TILES * (float)shade / (SHADES - 1);
        const float line = clamp_unit(half_line + 0.5F - tiles * painter->scale);
        const float fade = 1 - smooth(0, SHADED_TILES, tiles);
        painter->outline_shades[shade] =
            colour_pack(faded(CYAN, line + 0.5F * (1 - smooth(0, 0.2F, tiles))));

        for (int32_t grain = 0; grain < GRAINS; grain++) {
            // The grain varies how brightly the rim shines and how deep its light soaks in.
            const float share = (float)grain / (GRAINS - 1);
            const SDL_Color lit = mix_colours(INK, rim, mix(0.62F, 1, share));
            const float ledge = 1 - smooth(-0.02F, 0.02F, tiles - mix(0.14F, 0.52F, share));
            const float soak = 0.13F * expf(-tiles / 0.09F) + 0.05F * ledge + 0.035F * fade;
            const float halo = 0.3F * (1 - smooth(0, 0.17F, tiles));
            painter->body_shades[1][grain][shade] =
                colour_pack(mix_colours(mix_colours(INK, rim, soak), lit, line));
            painter->body_shades[0][grain][shade] = colour_pack(faded(lit, line + halo));
        }
    }
}

RockPainter *rock_new(Canvas *canvas, int32_t height, const Lens *lens, SDL_Color rim) {
    RockPainter *painter = memory_new(1, sizeof *painter);
    painter->canvas = canvas;
    painter->scale = lens->scale;
    painter->level_height = height;
    painter->width = (int32_t)lens->scale + 1;
    painter->height = (int32_t)ceilf(lens->scale * BANDS);
    painter->top = (float)(height - BANDS) / 2;
    painter->strip_count = (int32_t)((float)lens->area.w / lens->scale) + 3;

    const size_t pixels = (size_t)painter->width * (size_t)painter->height;
    painter->strips = memory_new((size_t)painter->strip_count, sizeof *painter->strips);
    painter->masks = memory_new((size_t)painter->strip_count + CONTOUR_COLUMNS, sizeof(uint32_t));
    painter->squares = memory_new(pixels, sizeof *painter->squares);
    painter->crossings = memory_new(pixels, sizeof *painter->crossings);
    painter->body = memory_new(pixels, sizeof *painter->body);
    painter->outline = memory_new(pixels, sizeof *painter->outline);
    mix_shades(painter, rim);
    return painter;
}

void rock_free(RockPainter *painter) {
    if (!painter) {
        return;
    }
    for (Strip *strip = painter->strips; strip < painter->strips + painter->strip_count; strip++) {
        if (strip->painted) {
            SDL_DestroyTexture(strip->body);
            SDL_DestroyTexture(strip->outline);
        }
    }
    free(painter->strips);
    free(painter->masks);
    free(painter->squares);
    free(painter->crossings);
    free(painter->body);
    free(painter->outline);
    free(painter);
}

// `from` and `to` are in pixels, measured so that pixel centres are whole numbers.
static void measure_distances(RockPainter *painter, SDL_FPoint from, SDL_FPoint to) {
    const float reach = SHADED_TILES * painter->scale;
    const int32_t left = max32((int32_t)(SDL_min(from.x, to.x) - reach), 0);
    const int32_t right = min32((int32_t)(SDL_max(from.x, to.x) + reach) + 1, painter->width);
    const int32_t top = max32((int32_t)(SDL_min(from.y, to.y) - reach), 0);
    const int32_t bottom = min32((int32_t)(SDL_max(from.y, to.y) + reach) + 1, painter->height);
    const SDL_FPoint along = {to.x - from.x, to.y - from.y};
    const float inverse = 1 / SDL_max(along.x * along.x + along.y * along.y, 1e-6F);

    for (int32_t y = top; y < bottom; y++) {
        float *squares = painter->squares + (ptrdiff_t)y * painter->width;
        for (int32_t x = left; x < right; x++) {
            const SDL_FPoint offset = {(float)x - from.x, (float)y - from.y};
            const float share = clamp_unit((offset.x * along.x + offset.y * along.y) * inverse);
            const SDL_FPoint gap = {offset.x - share * along.x, offset.y - share * along.y};
            squares[x] = SDL_min(squares[x], gap.x * gap.x + gap.y * gap.y);
        }
    }
}

// Marks the first pixel below the segment in each column of pixels that it spans.
static void mark_crossings(RockPainter *painter, SDL_FPoint from, SDL_FPoint to) {
    const int32_t end = min32((int32_t)ceilf(SDL_max(from.x, to.x)), painter->width);
    for (int32_t x = max32((int32_t)ceilf(SDL_min(from.x, to.x)), 0); x < end; x++) {
        const float y = mix(from.y, to.y, ((float)x - from.x) / (to.x - from.x));
        const int32_t below = max32((int32_t)ceilf(y), 0);
        if (below < painter->height) {
            painter->crossings[below * painter->width + x] ^= 1;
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

static void shade_row(RockPainter *painter, Strip *strip, int32_t y) {
    const float row = painter->top + (float)y / painter->scale;
    const float grains[] = {grain_at(strip->surround.col, 0, row),
                            grain_at(strip->surround.col, 1, row)};
    const float shades_a_pixel = (SHADES - 1) / (SHADED_TILES * painter->scale);
    uint32_t filled = 0;
    uint32_t edged = 0;

    for (int32_t x = 0, i = y * painter->width; x < painter->width; x++, i++) {
        // Above everything is rock, and each crossing of the edge goes in or out of it.
        painter->crossings[i] ^= y > 0 ? painter->crossings[i - painter->width] : 1;
        const int32_t shade =
            (int32_t)SDL_min(sqrtf(painter->squares[i]) * shades_a_pixel, SHADES - 1);
        const float grain = mix(grains[0], grains[1], smooth(0, painter->scale, (float)x));
        painter->body[i] =
            painter->body_shades[painter->crossings[i]][(int32_t)(grain * (GRAINS - 0.01F))][shade];
        painter->outline[i] = painter->outline_shades[shade];
        filled |= painter->body[i] >> 24;
        edged |= painter->outline[i] >> 24;
    }

    const int32_t band = min32((int32_t)((float)y / painter->scale), BANDS - 1);
    strip->filled |= (uint32_t)(filled != 0) << band;
    strip->edged |= (uint32_t)(edged != 0) << band;
}

static SDL_Texture *new_texture(const RockPainter *painter) {
    SDL_Texture *texture =
        SDL_CreateTexture(painter->canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                          SDL_TEXTUREACCESS_STREAMING, painter->width, painter->height);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

static void paint(RockPainter *painter, Strip *strip) {
    const int32_t pixels = painter->width * painter->height;
    memset(painter->crossings, 0, (size_t)pixels);
    for (int32_t i = 0; i < pixels; i++) {
        painter->squares[i] = 1e12F;
    }

    // The column starts part of the way into its first pixel.
    const double start = (double)strip->surround.col * (double)painter->scale;
    const SDL_FPoint shift = {(float)(start - floor(start)) - 0.5F,
                              -painter->top * painter->scale - 0.5F};
    const int32_t count = contour_trace(&strip->surround, painter->segments);
    for (const Segment *segment = painter->segments; segment < painter->segments + count;
         segment++) {
        const SDL_FPoint from = {segment->from.x * painter->scale + shift.x,
                                 segment->from.y * painter->scale + shift.y};
        const SDL_FPoint to = {segment->to.x * painter->scale + shift.x,
                               segment->to.y * painter->scale + shift.y};
        measure_distances(painter, from, to);
        mark_crossings(painter, from, to);
    }

    strip->filled = strip->edged = 0;
    for (int32_t y = 0; y < painter->height; y++) {
        shade_row(painter, strip, y);
    }
    if (!strip->painted) {
        strip->body = new_texture(painter);
        strip->outline = new_texture(painter);
        strip->painted = true;
    }
    SDL_UpdateTexture(strip->body, NULL, painter->body, painter->width * 4);
    SDL_UpdateTexture(strip->outline, NULL, painter->outline, painter->width * 4);
}

// What goes on beyond a level's end: the roof and floor of its last column, or a way out of a wall.
static uint32_t roof_and_floor(uint32_t rock, int32_t height) {
    const uint32_t all = (UINT32_C(1) << height) - 1;
    const uint32_t air = ~rock & all;
    if (air == 0) {
        return 1 | UINT32_C(1) << (height - 1);
    }
    const uint32_t from_first_air = ~((air & -air) - 1);
    const uint32_t to_last_air = UINT32_MAX >> __builtin_clz(air);
    return all & ~(from_first_air & to_last_air);
}

static void gather_masks(RockPainter *painter, const World *world, int64_t first) {
    const int32_t count = painter->strip_count + CONTOUR_COLUMNS;
    memset(painter->masks, 0, (size_t)count * sizeof *painter->masks);
    uint32_t ends[2] = {0, 0};
    for (int32_t i = 0; i < objects_live(&world->objects, FLIGHT_ROCK); i++) {
        const Placement *rock = objects_placement(&world->objects, FLIGHT_ROCK, i);
        const uint32_t bit = UINT32_C(1) << rock->row;
        if (rock->col >= first && rock->col < first + count) {
            painter->masks[rock->col - first] |= bit;
        }
        ends[0] |= rock->col == 0 ? bit : 0;
        ends[1] |= rock->col == world->length - 1 ? bit : 0;
    }
    for (int32_t i = 0; i < count; i++) {
        if (first + i < 0 || first + i >= world->length) {
            painter->masks[i] = roof_and_floor(ends[first + i >= 0], painter->level_height);
        }
    }
}

static Strip *strip_of(const RockPainter *painter, int64_t col) {
    return &painter->strips[col - floor_divide(col, painter->strip_count) * painter->strip_count];
}

// Copies some bands of a strip's texture to their place.
static void draw_bands(const RockPainter *painter, const Lens *lens, SDL_Texture *texture,
                       int64_t col, int32_t first, int32_t count) {
    const SDL_Rect tile = lens_tile(lens, col, 0);
    const int32_t top = (int32_t)ceilf((float)first * painter->scale);
    const int32_t bottom = (int32_t)ceilf((float)(first + count) * painter->scale);
    const SDL_Rect from = {0, top, tile.w, bottom - top};
    const int32_t y = lens->origin.y + (int32_t)floorf(painter->top * painter->scale) + top;
    SDL_RenderCopy(painter->canvas->renderer, texture, &from,
                   &(SDL_Rect){tile.x, y, from.w, from.h});
}

static int64_t first_col(const Lens *lens) {
    return fixed_tile(lens_position(lens, lens->area.x));
}

static bool is_in_area(const Lens *lens, int64_t col) {
    return lens_x(lens, col * TILE) < lens->area.x + lens->area.w;
}

void rock_draw(RockPainter *painter, const World *world, const Lens *lens) {
    const int64_t first = first_col(lens);
    gather_masks(painter, world, first - CONTOUR_NEIGHBOURS);

    for (int64_t col = first; is_in_area(lens, col); col++) {
        Strip *strip = strip_of(painter, col);
        const uint32_t *masks = &painter->masks[col - first];
        if (!strip->painted || strip->surround.col != col ||
            memcmp(strip->surround.rock, masks, sizeof strip->surround.rock) != 0) {
            strip->surround = (Surround){col, painter->level_height, {0}};
            memcpy(strip->surround.rock, masks, sizeof strip->surround.rock);
            paint(painter, strip);
        }

        for (uint32_t bands = strip->filled; bands != 0;) {
            const int32_t start = __builtin_ctz(bands);
            const int32_t count = __builtin_ctz(~(bands >> start));
            draw_bands(painter, lens, strip->body, col, start, count);
            bands &= UINT32_MAX << (start + count);
        }
    }
}

void rock_draw_outline(const RockPainter *painter, const Lens *lens,
                       float (*brightness)(const void *context, Point centre),
                       const void *context) {
    for (int64_t col = first_col(lens); is_in_area(lens, col); col++) {
        const Strip *strip = strip_of(painter, col);
        for (uint32_t bands = strip->edged; bands != 0; bands &= bands - 1) {
            const int32_t band = __builtin_ctz(bands);
            const Point centre = {col * TILE + TILE / 2,
                                  fixed_of(painter->top + (float)band + 0.5F)};
            const SDL_Color tint = faded(WHITE, brightness(context, centre));
            if (tint.a > 0) {
                sprite_tint(strip->outline, tint);
                draw_bands(painter, lens, strip->outline, col, band, 1);
            }
        }
    }
}
