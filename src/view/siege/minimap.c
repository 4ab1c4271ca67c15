// The whole field in a corner of the screen.
#include "view/siege/scene.h"

#include "base/memory.h"
#include "view/shapes.h"

#include <stdlib.h>
#include <string.h>

// In units.
static const SDL_FPoint LARGEST = {5.4F, 3.6F};
static const SDL_FPoint CORNER = {31.45F, 17.45F};
static const float ZOMBIE_MARK = 0.05F;
static const float SOLDIER_MARK = 0.075F;
static const float EXIT_MARK = 0.1F;
static const float NEST_MARK = 0.15F;
static const float ALARM_MARK = 0.175F;

// Of a larger horde, a sample of this size is shown.
enum { SHOWN_ZOMBIES = 40000 };

enum { FEW_ZOMBIES = 400, FAINT_SHARE = 89, REPAINT_TICKS = 4, BLINK_TICKS = 12 };

SDL_FRect minimap_box(const SiegeScene *scene) {
    const Vector size = scene->camera.size;
    const float scale = fminf(LARGEST.x / size.x, LARGEST.y / size.y);
    const SDL_FPoint side = {fmaxf(size.x * scale, 0.5F), fmaxf(size.y * scale, 0.5F)};
    return (SDL_FRect){CORNER.x - side.x, CORNER.y - side.y, side.x, side.y};
}

Vector minimap_place(const SiegeScene *scene, SDL_FPoint at) {
    const SDL_FRect box = minimap_box(scene);
    return (Vector){clamp_unit((at.x - box.x) / box.w) * scene->camera.size.x,
                    clamp_unit((at.y - box.y) / box.h) * scene->camera.size.y};
}

void minimap_free(Minimap *minimap) {
    easel_free(&minimap->easel);
    free(minimap->ground);
    *minimap = (Minimap){0};
}

static SDL_Point pixel_of(const SiegeScene *scene, Vector at) {
    const SDL_Surface *surface = scene->minimap.easel.surface;
    return (SDL_Point){(int32_t)floorf(at.x * (float)surface->w / scene->camera.size.x),
                       (int32_t)floorf(at.y * (float)surface->h / scene->camera.size.y)};
}

static void mark(const SiegeScene *scene, Vector at, float size, SDL_Color colour) {
    const int32_t side = max32(canvas_pixels(scene->canvas, size), 1);
    const SDL_Point pixel = pixel_of(scene, at);
    easel_fill(&scene->minimap.easel,
               (SDL_Rect){pixel.x - side / 2, pixel.y - side / 2, side, side}, colour);
}

// A few are each a mark. More are faint pixels, so that a crowd is as bright as it is thick.
static void mark_zombies(const SiegeScene *scene, const Crowd *horde) {
    const Easel *easel = &scene->minimap.easel;
    SDL_Color colours[FIRST_TROOP];
    for (int32_t kind = 0; kind < FIRST_TROOP; kind++) {
        colours[kind] = stamps_colour(kind, 0);
    }

    const int32_t every = horde->next_count / SHOWN_ZOMBIES + 1;
    for (int32_t body = 0; body < horde->next_count; body += every) {
        const uint32_t tag = horde->next.tags[body];
        const Vector at = crowd_position(&horde->next, body);
        if (tag == CROWD_GONE) {
            continue;
        }
        if (horde->next_count < FEW_ZOMBIES) {
            mark(scene, at, ZOMBIE_MARK, colours[tag_kind(tag)]);
        } else {
            const SDL_Point place = pixel_of(scene, at);
            uint32_t *pixel = easel_row(easel, place.y) + place.x;
            *pixel = pixel_mixed(*pixel, colour_pack(colours[tag_kind(tag)]), FAINT_SHARE);
        }
    }
}

static void lay_ground(SiegeScene *scene, SDL_Rect area) {
    const Terrain *terrain = &siege_state(&scene->game->world)->terrain;
    const Look look = floor_look(&scene->game->world);
    Minimap *minimap = &scene->minimap;
    minimap_free(minimap);
    easel_begin(&minimap->easel, scene->canvas, area.w, area.h);
    minimap->ground = memory_new((size_t)area.w * (size_t)area.h, sizeof *minimap->ground);
    for (int32_t y = 0; y < area.h; y++) {
        for (int32_t x = 0; x < area.w; x++) {
            const int32_t tile = (2 * y + 1) * terrain->height / (2 * area.h) * terrain->width +
                                 (2 * x + 1) * terrain->width / (2 * area.w);
            minimap->ground[y * area.w + x] =
                colour_pack(terrain->words[tile] & TILE_ROCK ? look.eaves : RGB(0x090d1b));
        }
    }
}

static void paint(SiegeScene *scene) {
    const World *world = &scene->game->world;
    const SiegeState *state = world->state;
    const Easel *easel = &scene->minimap.easel;
    memcpy(easel->surface->pixels, scene->minimap.ground,
           (size_t)easel->surface->pitch * (size_t)easel->surface->h);

    mark_zombies(scene, &state->horde);
    for (int32_t i = 0; i < scene->exit_count; i++) {
        mark(scene, terrain_middle(&state->terrain, scene->exits[i]), EXIT_MARK, CYAN);
    }
    for (int32_t i = 0; i < objects_live(&world->objects, SIEGE_NEST); i++) {
        mark(scene, siege_building_at(world, SIEGE_NEST, i), NEST_MARK, RED);
    }
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Soldier *soldier = siege_soldier(world, troop);
        const bool alarmed =
            soldier->bitten_age < SECONDS(1) && state->siege.clock / BLINK_TICKS % 2;
        mark(scene, soldier->at, alarmed ? ALARM_MARK : SOLDIER_MARK,
             alarmed ? RED : stamps_colour(SIEGE_SOLDIER, 0));
    }
    scene->minimap.clock = state->siege.clock;
}

void minimap_draw(SiegeScene *scene) {
    Canvas *canvas = scene->canvas;
    Minimap *minimap = &scene->minimap;
    const SDL_FRect box = minimap_box(scene);
    const SDL_Rect area = canvas_rect(canvas, box);
    if (area.w == 0 || area.h == 0) {
        return;
    }
    const bool resized = !minimap->ground || minimap->easel.surface->w != area.w ||
                         minimap->easel.surface->h != area.h;
    if (resized) {
        lay_ground(scene, area);
    }
    if (resized || abs(siege_of(&scene->game->world)->clock - minimap->clock) >= REPAINT_TICKS) {
        paint(scene);
    }
    shape_rounded(
        canvas,
        canvas_rect(canvas, (SDL_FRect){box.x - 0.15F, box.y - 0.15F, box.w + 0.3F, box.h + 0.3F}),
        canvas_pixels(canvas, 0.2F), faded(INK, 0.82F));
    easel_show(&minimap->easel, canvas, area);

    const SDL_Point low = pixel_of(scene, camera_place(scene->camera.now, (SDL_FPoint){0, 0}));
    const SDL_Point high =
        pixel_of(scene, camera_place(scene->camera.now,
                                     (SDL_FPoint){FRAME_WIDTH_UNITS, FRAME_HEIGHT_UNITS}));
    SDL_Rect seen = {area.x + low.x, area.y + low.y, high.x - low.x + 1, high.y - low.y + 1};
    if (SDL_IntersectRect(&seen, &area, &seen)) {
        shape_outline(canvas, seen, max32(canvas_pixels(canvas, 0.03F), 1), faded(PAPER, 0.8F));
    }
}
