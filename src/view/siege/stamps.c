#include "view/siege/stamps.h"

#include "base/memory.h"
#include "modes/siege/siege.h"

#include <math.h>
#include <stdlib.h>

// The art is rasterised at a power of two pixels to a tile, and stamps are sampled from that.
enum { FINEST_MASTER = 256 };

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

static void empty(StampSet *set, float scale) {
    for (int32_t frame = 0; frame < SPRITE_FRAME_LIMIT; frame++) {
        for (int32_t facing = 0; facing < FACINGS; facing++) {
            free(set->frames[frame][facing].pixels);
            free(set->frames[frame][facing].spans);
        }
    }
    *set = (StampSet){.scale = scale};
}

void stamps_free(Stamps *stamps) {
    for (int32_t art = 0; art < ART_COUNT; art++) {
        empty(&stamps->art[art], 0);
    }
    for (int32_t kind = 0; kind < TROOP_END; kind++) {
        empty(&stamps->dots[kind], 0);
    }
}

// By the diamond's measure of an angle, which is out by less than half a facing.
int32_t stamps_facing(Vector direction) {
    const float rise = direction.y / (fabsf(direction.x) + fabsf(direction.y) + 1e-9F);
    const float quarters = direction.x < 0 ? 2 - rise : 4 + rise;
    return (int32_t)(quarters * FACINGS / 4 + 0.5F) % FACINGS;
}

static Stamp *find(StampSet *set, int32_t frame, int32_t facing, float scale) {
    if (set->scale != scale) {
        empty(set, scale);
    }
    return &set->frames[frame][facing];
}

static void make_room(Stamp *stamp, float side) {
    stamp->side = (int32_t)ceilf(side);
    stamp->pixels = memory_new((size_t)stamp->side * (size_t)stamp->side, sizeof *stamp->pixels);
    stamp->spans = memory_new((size_t)stamp->side, sizeof *stamp->spans);
}

// Pixels are put from left to right.
static void put(const Stamp *stamp, int32_t x, int32_t y, uint32_t pixel) {
    if (pixel >> 24) {
        stamp->pixels[y * stamp->side + x] = pixel;
        stamp->spans[y] = (SDL_Point){stamp->spans[y].y > 0 ? stamp->spans[y].x : x, x + 1};
    }
}

static uint32_t multiplied(uint32_t pixel) {
    return (pixel & 0xff000000) | pixel_scaled(pixel & 0xffffff, pixel >> 24);
}

// `at` is from the frame's corner, in the master's pixels.
static uint32_t sample(const SDL_Surface *master, int32_t width, int32_t frame, SDL_FPoint at) {
    const int32_t x = frame * width + (int32_t)at.x;
    if (at.x < 0 || at.y < 0 || at.x >= (float)width || at.y >= (float)master->h ||
        x >= master->w) {
        return 0;
    }
    return multiplied(((const uint32_t *)master->pixels)[(int32_t)at.y * (master->pitch / 4) + x]);
}

// Each pixel is the mean of four samples.
static void turn(const Stamp *stamp, const SDL_Surface *master, int32_t width, int32_t frame,
                 SDL_FPoint step) {
    for (int32_t y = 0; y < stamp->side; y++) {
        for (int32_t x = 0; x < stamp->side; x++) {
            uint32_t even = 0;
            uint32_t odd = 0;
            for (int32_t part = 0; part < 4; part++) {
                const float across = (float)(4 * x + 1 + 2 * (part & 1) - 2 * stamp->side) / 4;
                const float down = (float)(4 * y + 1 + (part & 2) - 2 * stamp->side) / 4;
                const uint32_t pixel =
                    sample(master, width, frame,
                           (SDL_FPoint){(float)width / 2 + across * step.x + down * step.y,
                                        (float)width / 2 + down * step.x - across * step.y});
                even += pixel & 0xff00ff;
                odd += pixel >> 8 & 0xff00ff;
            }
            put(stamp, x, y, (even >> 2 & 0xff00ff) | (odd << 6 & 0xff00ff00));
        }
    }
}

const Stamp *stamps_art(Stamps *stamps, int32_t art, int32_t frame, int32_t facing, float scale) {
    Stamp *stamp = find(&stamps->art[art], frame, facing, scale);
    if (stamp->pixels) {
        return stamp;
    }
    const Strip strip = strip_of(art);
    const float fineness = fminf(exp2f(ceilf(log2f(1.4F * scale))), FINEST_MASTER);
    const int32_t width = (int32_t)ceilf(strip.size * fineness);
    const SDL_Surface *master = sprite_pixels(
        stamps->canvas, (SpriteArt){"siege", strip.name, strip.frames, .width = width});
    const float step = (float)width / (strip.size * scale);
    const float angle = TAU * (float)facing / FACINGS;

    make_room(stamp, strip.size * scale);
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
    Stamp *stamp = find(&stamps->dots[kind], shade, 0, scale);
    if (stamp->pixels) {
        return stamp;
    }
    const float radius = kind == SIEGE_BRUTE   ? fmaxf(0.7F * scale, 2)
                         : kind >= FIRST_TROOP ? fmaxf(0.45F * scale, 2.5F)
                                               : 0.36F * scale;
    const float rim = radius < 2 ? 0 : fmaxf(radius / 5, 0.7F);
    make_room(stamp, 2 * radius);
    for (int32_t y = 0; y < stamp->side; y++) {
        for (int32_t x = 0; x < stamp->side; x++) {
            const float inside =
                radius + 0.5F -
                hypotf((float)(2 * x + 1 - stamp->side) / 2, (float)(2 * y + 1 - stamp->side) / 2);
            const SDL_Color colour =
                mix_colours(stamps_colour(kind, shade), INK, 0.8F * clamp_unit(1 + rim - inside));
            put(stamp, x, y, multiplied(colour_pack(faded(colour, inside))));
        }
    }
    return stamp;
}
