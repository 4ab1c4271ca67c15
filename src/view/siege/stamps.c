#include "view/siege/stamps.h"

#include "base/memory.h"
#include "modes/siege/siege.h"

#include <math.h>
#include <stdlib.h>

// The art is rasterised at a power of two pixels to a tile, and stamps are sampled from that.
enum { FINEST_MASTER = 256 };

enum { PIXELS_PER_FRAME = 200000 };
static const float LOOSEST_FIT = 2;

typedef struct {
    const char *name;
    float size; // of a frame, in tiles
    int32_t frames;
} Strip;

static const Strip STRIPS[ART_COUNT] = {
    [ART_ZOMBIE_2] = {"zombie-2", 1.2F, 7},      [ART_ZOMBIE_3] = {"zombie-3", 1.2F, 7},
    [ART_BAT] = {"bat", 2.6F, BAT_FRAMES},       [ART_BLAST] = {"blast", 4.2F, BLAST_FRAMES},
    [ART_DECAL] = {"decal", 1.6F, DECAL_FRAMES}, [ART_ROOF] = {"roof", 1, ROOF_FRAMES},
};

static Strip strip_of(int32_t art) {
    if (art >= SIEGE_KIND_COUNT) {
        return STRIPS[art];
    }
    const SiegeKind *kind = siege_kind_at(art);
    return (Strip){kind->kind.name, kind->size, kind->frames};
}

static void forget(Stamp *stamp) {
    free(stamp->pixels);
    free(stamp->spans);
}

static void empty(StampSet *set) {
    for (int32_t i = 0; i < SPRITE_FRAME_LIMIT * FACINGS; i++) {
        forget(&set->frames[i / FACINGS][i % FACINGS]);
    }
}

void stamps_free(Stamps *stamps) {
    for (int32_t art = 0; art < ART_COUNT; art++) {
        empty(&stamps->art[art]);
    }
    for (int32_t kind = 0; kind < TROOP_END; kind++) {
        empty(&stamps->dots[kind]);
    }
}

// By the diamond's measure of an angle, which is out by less than half a facing.
int32_t stamps_facing(Vector direction) {
    const float rise = direction.y / (fabsf(direction.x) + fabsf(direction.y) + 1e-9F);
    const float quarters = direction.x < 0 ? 2 - rise : 4 + rise;
    return (int32_t)(quarters * FACINGS / 4 + 0.5F) % FACINGS;
}

// While a zoom asks for more than a frame can make, one of nearly the right size will do.
static bool serves(const Stamps *stamps, const Stamp *stamp, float scale) {
    return stamp->scale == scale ||
           (stamps->pixels_made > PIXELS_PER_FRAME && stamp->scale < LOOSEST_FIT * scale &&
            scale < LOOSEST_FIT * stamp->scale);
}

static void make_room(Stamps *stamps, Stamp *stamp, float scale, float pixels) {
    const int32_t side = (int32_t)ceilf(pixels);
    forget(stamp);
    *stamp = (Stamp){scale, side, memory_new((size_t)side * (size_t)side, sizeof *stamp->pixels),
                     memory_new((size_t)side, sizeof *stamp->spans)};
    stamps->pixels_made += side * side;
}

// Pixels are put from left to right.
static void put(const Stamp *stamp, int32_t x, int32_t y, uint32_t pixel) {
    if (pixel >> 24) {
        stamp->pixels[y * stamp->side + x] = pixel;
        stamp->spans[y] = (SDL_Point){stamp->spans[y].y > 0 ? stamp->spans[y].x : x, x + 1};
    }
}

