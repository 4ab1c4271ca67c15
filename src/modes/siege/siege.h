// The rules of Siege: soldiers under orders, against a crowd that climbs a heat map.
//
// Every unit is an object of a pool, which keeps its health and where it came from. A zombie's
// position is in the crowd, sorted by tile, under a tag that names its slot. Nothing depends on
// slots, so a pool's size changes no game.
//
// Positions here are the terrain's, which has a border of rock: a tile more than the map's each
// way.
#pragma once

#include "crowd/flood.h"
#include "crowd/heat.h"
#include "crowd/march.h"
#include "level/field.h"
#include "modes/siege/kinds.h"

enum {
    BITE_TICKS = 30,
    GRENADE_TICKS = 36,
    PING_TICKS = SECONDS(9),
    PING_RECHARGE_TICKS = SECONDS(22), // from the ping
    BUILD_REACH_TILES = 7,
    GROUP_LIMIT = 9,
    TURN_STRIDE = 7,  // between the turns of one soldier and the next
    AGE_LIMIT = 1000, // at which counts of ticks since something stop
};

// How much colder than a ping each source of heat is.
enum { GUNFIRE_CHILL = 36 * TILE_CHILL, SOLDIER_CHILL = 44 * TILE_CHILL };

#define GRENADE_RADIUS 2.0F

// A click that is this near a soldier, in tiles, selects it.
#define CLICK_REACH 0.8F

// A tick with this button takes its order, and lets no time pass.
enum { BUTTON_PAUSE = 1 << 0 };

typedef enum {
    ORDER_SELECT = 1, // those in a box, or else the one nearest to it
    ORDER_ALSO,       // the same, adding to the selection
    ORDER_ALL,
    ORDER_MOVE,
    ORDER_THEN, // a move, after those already given
    ORDER_HALT,
    ORDER_GROUP,
    ORDER_RECALL,
    ORDER_BUILD,
    ORDER_PING,
    ORDER_ALIKE, // selects all of the kind of the soldier at a place
} SiegeOrder;

typedef enum {
    EVENT_DEATH, // of any kind
    EVENT_BLAST,
    EVENT_ESCAPE,
    EVENT_ORDERED, // the detail is the order
    EVENT_REFUSED, // the detail is the refusal
} SiegeEvent;

typedef enum {
    REFUSAL_NONE,
    REFUSAL_NOBODY_SELECTED,
    REFUSAL_EMPTY_GROUP,
    REFUSAL_QUEUE_FULL,
    REFUSAL_NONE_LEFT,
    REFUSAL_TOO_FAR,
    REFUSAL_IN_THE_WAY,
    REFUSAL_RECHARGING,
} Refusal;

// Made of int32_t alone, and hashed whole.
typedef struct {
    int32_t clock; // ticks in which time has passed
    int32_t kills, fallen, escaped;
    int32_t barricades; // still to be built
    int32_t ping_tile, ping_age;
    int32_t has_exit;
    int32_t next_to_path; // the soldier whose turn it is
    int32_t made;
} Siege;

// One soldier's place in its pool.
typedef struct {
    int32_t kind, index;
} Troop;

// A soldier or a post, in the order of a formation.
typedef struct {
    float ahead, aside;
    int32_t which;
} Rank;

typedef struct {
    Siege siege;
    Terrain terrain;
    Heat heat;
    Paths paths;
    Crowd horde;
    int32_t horde_limit; // the most zombies that there can be

    // Room to work in, which holds nothing from one tick to the next.
    Crowd squad; // the soldiers, gathered afresh
    Flood flood;
    uint8_t *watched; // the squares of a march that a soldier is near
    int32_t *targets; // by the squad's bodies
    Rank *ranks;      // two for each soldier
    Workers *workers;
} SiegeState;

extern const Mode SIEGE_MODE;

// A tag: the pace, the gait, two bits of kind, then the slot. A soldier's kind counts from
// FIRST_TROOP.
enum { TAG_KIND_SHIFT = 21 };

_Static_assert(POOL_CAPACITY_LIMIT <= 1 << TAG_KIND_SHIFT, "a tag holds any slot");

static inline int32_t tag_kind(uint32_t tag) {
    return (int32_t)(tag >> TAG_KIND_SHIFT & 3);
}

static inline int32_t tag_slot(uint32_t tag) {
    return (int32_t)(tag & ((1 << TAG_KIND_SHIFT) - 1));
}

static inline SiegeState *siege_state(const World *world) {
    return world->state;
}

static inline Siege *siege_of(const World *world) {
    return &siege_state(world)->siege;
}

static inline const SiegeKind *siege_kind_at(int32_t kind) {
    return (const SiegeKind *)(const void *)SIEGE_MODE.vocabulary.kinds[kind];
}

static inline const int32_t *siege_values(const World *world, int32_t kind, int32_t index) {
    return placement_thing(objects_placement(&world->objects, kind, index), world->level)->values;
}

static inline Building *siege_buildings(const World *world, int32_t kind) {
    return world->objects.pools[kind].fields[FIELD_STATE];
}

static inline Vector siege_building_at(const World *world, int32_t kind, int32_t index) {
    return terrain_middle(&siege_state(world)->terrain, siege_buildings(world, kind)[index].tile);
}

