// The light that falls on the floor.
#include "view/siege/scene.h"

enum { FLASH_TICKS = 5, BLAST_LIGHT_TICKS = 30, LIGHT_LIMIT = 1024, LANTERN_LIMIT = 96 };

static const Light LANTERN = {0.036F, 0.026F, 0.008F};
static const Light FLASH = {0.6F, 0.45F, 0.16F};
static const Light BLAST = {5, 2.6F, 0.6F};
static const Light MENACE = {0.9F, 0.08F, 0.22F};
static const Light SONAR = {0.25F, 1.1F, 1.4F};

typedef struct {
    const Take *take;
    Light *lights;
    SDL_Point size;
    SDL_FPoint pitch;
    int32_t count;
} Grid;

static void shine(Grid *grid, Vector at, float tiles, Light light, float strength) {
    if (!take_shows(grid->take, at, tiles) || ++grid->count > LIGHT_LIMIT) {
        return;
    }
    const SDL_FPoint pixel = take_point(grid->take, at);
    const Vector centre = {pixel.x / grid->pitch.x - 0.5F, pixel.y / grid->pitch.y - 0.5F};
    const float radius = fmaxf(tiles * grid->take->scale / grid->pitch.x, 1.5F);
    const int32_t right = min32((int32_t)(centre.x + radius) + 1, grid->size.x);
    const int32_t bottom = min32((int32_t)(centre.y + radius) + 1, grid->size.y);
    for (int32_t y = max32((int32_t)(centre.y - radius), 0); y < bottom; y++) {
        for (int32_t x = max32((int32_t)(centre.x - radius), 0); x < right; x++) {
            const float near = clamp_unit(1 - square_between(centre, (Vector){(float)x, (float)y}) /
                                                  (radius * radius));
            const float share = strength * near * near * near;
            Light *cell = &grid->lights[y * grid->size.x + x];
            *cell = (Light){cell->red + light.red * share, cell->green + light.green * share,
                            cell->blue + light.blue * share};
        }
    }
}

static void shine_blasts(Grid *grid) {
    const SiegeScene *scene = grid->take->scene;
    for (int32_t back = 0; back < remains_kept(scene); back++) {
        const Remains *remains = remains_back(scene, back);
        const float age = (float)take_age(grid->take, remains->clock) / BLAST_LIGHT_TICKS;
        if (age >= 1) {
            return;
        }
        if (remains->event != EVENT_DEATH || remains->kind == SIEGE_NEST) {
            shine(grid, remains->at, 6, remains->event == EVENT_ESCAPE ? SONAR : BLAST,
                  (1 - age) * (1 - age));
        }
    }
}

// Among many soldiers, a few carry brighter lanterns for the rest.
static void shine_soldiers(Grid *grid) {
    const World *world = grid->take->world;
    const int32_t every = siege_soldiers(world) / LANTERN_LIMIT + 1;
    const float strength = (float)every * (1 + 8 / (float)max32(siege_soldiers(world), 2));
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Soldier *soldier = siege_soldier(world, troop);
        const Vector at = take_lagging(grid->take, soldier->before, soldier->at);
        if (soldier->turn / TURN_STRIDE % every == 0) {
            shine(grid, at, 11, LANTERN, strength);
        }
        const int32_t age = take_fired_age(grid->take, soldier);
        if (age < FLASH_TICKS && troop.kind != SIEGE_GRENADIER) {
            shine(grid, soldier->aim, 2, FLASH, 1 - (float)age / FLASH_TICKS);
        }
    }
}

static void shine_brutes(Grid *grid) {
    const Crowd *horde = &grid->take->state->horde;
    const SDL_Rect tiles = grid->take->tiles;
    const int32_t end = horde->rows[tiles.y + tiles.h].first;
    for (int32_t body = horde->rows[tiles.y].first; body < end; body++) {
        if (tag_kind(horde->next.tags[body]) == SIEGE_BRUTE) {
            shine(grid, crowd_position(&horde->next, body), 3.5F, MENACE, 0.7F);
        }
    }
}

void light_gather(const Take *take, Light *lights, SDL_Point size, SDL_FPoint pitch) {
    Grid grid = {take, lights, size, pitch, 0};
    const SiegeState *state = take->state;
    const float pulse = 0.85F + 0.15F * sinf((float)(state->siege.clock % 6283) * 0.08F);
    if (siege_is_pinging(&state->siege)) {
        shine(&grid, terrain_middle(&state->terrain, state->siege.ping_tile), 9, SONAR,
              pulse * (1 - (float)state->siege.ping_age / PING_TICKS));
    }
    shine_blasts(&grid);
    for (int32_t i = 0; i < objects_live(&take->world->objects, SIEGE_NEST); i++) {
        shine(&grid, siege_building_at(take->world, SIEGE_NEST, i), 6, MENACE, pulse);
    }
    shine_soldiers(&grid);
    if (objects_live(&take->world->objects, SIEGE_BRUTE) > 0) {
        shine_brutes(&grid);
    }
}
