// The bat on screen: it flaps to climb, glides to sink and tilts into its path.
#include "view/flight/scene.h"

#include "view/shapes.h"

enum { BEAT_FRAMES = 8, FRAME_GLIDE = 8, FRAME_HURT = 9, FRAME_COUNT = 10, WINCE_TICKS = 20 };

static const float WINGSPAN_TILES = 2.8F;
// The part of the beat at which the wings are level, and so can pass into a glide.
static const float WINGS_LEVEL = 0.25F;

static SpriteArt bat_art(float scale, SDL_Color haze) {
    return (SpriteArt){"flight", "bat", FRAME_COUNT, (int32_t)(WINGSPAN_TILES * scale),
                       .haze = haze};
}

const Sprite *hero_sprite(Canvas *canvas, float scale) {
    return sprite_of_art(canvas, bat_art(scale, (SDL_Color){0}));
}

void hero_reset(Scene *scene) {
    const Point at = flight_bat_centre(&scene->game->world);
    scene->hero = (Hero){.at = at, .before = at};
}

static void beat_wings(Hero *hero, float hertz, bool may_glide) {
    const float before = hero->beat;
    hero->gliding = may_glide && hero->gliding;
    if (!hero->gliding) {
        hero->beat += hertz / TICKS_PER_SECOND;
        hero->gliding = may_glide && before <= WINGS_LEVEL && hero->beat > WINGS_LEVEL;
        hero->beat -= floorf(hero->beat);
    }
}

static void follow_bat(Scene *scene) {
    Hero *hero = &scene->hero;
    const World *world = &scene->game->world;
    const Flight *flight = flight_of(world);
    const Point bat = flight_bat_centre(world);

    // Whatever the rules moved it by, beyond its speed and the wind's, is eased in.
    const Fixed moved = bat.y - (hero->at.y - hero->lag);
    const Fixed usual = (abs(flight->bat.velocity) + 2 +
                         abs(flight_state(world)->air.wind[flight->bat.y / STEPS_PER_TILE])) *
                        STEP;
    hero->lag = (hero->lag - (abs64(moved) > usual ? moved : 0)) * 2 / 3;
    hero->at = (Point){bat.x, bat.y + hero->lag};
    hero->velocity = (Point){hero->at.x - hero->before.x, hero->at.y - hero->before.y};

    hero->tilt = mix(hero->tilt, (float)flight->bat.velocity * 2.1F, 0.25F);
    beat_wings(hero, flight->climbing ? 5 : 3.2F, !flight->climbing);

    if (scene->clock % 3 == 0) {
        const SDL_Color colour = flight->combo > 0 ? GOLD : faded(VIOLET, 0.55F);
        particles_burst(
            &scene->particles, (Point){bat.x - TILES(0.4), hero->at.y + TILES(0.2)},
            (Burst){1, colour, 0.5F, flight->combo > 0 ? 0.1F : 0.07F, 0.7F, 0, {0, 0}});
    }
}

// A winner flies on out of the view, and a loser tumbles out of it.
static void play_ending(Scene *scene) {
    Hero *hero = &scene->hero;
    if (abs64(hero->at.x - scene->feel.camera) > 60 * TILE || hero->at.y > 40 * TILE) {
        return;
    }
    if (scene->game->world.result == RESULT_WON) {
        const Fixed middle = scene->game->world.level->height * TILE / 2;
        hero->velocity.x += TILES(0.004);
        hero->velocity.y = (hero->velocity.y * 9 + (middle - hero->at.y) / 40) / 10;
        hero->tilt *= 0.9F;
        beat_wings(hero, 5, false);
        particles_burst(&scene->particles, hero->at, (Burst){2, GOLD, 3, 0.11F, 1.1F, 2, {0, 0}});
    } else {
        hero->velocity.x = TILES(-0.03);
        hero->velocity.y += TILES(0.01);
        hero->tilt -= 9;
    }
    hero->at.x += hero->velocity.x;
    hero->at.y += hero->velocity.y;
}

void hero_tick(Scene *scene, bool stepped) {
    Hero *hero = &scene->hero;
    const World *world = &scene->game->world;
    hero->before = hero->at;
    if (stepped && feel_scroll(&scene->feel) != 0) {
        follow_bat(scene);
        if (world->result == RESULT_LOST) {
            hero->velocity.y = TILES(-0.2);
        }
    } else if (world->result != RESULT_RUNNING) {
        play_ending(scene);
    } else { // hovering, until the first press
        beat_wings(hero, 2.6F, false);
        hero->lag = fixed_of(0.08F * cosf(hero->beat * TAU));
        hero->at.y = flight_bat_centre(world).y + hero->lag;
    }
}

