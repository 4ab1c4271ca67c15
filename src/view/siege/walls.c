// Rock, as roofs and walls seen from above, lit from the upper left. Beyond the map is darkness.
#include "view/siege/scene.h"

#include "base/memory.h"

typedef enum { RELIEF_OPEN, RELIEF_WALL, RELIEF_ROOF, RELIEF_EAVES } Relief;

// Pixels to a tile from which walls have edges and shadows.
static const float EDGED_SCALE = 2.5F;

// Marks the unbroken rock that begins at `first`, and gives its length.
static int32_t survey_run(const Terrain *terrain, uint8_t *relief, int32_t first, int32_t room,
                          int32_t step, int32_t thickest_wall) {
    int32_t length = 0;
    while (length < room && (terrain->words[first + length * step] & TILE_ROCK)) {
        length++;
    }
    for (int32_t i = 0; i < length; i++) {
        if (length <= thickest_wall) {
            relief[first + i * step] = RELIEF_WALL;
        } else if (step > 1) {
            relief[first + i * step] = 2 * i < length ? RELIEF_ROOF : RELIEF_EAVES;
        }
    }
    return length;
}

// What is thin either way is a wall, and so is a corner where two meet. The rest is a roof, with
// its ridge half-way down.
uint8_t *walls_survey(const Terrain *terrain, int32_t thickest_wall) {
    const int32_t width = terrain->width;
    uint8_t *relief = memory_new((size_t)terrain_tile_count(terrain), 1);
    for (int32_t y = 1; y < terrain->height - 1; y++) {
        for (int32_t x = 1; x < width - 1; x++) {
            if (relief[y * width + x] == RELIEF_OPEN) {
                survey_run(terrain, relief, y * width + x, terrain->height - 1 - y, width,
                           thickest_wall);
            }
        }
    }
    for (int32_t y = 1; y < terrain->height - 1; y++) {
        for (int32_t x = 1; x < width - 1; x++) {
            x += survey_run(terrain, relief, y * width + x, width - 1 - x, 1, thickest_wall);
        }
    }
    for (int32_t tile = width; tile < terrain_tile_count(terrain) - width; tile++) {
        const bool roofed = relief[tile - 1] > RELIEF_WALL || relief[tile + 1] > RELIEF_WALL;
        relief[tile] = relief[tile] > RELIEF_WALL && !roofed ? RELIEF_WALL : relief[tile];
    }
    return relief;
}

static bool is_open(const Take *take, int32_t tile, Way way) {
    return !(take->state->terrain.words[tile] >> (AROUND_ROCK + way) & 1);
}

static void paint_shadow(const Take *take, int32_t tile, SDL_Rect box) {
    const SDL_Color shadow = faded(INK, 0.5F);
    const int32_t depth = (int32_t)take_stroke(take, 0.38F);
    if (is_open(take, tile, WAY_RIGHT)) {
        const int32_t skipped = is_open(take, tile, WAY_UP) ? depth : 0;
        easel_fill(take->easel, (SDL_Rect){box.x + box.w, box.y + skipped, depth, box.h - skipped},
                   shadow);
    }
    if (is_open(take, tile, WAY_DOWN)) {
        const int32_t skipped = is_open(take, tile, WAY_LEFT) ? depth : 0;
        const int32_t corner =
            is_open(take, tile, WAY_RIGHT) && is_open(take, tile, WAY_DOWN_RIGHT) ? depth : 0;
        easel_fill(take->easel,
                   (SDL_Rect){box.x + skipped, box.y + box.h, box.w - skipped + corner, depth},
                   shadow);
    }
}

static void paint_edges(const Take *take, int32_t tile, SDL_Rect box, SDL_Color edge) {
    const int32_t width = (int32_t)take_stroke(take, 0.08F);
    const SDL_Rect sides[] = {
        [WAY_LEFT] = {box.x, box.y, width, box.h},
        [WAY_RIGHT] = {box.x + box.w - width, box.y, width, box.h},
        [WAY_UP] = {box.x, box.y, box.w, width},
        [WAY_DOWN] = {box.x, box.y + box.h - width, box.w, width},
    };
    for (Way way = 0; way <= WAY_DOWN; way++) {
        if (is_open(take, tile, way)) {
            easel_fill(take->easel, sides[way], faded(edge, way % 2 ? 0.55F : 0.95F));
        }
    }
}

