#include "view/flight/rock.h"

#include "base/hash.h"
#include "base/memory.h"
#include "modes/flight/flight.h"
#include "view/flight/contour.h"
#include "view/sprite.h"

#include <stdlib.h>
#include <string.h>

enum { SHADES = 256, GRAINS = 48, LANES = 4, BANDS = FLIGHT_VIEW_ROWS + 2 };

// How far from its edge the rock is shaded, in tiles.
static const float SHADED_TILES = 0.72F;

// A column is painted twice: as it is, and as the outline that only sonar shows.
typedef enum { COAT_BODY, COAT_OUTLINE, COAT_COUNT } CoatKind;

typedef struct {
    SDL_Texture *texture;
    bool is_painted;
    uint32_t bands; // bit n: something shows in band n
} Coat;

typedef struct {
    Surround surround; // that its coats are for
    Coat coats[COAT_COUNT];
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

    // By coat, outside or inside, grain, and distance from the edge.
    uint32_t shades[COAT_COUNT][2][GRAINS][SHADES];
    float *squares; // of each pixel's distance from the edge
    uint8_t *crossings;
    bool *is_near; // by row: whether any of it is within reach of the edge
    float *easing; // by column: from the grain at its left to that at its right
    uint32_t *pixels;
    Segment segments[CONTOUR_SEGMENT_LIMIT];
};

static void mix_shades(RockPainter *painter, SDL_Color rim) {
    const float half_line = SDL_max(0.026F * painter->scale, 0.6F);
    for (int32_t shade = 0; shade < SHADES; shade++) {
        const float tiles = SHADED_TILES * (float)shade / (SHADES - 1);
        const float line = clamp_unit(half_line + 0.5F - tiles * painter->scale);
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
            painter->shades[COAT_BODY][1][grain][shade] =
                colour_pack(mix_colours(mix_colours(INK, rim, soak), lit, line));
            painter->shades[COAT_BODY][0][grain][shade] = colour_pack(faded(lit, line + halo));
            painter->shades[COAT_OUTLINE][0][grain][shade] = outline;
            painter->shades[COAT_OUTLINE][1][grain][shade] = outline;
        }
    }
}

RockPainter *rock_new(Canvas *canvas, int32_t height, const Lens *lens, SDL_Color rim) {
    RockPainter *painter = memory_new(1, sizeof *painter);
    painter->canvas = canvas;
    painter->scale = lens->scale;
    painter->level_height = height;
    painter->width = ((int32_t)lens->scale / LANES + 1) * LANES;
    painter->height = (int32_t)ceilf(lens->scale * BANDS);
    painter->top = (float)(height - BANDS) / 2;
    painter->strip_count = (int32_t)((float)lens->area.w / lens->scale) + 3;

    const size_t pixels = (size_t)painter->width * (size_t)painter->height;
    painter->strips = memory_new((size_t)painter->strip_count, sizeof *painter->strips);
    painter->masks = memory_new((size_t)painter->strip_count + CONTOUR_COLUMNS, sizeof(uint32_t));
    painter->squares = memory_new(pixels, sizeof *painter->squares);
    painter->crossings = memory_new(pixels, sizeof *painter->crossings);
    painter->pixels = memory_new(pixels, sizeof *painter->pixels);
    painter->is_near = memory_new((size_t)painter->height, sizeof *painter->is_near);
    painter->easing = memory_new((size_t)painter->width, sizeof *painter->easing);
    for (int32_t x = 0; x < painter->width; x++) {
        painter->easing[x] = smooth(0, painter->scale, (float)x);
    }
    mix_shades(painter, rim);
    return painter;
}

