// The rules of Horde: a squad slides across a road, firing up it, while zombies walk down.
//
// The outcome never depends on when the streamer spawned an object, nor on its place in its pool.
// So a foe does nothing until the muster line, at the view's far edge, has passed it; sums over
// foes are of whole numbers; and a choice between two objects goes by their placements.
#pragma once

#include "modes/horde/kinds.h"

enum {
    HORDE_VIEW_COLUMNS = 96,
    HORDE_SQUAD_COLUMN = 6,
    FIRST_RELOAD_TICKS = 36,
    RATE_LIMIT = 6,
    SPREAD_LIMIT = 2,
    PIERCE_LIMIT = 5,
    RANGE_TILES = 30,
    BULLET_LIMIT = SOLDIER_LIMIT * (SPREAD_LIMIT + 1) * 3, // three shots in the air at the top rate
    FLASH_TICKS = 5,
    ROCK_COLUMNS = 128, // more than the view holds, and a power of two
};

#define BULLET_STEP TILE                               // a tick, from the squad
#define SQUAD_X (HORDE_SQUAD_COLUMN * TILE + TILE / 2) // within the view
#define SQUAD_TOP_STEP TILES(0.26)                     // a tick, sideways
#define FIRING_LINE (SQUAD_X + RANGE_TILES * TILE)

enum { BUTTON_LEFT = 1 << 0, BUTTON_RIGHT = 1 << 1 };

// To a place across the road, in thousandths of a tile, until a button is pressed.
enum { ORDER_STEER = 1, NO_GOAL = -1 };

typedef enum {
    EVENT_KILL,    // of a foe or a soldier; the detail is its character
    EVENT_STRIKE,  // a bullet has stopped
    EVENT_PICK_UP, // the detail is the soldiers gained, or the power
    EVENT_GATE,    // the detail is the change in the squad
    EVENT_BURST,   // of a barrel; the detail is its blast
    EVENT_WAVE,
} HordeEvent;

typedef enum { ENDING_NONE, ENDING_BREACH, ENDING_EATEN } Ending;

// Made of int32_t alone, and hashed whole.
struct Horde {
    int32_t y, step_y, goal_y; // of the squad's middle
    int32_t powers[POWER_COUNT];
    int32_t soldier_health; // of those that gates add
    int32_t most_soldiers, eaten, kills, score;
    int32_t wave;
    int32_t toughness; // of foes as they are mustered, in thousandths
    int32_t ending, ended_by, ended_y;
    int32_t made; // soldiers and bullets so far
    int32_t clock;
};

typedef struct {
    Horde horde;
    int64_t rank;                // the next to be mustered: its position in half tiles
    int64_t rock_col;            // the first whose rock is not yet known
    uint32_t rock[ROCK_COLUMNS]; // bit n is row n
    Fixed passed_by; // the camera at which every foe that walked past a ghost is well out of sight

    // For one tick.
    Fixed scroll;
    Fixed origin;      // of the crowd's grid
    Fixed nearest_foe; // its edge, before it moved
    Fixed widest_foe;  // its radius
} HordeState;

extern const Mode HORDE_MODE;

static inline HordeState *horde_state(const World *world) {
    return world->state;
}

static inline Horde *horde_of(const World *world) {
    return &horde_state(world)->horde;
}

static inline const HordeKind *horde_kind_at(int32_t kind) {
    return horde_kind(HORDE_MODE.vocabulary.kinds[kind]);
}

static inline HordeObject *horde_objects(const World *world, int32_t kind) {
    return world->objects.pools[kind].fields[FIELD_STATE];
}

// How many of a kind are live, or 0 if it plays another part.
static inline int32_t horde_live(const World *world, int32_t kind, Part part) {
    return horde_kind_at(kind)->part == part ? objects_live(&world->objects, kind) : 0;
}

static inline const int32_t *horde_values(const World *world, int32_t kind, int32_t index) {
    return placement_thing(objects_placement(&world->objects, kind, index), world->level)->values;
}

// Of an object of the map, unless it is a foe that is still new.
static inline Point horde_map_position(const World *world, int32_t kind, int32_t index) {
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const HordeObject *object = &horde_objects(world, kind)[index];
    return (Point){placement->col * TILE + TILE / 2 + object->x,
                   placement->row * TILE + placement->rows * TILE / 2 + object->y};
}

