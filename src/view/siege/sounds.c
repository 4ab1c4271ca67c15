// What Siege sounds like.
#include "modes/siege/siege.h"
#include "view/sound/triggers.h"

static bool is_troop(const World *world, const Event *event) {
    (void)world;
    return siege_is_troop(event->kind);
}

static bool is_move(const World *world, const Event *event) {
    (void)world;
    return event->detail == ORDER_MOVE;
}

static bool is_build(const World *world, const Event *event) {
    (void)world;
    return event->detail == ORDER_BUILD;
}

static bool is_ping(const World *world, const Event *event) {
    (void)world;
    return event->detail == ORDER_PING;
}

static const Trigger TRIGGERS[] = {
    {EVENT_DEATH, ANY_KIND, EFFECT_SOLDIER_FALLS, .fits = is_troop},
    {EVENT_DEATH, SIEGE_BRUTE, .effect = EFFECT_BRUTE_FALLS},
    {EVENT_DEATH, SIEGE_NEST, .effect = EFFECT_COLLAPSE},
    {EVENT_DEATH, SIEGE_BARRICADE, .effect = EFFECT_SPLINTER},
    {EVENT_DEATH, ANY_KIND, .effect = EFFECT_SPLAT},
    {EVENT_BLAST, ANY_KIND, .effect = EFFECT_BLAST},
    {EVENT_ESCAPE, ANY_KIND, .effect = EFFECT_ESCAPE},
    {EVENT_ORDERED, ANY_KIND, EFFECT_MARCH, .fits = is_move},
    {EVENT_ORDERED, ANY_KIND, EFFECT_BUILD, .fits = is_build},
    {EVENT_ORDERED, ANY_KIND, EFFECT_SONAR, .fits = is_ping},
    {EVENT_ORDERED, ANY_KIND, .effect = EFFECT_SELECT},
    {EVENT_REFUSED, ANY_KIND, .effect = EFFECT_REFUSE},
};

static int32_t count_shots(const World *world, int32_t kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
        count += siege_soldier(world, (Troop){kind, i})->fired_age == 0;
    }
    return count;
}

static int32_t count_bitten(const World *world, int32_t kind) {
    (void)kind;
    int32_t count = 0;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        count += siege_soldier(world, troop)->bitten_age == 0;
    }
    return count;
}

static const Murmur MURMURS[] = {
    {EFFECT_SHOT, SIEGE_SOLDIER, count_shots},
    {EFFECT_SHOTGUN, SIEGE_SHOTGUNNER, count_shots},
    {EFFECT_LOB, SIEGE_GRENADIER, count_shots},
    {EFFECT_BITE, ANY_KIND, count_bitten},
    {EFFECT_GROAN, SIEGE_ZOMBIE, murmur_count_live},
};

static int32_t read_clock(const World *world) {
    return siege_of(world)->clock;
}

const ModeSounds SIEGE_SOUNDS = {
    .mode = &SIEGE_MODE,
    .music = "siege",
    .triggers = TRIGGERS,
    .trigger_count = COUNT_OF(TRIGGERS),
    .murmurs = MURMURS,
    .murmur_count = COUNT_OF(MURMURS),
    .clock = read_clock,
};
