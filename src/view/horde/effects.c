// What only the eye needs: falling bodies, sparks, blasts, tracers, words that rise, and the bat.
#include "view/horde/scene.h"

#include "view/shapes.h"

#include <stdlib.h>

// A large squad's fire is a sheet long before every bullet is drawn.
enum { TRACER_LIMIT = 420 };

// In tiles.
static const float BULLET_HEIGHT = 1.0F;
static const float TRACER_LENGTH = 2.2F;

// Sparks live in the frame's units, and are as large and fast as their distance makes them.
static void spark(HordeScene *scene, Point at, float height, Burst burst) {
    const SDL_Rect frame = {0, 0, FRAME_WIDTH_UNITS, FRAME_HEIGHT_UNITS};
    const Road road = road_on(frame, scene->feel.camera, scene->game->world.level->height);
    const Spot spot = spot_raised(road_spot(&road, at), height);
    burst.speed *= spot.scale;
    burst.size *= spot.scale;
    burst.gravity *= spot.scale;
    particles_burst(&scene->sparks, (Point){fixed_of(spot.x), fixed_of(spot.y)}, burst);
}

static void pop(HordeScene *scene, Fixed y, SDL_Color colour, const char *words) {
    Pop *next = &scene->pops[scene->next_pop];
    scene->next_pop = (scene->next_pop + 1) % POP_LIMIT;
    *next = (Pop){.colour = colour, .y = y, .since = scene->clock};
    SDL_strlcpy(next->words, words, sizeof next->words);
}

static void show_kill(HordeScene *scene, const Event *event) {
    scene->bodies[scene->next_body] =
        (Body){event->at, scene->clock, event->kind, (uint32_t)event->detail};
    scene->next_body = (scene->next_body + 1) % BODY_LIMIT;

    if (event->kind == HORDE_SOLDIER) {
        scene->feel.flash = SDL_max(scene->feel.flash, 0.55F);
        spark(scene, event->at, 0.8F, (Burst){5, CYAN, 5, 0.08F, 0.4F, 14, {0, 0}});
    } else if (foes_are_large(event->kind)) {
        const bool is_boss = horde_kind_at(event->kind)->foe.is_boss;
        scene->feel.shake = SDL_max(scene->feel.shake, is_boss ? 1.4F : 0.6F);
        spark(scene, event->at, is_boss ? 3 : 1.4F,
              (Burst){is_boss ? 90 : 22,
                      is_boss ? GOLD : RED,
                      is_boss ? 22 : 11,
                      0.2F,
                      is_boss ? 1.4F : 0.7F,
                      14,
                      {0, 0}});
    } else {
        spark(scene, event->at, 0.9F, (Burst){2, ICHOR, 6, 0.11F, 0.35F, 16, {0, 0}});
    }
}

static void show_gain(HordeScene *scene, const Event *event) {
    static const char *const POWERS[POWER_COUNT] = {"Faster fire", "More damage", "Spread",
                                                    "Piercing"};
    const bool loses = event->detail < 0;
    if (event->kind == HORDE_FIREPOWER) {
        pop(scene, event->at.y, GOLD, POWERS[event->detail]);
    } else if (event->type == EVENT_PICK_UP && event->kind != HORDE_RECRUIT) {
        pop(scene, event->at.y, GOLD, horde_kind_at(event->kind)->kind.name);
    } else if (horde_soldiers(&scene->game->world) == SOLDIER_LIMIT) {
        pop(scene, event->at.y, CYAN, "Full squad");
    } else {
        scene->feel.count_pop = 1;
        pop(scene, event->at.y, loses ? RED : CYAN,
            phrase_print("%s%d", loses ? "−" : "+", abs(event->detail)).text);
    }
    spark(scene, event->at, 1,
          (Burst){
              event->type == EVENT_GATE ? 36 : 12, loses ? RED : CYAN, 10, 0.08F, 0.6F, 0, {0, 0}});
}

void effects_show(HordeScene *scene, const Event *event) {
    switch ((HordeEvent)event->type) {
    case EVENT_KILL:
        show_kill(scene, event);
        break;
    case EVENT_STRIKE:
        spark(scene, event->at, BULLET_HEIGHT, (Burst){1, TRACER, 7, 0.1F, 0.2F, 0, {0, 0}});
        break;
    case EVENT_PICK_UP:
    case EVENT_GATE:
        show_gain(scene, event);
        break;
    case EVENT_BURST:
        scene->feel.shake = SDL_max(scene->feel.shake, 0.8F);
        scene->blasts[scene->next_blast] =
            (Blast){event->at, SDL_max((float)event->detail / MILLI_ONE, 1.5F), scene->clock};
        scene->next_blast = (scene->next_blast + 1) % BLAST_LIMIT;
        spark(scene, event->at, 1, (Burst){30, EMBER, 16, 0.17F, 0.7F, 18, {0, 0}});
        break;
    case EVENT_WAVE:
        scene->wave_since = scene->clock;
        break;
    }
}

void effects_cast(const Take *take) {
    const HordeScene *scene = take->scene;
    for (const Body *body = scene->bodies; body < scene->bodies + BODY_LIMIT; body++) {
        // The large fall slowly.
        const int64_t age = (scene->clock - body->since) / (foes_are_large(body->kind) ? 2 : 1);
        if (age >= BODY_TICKS || body->at.x < take->road.camera - TILE) {
            continue;
        }
        const float knocked = body->kind == HORDE_SOLDIER ? 0 : 0.9F * smooth(-10, 14, (float)age);
        const Posed posed = {
            road_spot(&take->road, (Point){body->at.x + fixed_of(knocked), body->at.y}),
            (uint8_t)body->kind,
            (uint8_t)figures_face(body->kind, body->character),
            age < 7    ? FRAME_REELING
            : age < 15 ? FRAME_TOPPLING
                       : FRAME_LYING,
            .opacity = faded(WHITE, (float)(BODY_TICKS - age) / 20).a,
            .is_hit = age < 3,
        };
        cast_add(take, posed, -1, 0);
    }
}

