#include "view/siege/stamps.h"

#include "base/memory.h"
#include "modes/siege/siege.h"

#include <math.h>
#include <stdlib.h>

// In pixels to a tile. Stamps are sampled from the art at the size that it was drawn, or at a half,
// a quarter and so on of that. Any finer would have to be rasterised, which takes many frames.
static const float DRAWN_SCALE = 100;
static const float LEAST_OVERSAMPLING = 1.1F;

enum { PIXELS_PER_FRAME = 100000 };
static const float LOOSEST_FIT = 2;

// Places in an original are in these parts of a pixel.
enum { PLACE_BITS = 16, PLACE_ONE = 1 << PLACE_BITS };

// One frame of a strip.
typedef struct {
    const uint32_t *pixels;
    int32_t width, height, pitch;
} Original;

typedef struct {
    const char *name;
    float size; // of a frame, in tiles
    int32_t frames;
} Strip;

static const Strip STRIPS[ART_COUNT] = {
    [ART_ZOMBIE_2] = {"zombie-2", 1.2F, 7},
    [ART_ZOMBIE_3] = {"zombie-3", 1.2F, 7},
    [ART_BAT] = {"bat", 2.6F, BAT_FRAMES},
    [ART_BLAST] = {"blast", 2 * GRENADE_RADIUS, BLAST_FRAMES},
    [ART_DECAL] = {"decal", 1.6F, DECAL_FRAMES},
    [ART_ROOF] = {"roof", 1, ROOF_FRAMES},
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

// Gives each channel sixteen bits, so that one multiplication weighs all four.
static inline uint64_t spread(uint32_t pixel) {
    return (pixel | (uint64_t)pixel << 24) & UINT64_C(0x00ff00ff00ff00ff);
}

// Blends the four pixels round a place, which is from the middle of the first pixel.
static inline uint32_t sample(Original original, SDL_Point at) {
    const uint32_t x = (uint32_t)at.x >> PLACE_BITS;
    const uint32_t y = (uint32_t)at.y >> PLACE_BITS;
    if (x + 1 >= (uint32_t)original.width || y + 1 >= (uint32_t)original.height) {
        return 0;
    }
    const uint32_t *upper = original.pixels + (ptrdiff_t)y * original.pitch + x;
    const uint32_t *lower = upper + original.pitch;
    if ((upper[0] | upper[1] | lower[0] | lower[1]) == 0) {
        return 0;
    }

    const uint32_t right = (uint32_t)at.x >> (PLACE_BITS - 4) & 15; // in sixteenths
    const uint32_t down = (uint32_t)at.y >> (PLACE_BITS - 4) & 15;
    const uint64_t sum =
        (spread(upper[0]) * (16 - right) + spread(upper[1]) * right) * (16 - down) +
        (spread(lower[0]) * (16 - right) + spread(lower[1]) * right) * down;
    return (uint32_t)(sum >> 8 & 0x00ff00ff) | (uint32_t)(sum >> 32 & 0xff00ff00);
}

// `step` is a pixel of the stamp, in the original's.
static void turn(Stamp stamp, Original original, float step, float angle) {
    const SDL_Point along = {(int32_t)(PLACE_ONE * step * cosf(angle)),
                             (int32_t)(PLACE_ONE * step * sinf(angle))};
    const int32_t middle = (original.height - 1) * (PLACE_ONE / 2);
    const SDL_Point corner = {middle - (stamp.side - 1) * (along.x + along.y) / 2,
                              middle - (stamp.side - 1) * (along.x - along.y) / 2};
    for (int32_t y = 0; y < stamp.side; y++) {
        SDL_Point at = {corner.x + y * along.y, corner.y + y * along.x};
        for (int32_t x = 0; x < stamp.side; x++, at.x += along.x, at.y -= along.y) {
            put(&stamp, x, y, sample(original, at));
        }
    }
}

const Stamp *stamps_art(Stamps *stamps, int32_t art, int32_t frame, int32_t facing, float scale) {
    Stamp *stamp = &stamps->art[art].frames[frame][facing];
    if (serves(stamps, stamp, scale)) {
        return stamp;
    }
    const Strip strip = strip_of(art);
    const float halvings = fmaxf(floorf(log2f(DRAWN_SCALE / (LEAST_OVERSAMPLING * scale))), 0);
    const int32_t side = max32((int32_t)lroundf(strip.size * DRAWN_SCALE / exp2f(halvings)), 1);
    const SDL_Surface *all = sprite_pixels(
        stamps->canvas, (SpriteArt){"siege", strip.name, strip.frames, .width = side});

    make_room(stamps, stamp, scale, strip.size * scale);
    if (all) {
        const Original original = {surface_row(all, 0) + (ptrdiff_t)frame * side,
                                   min32(side, all->w - frame * side), min32(side, all->h),
                                   all->pitch / 4};
        turn(*stamp, original, (float)side / (strip.size * scale), TAU * (float)facing / FACINGS);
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
