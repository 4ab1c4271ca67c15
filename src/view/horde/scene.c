// Follows a horde game tick by tick, and draws its layers in order.
#include "view/horde/scene.h"

#include "base/memory.h"
#include "view/shapes.h"

#include <stdlib.h>

// No effect lasts this long, so a zeroed one has long been over.
enum { FIRST_CLOCK = 1000 };

static float wanted_dark(const Game *game) {
    return (float)stream_player_column(&game->stream, game->world.camera)->settings.dark /
           MILLI_ONE;
}

static void jump(void *opaque) {
    HordeScene *scene = opaque;
    scene->clock += FIRST_CLOCK;
    scene->strides = scene->game->tick;
    scene->moving = false;
    scene->feel = feel_at_rest(scene->game->world.camera);
    scene->guide_y = scene->guide_before = tiles_of(horde_of(&scene->game->world)->y);
    scene->dark = wanted_dark(scene->game);
    scene->sparks = (Particles){0};
}

static void *create(const Game *game, Canvas *canvas) {
    const Level *level = game->world.level;
    HordeScene *scene = memory_new(1, sizeof *scene);
    scene->game = game;
    scene->canvas = canvas;
    scene->waves = reader_count_prizes(level, game->stream.dice.seed);
    scene->from_col = setup_start(&game->setup, level).col;

    scene->kinds = landscape_kinds(level) | UINT32_C(1) << HORDE_SOLDIER;
    for (int32_t thing = legend_next_used(&level->legend, -1); thing >= 0;
         thing = legend_next_used(&level->legend, thing)) {
        scene->kinds |= UINT32_C(1) << level->legend.things[thing].kind;
    }
    jump(scene);
    return scene;
}

static void destroy(void *opaque) {
    HordeScene *scene = opaque;
    texture_free(scene->ground);
    free(scene->actors);
    free(scene);
}

// The bat flies towards where the squad is going, and so leads it, but never leaves it.
static void follow_guide(HordeScene *scene) {
    const World *world = &scene->game->world;
    const Horde *horde = horde_of(world);
    const Fixed goal =
        horde->goal_y == NO_GOAL ? horde->y + 6 * (Fixed)horde->step_y : horde->goal_y;
    const Fixed lead = squad_half_width(horde_soldiers(world)) + TILE / 2;
    const float over = tiles_of(max64(min64(goal, horde->y + lead), horde->y - lead));
    scene->guide_before = scene->guide_y;
    scene->guide_y =
        mix(scene->guide_y, SDL_clamp(over, 0.5F, (float)world->level->height - 0.5F), 0.3F);
}

static void tick(void *opaque, bool stepped) {
    HordeScene *scene = opaque;
    const World *world = &scene->game->world;
    scene->clock++;
    scene->strides += stepped;
    scene->moving = stepped;
    feel_tick(&scene->feel, world->camera);
    scene->dark = mix(scene->dark, wanted_dark(scene->game), 0.03F);

    follow_guide(scene);
    particles_tick(&scene->sparks);
    for (int32_t i = 0; stepped && i < world->event_count; i++) {
        effects_show(scene, &world->events[i]);
    }
}

static Fixed camera(const void *scene, float between) {
    return feel_camera(&((const HordeScene *)scene)->feel, between);
}

// The dark closes in from the far end, and leaves the squad its own light.
static void draw_dark(const Take *take) {
    const Road *road = &take->road;
    const int32_t band = max32(road->area.h / 120, 1);
    for (int32_t y = 0; take->scene->dark > 0.01F && y < road->area.h; y += band) {
        const float nearness = ((float)y / (float)road->area.h - SKY_SHARE) / (1 - SKY_SHARE);
        const float depth = 0.9F * take->scene->dark * (1 - smooth(0.25F, 0.8F, nearness));
        if (depth > 0) {
            shape_fill(take->canvas, (SDL_Rect){road->area.x, road->area.y + y, road->area.w, band},
                       faded(INK, depth));
        }
    }
}

static void draw_view(void *opaque, SDL_Rect area, float between) {
    HordeScene *scene = opaque;
    const World *world = &scene->game->world;
    figures_begin(&scene->figures, scene->canvas, world->level->height,
                  landscape_haze(world->level));
    figures_expect(&scene->figures, scene->kinds);

    Take take = {scene,
                 scene->canvas,
                 world,
                 road_on(area, camera(scene, between), world->level->height),
                 scene->moving ? 1 - between : 0,
                 area.w == scene->canvas->frame.w ? SHADE_HAZY : SHADE_CLEAR};
    landscape_draw(&take);
    signs_draw_blast_rings(&take);

    // Only what stands on the ground shakes, so no edge of the frame is left bare.
    take.road.area.y +=
        feel_jolt(&scene->feel, scene->canvas, scene->clock, 0.012F * (float)area.h);
    cast_draw(&take);
    take.road.area = area;
    draw_dark(&take);
    effects_draw(&take);
}

static Command point(const void *opaque, SDL_Point at) {
    const HordeScene *scene = opaque;
    const int32_t height = scene->game->world.level->height;
    const Road road = road_on(canvas_area(scene->canvas), 0, height);
    const Spot left = road_spot(&road, (Point){SQUAD_X, 0});
    const int32_t tenths = (int32_t)lroundf(((float)at.x - left.x) / left.scale * 10);
    return (Command){.order = ORDER_STEER,
                     .arguments = {clamp32(tenths, 0, 10 * height) * MILLI(0.1)}};
}

static Point player(const void *scene) {
    return horde_squad_centre(&((const HordeScene *)scene)->game->world);
}

static float pace(const void *scene) {
    (void)scene;
    return 1;
}

const ModeView HORDE_VIEW = {
    .mode = &HORDE_MODE,
    .title = "Horde",
    .hint = "Slide with {left} and {right}, or click to use the mouse",
    .lesser_hint = "Let no zombie past",
    .words_line = 2.3F,
    .clear_middle = 16,
    .ending_ticks = 50,
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .jump = jump,
    .camera = camera,
    .draw_world = plan_draw,
    .player = player,
    .draw_view = draw_view,
    .point = point,
    .xray = &XRAY_ROAD,
    .saying = words_of_column,
    .draw_hud = banner_draw,
    .draw_shapes = plan_draw_shapes,
    .kind_colour = plan_kind_colour,
    .pace = pace,
    .summary = banner_summary,
};
