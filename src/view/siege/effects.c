// What comes and goes: the fallen, shots, grenades, and the bat with its sonar.
#include "view/siege/scene.h"

enum {
    BODY_TICKS = SECONDS(4),
    STAIN_TICKS = SECONDS(25),
    BLAST_TICKS = 24,
    TRACER_TICKS = 5,
    ECHO_TICKS = 70,
    ECHOES = 3,
    SHOTGUN_STREAKS = 5,
};

static const float ANSWER_SECONDS = 0.6F;
static const float REFUSAL_SECONDS = 2.2F;

// The bat circles over its ping while that lasts, and otherwise over the soldiers.
static void fly_bat(SiegeScene *scene) {
    const SiegeState *state = scene->game->world.state;
    const bool pinging = siege_is_pinging(&state->siege);
    const Vector over = pinging ? terrain_middle(&state->terrain, state->siege.ping_tile)
                                : troops_centre(&scene->game->world);
    const float angle = TAU * (float)(state->siege.clock % SECONDS(6)) / SECONDS(6);
    const int32_t narrowest = min32(state->terrain.width, state->terrain.height);
    const float radius = fminf(pinging ? 2 : 6, (float)narrowest / 3);
    const float haste = pinging ? 0.12F : 0.03F;
    scene->bat_before = scene->bat;
    scene->bat = (Vector){mix(scene->bat.x, over.x + radius * cosf(angle), haste),
                          mix(scene->bat.y, over.y + radius * sinf(angle), haste)};
}

void effects_follow(SiegeScene *scene) {
    const World *world = &scene->game->world;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        const Vector at = {tiles_of(event->at.x) + 1, tiles_of(event->at.y) + 1};
        if (event->type == EVENT_ORDERED) {
            scene->answer =
                (Answer){REFUSAL_NONE, at, event->detail == ORDER_MOVE ? ANSWER_SECONDS : 0};
        } else if (event->type == EVENT_REFUSED) {
            scene->answer = (Answer){(Refusal)event->detail, at, REFUSAL_SECONDS};
        } else {
            const int64_t number = scene->remains_count++;
            scene->remains[number % REMAINS_LIMIT] =
                (Remains){(SiegeEvent)event->type, event->kind, siege_of(world)->clock, at,
                          scatter((uint32_t)number)};
        }
        if (event->type == EVENT_DEATH && siege_is_troop(event->kind)) {
            scene->alarm = 1;
        }
    }
    if (scene->clock != siege_of(world)->clock) {
        scene->clock = siege_of(world)->clock;
        fly_bat(scene);
    }
}

static void paint_fallen(const Take *take, const Remains *remains) {
    const uint32_t luck = remains->luck;
    const float age = (float)take_age(take, remains->clock);
    const float stain = 1 - smooth(0.6F * STAIN_TICKS, STAIN_TICKS, age);
    const int32_t facing = (int32_t)(luck % 8) * FACINGS / 8;
    if (take->scale < FIGURE_SCALE) {
        const SDL_FPoint at = take_point(take, remains->at);
        const int32_t side = (int32_t)take_stroke(take, 0.5F);
        easel_fill(take->easel,
                   (SDL_Rect){(int32_t)at.x - side / 2, (int32_t)at.y - side / 2, side, side},
                   faded(RGB(0x24402c), 0.6F * stain));
    } else if (remains->event == EVENT_BLAST || remains->kind == SIEGE_BARRICADE) {
        take_stamp(take, ART_DECAL, DECAL_SCORCH, facing, remains->at, stain);
    } else if (remains->kind == SIEGE_NEST) {
        take_stamp(take, SIEGE_NEST, SIEGE_NEST_KIND.frames - 1, 0, remains->at, stain);
    } else if (remains->kind >= FIRST_TROOP) {
        take_stamp(take, remains->kind, FRAME_FALLEN, facing, remains->at, 0.8F * stain);
    } else if (age < BODY_TICKS) {
        take_stamp(take, remains->kind, FRAME_FALLEN, facing, remains->at,
                   0.7F - 0.7F * smooth(0.3F * BODY_TICKS, BODY_TICKS, age));
    }
    if (take->scale >= FIGURE_SCALE && remains->kind < FIRST_TROOP && luck / 8 % 4 == 0) {
        take_stamp(take, ART_DECAL, DECAL_SPLAT + (int32_t)(luck / 32 % 2), facing, remains->at,
                   0.6F * stain);
    }
}

// The newest come first, and only as many as would cover the easel once or twice.
void effects_paint_remains(const Take *take) {
    const SiegeScene *scene = take->scene;
    int32_t room = take->tiles.w * take->tiles.h;
    for (int32_t back = 0; room > 0 && back < remains_kept(scene); back++) {
        const Remains *remains = remains_back(scene, back);
        if (take_age(take, remains->clock) < STAIN_TICKS && remains->event != EVENT_ESCAPE &&
            take_shows(take, remains->at, 1)) {
            paint_fallen(take, remains);
            room--;
        }
    }
}