// 0 for a map that has no dawn.
static inline int32_t siege_night_ticks(const World *world) {
    return SECONDS(world->level->field.dawn_seconds);
}

static inline bool siege_is_pinging(const Siege *siege) {
    return siege->ping_age < PING_TICKS;
}

static inline Soldier *siege_soldier(const World *world, Troop troop) {
    return (Soldier *)world->objects.pools[troop.kind].fields[FIELD_STATE] + troop.index;
}

// Goes through every soldier: for (Troop troop = NO_TROOP; troop_next(world, &troop);)
#define NO_TROOP ((Troop){FIRST_TROOP, -1})

static inline bool troop_next(const World *world, Troop *troop) {
    for (troop->index++; troop->kind < TROOP_END; *troop = (Troop){troop->kind + 1, 0}) {
        if (troop->index < objects_live(&world->objects, troop->kind)) {
            return true;
        }
    }
    return false;
}

static inline Troop troop_of_tag(const World *world, uint32_t tag) {
    const int32_t kind = FIRST_TROOP + tag_kind(tag);
    return (Troop){kind, pool_index_of_slot(&world->objects.pools[kind], tag_slot(tag))};
}

// Spreads what each soldier does once in so many ticks over those ticks.
static inline bool troop_has_turn(const World *world, Troop troop, int32_t ticks) {
    return siege_soldier(world, troop)->turn % ticks == siege_of(world)->clock % ticks;
}

// `lag` is a share of a tick to go back by.
static inline Vector grenade_position(const Grenade *grenade, float lag) {
    const float share = ((float)grenade->age - lag) / GRENADE_TICKS;
    return (Vector){grenade->from.x + (grenade->to.x - grenade->from.x) * share,
                    grenade->from.y + (grenade->to.y - grenade->from.y) * share};
}

// Of the kinds from `first` up to `end`.
int32_t siege_count(const World *world, int32_t first, int32_t end);

static inline int32_t siege_zombies(const World *world) {
    return siege_count(world, 0, FIRST_TROOP);
}

static inline int32_t siege_soldiers(const World *world) {
    return siege_count(world, FIRST_TROOP, TROOP_END);
}

// On the map, as reports and events give it.
static inline Point siege_point(Vector at) {
    return (Point){(Fixed)((double)at.x * TILE + 0.5) - TILE,
                   (Fixed)((double)at.y * TILE + 0.5) - TILE};
}

// An object that the rules make at a place, with the line of its maker, which may be NULL.
int32_t siege_make(World *world, int32_t kind, const Placement *maker, Vector at);

// The tag of a unit that has just been spawned.
uint32_t siege_tag(const World *world, int32_t kind, int32_t index);

// ground.c: the terrain that a level describes.

void ground_lay(Terrain *terrain, const Level *level, Dice dice);
void ground_check(Level *level, Problems *problems);
bool ground_is_exit(const World *world, int32_t tile);

// The first tile of a way out that comes after `tile`, or 0.
int32_t ground_next_exit(const World *world, int32_t tile);

// The places on a tile where a unit can start. The corner is its upper left.
enum { SITE_MIDDLE = 1 << 0, SITE_CORNER = 1 << 1, BOTH_SITES = SITE_MIDDLE | SITE_CORNER };
uint32_t ground_sites(uint32_t word);

static inline int32_t ground_tile_of(const Terrain *terrain, const Placement *placement) {
    return (placement->row + 1) * terrain->width + (int32_t)placement->col + 1;
}

// deploy.c

void deploy_units(World *world);

// Puts a zombie that has just been spawned on the map.
void deploy_zombie(World *world, int32_t kind, int32_t index, Vector at);

// orders.c

void orders_take(World *world, Command command);

// The nearest within so many tiles, or NO_TROOP.
Troop orders_soldier_at(const World *world, Vector at, float reach);

// Why a barricade could not be built on a tile of the terrain.
Refusal orders_may_build(const World *world, int32_t tile);

// formation.c

// Sends the selected soldiers to a tile, now or after their other errands.
Refusal formation_send(World *world, int32_t tile, bool later);

// troops.c: how soldiers walk.

void troops_gather(World *world);
void troops_walk(World *world);

int32_t troops_count_selected(const World *world);

// The middle of the selected soldiers, or else of all of them.
Vector troops_centre(const World *world);

// swarm.c: how zombies walk.

// Brings the heat map up to date at once.
void swarm_warm(World *world);
void swarm_walk(World *world);

// Whether any zombie's middle is within `reach` of a point, along both axes.
bool swarm_is_near(const World *world, Vector at, float reach);

// battle.c

// As a target, a nest is this less its index.
enum { FIRST_NEST_TARGET = -2 };

void battle_fight(World *world);

// `target` is a body of the horde, or a nest.
void battle_wound(World *world, int32_t target, int32_t damage);

// buildings.c

void buildings_raise(World *world, int32_t kind, int32_t index, int32_t tile);
void buildings_wear(World *world);
void buildings_breed(World *world);

// audit.c

void audit_locate(const World *world, int32_t kind, Point *centres);
bool audit_siege(const World *world, Phrase *fault, const Placement **culprit);
