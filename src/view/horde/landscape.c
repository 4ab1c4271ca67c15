// The look of each place: its sky, the ground with the road on it, and what lines the road for
// ever.
#include "view/horde/scene.h"

#include "base/memory.h"
#include "view/shapes.h"

// Something that comes every so many columns, on both sides.
typedef struct {
    int32_t kind;
    int32_t spacing;
    float out, scatter; // in tiles from the kerb; with no scatter, they stand in pairs
} Row;

typedef struct {
    const char *folder;
    uint32_t haze, ground_far, ground_near, road_far, road_near;
    uint8_t lamp; // which of its variants
    Row rows[4];
} Landscape;

// In the order of the mode's places.
static const Landscape LANDSCAPES[] = {
    {"places/city",
     0x93406e,
     0x3c2050,
     0x15112c,
     0x74406c,
     0x2c2850,
     0,
     {{HORDE_LAMP, 16, 1.1F, 0},
      {HORDE_RUIN, 15, 11, 7},
      {HORDE_WRECK, 29, 4, 2},
      {HORDE_SIGN, 47, 2.6F, 1}}},
    {"places/fields",
     0x2d6a64,
     0x173f40,
     0x0a1c22,
     0x35605f,
     0x232f45,
     2,
     {{HORDE_LAMP, 28, 1.1F, 0},
      {HORDE_TREE, 9, 5, 20},
      {HORDE_BALE, 13, 3, 9},
      {HORDE_SIGN, 61, 2.6F, 1}}},
    {"places/harbour",
     0x667694,
     0x34446a,
     0x121a32,
     0x606c90,
     0x262e50,
     1,
     {{HORDE_LAMP, 18, 1.1F, 0},
      {HORDE_CRATE, 8, 6, 16},
      {HORDE_WRECK, 37, 4, 2},
      {HORDE_SIGN, 53, 2.6F, 1}}},
};

enum { DASH_COLUMNS = 6, LAST_SEEN_BEHIND = 9 };

static const Landscape *landscape_of(const Level *level) {
    return &LANDSCAPES[level->place];
}

SDL_Color landscape_haze(const Level *level) {
    return RGB(landscape_of(level)->haze);
}

uint32_t landscape_kinds(const Level *level) {
    uint32_t kinds = 0;
    for (int32_t i = 0; i < COUNT_OF(LANDSCAPES[0].rows); i++) {
        kinds |= UINT32_C(1) << landscape_of(level)->rows[i].kind;
    }
    return kinds;
}

// How much of a pixel, `x` from the middle, lies within `edge` of it.
static float cover(float edge, float x) {
    return clamp_unit(edge - x + 0.5F);
}

static void paint_row(const Landscape *landscape, const Road *road, float nearness,
                      uint32_t *pixels) {
    const float depth = smooth(-0.25F, 0.85F, nearness);
    const float haze = 1 - smooth(-0.02F, 0.16F, nearness);
    const SDL_Color ground =
        mix_colours(RGB(landscape->ground_far), RGB(landscape->ground_near), depth);
    const SDL_Color tar = mix_colours(RGB(landscape->road_far), RGB(landscape->road_near), depth);
    const SDL_Color kerb = mix_colours(tar, PAPER, 0.13F);
    const SDL_Color gutter = mix_colours(tar, INK, 0.3F);

    const float scale = nearness * road->near_scale;
    const float side = road->half_width * scale;
    const int32_t width = road->area.w;
    SDL_Color colour = {0};
    for (int32_t x = 0; x < (width + 1) / 2; x++) {
        const float out = (float)(width - 1) / 2 - (float)x;
        const bool near_kerb = out < side + 0.6F * scale + 1 && out > side - 2;
        if (x == 0 || near_kerb) { // elsewhere it is as the pixel before
            colour = mix_colours(ground, kerb, cover(side + 0.6F * scale, out));
            colour = mix_colours(colour, gutter, cover(side + 0.15F * scale, out));
            colour = mix_colours(colour, tar, cover(side, out));
            colour = mix_colours(colour, RGB(landscape->haze), haze);
        }
        const float vignette = 0.4F * nearness * smooth(0.2F, 0.55F, out / (float)width);
        pixels[x] = pixels[width - 1 - x] = colour_pack(mix_colours(colour, INK, vignette));
    }
}

// Nothing on it moves, so it is painted once for each size of frame.
static void paint_ground(HordeScene *scene) {
    const Level *level = scene->game->world.level;
    const SDL_Rect frame = canvas_area(scene->canvas);
    const Road road = road_on(frame, 0, level->height);
    const int32_t rows = frame.h - (int32_t)road.horizon;

    uint32_t *pixels = memory_new((size_t)rows, (size_t)frame.w * sizeof *pixels);
    for (int32_t y = 0; y < rows; y++) {
        paint_row(landscape_of(level), &road, ((float)y + 0.5F) / (float)rows,
                  pixels + (ptrdiff_t)y * frame.w);
    }
    texture_free(scene->ground);
    scene->ground = texture_new(scene->canvas, frame.w, rows, SDL_BLENDMODE_NONE);
    SDL_UpdateTexture(scene->ground, NULL, pixels, frame.w * (int32_t)sizeof *pixels);
    scene->ground_width = frame.w;
    free(pixels);
}