// A streak that runs from the muzzle to the target, or a fan of them.
static void paint_shot(const Take *take, const Soldier *soldier, int32_t streaks) {
    const float age = ((float)take_fired_age(take, soldier) + 1 - take->lag) / TRACER_TICKS;
    const Vector way = {soldier->aim.x - soldier->at.x, soldier->aim.y - soldier->at.y};
    const float muzzle = fminf(0.6F / fmaxf(hypotf(way.x, way.y), 0.01F), 1);
    const float tail = mix(muzzle, 1, age * age);
    for (int32_t streak = 0; streak < streaks; streak++) {
        const float aside = 0.15F * ((float)streak - (float)(streaks - 1) / 2);
        const Vector end = {way.x - way.y * aside, way.y + way.x * aside};
        const Vector to = {soldier->at.x + end.x, soldier->at.y + end.y};
        if (terrain_sees(&take->state->terrain, soldier->at,
                         terrain_middle(&take->state->terrain, desk_tile(take->scene, to))) ||
            aside == 0) {
            easel_line(take->easel,
                       take_point(take, (Vector){soldier->at.x + end.x * tail,
                                                 soldier->at.y + end.y * tail}),
                       take_point(take, to), take_stroke(take, 0.05F),
                       faded(TRACER, 1.1F - 0.6F * age));
        }
    }
    easel_ring(take->easel, take_point(take, soldier->aim), take->scale * (0.1F + 0.25F * age),
               take_stroke(take, 0.12F * (1 - age)), faded(GOLD, 1.2F - age));
}

static void paint_grenades(const Take *take) {
    for (int32_t i = 0; i < objects_live(&take->world->objects, SIEGE_GRENADE); i++) {
        const Grenade *grenade = objects_state(&take->world->objects, SIEGE_GRENADE, i);
        const float flown = (float)grenade->age / GRENADE_TICKS;
        const float radius = take_stroke(take, 0.07F + 0.3F * flown * (1 - flown));
        const SDL_FPoint at = take_point(take, grenade_position(grenade, take->lag));
        easel_line(take->easel, take_point(take, grenade_position(grenade, take->lag + 3 * flown)),
                   at, radius, faded(GOLD, 0.4F));
        easel_ring(take->easel, at, radius / 2, radius, GOLD);
    }
}

void effects_paint_fire(const Take *take) {
    for (Troop troop = NO_TROOP; troop_next(take->world, &troop);) {
        const Soldier *soldier = siege_soldier(take->world, troop);
        if (take_fired_age(take, soldier) < TRACER_TICKS - 1 && troop.kind != SIEGE_GRENADIER &&
            take_shows(take, soldier->at, 16)) {
            paint_shot(take, soldier, troop.kind == SIEGE_SHOTGUNNER ? SHOTGUN_STREAKS : 1);
        }
    }
    if (take->scene->aftermath_ticks == 0) {
        paint_grenades(take);
    }

    const SiegeScene *scene = take->scene;
    for (int32_t back = remains_kept(scene) - 1; back >= 0; back--) {
        const Remains *remains = remains_back(scene, back);
        const int32_t age = take_age(take, remains->clock);
        if (age < BLAST_TICKS && (remains->event == EVENT_BLAST || remains->kind == SIEGE_NEST) &&
            take_shows(take, remains->at, 3)) {
            take_stamp(take, ART_BLAST, age * BLAST_FRAMES / BLAST_TICKS, 0, remains->at, 1);
        }
    }
}

void effects_paint_bat(const Take *take) {
    SiegeScene *scene = take->scene;
    const Siege *siege = &take->state->siege;
    for (int32_t echo = 0; siege_is_pinging(siege) && echo < ECHOES; echo++) {
        const int32_t age = siege->ping_age - echo * ECHO_TICKS / ECHOES;
        const float spread = (float)(max32(age, 0) % ECHO_TICKS) / ECHO_TICKS;
        easel_ring(take->easel,
                   take_point(take, terrain_middle(&take->state->terrain, siege->ping_tile)),
                   spread * fmaxf(14 * take->scale, 50), take_stroke(take, 0.1F) + 0.5F,
                   faded(CYAN, 1 - spread));
    }

    const Vector heading = {scene->bat.x - scene->bat_before.x, scene->bat.y - scene->bat_before.y};
    easel_stamp(take->easel,
                stamps_art(&scene->stamps, ART_BAT, siege->clock / 4 % BAT_FRAMES,
                           stamps_facing(heading), fmaxf(0.8F * take->figure_scale, 9)),
                take_point(take, take_lagging(take, scene->bat_before, scene->bat)), 0.92F);
}
