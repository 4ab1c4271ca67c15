// What a flight sounds like. Each place has its own firefly, in the key of its music.
#include "modes/flight/flight.h"
#include "view/sound/triggers.h"

#include <string.h>

// How far ahead of the bat a hazard gives itself away.
enum { WARNING_TILES = 12 };

static bool is_in(const World *world, const char *place) {
    return strcmp(triggers_music(world->level), place) == 0;
}

static bool is_in_wood(const World *world, const Event *event) {
    (void)event;
    return is_in(world, "wood");
}

static bool is_in_belfry(const World *world, const Event *event) {
    (void)event;
    return is_in(world, "belfry");
}

static int32_t combo(const World *world) {
    return max32(flight_of(world)->combo, 1);
}

static const Trigger TRIGGERS[] = {
    {EVENT_COLLECT, FLIGHT_FIREFLY, EFFECT_WOOD_FIREFLY, is_in_wood, combo},
    {EVENT_COLLECT, FLIGHT_FIREFLY, EFFECT_BELFRY_FIREFLY, is_in_belfry, combo},
    {EVENT_COLLECT, FLIGHT_FIREFLY, EFFECT_CAVE_FIREFLY, .rung = combo},
    {EVENT_COLLECT, FLIGHT_SHIELD, .effect = EFFECT_SHIELD},
    {EVENT_COLLECT, FLIGHT_MAGNET, .effect = EFFECT_MAGNET},
    {EVENT_COLLECT, FLIGHT_HEART, .effect = EFFECT_HEART},
    {EVENT_COLLECT, FLIGHT_SLOW, .effect = EFFECT_SLOW},
    {EVENT_COLLECT, ANY_KIND, .effect = EFFECT_POWER_UP},
    {EVENT_HURT, FLIGHT_ROCK, .effect = EFFECT_CRASH},
    {EVENT_HURT, ANY_KIND, .effect = EFFECT_HURT},
    {EVENT_SHIELD_BREAK, ANY_KIND, .effect = EFFECT_SHIELD_BREAK},
    {EVENT_SKIM, ANY_KIND, .effect = EFFECT_SKIM},
    {EVENT_SONAR, ANY_KIND, .effect = EFFECT_SONAR},
    {EVENT_CHECKPOINT, ANY_KIND, .effect = EFFECT_CHECKPOINT},
};

static int32_t count_wingbeats(const World *world, int32_t kind) {
    (void)kind;
    return flight_of(world)->climbing;
}

static int32_t count_nearing(const World *world, int32_t kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
        const int64_t col = objects_placement(&world->objects, kind, i)->col;
        count += col - world_player_col(world) == WARNING_TILES;
    }
    return count;
}

static const Murmur MURMURS[] = {
    {EFFECT_FLAP, ANY_KIND, count_wingbeats},
    {EFFECT_HOOT, FLIGHT_OWL, count_nearing},
    {EFFECT_SCREECH, FLIGHT_HUNTER, count_nearing},
    {EFFECT_CRACK, FLIGHT_STALACTITE, count_nearing},
};

const ModeSounds FLIGHT_SOUNDS = {
    .mode = &FLIGHT_MODE,
    .triggers = TRIGGERS,
    .trigger_count = COUNT_OF(TRIGGERS),
    .murmurs = MURMURS,
    .murmur_count = COUNT_OF(MURMURS),
};
