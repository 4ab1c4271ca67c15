// What Horde sounds like.
#include "modes/horde/horde.h"
#include "view/sound/triggers.h"

static bool is_loss(const World *world, const Event *event) {
    (void)world;
    return event->detail < 0;
}

static const Trigger TRIGGERS[] = {
    {EVENT_KILL, HORDE_SOLDIER, .effect = EFFECT_SOLDIER_FALLS},
    {EVENT_KILL, HORDE_BRUTE, .effect = EFFECT_BRUTE_FALLS},
    {EVENT_KILL, HORDE_BOSS, .effect = EFFECT_COLLAPSE},
    {EVENT_KILL, ANY_KIND, .effect = EFFECT_SPLAT},
    {EVENT_STRIKE, ANY_KIND, .effect = EFFECT_STRIKE},
    {EVENT_PICK_UP, HORDE_RECRUIT, .effect = EFFECT_RECRUIT},
    {EVENT_PICK_UP, ANY_KIND, .effect = EFFECT_FIREPOWER},
    {EVENT_GATE, ANY_KIND, EFFECT_BAD_GATE, .fits = is_loss},
    {EVENT_GATE, ANY_KIND, .effect = EFFECT_GOOD_GATE},
    {EVENT_BURST, ANY_KIND, .effect = EFFECT_BLAST},
    {EVENT_WAVE, ANY_KIND, .effect = EFFECT_WAVE},
};

// A soldier who has just fired has the whole of a reload to wait.
static int32_t count_shots(const World *world, int32_t kind) {
    const int32_t reload_ticks = squad_reload_ticks(horde_of(world)->powers);
    int32_t count = 0;
    for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
        count += horde_objects(world, kind)[i].wait_ticks == reload_ticks;
    }
    return count;
}

static const Murmur MURMURS[] = {
    {EFFECT_SHOT, HORDE_SOLDIER, count_shots},
    {EFFECT_GROAN, HORDE_ZOMBIE, murmur_count_live},
};

const ModeSounds HORDE_SOUNDS = {
    .mode = &HORDE_MODE,
    .music = "horde",
    .triggers = TRIGGERS,
    .trigger_count = COUNT_OF(TRIGGERS),
    .murmurs = MURMURS,
    .murmur_count = COUNT_OF(MURMURS),
};