Point hero_position(const Frame *frame) {
    const Hero *hero = &frame->scene->hero;
    return (Point){hero->before.x + (Fixed)((float)(hero->at.x - hero->before.x) * frame->between),
                   hero->before.y + (Fixed)((float)(hero->at.y - hero->before.y) * frame->between)};
}

// Measured from the camera, so that the bat does not shiver against the world's grid of pixels.
static SDL_Point steady_point(const Lens *lens, Point at) {
    return (SDL_Point){lens->origin.x + lens_pixels(lens, at.x - lens->camera), lens_y(lens, at.y)};
}

static void draw_magnet_field(const Frame *frame, SDL_Point centre) {
    for (int32_t i = 0; i < 10; i++) {
        const float inward = frame_cycle(frame, 1.3F, (float)(i * 3 % 10) / 10);
        const float angle = (float)i / 10 * TAU + inward;
        const float radius = mix(3, 0.8F, inward * inward) * frame->lens->scale;
        const SDL_Point at = {centre.x + (int32_t)(cosf(angle) * radius),
                              centre.y + (int32_t)(sinf(angle) * radius)};
        shape_round(frame->canvas, ROUND_DISC, at, lens_pixels(frame->lens, TILES(0.07)),
                    faded(CYAN, sinf(inward * TAU / 2)));
    }
}

// It is always level with the bat, since nothing that a player does changes the scroll. It fades
// where it would blur the bat's outline.
void hero_draw_ghost(const Frame *frame) {
    const Point *path = frame->scene->ghost;
    const Point bat = hero_position(frame);
    int32_t after = 0;
    for (int32_t end = frame->scene->ghost_count; after < end;) {
        const int32_t middle = after + (end - after) / 2;
        if (path[middle].x <= bat.x) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    if (after == 0 || after == frame->scene->ghost_count ||
        frame->world->result != RESULT_RUNNING) {
        return;
    }

    const Lens *lens = frame->lens;
    const Point from = path[after - 1];
    const float slope = (float)(path[after].y - from.y) / (float)(path[after].x - from.x);
    const Fixed y = from.y + (Fixed)(slope * (float)(bat.x - from.x));
    const SpriteArt art = bat_art(lens->scale, faded(PAPER, 0.7F));
    sprite_draw_turned(frame->canvas, sprite_of_art(frame->canvas, art),
                       slope > 0 ? FRAME_GLIDE : (int32_t)(frame_cycle(frame, 5, 0) * BEAT_FRAMES),
                       steady_point(lens, (Point){bat.x, y}),
                       faded(WHITE, 0.38F * smooth(0.1F, 1.2F, tiles_of(abs64(y - bat.y)))),
                       SDL_clamp(slope, -1.2F, 1.2F) * 20);
}

void hero_draw(const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const Hero *hero = &frame->scene->hero;
    const Flight *flight = flight_of(frame->world);
    const Lens *lens = frame->lens;
    const SDL_Point centre = steady_point(lens, hero_position(frame));

    const float lit = flight->glow_ticks > 0 ? 1 : (float)flight->light / LIGHT_LIMIT;
    shape_round(canvas, ROUND_GLOW, centre, lens_pixels(lens, TILES(2.4)),
                mix_colours(RGB(0x3c4478), RGB(0xa87828), lit));
    if (flight->magnet_ticks > 0) {
        draw_magnet_field(frame, centre);
    }

    const bool playing = frame->world->result == RESULT_RUNNING;
    const bool wincing = frame->world->result == RESULT_LOST ||
                         (playing && flight->grace_ticks > GRACE_TICKS - WINCE_TICKS);
    const int32_t shown = wincing         ? FRAME_HURT
                          : hero->gliding ? FRAME_GLIDE
                                          : (int32_t)(hero->beat * BEAT_FRAMES) % BEAT_FRAMES;
    const float opacity = playing && flight->grace_ticks > 0
                              ? 0.65F + 0.3F * sinf(frame_cycle(frame, 3, 0) * TAU)
                              : 1;
    sprite_draw_turned(canvas, hero_sprite(canvas, lens->scale), shown, centre,
                       faded(WHITE, opacity), hero->tilt);

    if (flight->shield) {
        const SpriteArt bubble = {"flight", "bubble", 1, .width = lens_pixels(lens, TILES(2.6))};
        sprite_draw(canvas, sprite_of_art(canvas, bubble), 0, centre, WHITE);
    }
}
