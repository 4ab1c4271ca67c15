// The ground: patches, light and heat are worked out on a coarse grid and stretched over the easel,
// and then what is sharp is painted on that.
#include "view/siege/scene.h"

#include "base/memory.h"

#include <stdlib.h>

// The easel is this many of the grid's cells high.
enum { GRID_ROWS = 90 };

// Of the night, this much goes by before the sky begins to pale.
static const float FIRST_LIGHT = 0.72F;

Look floor_look(const World *world) {
    const Look looks[] = {
        {RGB(0x121a2d), RGB(0x1a2c40), RGB(0x3d4a70), RGB(0x29325a), RGB(0x46537d), RGB(0x8c9cd0),
         2},
        {RGB(0x0e1c22), RGB(0x183433), RGB(0x3b5560), RGB(0x273c4a), RGB(0x435e62), RGB(0x86b3b0),
         0},
        {RGB(0x19162a), RGB(0x2b2238), RGB(0x55466a), RGB(0x392f52), RGB(0x5c5073), RGB(0xb39ccc),
         4},
    };
    return looks[world->level->place];
}

static float lattice(int32_t x, int32_t y) {
    return (float)(scatter((uint32_t)x + (uint32_t)y * 7919U) & UINT8_MAX) / UINT8_MAX;
}

// From -0.5 to 0.5. Waves too short for the grid are left out.
static float noise(Vector at, float wavelength, float cell_tiles) {
    if (wavelength < 2.5F * cell_tiles) {
        return 0;
    }
    // Off the map, places may be negative.
    const Vector on = {at.x / wavelength + 4096, at.y / wavelength + 4096};
    const SDL_Point cell = {(int32_t)on.x, (int32_t)on.y};
    const Vector within = {smooth(0, 1, on.x - (float)cell.x), smooth(0, 1, on.y - (float)cell.y)};
    return mix(mix(lattice(cell.x, cell.y), lattice(cell.x + 1, cell.y), within.x),
               mix(lattice(cell.x, cell.y + 1), lattice(cell.x + 1, cell.y + 1), within.x),
               within.y) -
           0.5F;
}

// White heat to cold blue, in bands that run towards the source. Open ground that no heat reaches
// is striped.
static SDL_Color heat_colour(const Take *take, Vector at, SDL_Point cell, SDL_Color floor) {
    const Terrain *terrain = &take->state->terrain;
    const SDL_Color ramp[] = {RGB(0xf5d98a), RGB(0xe08a3c), RGB(0xa83a56),
                              RGB(0x56286e), RGB(0x1e2a5e), RGB(0x101a38)};
    const int32_t tile = desk_tile(take->scene, at);
    const uint32_t chill = take->state->heat.chills[tile];
    if (chill == HEAT_UNREACHED) {
        const bool striped = !(terrain->words[tile] & TILE_ROCK) && (cell.x + cell.y) % 4 < 2;
        return striped ? RGB(0x4b5568) : floor;
    }
    const float coldest = (float)(TILE_CHILL * (terrain->width + terrain->height)) * 0.6F;
    const float walk = (float)chill - SOLDIER_CHILL;
    const float along = sqrtf(clamp_unit(walk / coldest)) * ((float)COUNT_OF(ramp) - 1.001F);
    const float band = fmaxf(6 * TILE_CHILL, 56 * TILE_CHILL / take->scale);
    const float phase = (float)chill / band + (float)take->state->siege.clock / SECONDS(2);
    const SDL_Color colour =
        mix_colours(ramp[(int32_t)along], ramp[(int32_t)along + 1], along - floorf(along));
    return mix_colours(colour, floor, 0.25F + 0.22F * (phase - floorf(phase)));
}

static uint8_t lit(uint8_t channel, float light, float dimming) {
    return (uint8_t)SDL_min(((float)channel + 110 * light / (1 + light)) * dimming, UINT8_MAX);
}

static Look look_at_this_hour(const World *world) {
    const int32_t night = siege_night_ticks(world);
    const float dawn =
        night > 0 ? smooth(FIRST_LIGHT, 1, (float)siege_of(world)->clock / (float)night) : 0;
    Look look = floor_look(world);
    look.floor = mix_colours(look.floor, RGB(0x44344a), dawn);
    look.patches = mix_colours(look.patches, RGB(0x6a4a50), dawn);
    return look;
}

