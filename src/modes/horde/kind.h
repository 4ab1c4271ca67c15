// The description of a horde kind: what it does on the road, and how it is drawn. Each lives in a
// file under kinds/ and has a line in kinds.h.
#pragma once

#include "modes/world.h"

typedef struct Horde Horde;

typedef enum {
    PART_SCENERY,
    PART_ROCK,
    PART_FOE,
    PART_PICKUP,
    PART_GATE,
    PART_BARREL,
    PART_WAVE,
    PART_SOLDIER,
    PART_BULLET,
} Part;

// The sprite is assets/horde/NAME.svg, a strip of frames. It stands upright on the road.
typedef struct {
    Fixed width, height; // of one frame
    int32_t frames;
    const char *others[2]; // files with more faces for the same kind
    bool is_lamp;
} Figurine;

typedef struct {
    int32_t bite_ticks; // between two bites
    int32_t points;
    bool is_boss; // keeps its distance for a fight, and steps over rock
} Foe;

typedef struct {
    Kind kind;
    Part part;
    Fixed radius;
    Figurine figurine;
    Foe foe;
    // Gives what the event is to say of it.
    int32_t (*collect)(World *world, const Placement *placement, const int32_t *values);
} HordeKind;

// The properties that the rules read, by part.
enum { FOE_COUNT, FOE_HEALTH, FOE_PACE };
enum { SQUAD_COUNT, SQUAD_HEALTH };
enum { GATE_ADD, GATE_TIMES, GATE_RISE, GATE_SHOTS };
enum { BARREL_HEALTH, BARREL_BLAST };
enum { WAVE_HARDER };
enum { ROADSIDE_OUT };

typedef enum { POWER_RATE, POWER_DAMAGE, POWER_SPREAD, POWER_PIERCE, POWER_COUNT } Power;

enum { SOLDIER_LIMIT = 500, HEALTH_LIMIT = 1000000, PACK_LIMIT = 100000 };

typedef enum {
    PHASE_NEW,     // as the pool gave it
    PHASE_WAITING, // a foe in its place in its pack, beyond the view
    PHASE_ACTIVE,  // a foe that walks, or a pick-up that flies to the squad
    PHASE_DONE,    // a foe that is out of the game, or a gate that has been passed
} HordePhase;

// What the rules keep for each object.
typedef struct {
    // From the middle of its tile. For a soldier or a bullet, from the view's left and the road's.
    int32_t x, y;
    int32_t step_x, step_y; // of which this much in the last tick
    int32_t phase;
    int32_t health, full_health; // a bullet's is the foes that it can still strike
    int32_t harm;                // that a barrel or a gate has taken, or that a bullet does
    int32_t wait_ticks;          // until it next bites or fires
    int32_t flash_ticks;         // left of the flash of a hit
} HordeObject;

static inline const HordeKind *horde_kind(const Kind *kind) {
    return (const HordeKind *)(const void *)kind;
}

// Where a member of a pack stands before it walks, from the middle of its tile.
Point horde_pack_offset(const Level *level, const Placement *placement);

// `object` may be NULL for one that nothing has touched.
Point horde_position(const Level *level, const Placement *placement, const HordeObject *object,
                     Fixed camera);

Extent horde_extent(const Level *level, const Placement *placement, const void *state,
                    Fixed camera);
Reach horde_reach(const Kind *kind, const int32_t *values);

// What a gate does to a squad: first times, in thousandths, then plus.
typedef struct {
    Milli times;
    int32_t add;
} Offer;

Offer horde_gate_offer(const int32_t *values, const HordeObject *gate);
int32_t horde_offer_apply(Offer offer, int32_t soldiers);

// The power that a firepower pick-up is known by.
Power horde_chief_power(const int32_t *values);