static inline Point horde_squad_centre(const World *world) {
    return (Point){world->camera + SQUAD_X, horde_of(world)->y};
}

static inline int32_t horde_soldiers(const World *world) {
    return objects_live(&world->objects, HORDE_SOLDIER);
}

// Takes a soldier or a bullet from its pool, with the next serial number. POOL_NONE if refused.
int32_t horde_make(World *world, int32_t kind, Placement placement);

// What makes one object differ from the rest of its kind: a number that looks random.
uint32_t horde_character(const Placement *placement);

// A fixed order among the objects of a map.
bool horde_precedes(const Placement *first, const Placement *second);

// Adds a firepower pick-up's values to a set of powers. In kinds/squad.c.
void horde_arm(int32_t powers[POWER_COUNT], const int32_t *values);

// muster.c: brings the road's far end into play.

void muster_start(World *world);
void muster_advance(World *world);

// The rows of a column that hold rock, as far as the muster has come.
static inline uint32_t muster_rock(const World *world, int64_t col) {
    const HordeState *state = world->state;
    return col < state->rock_col ? state->rock[col & (ROCK_COLUMNS - 1)] : 0;
}

// The middle of the nearest row that is not in `rock`, or `y` if its own is not, or all are.
Fixed muster_nearest_gap(const World *world, uint32_t rock, Fixed y);

// foes.c: the zombies' walk.

// Empties the world's crowd, with room in it for every foe.
void foes_make_room(World *world);

// Puts the active foes in the world's crowd, and moves them.
void foes_walk(World *world);

// No foe moves further in a tick, along the road or across it, except as it keeps pace with the
// scroll.
#define FOE_TOP_STEP TILES(0.3)

// A foe as the crowd knows it. Small ones are looked for in its grid, and large ones in their
// pools.
typedef struct {
    int32_t kind, index;
} FoeName;

static inline FoeName foes_name_of(uint32_t tag) {
    return (FoeName){(int32_t)(tag % KIND_LIMIT), (int32_t)(tag / KIND_LIMIT)};
}

// Wider than a tile. Such a body stops any bullet.
static inline bool horde_is_bulky(int32_t kind) {
    return horde_kind_at(kind)->radius > TILE / 2;
}

static inline bool foes_are_large(int32_t kind) {
    return horde_kind_at(kind)->part == PART_FOE && horde_is_bulky(kind);
}

// The crowd's bodies in a row of the road that stood between two positions before they moved.
static inline Span foes_between(const World *world, int32_t row, Fixed from, Fixed to) {
    const Fixed origin = horde_state(world)->origin;
    return crowd_span(&world->crowd, row + 1, (int32_t)((from - origin) / TILE),
                      (int32_t)((to - origin) / TILE));
}

// squad.c

// Gives how many there was room for. `maker` is what they come from.
int32_t squad_enlist(World *world, const Placement *maker, int32_t count, int32_t health);
void squad_start(World *world, const Start *start);
void squad_carry_over(World *world, const World *before);
void squad_march(World *world, Command command);

// Across the road, if nothing hems it in.
Fixed squad_half_width(int32_t soldiers);

static inline int32_t squad_reload_ticks(const int32_t powers[POWER_COUNT]) {
    return FIRST_RELOAD_TICKS * 4 / (4 + powers[POWER_RATE]);
}

// bullets.c: fires the guns that are ready, and flies every bullet.

void bullets_fly(World *world);

// combat.c: bites, and what comes of all the harm done.

void combat_bite(World *world);

// Takes the dead off the road.
void combat_clear(World *world);

// rewards.c: gates, pick-ups and the marks of waves.

void rewards_meet(World *world);

// The index of the barrel that a pick-up is still inside, or POOL_NONE.
int32_t rewards_barrel_of(const World *world, const Placement *pickup);

static inline bool rewards_is_locked(const World *world, const Placement *pickup) {
    return rewards_barrel_of(world, pickup) != POOL_NONE;
}

// Sends what a burst barrel held to the squad.
void rewards_release(World *world, const Placement *barrel);

// Whether anything that could be taken is still to come.
bool rewards_lie_ahead(const World *world);
