// Every siege kind, in the order that reports list them, and the description of one. Each lives in
// a file under kinds/, and has a line here.
#pragma once

#include "crowd/path.h"
#include "modes/world.h"

// A zombie's tag has two bits for its kind, so those come first and are at most three.
#define SIEGE_KINDS(KIND)                                                                          \
    KIND(ZOMBIE)                                                                                   \
    KIND(RUNNER)                                                                                   \
    KIND(BRUTE)                                                                                    \
    KIND(SOLDIER)                                                                                  \
    KIND(SHOTGUNNER)                                                                               \
    KIND(GRENADIER)                                                                                \
    KIND(GRENADE)                                                                                  \
    KIND(NEST)                                                                                     \
    KIND(BARRICADE)                                                                                \
    KIND(ROCK)                                                                                     \
    KIND(EXIT)

#define SIEGE_KIND_INDEX(name) SIEGE_##name,
enum { SIEGE_KINDS(SIEGE_KIND_INDEX) SIEGE_KIND_COUNT };

// Zombies are the kinds before the first of these, and soldiers those from there to the second.
enum { FIRST_TROOP = SIEGE_SOLDIER, TROOP_END = SIEGE_GRENADIER + 1 };

static inline bool siege_is_troop(int32_t kind) {
    return kind >= FIRST_TROOP && kind < TROOP_END;
}

// The properties that the rules read. A zombie and a soldier have the first three.
enum { UNIT_COUNT, UNIT_HEALTH, UNIT_PACE };
enum { NEST_WAVE, NEST_HEALTH, NEST_EVERY, NEST_RUNNERS };
enum { BARRICADE_HEALTH };

enum { ERRAND_LIMIT = 8, TROOP_LIMIT = 10000, NEST_LIMIT = 1000 };

// A nest sends no more while this many of its waves are on the map.
enum { NEST_WAVES_ALIVE = 8 };

// All that a pool keeps of a zombie. Its place is in the crowd.
typedef struct {
    int32_t health;
} Zombie;

// Where a group was sent, and this soldier's own tile there.
typedef struct {
    int32_t goal, post;
} Errand;

typedef struct {
    int32_t health, full_health;
    Vector at, before; // on the terrain: now, and a tick ago
    Vector post;       // where it stands when it has no errand
    Vector aim;        // at its last target
    int32_t selected, groups, braced;
    int32_t turn;                  // a number of its own, for life
    int32_t wait_ticks;            // until it next looks for a target
    int32_t aiming_ticks;          // left of facing its aim
    int32_t fired_age, bitten_age; // in ticks

    Errand errands[ERRAND_LIMIT];
    int32_t errand_count;
    Waypoints path; // for the first errand
    int32_t waypoint, wants_path;
    float nearest;         // that it has been to its waypoint
    int32_t stalled_ticks; // since then
} Soldier;

typedef struct {
    Vector from, to;
    int32_t age;
} Grenade;

// A nest or a barricade.
typedef struct {
    int32_t health, full_health;
    int32_t tile;

    // A nest's.
    int32_t wait_ticks; // until its next wave
    int32_t owed;       // zombies of the last that are still to come out
    int32_t sent;       // so far, which says when a runner is due
} Building;

typedef struct {
    float range; // in tiles
    int32_t reload_ticks, damage;
    void (*fire)(World *world, const Soldier *soldier, const Placement *placement, int32_t target);
} Weapon;

// The sprite is assets/siege/NAME.svg, a strip of square frames.
typedef struct {
    Kind kind;
    float size; // of a frame, in tiles
    int32_t frames;
    int32_t bite; // a zombie's
    Weapon weapon;
} SiegeKind;

#define SIEGE_KIND_DECLARATION(name) extern const SiegeKind SIEGE_##name##_KIND;
SIEGE_KINDS(SIEGE_KIND_DECLARATION)

#define UNIT_PROPERTIES(most, health, pace)                                                        \
    {                                                                                              \
        [UNIT_COUNT] = {"count", QUANTITY_WHOLE, 1,                                                \
                        1,       most,           "how many, on the nearest free ground"},          \
        [UNIT_HEALTH] =                                                                            \
            {"health", QUANTITY_WHOLE, health, 1, 1000000, "the damage that kills one"},           \
        [UNIT_PACE] = {"pace", QUANTITY_DECIMAL, MILLI(pace), 0, MILLI(12), "tiles a second"},     \
    }