// Two courses of slates or stones to a tile, and here and there something on the roof.
static void paint_courses(const Take *take, int32_t tile, SDL_Rect box) {
    const uint32_t luck = scatter((uint32_t)tile);
    const int32_t width = (int32_t)take_stroke(take, 0.03F);
    for (int32_t course = 0; course < 2; course++) {
        const SDL_Rect row = {box.x, box.y + course * box.h / 2, box.w, (box.h + course) / 2};
        const int32_t joint = course * box.w / 2;
        easel_fill(take->easel, (SDL_Rect){row.x, row.y, row.w, width}, faded(INK, 0.2F));
        easel_fill(take->easel, (SDL_Rect){row.x + joint, row.y, width, row.h}, faded(INK, 0.14F));
    }
    const uint32_t around = terrain_around(take->state->terrain.words[tile], AROUND_ROCK);
    if (luck % 23 == 0 && around == ALL_WAYS && take->scene->relief[tile] != RELIEF_WALL) {
        take_stamp(take, ART_ROOF, (int32_t)(luck / 23 % ROOF_FRAMES), 0,
                   terrain_middle(&take->state->terrain, tile), 1);
    }
}

static void paint_details(const Take *take, int32_t y, Span run, SDL_Color edge) {
    for (int32_t x = run.first; x < run.end; x++) {
        const int32_t tile = y * take->state->terrain.width + x;
        const SDL_Rect box = take_box(take, x, y, 1, 1);
        if (take->scale >= FIGURE_SCALE) {
            paint_courses(take, tile, box);
        }
        paint_edges(take, tile, box, edge);
        paint_shadow(take, tile, box);
    }
}

static void paint_beyond(const Take *take, SDL_Color edge) {
    const Terrain *terrain = &take->state->terrain;
    const SDL_Rect map = take_box(take, 1, 1, terrain->width - 2, terrain->height - 2);
    const SDL_Rect all = take->easel->surface->clip_rect;
    const SDL_Rect outside[] = {{0, 0, all.w, map.y},
                                {0, map.y + map.h, all.w, all.h - map.y - map.h},
                                {0, map.y, map.x, map.h},
                                {map.x + map.w, map.y, all.w - map.x - map.w, map.h}};
    const int32_t width = (int32_t)take_stroke(take, 0.12F);
    const SDL_Rect rim[] = {{map.x - width, map.y - width, map.w + 2 * width, width},
                            {map.x - width, map.y + map.h, map.w + 2 * width, width},
                            {map.x - width, map.y, width, map.h},
                            {map.x + map.w, map.y, width, map.h}};
    for (int32_t side = 0; side < COUNT_OF(outside); side++) {
        easel_fill(take->easel, outside[side], RGB(0x070a16));
    }
    for (int32_t side = 0; side < COUNT_OF(rim); side++) {
        easel_fill(take->easel, rim[side], faded(edge, 0.45F));
    }
}

// Where a tile is less than a pixel, one tile stands for each square of several.
void walls_paint(const Take *take) {
    const Look look = floor_look(take->world);
    const SDL_Color colours[] = {
        [RELIEF_WALL] = look.wall, [RELIEF_ROOF] = look.roof, [RELIEF_EAVES] = look.eaves};
    const int32_t stride = max32((int32_t)(1 / take->scale), 1);
    const SDL_Rect tiles = take->tiles;
    for (int32_t y = tiles.y / stride * stride; y < tiles.y + tiles.h; y += stride) {
        const uint8_t *row = take->scene->relief + (ptrdiff_t)y * take->state->terrain.width;
        for (int32_t x = tiles.x / stride * stride; x < tiles.x + tiles.w;) {
            const int32_t first = x;
            while (x < tiles.x + tiles.w && row[x] == row[first]) {
                x += stride;
            }
            if (row[first] == RELIEF_OPEN) {
                continue;
            }
            easel_fill(take->easel, take_box(take, first, y, x - first, stride),
                       colours[row[first]]);
            if (take->scale >= EDGED_SCALE) {
                paint_details(take, y, (Span){first, x}, look.edge);
            }
        }
    }
    paint_beyond(take, look.edge);
}