void rock_free(RockPainter *painter) {
    if (!painter) {
        return;
    }
    for (Strip *strip = painter->strips; strip < painter->strips + painter->strip_count; strip++) {
        for (const Coat *coat = strip->coats; coat < strip->coats + COAT_COUNT; coat++) {
            if (coat->texture) {
                SDL_DestroyTexture(coat->texture);
            }
        }
    }
    free(painter->strips);
    free(painter->masks);
    free(painter->squares);
    free(painter->crossings);
    free(painter->is_near);
    free(painter->easing);
    free(painter->pixels);
    free(painter);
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
static void measure_distances(RockPainter *painter, SDL_FPoint from, SDL_FPoint to) {
    const float reach = SHADED_TILES * painter->scale;
    const int32_t left = max32((int32_t)(SDL_min(from.x, to.x) - reach), 0) / LANES * LANES;
    const int32_t right = min32((int32_t)(SDL_max(from.x, to.x) + reach) + 1, painter->width);
    const int32_t top = max32((int32_t)(SDL_min(from.y, to.y) - reach), 0);
    const int32_t bottom = min32((int32_t)(SDL_max(from.y, to.y) + reach) + 1, painter->height);
    const SDL_FPoint along = {to.x - from.x, to.y - from.y};
    const float inverse = 1 / SDL_max(along.x * along.x + along.y * along.y, 1e-6F);

    for (int32_t y = top; y < bottom; y++) {
        float *squares = painter->squares + (ptrdiff_t)y * painter->width;
        painter->is_near[y] |= left < right;
        for (int32_t x = left; x < right; x += LANES) {
            measure_lanes(squares + x, (SDL_FPoint){(float)x - from.x, (float)y - from.y}, along,
                          inverse);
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

// Tells whether anything shows in the row.
static bool shade_row(RockPainter *painter, int64_t col, CoatKind coat, int32_t y) {
    if (y > 0 && !painter->is_near[y] && !painter->is_near[y - 1]) { // it is as the row above
        const int32_t start = y * painter->width;
        memcpy(painter->crossings + start, painter->crossings + start - painter->width,
               (size_t)painter->width);
        memcpy(painter->pixels + start, painter->pixels + start - painter->width,
               (size_t)painter->width * 4);
        return painter->pixels[start] >> 24;
    }
    const float row = painter->top + (float)y / painter->scale;
    const float grains[] = {grain_at(col, 0, row), grain_at(col, 1, row)};
    const float shades_a_pixel = (SHADES - 1) / (SHADED_TILES * painter->scale);
    uint32_t opacity = 0;

    for (int32_t x = 0, i = y * painter->width; x < painter->width; x++, i++) {
        // Above everything is rock, and each crossing of the edge goes in or out of it.
        painter->crossings[i] ^= y > 0 ? painter->crossings[i - painter->width] : 1;
        const int32_t shade =
            (int32_t)SDL_min(sqrtf(painter->squares[i]) * shades_a_pixel, SHADES - 1);
        const int32_t grain =
            (int32_t)(mix(grains[0], grains[1], painter->easing[x]) * (GRAINS - 0.01F));
        painter->pixels[i] = painter->shades[coat][painter->crossings[i]][grain][shade];
        opacity |= painter->pixels[i] >> 24;
    }
    return opacity != 0;
}

static SDL_Texture *new_texture(const RockPainter *painter) {
    SDL_Texture *texture =
        SDL_CreateTexture(painter->canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                          SDL_TEXTUREACCESS_STREAMING, painter->width, painter->height);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

static void measure(RockPainter *painter, const Surround *surround) {
    const int32_t pixels = painter->width * painter->height;
    memset(painter->crossings, 0, (size_t)pixels);
    memset(painter->is_near, false, (size_t)painter->height);
    for (int32_t i = 0; i < pixels; i++) {
        painter->squares[i] = 1e12F;
    }

    // The column starts part of the way into its first pixel.
    const double start = (double)surround->col * (double)painter->scale;
    const SDL_FPoint shift = {(float)(start - floor(start)) - 0.5F,
                              -painter->top * painter->scale - 0.5F};
    const int32_t count = contour_trace(surround, painter->segments);
    for (const Segment *segment = painter->segments; segment < painter->segments + count;
         segment++) {
        const SDL_FPoint from = {segment->from.x * painter->scale + shift.x,
                                 segment->from.y * painter->scale + shift.y};
        const SDL_FPoint to = {segment->to.x * painter->scale + shift.x,
                               segment->to.y * painter->scale + shift.y};
        measure_distances(painter, from, to);
        mark_crossings(painter, from, to);
    }
}

static const Coat *coat_of(RockPainter *painter, Strip *strip, CoatKind kind) {
    Coat *coat = &strip->coats[kind];
    if (coat->is_painted) {
        return coat;
    }

    *coat = (Coat){coat->texture ? coat->texture : new_texture(painter), .is_painted = true};
    measure(painter, &strip->surround);
    for (int32_t y = 0; y < painter->height; y++) {
        const int32_t band = min32((int32_t)((float)y / painter->scale), BANDS - 1);
        coat->bands |= (uint32_t)shade_row(painter, strip->surround.col, kind, y) << band;
    }
    SDL_UpdateTexture(coat->texture, NULL, painter->pixels, painter->width * 4);
    return coat;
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
        if (!strip->coats[COAT_BODY].is_painted || strip->surround.col != col ||
            memcmp(strip->surround.rock, masks, sizeof strip->surround.rock) != 0) {
            strip->surround = (Surround){col, painter->level_height, {0}};
            memcpy(strip->surround.rock, masks, sizeof strip->surround.rock);
            strip->coats[COAT_BODY].is_painted = strip->coats[COAT_OUTLINE].is_painted = false;
        }

        const Coat *body = coat_of(painter, strip, COAT_BODY);
        for (uint32_t bands = body->bands; bands != 0;) {
            const int32_t start = __builtin_ctz(bands);
            const int32_t count = __builtin_ctz(~(bands >> start));
            draw_bands(painter, lens, body->texture, col, start, count);
            bands &= UINT32_MAX << (start + count);
        }
    }
}

void rock_draw_outline(RockPainter *painter, const Lens *lens,
                       float (*brightness)(const void *context, Point centre),
                       const void *context) {
    for (int64_t col = first_col(lens); is_in_area(lens, col); col++) {
        for (int32_t band = 0; band < BANDS; band++) {
            const Point centre = {col * TILE + TILE / 2,
                                  fixed_of(painter->top + (float)band + 0.5F)};
            const SDL_Color tint = faded(WHITE, brightness(context, centre));
            const Coat *outline =
                tint.a > 0 ? coat_of(painter, strip_of(painter, col), COAT_OUTLINE) : NULL;
            if (outline && outline->bands >> band & 1) {
                sprite_tint(outline->texture, tint);
                draw_bands(painter, lens, outline->texture, col, band, 1);
            }
        }
    }
}
