// Follows a flight tick by tick, and draws its layers in order.
#include "view/flight/scene.h"

#include "base/memory.h"
#include "view/shapes.h"

#include <stdlib.h>

static const float SLOW_PACE = 0.6F;
#define DUST RGB(0x9fc4d6)
#define GRIT RGB(0xff9db0)

static void jump(void *opaque) {
    Scene *scene = opaque;
    scene->feel = feel_at_rest(scene->game->world.camera);
    scene->particles = (Particles){0};
    scene->rover_count = 0;
    scene->sonar_age = flight_of(&scene->game->world)->sonar_age;
    hero_reset(scene);
}

static void *create(const Game *game, Canvas *canvas) {
    Scene *scene = memory_new(1, sizeof *scene);
    scene->game = game;
    scene->canvas = canvas;
    scene->prizes = reader_count_prizes(game->world.level, game->stream.dice.seed);
    scene->from_col = setup_start(&game->setup, game->world.level).col;
    scene->pace = 1;
    jump(scene);
    return scene;
}

static void destroy(void *opaque) {
    Scene *scene = opaque;
    rock_free(scene->rock);
    texture_free(scene->gloom);
    free(scene);
}

static void show_event(Scene *scene, const Event *event) {
    Particles *particles = &scene->particles;
    const Point along = {feel_scroll(&scene->feel), 0};
    switch ((FlightEvent)event->type) {
    case EVENT_COLLECT:
        if (event->kind == FLIGHT_FIREFLY) {
            scene->feel.count_pop = 1;
            particles_burst(particles, event->at, (Burst){10, GOLD, 7, 0.09F, 0.5F, 0, along});
        } else {
            particles_burst(particles, event->at, (Burst){26, CYAN, 11, 0.11F, 0.7F, 0, along});
        }
        break;
    case EVENT_HURT:
        scene->feel.shake = scene->feel.flash = 1;
        particles_burst(particles, event->at, (Burst){18, RED, 13, 0.13F, 0.7F, 14, along});
        particles_burst(particles, event->at, (Burst){10, VIOLET, 8, 0.12F, 0.9F, 8, along});
        break;
    case EVENT_SHIELD_BREAK:
        scene->feel.shake = 0.6F;
        particles_burst(particles, event->at, (Burst){36, CYAN, 15, 0.12F, 0.6F, 6, along});
        break;
    case EVENT_SKIM:
        if (scene->clock % 2 == 0) {
            const Fixed side = flight_of(&scene->game->world)->climbing ? -1 : 1;
            particles_burst(particles, (Point){event->at.x, event->at.y + side * TILES(0.35)},
                            (Burst){1, DUST, 3, 0.08F, 0.45F, 0, {0, -side * TILES(0.03)}});
        }
        break;
    case EVENT_CHECKPOINT:
        particles_burst(particles, event->at, (Burst){40, CYAN, 12, 0.11F, 1, -3, {0, 0}});
        break;
    case EVENT_SONAR:
        break;
    }
}

// A hazard that works loose from the roof sheds grit, and goes in pieces when its pose does away
// with it.
static void show_crumbling(Scene *scene) {
    const World *world = &scene->game->world;
    for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT; kind++) {
        for (int32_t i = 0; flight_kind_at(kind)->pose && i < objects_live(&world->objects, kind);
             i++) {
            const Placement *placement = objects_placement(&world->objects, kind, i);
            const Stance now = flight_stance(world->level, placement, NULL, world->camera);
            const Stance before =
                flight_stance(world->level, placement, NULL, scene->feel.camera_before);
            if (now.kind->look.anchor == ANCHOR_ROOF && now.centre.x != before.centre.x) {
                particles_burst(&scene->particles, (Point){now.centre.x, now.centre.y + TILES(0.6)},
                                (Burst){1, GRIT, 1.5F, 0.08F, 0.8F, 22, {0, 0}});
            }
            if (now.gone && !before.gone) {
                particles_burst(&scene->particles, now.centre,
                                (Burst){16, RED, 8, 0.11F, 0.6F, 22, {0, TILES(-0.08)}});
            }
        }
    }
}

static void tick(void *opaque, bool stepped) {
    Scene *scene = opaque;
    const World *world = &scene->game->world;
    scene->clock++;
    const bool slow = flight_of(world)->slow_ticks > 0 && world->result == RESULT_RUNNING;
    scene->pace = mix(scene->pace, slow ? SLOW_PACE : 1, 0.08F);
    scene->sonar_age = stepped ? flight_of(world)->sonar_age : scene->sonar_age + 1;

    feel_tick(&scene->feel, world->camera);
    particles_tick(&scene->particles);
    for (int32_t i = 0; stepped && i < world->event_count; i++) {
        show_event(scene, &world->events[i]);
    }
    show_crumbling(scene);
    hero_tick(scene, stepped);
}