void effects_draw_tracers(const Take *take) {
    const World *world = take->world;
    const int32_t live =
        world->result == RESULT_RUNNING ? objects_live(&world->objects, HORDE_BULLET) : 0;
    const uint32_t drawn = (uint32_t)(TRACER_LIMIT * 256 / max32(live, 1));
    SDL_Renderer *renderer = take->canvas->renderer;

    for (int32_t i = 0; i < live; i++) {
        const HordeObject *bullet = &horde_objects(world, HORDE_BULLET)[i];
        const float flown = (float)(RANGE_TILES - bullet->wait_ticks) - take->lag;
        if (flown < 2 || (horde_character(objects_placement(&world->objects, HORDE_BULLET, i)) &
                          0xff) >= drawn) {
            continue;
        }
        const SDL_FPoint at = {tiles_of(bullet->x) - take->lag,
                               tiles_of(bullet->y) + 0.13F - take->lag * tiles_of(bullet->step_y)};
        const float length = SDL_min(TRACER_LENGTH, flown - 1.5F);
        const Spot head = spot_raised(road_spot_at(&take->road, at.x, at.y), BULLET_HEIGHT);
        const Spot tail = spot_raised(
            road_spot_at(&take->road, at.x - length, at.y - length * tiles_of(bullet->step_y)),
            BULLET_HEIGHT);

        const SDL_Color colour =
            bullet->harm > 1 ? mix_colours(TRACER, EMBER, clamp_unit((float)bullet->harm / 6))
                             : TRACER;
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b,
                               faded(colour, (float)bullet->wait_ticks / 6).a);
        const int32_t lines = max32((int32_t)(head.scale * 0.07F + 0.5F), 1);
        for (int32_t line = 0; line < lines; line++) {
            SDL_RenderDrawLine(renderer, spot_point(head).x + line - lines / 2, spot_point(head).y,
                               spot_point(tail).x + (line - lines / 2) / 2, spot_point(tail).y);
        }
    }
}

static void draw_blasts(const Take *take) {
    for (const Blast *blast = take->scene->blasts; blast < take->scene->blasts + BLAST_LIMIT;
         blast++) {
        const float age = (float)(take->scene->clock - blast->since) / BLAST_TICKS;
        if (age < 1) {
            const Spot spot = spot_raised(road_spot(&take->road, blast->at), 0.8F);
            const int32_t radius = (int32_t)figures_snap(
                SDL_min(spot.scale * blast->tiles * 1.6F, (float)take->road.area.h / 3));
            shape_round(take->canvas, ROUND_GLOW, spot_point(spot), radius,
                        faded(mix_colours(WHITE, EMBER, clamp_unit(3 * age)), 1.5F * (1 - age)));
        }
    }
}

static void draw_guide(const Take *take) {
    HordeScene *scene = take->scene;
    const float across = mix(scene->guide_y, scene->guide_before, take->lag);
    const float beat = (float)(scene->clock % 24) / 24;
    Posed bat = {road_spot_at(&take->road, HORDE_SQUAD_COLUMN + 1, across), ART_BAT,
                 .frame = (uint8_t)(beat * BAT_FRAMES), .opacity = UINT8_MAX};
    const float over = 1.45F + 0.12F * tiles_of(squad_half_width(horde_soldiers(take->world)));
    bat.spot = spot_raised(bat.spot, over - 0.08F * cosf(beat * TAU));
    bat.spot.scale *= 0.52F;
    figures_draw(&scene->figures, &bat);
}

static void draw_pops(const Take *take) {
    const float size = (float)take->road.area.w / (float)take->canvas->frame.w;
    for (const Pop *next = take->scene->pops; next < take->scene->pops + POP_LIMIT; next++) {
        const float age = (float)(take->scene->clock - next->since) / POP_TICKS;
        if (age < 1) {
            const Spot spot = road_spot_at(&take->road, HORDE_SQUAD_COLUMN, tiles_of(next->y));
            signs_tag(take->canvas, spot_point(spot_raised(spot, 2.6F + 2 * sqrtf(age))),
                      0.7F * size, faded(next->colour, 3 * (1 - age)), next->words);
        }
    }
}

// A red glow at the bottom, where a zombie has got past the guns.
static void draw_breaches(const Take *take) {
    const World *world = take->world;
    const int32_t radius = take->road.area.h / 7;
    uint32_t rows = 0;
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT && !world->ghost; kind++) {
        for (int32_t i = 0;
             horde_kind_at(kind)->part == PART_FOE && i < objects_live(&world->objects, kind);
             i++) {
            const Point at = horde_map_position(world, kind, i);
            const HordeObject *foe = &horde_objects(world, kind)[i];
            const uint32_t row = UINT32_C(1) << at.y / TILE / 2 % 32;
            if (foe->phase == PHASE_ACTIVE && foe->wait_ticks == 0 &&
                at.x < world->camera + SQUAD_X && !(rows & row)) {
                rows |= row;
                shape_round(take->canvas, ROUND_GLOW,
                            spot_point(road_spot_at(&take->road, 0, tiles_of(at.y))), radius, RED);
            }
        }
    }
}

void effects_draw(const Take *take) {
    const SDL_Rect area = take->road.area;
    const Lens frame = lens_on(area, area.x, 0, FRAME_HEIGHT_UNITS);
    draw_blasts(take);
    particles_draw(&take->scene->sparks, take->canvas, &frame, 1 - take->lag);
    draw_breaches(take);
    draw_guide(take);
    draw_pops(take);
}