// Paint on the road, as a box in tiles: along it from the view's edge, and across it.
static void draw_patch(const Take *take, SDL_FRect patch, SDL_Color colour) {
    static const int TRIANGLES[] = {0, 1, 2, 1, 3, 2};
    SDL_Vertex corners[4];
    for (int32_t i = 0; i < COUNT_OF(corners); i++) {
        const Spot spot = road_spot_at(&take->road, patch.x + (i < 2 ? 0 : patch.w),
                                       patch.y + (i % 2 ? patch.h : 0));
        corners[i] = (SDL_Vertex){.position = {spot.x, spot.y}, .color = colour};
    }
    SDL_RenderGeometry(take->canvas->renderer, NULL, corners, COUNT_OF(corners), TRIANGLES,
                       COUNT_OF(TRIANGLES));
}

static void draw_markings(const Take *take) {
    const Road *road = &take->road;
    const float width = 2 * road->half_width;
    const int64_t first = fixed_tile(road->camera) - DASH_COLUMNS;
    for (int64_t col = first; col < first + HORDE_VIEW_COLUMNS * 3 / 4; col++) {
        const float along = tiles_of(col * TILE - road->camera);
        const float clear = 1 - smooth(25, 66, along);
        if (col % DASH_COLUMNS == 0) {
            draw_patch(take, (SDL_FRect){along, width / 2 - 0.11F, 2.6F, 0.22F},
                       faded(RGB(0xf0d8b0), 0.3F * clear));
        }
        if (col % 3 == 0) {
            draw_patch(take, (SDL_FRect){along, -0.6F, 1.5F, 0.45F}, faded(INK, 0.22F * clear));
            draw_patch(take, (SDL_FRect){along, width + 0.15F, 1.5F, 0.45F},
                       faded(INK, 0.22F * clear));
        }
        const float length = mix(0.4F, 1.7F, hash_unit(hash_pair(col, 1)));
        const SDL_FRect wear = {along, hash_unit(hash_pair(col, 0)) * (width - length), 0.2F,
                                length};
        draw_patch(take, wear, faded(col % 2 ? INK : PAPER, (col % 2 ? 0.16F : 0.04F) * clear));
    }

    for (int32_t i = 0; i < objects_live(&take->world->objects, HORDE_WAVE); i++) {
        const float along =
            tiles_of(horde_map_position(take->world, HORDE_WAVE, i).x - road->camera);
        draw_patch(take, (SDL_FRect){along, 0, 0.35F, width},
                   faded(PAPER, 0.12F * (1 - smooth(40, 80, along))));
    }
}

void landscape_draw(const Take *take) {
    const SDL_Rect area = take->road.area;
    const int32_t horizon = (int32_t)take->road.horizon;
    const SpriteArt art = {landscape_of(take->world->level)->folder, "sky", 1, .width = area.w};
    const SpriteFrame *sky = &sprite_of_art(take->canvas, art)->frames[0];
    if (take->scene->ground_width != take->canvas->frame.w) {
        paint_ground(take->scene);
    }

    // Rounding may leave the sky a row or two short of the top.
    SDL_Renderer *renderer = take->canvas->renderer;
    const int32_t rows = min32(sky->box.h, horizon - area.y);
    shape_fill(take->canvas, (SDL_Rect){area.x, area.y, area.w, horizon - area.y - rows}, INK);
    if (sky->texture) {
        SDL_RenderCopy(renderer, sky->texture, &(SDL_Rect){0, sky->box.h - rows, area.w, rows},
                       &(SDL_Rect){area.x, horizon - rows, area.w, rows});
    }
    SDL_RenderCopy(renderer, take->scene->ground, NULL,
                   &(SDL_Rect){area.x, horizon, area.w, area.y + area.h - horizon});
    draw_markings(take);
}

static void cast_row(const Take *take, const Row *row, int32_t side) {
    const Road *road = &take->road;
    const int64_t first = floor_divide(fixed_tile(road->camera) - LAST_SEEN_BEHIND, row->spacing);
    for (int64_t nth = first;
         nth <= first + (HORDE_VIEW_COLUMNS + LAST_SEEN_BEHIND) / row->spacing + 1; nth++) {
        const uint64_t character = hash_pair(nth, 2 * row->kind + side);
        const float shift =
            row->scatter > 0 ? 0.7F * (float)row->spacing * hash_unit(character) : 0;
        const float along = tiles_of(nth * row->spacing * TILE - road->camera) + shift;
        const float out = row->out + row->scatter * hash_unit(hash_add(character, 1));
        if (along < HORDE_VIEW_COLUMNS && along > -LAST_SEEN_BEHIND) {
            const Posed posed = {
                road_spot_at(road, along, side ? 2 * road->half_width + out : -out),
                (uint8_t)row->kind,
                .frame = row->kind == HORDE_LAMP ? landscape_of(take->world->level)->lamp
                                                 : (uint8_t)(character % 3),
                .opacity = faded(WHITE, (along + LAST_SEEN_BEHIND) / 3).a,
            };
            cast_add(take, posed, -1, 0);
        }
    }
}

void landscape_cast(const Take *take) {
    for (int32_t i = 0; i < COUNT_OF(LANDSCAPES[0].rows); i++) {
        cast_row(take, &landscape_of(take->world->level)->rows[i], 0);
        cast_row(take, &landscape_of(take->world->level)->rows[i], 1);
    }
}