// Each pixel is the mean of four samples. `step` is one pixel to the right, in the master's.
static void turn(const Stamp *stamp, const SDL_Surface *master, int32_t width, int32_t frame,
                 SDL_FPoint step) {
    enum { PRECISION = 16 };
    const SDL_Point quarter = {(int32_t)(step.x * (1 << PRECISION) / 4),
                               (int32_t)(step.y * (1 << PRECISION) / 4)};
    const SDL_Point parts[] = {{quarter.x + quarter.y, quarter.x - quarter.y},
                               {quarter.x - quarter.y, -quarter.x - quarter.y},
                               {-quarter.x - quarter.y, quarter.y - quarter.x},
                               {quarter.y - quarter.x, quarter.x + quarter.y}};
    const uint32_t *pixels = (const uint32_t *)master->pixels + (ptrdiff_t)frame * width;
    const uint32_t columns = (uint32_t)min32(width, master->w - frame * width);
    const uint32_t rows = (uint32_t)master->h;
    const uint32_t pitch = (uint32_t)master->pitch / 4;
    const int32_t middle = width << (PRECISION - 1);

    for (int32_t y = 0; y < stamp->side; y++) {
        for (int32_t x = 0; x < stamp->side; x++) {
            const SDL_Point out = {4 * x + 2 - 2 * stamp->side, 4 * y + 2 - 2 * stamp->side};
            const SDL_Point at = {middle + out.x * quarter.x + out.y * quarter.y,
                                  middle + out.y * quarter.x - out.x * quarter.y};
            uint32_t sum = 0;
            for (int32_t part = 0; part < COUNT_OF(parts); part++) {
                const uint32_t column = (uint32_t)(at.x + parts[part].x) >> PRECISION;
                const uint32_t row = (uint32_t)(at.y + parts[part].y) >> PRECISION;
                sum += column < columns && row < rows
                           ? pixels[row * pitch + column] >> 2 & 0x3f3f3f3f
                           : 0;
            }
            put(stamp, x, y, sum);
        }
    }
}

const Stamp *stamps_art(Stamps *stamps, int32_t art, int32_t frame, int32_t facing, float scale) {
    Stamp *stamp = &stamps->art[art].frames[frame][facing];
    if (serves(stamps, stamp, scale)) {
        return stamp;
    }
    const Strip strip = strip_of(art);
    const float fineness = fminf(exp2f(ceilf(log2f(1.4F * scale))), FINEST_MASTER);
    const int32_t width = (int32_t)ceilf(strip.size * fineness);
    const SDL_Surface *master = sprite_pixels(
        stamps->canvas, (SpriteArt){"siege", strip.name, strip.frames, .width = width});
    const float step = (float)width / (strip.size * scale);
    const float angle = TAU * (float)facing / FACINGS;

    make_room(stamps, stamp, scale, strip.size * scale);
    if (master) {
        turn(stamp, master, width, frame, (SDL_FPoint){step * cosf(angle), step * sinf(angle)});
    }
    return stamp;
}

SDL_Color stamps_colour(int32_t kind, int32_t shade) {
    const SDL_Color colours[SIEGE_KIND_COUNT] = {
        [SIEGE_ZOMBIE] = RGB(0xa6dc6c),
        [SIEGE_RUNNER] = RGB(0xffb052),
        [SIEGE_BRUTE] = RGB(0xf0587c),
        [SIEGE_SOLDIER] = RGB(0x58c4ff),
        [SIEGE_SHOTGUNNER] = RGB(0xa8f2ff),
        [SIEGE_GRENADIER] = RGB(0x8fa2ff),
        [SIEGE_GRENADE] = GOLD,
        [SIEGE_NEST] = RED,
        [SIEGE_BARRICADE] = RGB(0xc99a5e),
        [SIEGE_ROCK] = MIST,
        [SIEGE_EXIT] = CYAN,
    };
    return mix_colours(colours[kind], RGB(0x2f7440), 0.22F * (float)shade);
}

// Soldiers and brutes stay large enough to be found on the widest map.
const Stamp *stamps_dot(Stamps *stamps, int32_t kind, int32_t shade, float scale) {
    Stamp *stamp = &stamps->dots[kind].frames[shade][0];
    if (stamp->scale == scale) {
        return stamp;
    }
    const float radius = kind == SIEGE_BRUTE   ? fmaxf(0.7F * scale, 2)
                         : kind >= FIRST_TROOP ? fmaxf(0.45F * scale, 2.5F)
                                               : 0.36F * scale;
    const float rim = radius < 2 ? 0 : fmaxf(radius / 5, 0.7F);
    make_room(stamps, stamp, scale, 2 * radius);
    for (int32_t y = 0; y < stamp->side; y++) {
        for (int32_t x = 0; x < stamp->side; x++) {
            const float inside =
                radius + 0.5F -
                hypotf((float)(2 * x + 1 - stamp->side) / 2, (float)(2 * y + 1 - stamp->side) / 2);
            const SDL_Color colour =
                mix_colours(stamps_colour(kind, shade), INK, 0.8F * clamp_unit(1 + rim - inside));
            put(stamp, x, y,
                pixel_scaled(colour_pack(colour), (uint32_t)(256 * clamp_unit(inside))));
        }
    }
    return stamp;
}