static void paint_grid(const Take *take) {
    SDL_Surface *surface = take->easel->surface;
    const int32_t cell = max32(surface->h / GRID_ROWS, 4);
    const SDL_Point size = {(surface->w + cell - 1) / cell, (surface->h + cell - 1) / cell};
    const SDL_FPoint pitch = {(float)surface->w / (float)size.x, (float)surface->h / (float)size.y};
    const float cell_tiles = pitch.x / take->scale;
    const Look look = look_at_this_hour(take->world);

    Easel *grid = &take->scene->floor;
    easel_begin(grid, take->scene->canvas, size.x, size.y);
    Light *lights = memory_new((size_t)size.x * (size_t)size.y, sizeof *lights);
    light_gather(take, lights, size, pitch);

    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++) {
            const Vector at = {(((float)x + 0.5F) * pitch.x - take->origin.x) / take->scale,
                               (((float)y + 0.5F) * pitch.y - take->origin.y) / take->scale};
            const float patch = 0.5F * noise(at, 70, cell_tiles) + noise(at, 11, cell_tiles) +
                                0.5F * noise(at, 2.3F, cell_tiles);
            SDL_Color colour = mix_colours(look.floor, look.patches, smooth(-0.25F, 0.45F, patch));
            colour = take->shows_heat ? heat_colour(take, at, (SDL_Point){x, y}, colour) : colour;

            const Vector out = {(float)x / (float)size.x - 0.5F, (float)y / (float)size.y - 0.5F};
            const float dimming = 1.08F - 0.7F * (out.x * out.x + out.y * out.y);
            const Light *light = &lights[y * size.x + x];
            easel_row(grid, y)[x] = colour_pack((SDL_Color){
                lit(colour.r, light->red, dimming), lit(colour.g, light->green, dimming),
                lit(colour.b, light->blue, dimming), UINT8_MAX});
        }
    }
    free(lights);
    SDL_SoftStretchLinear(grid->surface, NULL, surface, NULL);
}

// Slabs, with each row set off by half of one.
static void paint_paving(const Take *take, int32_t side) {
    const SDL_Rect tiles = take->tiles;
    const SDL_Color joint = faded(INK, 0.22F * smooth(FIGURE_SCALE, 2 * FIGURE_SCALE, take->scale));
    const int32_t width = (int32_t)take_stroke(take, 0.035F);
    for (int32_t y = tiles.y / side * side; y < tiles.y + tiles.h; y += side) {
        const SDL_Rect row = take_box(take, tiles.x, y, tiles.w, side);
        easel_fill(take->easel, (SDL_Rect){row.x, row.y, row.w, width}, joint);
        for (int32_t x = tiles.x / side * side + y / side % 2 * side / 2; x < tiles.x + tiles.w;
             x += side) {
            easel_fill(take->easel, (SDL_Rect){take_box(take, x, y, 1, 1).x, row.y, width, row.h},
                       joint);
        }
    }
}

static void paint_flow(const Take *take, Vector at, uint32_t word) {
    const Vector flow = terrain_flow(word);
    const SDL_FPoint tip = take_point(take, (Vector){at.x + 0.16F * flow.x, at.y + 0.16F * flow.y});
    for (int32_t side = -1; side <= 1; side += 2) {
        const Vector tail = {at.x - 0.14F * (flow.x + (float)side * flow.y),
                             at.y - 0.14F * (flow.y - (float)side * flow.x)};
        easel_line(take->easel, take_point(take, tail), tip, take_stroke(take, 0.04F),
                   faded(PAPER, 0.3F));
    }
}

static void paint_details(const Take *take) {
    const Terrain *terrain = &take->state->terrain;
    for (int32_t y = take->tiles.y; y < take->tiles.y + take->tiles.h; y++) {
        for (int32_t x = take->tiles.x; x < take->tiles.x + take->tiles.w; x++) {
            const int32_t tile = y * terrain->width + x;
            const uint32_t luck = scatter((uint32_t)x + (uint32_t)y * FIELD_LIMIT_TILES);
            if (terrain->words[tile] & TILE_ROCK) {
                continue;
            }
            if (take->shows_heat) {
                paint_flow(take, terrain_middle(terrain, tile), terrain->words[tile]);
            } else if (luck % 19 == 0) {
                take_stamp(take, ART_DECAL, (int32_t)(luck / 19 % DECAL_SPLAT), 0,
                           terrain_middle(terrain, tile), 1);
            }
        }
    }
}

void floor_paint(const Take *take) {
    paint_grid(take);
    if (take->scale < FIGURE_SCALE) {
        return;
    }
    const int32_t paving = floor_look(take->world).paving_tiles;
    if (paving > 0 && !take->shows_heat) {
        paint_paving(take, paving);
    }
    paint_details(take);
}
