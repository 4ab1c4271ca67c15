// What a game sounds like, tick by tick. Each mode has its tables in view/MODE/sounds.c.
#pragma once

#include "modes/world.h"
#include "view/sound/voices.h"

enum { ANY_KIND = -1 };

// An event has the effect of the first trigger that fits it.
typedef struct {
    int32_t type, kind;
    Effect effect;
    bool (*fits)(const World *world, const Event *event); // NULL if type and kind are enough
    int32_t (*rung)(const World *world);                  // for an effect that climbs
} Trigger;

// Something that is too common to be an event, such as gunfire, and is read from the world.
typedef struct {
    Effect effect;
    int32_t kind;
    int32_t (*count)(const World *world, int32_t kind); // in this tick
} Murmur;

static inline int32_t murmur_count_live(const World *world, int32_t kind) {
    return objects_live(&world->objects, kind);
}

typedef struct {
    const Mode *mode;
    const char *music; // NULL if each place has its own, of the place's name
    const Trigger *triggers;
    int32_t trigger_count;
    const Murmur *murmurs;
    int32_t murmur_count;
    // For a mode in which a step may let no time pass, and so makes no murmur. Otherwise NULL.
    int32_t (*clock)(const World *world);
} ModeSounds;

extern const ModeSounds FLIGHT_SOUNDS, HORDE_SOUNDS, SIEGE_SOUNDS;

const char *triggers_music(const Level *level);

// Adds what the last step is to sound like to `calls`. `clock` is the caller's to keep between
// steps.
void triggers_gather(const World *world, int32_t *clock, Call calls[EFFECT_COUNT]);
