#include "view/flight/rock.h"

#include "base/memory.h"
#include "view/flight/rock_brush.h"
#include "view/sprite.h"

#include <stdlib.h>
#include <string.h>

// One coat of a strip. It is painted when it is first drawn.
typedef struct {
    SDL_Texture *texture;
    bool is_painted;
    uint32_t bands; // as its painting's
} Film;

typedef struct {
    Surround surround; // that its films are of
    Film films[COAT_COUNT];
} Strip;

struct RockPainter {
    Canvas *canvas;
    RockBrush *brush;
    int32_t level_height;
    Strip *strips;
    int32_t strip_count;
    uint32_t *masks; // of the columns in view and their neighbours
};

RockPainter *rock_new(Canvas *canvas, int32_t height, const Lens *lens, SDL_Color rim) {
    RockPainter *painter = memory_new(1, sizeof *painter);
    painter->canvas = canvas;
    painter->brush = rock_brush_new(lens->scale, rim);
    painter->level_height = height;
    painter->strip_count = (int32_t)((float)lens->area.w / lens->scale) + 3;
    painter->strips = memory_new((size_t)painter->strip_count, sizeof *painter->strips);
    painter->masks = memory_new((size_t)painter->strip_count + CONTOUR_COLUMNS, sizeof(uint32_t));
    return painter;
}

void rock_free(RockPainter *painter) {
    if (!painter) {
        return;
    }
    for (Strip *strip = painter->strips; strip < painter->strips + painter->strip_count; strip++) {
        texture_free(strip->films[COAT_BODY].texture);
        texture_free(strip->films[COAT_OUTLINE].texture);
    }
    rock_brush_free(painter->brush);
    free(painter->strips);
    free(painter->masks);
    free(painter);
}

static const Film *film_of(RockPainter *painter, Strip *strip, Coat coat) {
    Film *film = &strip->films[coat];
    if (film->is_painted) {
        return film;
    }

    const Painting painting = rock_brush_paint(painter->brush, &strip->surround, coat);
    if (!film->texture) {
        film->texture =
            texture_new(painter->canvas, painting.width, painting.height, SDL_BLENDMODE_BLEND);
    }
    SDL_UpdateTexture(film->texture, NULL, painting.pixels,
                      painting.width * (int32_t)sizeof *painting.pixels);
    film->bands = painting.bands;
    film->is_painted = true;
    return film;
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
    const int32_t top = (int32_t)ceilf((float)first * lens->scale);
    const int32_t bottom = (int32_t)ceilf((float)(first + count) * lens->scale);
    const SDL_Rect from = {0, top, tile.w, bottom - top};
    const int32_t y =
        lens->origin.y + (int32_t)floorf(rock_top(painter->level_height) * lens->scale) + top;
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
        if (!strip->films[COAT_BODY].is_painted || strip->surround.col != col ||
            memcmp(strip->surround.rock, masks, sizeof strip->surround.rock) != 0) {
            strip->surround = (Surround){col, painter->level_height, {0}};
            memcpy(strip->surround.rock, masks, sizeof strip->surround.rock);
            strip->films[COAT_BODY].is_painted = strip->films[COAT_OUTLINE].is_painted = false;
        }

        const Film *body = film_of(painter, strip, COAT_BODY);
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
        for (int32_t band = 0; band < ROCK_BANDS; band++) {
            const Point centre = {col * TILE + TILE / 2,
                                  fixed_of(rock_top(painter->level_height) + (float)band + 0.5F)};
            const SDL_Color tint = faded(WHITE, brightness(context, centre));
            const Film *outline =
                tint.a > 0 ? film_of(painter, strip_of(painter, col), COAT_OUTLINE) : NULL;
            if (outline && outline->bands >> band & 1) {
                sprite_tint(outline->texture, tint);
                draw_bands(painter, lens, outline->texture, col, band, 1);
            }
        }
    }
}
