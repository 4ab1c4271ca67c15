// Follows a siege tick by tick, and paints its layers in order.
#include "view/siege/scene.h"

#include "base/memory.h"
#include "view/modes.h"

#include <stdlib.h>

// A taller area is painted at half its size, or less, and stretched.
enum { TALLEST_EASEL = 1440 };

enum { SIZES_PER_DOUBLING = 8 };

// By then the last shot, blast and flash have died away.
enum { AFTERMATH_TICKS = SECONDS(1) };

// A battle opens on the whole map, and moves in on the soldiers once it has begun. With nobody at
// the desk, as in a replay, the camera then stays with them.
static void place_camera(SiegeScene *scene) {
    if (!scene->camera_placed && scene->clock > 0) {
        scene->camera_placed = true;
        camera_visit_soldiers(&scene->camera, &scene->game->world);
    }
    if (!scene->desk.attended) {
        camera_follow_soldiers(&scene->camera, &scene->game->world);
    }
}

static void jump(void *opaque) {
    SiegeScene *scene = opaque;
    const World *world = &scene->game->world;
    scene->moving = false;
    scene->clock = siege_of(world)->clock;
    scene->aftermath_ticks = 0;
    scene->remains_count = 0;
    scene->alarm = scene->answer.seconds = 0;
    scene->desk.frozen = false;
    scene->bat_before = troops_centre(world);
    scene->bat_before.y -= 4;
    scene->bat = (Vector){scene->bat_before.x + 0.01F, scene->bat_before.y};
    place_camera(scene);
}

static void *create(const Game *game, Canvas *canvas) {
    const World *world = &game->world;
    const Terrain *terrain = &siege_state(world)->terrain;
    SiegeScene *scene = memory_new(1, sizeof *scene);
    scene->game = game;
    scene->canvas = scene->stamps.canvas = canvas;
    scene->desk = desk_new();
    scene->relief = walls_survey(terrain, max32(world->level->field.scale, 2));
    for (int32_t tile = 0; (tile = ground_next_exit(world, tile)) > 0;) {
        *APPEND(scene->exits, scene->exit_count) = tile;
    }

    scene->camera = camera_over(terrain);
    jump(scene);
    scene->camera.now = scene->camera.goal;
    return scene;
}

static void destroy(void *opaque) {
    SiegeScene *scene = opaque;
    easel_free(&scene->easel);
    easel_free(&scene->floor);
    stamps_free(&scene->stamps);
    minimap_free(&scene->minimap);
    free(scene->relief);
    free(scene->exits);
    free(scene);
}

static void tick(void *opaque, bool stepped) {
    SiegeScene *scene = opaque;
    scene->moving = stepped;
    scene->alarm = SDL_max(scene->alarm - 0.04F, 0);
    if (stepped) {
        effects_follow(scene);
        place_camera(scene);
    } else if (scene->game->world.result != RESULT_RUNNING) {
        scene->aftermath_ticks = min32(scene->aftermath_ticks + 1, AFTERMATH_TICKS);
    }
}

// With a tile or two to spare, for what stands outside the view and reaches into it.
static SDL_Rect tiles_in_view(const Take *take) {
    const SDL_Surface *surface = take->easel->surface;
    const Terrain *terrain = &take->state->terrain;
    const Vector corner = {-take->origin.x / take->scale, -take->origin.y / take->scale};
    const int32_t left = clamp32((int32_t)corner.x - 1, 0, terrain->width);
    const int32_t top = clamp32((int32_t)corner.y - 1, 0, terrain->height);
    const int32_t right = (int32_t)(corner.x + (float)surface->w / take->scale) + 2;
    const int32_t bottom = (int32_t)(corner.y + (float)surface->h / take->scale) + 2;
    return (SDL_Rect){left, top, clamp32(right, left, terrain->width) - left,
                      clamp32(bottom, top, terrain->height) - top};
}

static Take paint(SiegeScene *scene, const Lens *lens, float between, bool shows_heat) {
    const SDL_Rect area = lens->area;
    const int32_t shrink = lens->still ? 1 : (area.h - 1) / TALLEST_EASEL + 1;
    easel_begin(&scene->easel, scene->canvas, max32(area.w / shrink, 1), max32(area.h / shrink, 1));

    const float scale = lens->scale / (float)shrink;
    const SDL_Point corner = lens_point(lens, (Point){0, 0});
    Take take = {
        .scene = scene,
        .world = &scene->game->world,
        .state = scene->game->world.state,
        .easel = &scene->easel,
        .scale = scale,
        .figure_scale = exp2f(roundf(log2f(scale) * SIZES_PER_DOUBLING) / SIZES_PER_DOUBLING),
        .origin = {(float)(corner.x - area.x) / (float)shrink - scale,
                   (float)(corner.y - area.y) / (float)shrink - scale},
        .lag = scene->moving ? 1 - between : 0,
        .shows_heat = shows_heat,
    };
    take.tiles = tiles_in_view(&take);
    scene->stamps.pixels_made = 0;

    floor_paint(&take);
    effects_paint_remains(&take);
    walls_paint(&take);
    units_paint_buildings(&take);
    marks_paint_routes(&take);
    units_paint_zombies(&take);
    units_paint_soldiers(&take);
    effects_paint_fire(&take);
    return take;
}

static void draw_world(void *opaque, const Lens *lens, float between) {
    SiegeScene *scene = opaque;
    easel_show(paint(scene, lens, between, false).easel, scene->canvas, lens->area);
}

static void draw_heat(void *opaque, const Lens *lens) {
    SiegeScene *scene = opaque;
    easel_show(paint(scene, lens, 1, true).easel, scene->canvas, lens->area);
}

static void draw_view(void *opaque, SDL_Rect area, float between) {
    SiegeScene *scene = opaque;
    const Lens lens = camera_lens(&scene->camera, area);
    const Take take = paint(scene, &lens, between, scene->desk.shows_heat);
    effects_paint_bat(&take);
    marks_paint_tool(&take);
    easel_show(take.easel, scene->canvas, area);
}

static SDL_Color kind_colour(int32_t kind) {
    return stamps_colour(kind, 0);
}

static float pace(const void *opaque) {
    const SiegeScene *scene = opaque;
    const bool running = scene->game->world.result == RESULT_RUNNING;
    return !running ? 1 : scene->desk.frozen ? 0 : ldexpf(1, scene->desk.speed);
}

const ModeView SIEGE_VIEW = {
    .mode = &SIEGE_MODE,
    .title = "Siege",
    .hint = "Drag to select, and right-click to move",
    .lesser_hint = "The wheel zooms",
    .words_line = 2.3F,
    .clear_middle = 16,
    .ending_ticks = 30,
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .jump = jump,
    .draw_world = draw_world,
    .draw_view = draw_view,
    .pointing = &DESK_POINTING,
    .xray = &XRAY_FIELD,
    .saying = words_of_field,
    .draw_hud = hud_draw_siege,
    .draw_shapes = draw_heat,
    .kind_colour = kind_colour,
    .pace = pace,
    .summary = hud_summarise_siege,
};
