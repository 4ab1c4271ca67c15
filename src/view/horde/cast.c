// Lists all that stands on the road or beside it, and draws it from the back.
#include "view/horde/scene.h"

#include "base/memory.h"
#include "view/shapes.h"

#include <stdlib.h>

// In tiles.
static const float MUZZLE_ASIDE = 0.13F;
static const float MUZZLE_HEIGHT = 1.26F;
static const float BULB_HEIGHT = 5.68F;

enum { MUZZLE_TICKS = 4, BADGE_TICKS = 40 };

void cast_add(const Take *take, Posed posed, int32_t kind, int32_t index) {
    HordeScene *scene = take->scene;
    const SDL_Rect area = take->road.area;
    const float reach = 5 * posed.spot.scale; // no figure is wider
    if (posed.opacity == 0 ||
        (kind != HORDE_GATE && (posed.spot.x + reach < (float)area.x ||
                                posed.spot.x - reach > (float)(area.x + area.w)))) {
        return;
    }
    if (scene->actor_count == scene->actor_room) {
        scene->actor_room = 2 * scene->actor_room + 1024;
        scene->actors = memory_resize(scene->actors, (size_t)scene->actor_room, sizeof(Actor));
    }
    posed.shade = (uint8_t)take->shade;
    scene->actors[scene->actor_count++] = (Actor){posed, (int16_t)kind, index};
}

// Those that have taken hold of a soldier, or won, keep moving when the game stands still.
static int32_t walk_frame(const HordeScene *scene, uint32_t character, int32_t ticks_a_frame) {
    return (int32_t)((scene->clock + (character & 0xff)) / ticks_a_frame % WALK_FRAMES);
}

// A pick-up with several powers shows each in turn.
static Power power_shown(const HordeScene *scene, const int32_t *values) {
    Power powers[POWER_COUNT] = {horde_chief_power(values)};
    int32_t count = 1;
    for (Power power = 0; power < POWER_COUNT; power++) {
        if (values[power] > 0 && power != powers[0]) {
            powers[count++] = power;
        }
    }
    return powers[scene->strides / BADGE_TICKS % count];
}

Posed cast_pose(const HordeScene *scene, int32_t kind, int32_t index) {
    const World *world = &scene->game->world;
    const HordeObject *object = &horde_objects(world, kind)[index];
    const uint32_t character = horde_character(objects_placement(&world->objects, kind, index));
    const int32_t *values = horde_values(world, kind, index);
    const HordeKind *described = horde_kind_at(kind);

    int32_t frame = (int32_t)(character % (uint32_t)max32(described->figurine.frames, 1));
    if (described->part == PART_FOE) {
        const int32_t ticks = values[FOE_PACE] > MILLI(3) ? 4 : foes_are_large(kind) ? 11 : 8;
        const bool lies = object->phase == PHASE_DONE && object->full_health == 0;
        frame = lies ? FRAME_LYING : walk_frame(scene, character, ticks);
    } else if (kind == HORDE_SOLDIER) {
        frame = (int32_t)((scene->strides + (character & 0xff)) / 6 % WALK_FRAMES);
    } else if (kind == HORDE_FIREPOWER) {
        frame = (int32_t)power_shown(scene, values);
    } else if (kind == HORDE_BARREL) {
        frame = min32((int32_t)(3 * (int64_t)object->harm / values[BARREL_HEALTH]), 2);
    } else if (described->part == PART_PICKUP) {
        frame = (int32_t)((scene->clock / 8 + frame) % described->figurine.frames);
    }

    // Under steady fire a thing would be bright all the time, so it flickers instead.
    const int64_t beat = (scene->clock + (character & 0xff)) % 10;
    const bool flashes = object->flash_ticks > 0 && beat < (described->radius < TILE / 2 ? 7 : 4);
    return (Posed){.art = (uint8_t)kind,
                   .face = (uint8_t)figures_face(kind, character),
                   .frame = (uint8_t)frame,
                   .opacity = UINT8_MAX,
                   .is_hit = flashes && scene->moving && scene->canvas->flash > 0};
}

// Where an object is in this frame, in tiles: along the road from the view's edge, and across it.
static SDL_FPoint locate(const Take *take, int32_t kind, int32_t index) {
    const World *world = take->world;
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const HordeObject *object = &horde_objects(world, kind)[index];
    const Fixed camera = stream_layer_camera(world->level, placement->layer, take->road.camera);
    const Point at = horde_position(world->level, placement, object, camera);
    SDL_FPoint point = {tiles_of(at.x - camera) - take->lag * tiles_of(object->step_x),
                        tiles_of(at.y) - take->lag * tiles_of(object->step_y)};

    if (horde_kind_at(kind)->part == PART_SCENERY) {
        const float clear = tiles_of(horde_kind_at(kind)->figurine.width) / 2; // of the road
        const float out =
            fmaxf((float)horde_values(world, kind, index)[ROADSIDE_OUT] / MILLI_ONE, clear);
        const bool left = 2 * placement->row < level_layer(world->level, placement->layer)->height;
        point.y = left ? -out : 2 * take->road.half_width + out;
    }
    return point;
}

