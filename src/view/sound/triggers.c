#include "view/sound/triggers.h"

static const ModeSounds *const MODE_SOUNDS[] = {&FLIGHT_SOUNDS, &HORDE_SOUNDS, &SIEGE_SOUNDS};

static const ModeSounds *sounds_of(const Mode *mode) {
    int32_t found = 0;
    for (int32_t i = 0; i < COUNT_OF(MODE_SOUNDS); i++) {
        found = MODE_SOUNDS[i]->mode == mode ? i : found;
    }
    return MODE_SOUNDS[found];
}

const char *triggers_music(const Level *level) {
    const char *music = sounds_of(mode_of(level))->music;
    return music ? music : level->vocabulary->places[level->place];
}

static void gather_event(const World *world, const Event *event, Call calls[EFFECT_COUNT]) {
    const ModeSounds *sounds = sounds_of(world->mode);
    for (const Trigger *trigger = sounds->triggers;
         trigger < sounds->triggers + sounds->trigger_count; trigger++) {
        if (trigger->type == event->type &&
            (trigger->kind == ANY_KIND || trigger->kind == event->kind) &&
            (!trigger->fits || trigger->fits(world, event))) {
            calls[trigger->effect].count++;
            calls[trigger->effect].rung = trigger->rung ? trigger->rung(world) : 0;
            return;
        }
    }
}

void triggers_gather(const World *world, int32_t *clock, Call calls[EFFECT_COUNT]) {
    for (int32_t i = 0; i < world->event_count; i++) {
        gather_event(world, &world->events[i], calls);
    }

    const ModeSounds *sounds = sounds_of(world->mode);
    if (sounds->clock) {
        const int32_t before = *clock;
        *clock = sounds->clock(world);
        if (*clock == before || *clock == 0) {
            return;
        }
    }
    for (int32_t i = 0; i < sounds->murmur_count; i++) {
        const Murmur *murmur = &sounds->murmurs[i];
        calls[murmur->effect].count += murmur->count(world, murmur->kind);
    }
}
