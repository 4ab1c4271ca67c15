#include "view/horde/figures.h"

// Feet are this far above the bottom of their frame, in tiles.
static const float FOOT = 0.12F;

typedef struct {
    const char *name;
    Figurine figurine;
} Extra;

static const Extra EXTRAS[] = {
    [ART_POST - HORDE_KIND_COUNT] = {"post", {TILES(0.5), TILES(3.2), .frames = 2}},
    [ART_FLASH - HORDE_KIND_COUNT] = {"flash", {TILES(0.8), TILES(1), .frames = 3}},
    [ART_BAT - HORDE_KIND_COUNT] = {"bat", {TILES(3), TILES(1.7), .frames = BAT_FRAMES}},
};

static const Figurine *figurine_of(int32_t art) {
    return art < HORDE_KIND_COUNT ? &horde_kind_at(art)->figurine
                                  : &EXTRAS[art - HORDE_KIND_COUNT].figurine;
}

static bool is_stretched(int32_t art) {
    return art == HORDE_ROCK || (figurine_of(art)->height > TILES(2) && art != HORDE_BRUTE);
}

static int32_t count_faces(int32_t art) {
    const Figurine *figurine = figurine_of(art);
    return 1 + (figurine->others[0] != NULL) + (figurine->others[1] != NULL);
}

int32_t figures_face(int32_t art, uint32_t character) {
    return (int32_t)((character >> 4 & 0xfff) % (uint32_t)count_faces(art));
}

static int32_t rung_of(float scale) {
    return clamp32((int32_t)lroundf(log2f(SDL_max(scale, 1)) * RUNGS_PER_DOUBLING), 0,
                   RUNG_LIMIT - 1);
}

static float scale_of(int32_t rung) {
    return exp2f((float)rung / RUNGS_PER_DOUBLING);
}

float figures_snap(float scale) {
    return scale_of(rung_of(scale));
}

// Of all its frames, in square tiles.
static float strip_area(int32_t art) {
    const Figurine *figurine = figurine_of(art);
    return tiles_of(figurine->width) * tiles_of(figurine->height) * (float)figurine->frames;
}

// What is stretched needs only every third rung. It is made smaller from there, unless its strip
// would have more pixels than the frame, which takes too long to make.
static int32_t rung_for(const Figures *figures, int32_t art, int32_t rung) {
    if (!is_stretched(art)) {
        return rung;
    }
    const SDL_Rect frame = figures->canvas->frame;
    const int32_t top = rung_of(sqrtf((float)frame.w * (float)frame.h / strip_area(art)));
    return min32(rung + 3, top) / 3 * 3;
}

static int32_t width_on(int32_t art, int32_t rung) {
    return max32((int32_t)lroundf(tiles_of(figurine_of(art)->width) * scale_of(rung)), 1);
}

static SpriteArt art_on(const Figures *figures, int32_t art, int32_t face, Shade shade,
                        int32_t rung) {
    const bool is_scenery = art < HORDE_KIND_COUNT && horde_kind_at(art)->part == PART_SCENERY;
    const float farness =
        1 - clamp_unit(scale_of(rung) / figures->near_scale / (is_scenery ? 0.62F : 0.36F));
    const SDL_Color haze =
        shade == SHADE_HAZY ? faded(figures->haze, 0.85F * farness * farness) : (SDL_Color){0};
    const char *name = face > 0                 ? figurine_of(art)->others[face - 1]
                       : art < HORDE_KIND_COUNT ? horde_kind_at(art)->kind.name
                                                : EXTRAS[art - HORDE_KIND_COUNT].name;
    return (SpriteArt){"horde", name, figurine_of(art)->frames, width_on(art, rung), .haze = haze};
}

void figures_begin(Figures *figures, Canvas *canvas, int32_t height, SDL_Color haze) {
    if (!figures->canvas || figures->resizes != canvas->resizes) {
        *figures = (Figures){canvas, canvas->resizes, road_on(canvas->frame, 0, height).near_scale,
                             .haze = haze};
    }
}

void figures_expect(Figures *figures, uint32_t kinds) {
    if (figures->are_expected) {
        return;
    }
    figures->are_expected = true;

    const int32_t furthest = rung_of(figures->near_scale * road_nearness(HORDE_VIEW_COLUMNS));
    for (int32_t rung = rung_of(figures->near_scale); rung >= furthest; rung--) {
        for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
            const bool is_shown = kinds >> kind & 1 && figurine_of(kind)->frames > 0;
            for (int32_t face = 0; is_shown && face < count_faces(kind); face++) {
                sprite_expect(figures->canvas, art_on(figures, kind, face, SHADE_HAZY,
                                                      rung_for(figures, kind, rung)));
            }
        }
    }
}

static const Sprite *sprite_on(Figures *figures, const Posed *posed, int32_t rung) {
    const Sprite **kept = &figures->rungs[posed->art][posed->face][posed->shade][rung];
    if (!*kept) {
        *kept = sprite_of_art(figures->canvas,
                              art_on(figures, posed->art, posed->face, (Shade)posed->shade, rung));
    }
    return *kept;
}

static void draw_sprite(const Figures *figures, const Posed *posed, const Sprite *sprite,
                        int32_t rung, uint8_t opacity) {
    const Figurine *figurine = figurine_of(posed->art);
    const Spot centre = spot_raised(posed->spot, tiles_of(figurine->height) / 2 - FOOT);
    const SDL_Color tint = {UINT8_MAX, UINT8_MAX, UINT8_MAX, opacity};

    if (is_stretched(posed->art)) {
        const float width = tiles_of(figurine->width) * centre.scale;
        sprite_draw_scaled(figures->canvas, sprite, posed->frame, (SDL_FPoint){centre.x, centre.y},
                           tint, width / (float)width_on(posed->art, rung));
    } else {
        sprite_draw(figures->canvas, sprite, posed->frame, spot_point(centre), tint);
    }
}

void figures_draw(Figures *figures, const Posed *posed) {
    const int32_t rung = rung_for(figures, posed->art, rung_of(posed->spot.scale));
    const Sprite *sprite = sprite_on(figures, posed, rung);
    draw_sprite(figures, posed, sprite, rung, posed->opacity);

    // A hit adds the figure's light to itself: twice for a small one, or it would be missed.
    SDL_Texture *texture = sprite->frames[posed->frame].texture;
    if (posed->is_hit && texture) {
        const bool is_large = figurine_of(posed->art)->height > TILES(2);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
        for (int32_t left = is_large ? 1 : 2; left > 0; left--) {
            draw_sprite(figures, posed, sprite, rung, is_large ? UINT8_MAX / 2 : UINT8_MAX);
        }
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    }
}