static void cast_object(const Take *take, int32_t kind, int32_t index) {
    const SDL_FPoint at = locate(take, kind, index);
    if (at.x > HORDE_VIEW_COLUMNS || at.x < -0.5F) {
        return;
    }
    Posed posed = cast_pose(take->scene, kind, index);
    posed.spot = road_spot_at(&take->road, at.x, at.y);
    if (kind == HORDE_SOLDIER) { // a large squad is drawn smaller, so that it is more than helmets
        posed.spot.scale *= mix(1, 0.62F, smooth(-60, 260, (float)horde_soldiers(take->world)));
    } else if (at.x < 2 && take->world->result != RESULT_LOST) {
        posed.opacity =
            faded(WHITE, (at.x + 0.5F) / (horde_kind_at(kind)->part == PART_FOE ? 0.5F : 2.5F)).a;
    }

    // What a barrel holds rides on top of it, and a badge floats.
    if (horde_kind_at(kind)->part == PART_PICKUP) {
        const bool locked =
            rewards_is_locked(take->world, objects_placement(&take->world->objects, kind, index));
        const float bob = 0.45F + 0.12F * sinf((float)(take->scene->clock % 6283) * 0.09F);
        posed.spot = spot_raised(posed.spot, locked ? 1.85F : kind == HORDE_FIREPOWER ? bob : 0);
        posed.spot.nearness += 0.0001F;
    }
    cast_add(take, posed, kind, index);
}

static int compare_depth(const void *first, const void *second) {
    const Spot *a = &((const Actor *)first)->posed.spot;
    const Spot *b = &((const Actor *)second)->posed.spot;
    return a->nearness != b->nearness ? (a->nearness > b->nearness) - (a->nearness < b->nearness)
                                      : (a->x > b->x) - (a->x < b->x);
}

static void draw_glow(const Take *take, Spot spot, float height, float radius, SDL_Color colour) {
    const int32_t pixels = (int32_t)(figures_snap(spot.scale) * radius);
    sprite_draw(take->canvas, sprite_of_round(take->canvas, ROUND_GLOW, pixels, colour), 0,
                spot_point(spot_raised(spot, height)), WHITE);
}

static void draw_muzzle_flash(const Take *take, const Actor *soldier) {
    const int32_t since = squad_reload_ticks(horde_of(take->world)->powers) -
                          horde_objects(take->world, HORDE_SOLDIER)[soldier->index].wait_ticks;
    // It is negative for one who was reloading as the guns got faster.
    if (since >= 0 && since < MUZZLE_TICKS && take->scene->moving && !take->world->ghost) {
        Posed flash = {spot_raised(soldier->posed.spot, MUZZLE_HEIGHT), ART_FLASH,
                       .frame = (uint8_t)((soldier->index + since / 2) % 3), .opacity = UINT8_MAX};
        flash.spot.x += MUZZLE_ASIDE * flash.spot.scale;
        flash.spot.scale *= 0.6F;
        figures_draw(&take->scene->figures, &flash);
    }
}

static void draw_actor(const Take *take, const Actor *actor) {
    const Posed *posed = &actor->posed;
    if (actor->kind == HORDE_SOLDIER) {
        draw_muzzle_flash(take, actor);
    } else if (actor->kind >= 0 && horde_kind_at(actor->kind)->part == PART_PICKUP) {
        draw_glow(take, posed->spot, 0.7F, 1.7F, RGB(0x2a9cc0));
    }
    if (actor->kind != HORDE_GATE) {
        figures_draw(&take->scene->figures, posed);
    }
    if (posed->art == HORDE_LAMP) {
        draw_glow(take, posed->spot, BULB_HEIGHT, 2.4F, RGB(0xa87830));
    }
    if (actor->kind >= 0) {
        signs_draw(take, actor);
    }
}

void cast_draw(const Take *take) {
    HordeScene *scene = take->scene;
    scene->actor_count = 0;
    landscape_cast(take);
    effects_cast(take);
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        const bool seen = horde_kind_at(kind)->figurine.frames > 0 || kind == HORDE_GATE;
        for (int32_t i = 0; seen && i < objects_live(&take->world->objects, kind); i++) {
            cast_object(take, kind, i);
        }
    }
    qsort(scene->actors, (size_t)scene->actor_count, sizeof(Actor), compare_depth);

    // The tracers pass over all that is ahead of the squad, and behind its helmets.
    int32_t i = 0;
    for (; i < scene->actor_count && scene->actors[i].kind != HORDE_SOLDIER; i++) {
        draw_actor(take, &scene->actors[i]);
    }
    effects_draw_tracers(take);
    for (; i < scene->actor_count; i++) {
        draw_actor(take, &scene->actors[i]);
    }
}