static Fixed camera(const void *scene, float between) {
    return feel_camera(&((const Scene *)scene)->feel, between);
}

static void draw_world(void *opaque, const Lens *steady, float between) {
    Scene *scene = opaque;
    Lens lens = *steady;
    // Up and down only: sideways would show what the window has not spawned.
    lens.origin.y += feel_jolt(&scene->feel, scene->canvas, scene->clock, 0.22F * lens.scale);
    const Frame frame = {
        scene, scene->canvas, &scene->game->world,
        &lens, between,       ((double)scene->clock + (double)between) / TICKS_PER_SECOND};

    if (scene->scale != lens.scale) {
        scene->scale = lens.scale;
        rock_free(scene->rock);
        scene->rock = rock_new(scene->canvas, frame.world->level->height, &lens,
                               place_rim(frame.world->level));
        things_expect(&frame);
    }

    place_draw(&frame);
    things_draw_backdrops(&frame, false);
    place_draw_dust(&frame);
    things_draw(&frame, DEPTH_SCENERY);
    beams_draw_finish(&frame);
    if (lens.still) {
        paths_draw(&frame);
    }
    things_draw(&frame, DEPTH_ROOTED);
    rock_draw(scene->rock, frame.world, &lens);
    things_draw(&frame, DEPTH_FREE);
    if (lens.still) {
        return;
    }
    things_draw_backdrops(&frame, true);
    gloom_draw(&frame);
    gloom_draw_sonar(&frame);
    particles_draw(&scene->particles, scene->canvas, &lens, between);
    hero_draw_ghost(&frame);
    hero_draw(&frame);
}

static SDL_Color kind_colour(int32_t kind) {
    const FlightKind *described = flight_kind_at(kind);
    switch (described->role) {
    case ROLE_ROCK:
        return STONE;
    case ROLE_HAZARD:
        return RED;
    case ROLE_NONE:
        return VIOLET;
    default:
        return described->kind.traits & KIND_PRIZE ? GOLD : CYAN;
    }
}

static void draw_shape(Canvas *canvas, const Lens *lens, Point centre, Shape shape,
                       SDL_Color colour) {
    for (Fixed end = shape.stretch > 0 ? -1 : 1; end <= 1; end++) {
        shape_round(canvas, ROUND_RING,
                    lens_point(lens, (Point){centre.x, centre.y + end * shape.stretch}),
                    lens_pixels(lens, shape.radius), colour);
    }
}

static void draw_shapes(void *opaque, const Lens *lens) {
    Scene *scene = opaque;
    const World *world = &scene->game->world;
    const Frame frame = {scene, scene->canvas, world, lens, .between = 1};
    for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
            const Placement *placement = objects_placement(&world->objects, kind, i);
            const Stance stance = things_stance(&frame, kind, i);
            SDL_Rect box = lens_tile(lens, placement->col, placement->row);
            if (stance.kind->role == ROLE_WIND) {
                box.w = lens_pixels(lens, stance.values[WIND_WIDTH] * TILE);
                box.h = lens_pixels(lens, placement->rows * TILE);
                shape_outline(scene->canvas, box, 1, faded(CYAN, 0.7F));
            } else if (stance.kind->role == ROLE_ROCK) {
                shape_outline(scene->canvas, box, 1, faded(MIST, 0.16F));
            } else if (stance.kind->shape.radius > 0 && !stance.gone) {
                draw_shape(scene->canvas, lens, stance.centre, stance.kind->shape, WHITE);
            }
        }
    }
    const Point bat = flight_bat_centre(world);
    draw_shape(scene->canvas, lens, bat, (Shape){.radius = BAT_PICKUP_RADIUS}, GOLD);
    draw_shape(scene->canvas, lens, bat, (Shape){.radius = BAT_HURT_RADIUS}, RED);
}

static float pace(const void *scene) {
    return ((const Scene *)scene)->pace;
}

static Point player(const void *scene) {
    return flight_bat_centre(&((const Scene *)scene)->game->world);
}

static void haunt(void *opaque, const Point *path, int32_t count) {
    Scene *scene = opaque;
    scene->ghost = path;
    scene->ghost_count = count;
}

const ModeView FLIGHT_VIEW = {
    .mode = &FLIGHT_MODE,
    .title = "Flight",
    .hint = "Hold {climb} to climb, let go to sink",
    .lesser_hint = "{sonar} sonar",
    .words_line = 16.9F,
    .clear_middle = 20,
    .ending_ticks = 14,
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .jump = jump,
    .camera = camera,
    .draw_world = draw_world,
    .player = player,
    .haunt = haunt,
    .xray = &XRAY_STRIP,
    .saying = words_of_column,
    .draw_hud = hud_draw,
    .draw_shapes = draw_shapes,
    .kind_colour = kind_colour,
    .pace = pace,
    .summary = hud_summary,
};
