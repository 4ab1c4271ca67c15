#include "modes/siege/siege.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

// With fewer zombies and tiles than these, waking a thread costs more than it saves.
enum { THREADED_ZOMBIES = 12000, THREADED_TILES = 1 << 19 };

int32_t siege_count(const World *world, int32_t first, int32_t end) {
    int32_t count = 0;
    for (int32_t kind = first; kind < end; kind++) {
        count += objects_live(&world->objects, kind);
    }
    return count;
}

int32_t siege_make(World *world, int32_t kind, const Placement *maker, Vector at) {
    Placement placement = maker ? *maker : (Placement){.rows = 1};
    placement.col = (int32_t)at.x - 1;
    placement.row = (uint16_t)(at.y - 1);
    placement.member = siege_of(world)->made = (siege_of(world)->made + 1) & INT32_MAX / 2;
    if (!maker) {
        const Place place = field_tile_place(world->level, (int32_t)placement.col, placement.row);
        placement.line = place.line;
        placement.x = (uint16_t)(place.column - 1);
    }
    return objects_make(&world->objects, kind, placement);
}

uint32_t siege_tag(const World *world, int32_t kind, int32_t index) {
    const int32_t pace =
        (siege_values(world, kind, index)[UNIT_PACE] * PACE_PARTS + MILLI_ONE / 2) / MILLI_ONE;
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const uint64_t luck =
        hash_pair(placement->col * FIELD_LIMIT_TILES + placement->row, placement->member);
    // The only one of its kind has nobody to spread out from.
    const bool alone = kind >= FIRST_TROOP || world->level->peaks[kind].count == 1;
    const uint32_t gait = alone ? 0 : hash_below(luck, GAIT_COUNT);
    return (uint32_t)pace << PACE_SHIFT | gait << GAIT_SHIFT |
           (uint32_t)(kind % FIRST_TROOP) << TAG_KIND_SHIFT |
           (uint32_t)world->objects.pools[kind].slot_at[index];
}

static int32_t count_at_peak(const Level *level, int32_t first, int32_t end) {
    int32_t count = 0;
    for (int32_t kind = first; kind < end; kind++) {
        count += level->peaks[kind].count;
    }
    return count;
}

// The state has its terrain already.
static void make_room(World *world) {
    SiegeState *state = world->state;
    const Terrain *terrain = &state->terrain;
    const int32_t soldiers = count_at_peak(world->level, FIRST_TROOP, TROOP_END);
    state->horde_limit = count_at_peak(world->level, 0, FIRST_TROOP);

    crowd_begin(&state->squad, terrain->width, terrain->height, soldiers);
    state->watched =
        memory_new((size_t)march_squares(terrain->width), (size_t)march_squares(terrain->height));
    state->targets = memory_new((size_t)soldiers, sizeof *state->targets);
    state->ranks = memory_new(2 * (size_t)soldiers, sizeof *state->ranks);
    if (state->horde_limit >= THREADED_ZOMBIES || terrain_tile_count(terrain) >= THREADED_TILES) {
        state->workers = workers_new(world->threads);
    }
}

static void start(World *world, const Start *mark) {
    (void)mark;
    SiegeState *state = world->state;
    state->siege =
        (Siege){.barricades = world->level->field.barricades, .ping_age = PING_RECHARGE_TICKS};
    ground_lay(&state->terrain, world->level, world->dice);
    make_room(world);

    const Terrain *terrain = &state->terrain;
    heat_init(&state->heat, terrain, state->squad.room + 1);
    paths_init(&state->paths, terrain);
    crowd_begin(&state->horde, terrain->width, terrain->height, state->horde_limit);
    deploy_units(world);
    crowd_sort(&state->horde, NULL);
    crowd_stand(&state->horde);
    swarm_warm(world);
}

static void copy(World *world, const World *original) {
    SiegeState *state = world->state;
    const SiegeState *from = original->state;
    const bool fresh = !state->terrain.words;
    state->siege = from->siege;
    terrain_copy(&state->terrain, &from->terrain);
    heat_copy(&state->heat, &from->heat, &state->terrain);
    paths_copy(&state->paths, &from->paths, &state->terrain);
    crowd_copy(&state->horde, &from->horde);
    if (fresh) {
        make_room(world);
    }
}

static void release(World *world) {
    SiegeState *state = world->state;
    terrain_free(&state->terrain);
    heat_free(&state->heat);
    paths_free(&state->paths);
    crowd_free(&state->horde);
    crowd_free(&state->squad);
    flood_free(&state->flood);
    free(state->watched);
    free(state->targets);
    free(state->ranks);
    workers_free(state->workers);
    *state = (SiegeState){0};
}

static Result judge(const World *world) {
    const Siege *siege = siege_of(world);
    const int32_t dawn = siege_night_ticks(world);
    if (siege_soldiers(world) == 0 && (siege->escaped > 0 || !world->ghost)) {
        return siege->escaped > 0 ? RESULT_WON : RESULT_LOST;
    }
    const bool clear = siege_zombies(world) == 0 && objects_live(&world->objects, SIEGE_NEST) == 0;
    return (dawn > 0 && siege->clock >= dawn) || (clear && !siege->has_exit) ? RESULT_WON
                                                                             : RESULT_RUNNING;
}

static void step(World *world, Command command) {
    SiegeState *state = world->state;
    orders_take(world, command);
    if (command.buttons & BUTTON_PAUSE) {
        return;
    }
    tally_add(&state->siege.clock, 1);
    state->siege.ping_age += state->siege.ping_age < PING_RECHARGE_TICKS;

    crowd_sort(&state->horde, state->workers);
    troops_gather(world);
    battle_fight(world);
    buildings_wear(world);
    swarm_walk(world);
    troops_walk(world);
    buildings_breed(world);
    world->result = judge(world);
}

// Cheap enough for a million positions to be checked every second.
static uint64_t hash_positions(const Crowd *crowd) {
    uint64_t sum = 0;
    for (int32_t body = 0; body < crowd->next_count; body++) {
        uint32_t bits[2];
        memcpy(&bits[0], &crowd->next.x[body], sizeof *bits);
        memcpy(&bits[1], &crowd->next.y[body], sizeof *bits);
        sum += (uint64_t)(bits[0] ^ (uint32_t)body) * bits[1];
    }
    return sum;
}

static uint64_t hash(const World *world) {
    const SiegeState *state = world->state;
    uint64_t sum = hash_positions(&state->horde);
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Soldier *soldier = siege_soldier(world, troop);
        sum += hash_words(hash_pair(soldier->health, soldier->selected), &soldier->at,
                          sizeof soldier->at);
    }
    return hash_words(sum, &state->siege, sizeof state->siege);
}

static int32_t list_figures(const World *world, Figure figures[FIGURE_LIMIT]) {
    const Siege *siege = siege_of(world);
    int32_t count = 0;
    figures[count++] = (Figure){"soldiers", siege_soldiers(world)};
    figures[count++] = (Figure){"fallen", siege->fallen};
    figures[count++] = (Figure){"escaped", siege->escaped};
    figures[count++] = (Figure){"zombies", siege_zombies(world)};
    figures[count++] = (Figure){"kills", siege->kills};
    figures[count++] = (Figure){"barricades", siege->barricades};
    return count;
}

#define KIND_ADDRESS(name) &SIEGE_##name##_KIND.kind,
static const Kind *const KINDS[SIEGE_KIND_COUNT] = {SIEGE_KINDS(KIND_ADDRESS)};
static const char *const PLACES[] = {"town", "marsh", "works", NULL};

#define TILES_ALONG(name)                                                                          \
    { name, QUANTITY_DECIMAL, 0, 0, MILLI(FIELD_LIMIT_TILES), NULL }
#define POINT TILES_ALONG("x"), TILES_ALONG("y")
#define GROUP_NUMBER                                                                               \
    { "the group", QUANTITY_WHOLE, 1, 1, GROUP_LIMIT, NULL }

const Mode SIEGE_MODE = {
    .vocabulary =
        {
            .name = "siege",
            .kinds = KINDS,
            .kind_count = SIEGE_KIND_COUNT,
            .places = PLACES,
            .speed = MILLI(1),
            .object_size = sizeof(Zombie),
            .check_field = ground_check,
        },
    .rules = 1,
    .buttons = {"pause"},
    .orders =
        {
            [ORDER_SELECT] = {"select", {POINT, POINT}},
            [ORDER_ALSO] = {"also", {POINT, POINT}},
            [ORDER_ALL] = {.name = "all"},
            [ORDER_MOVE] = {"move", {POINT}},
            [ORDER_THEN] = {"then", {POINT}},
            [ORDER_HALT] = {.name = "halt"},
            [ORDER_GROUP] = {"group", {GROUP_NUMBER}},
            [ORDER_RECALL] = {"recall", {GROUP_NUMBER}},
            [ORDER_BUILD] = {"build", {POINT}},
            [ORDER_PING] = {"ping", {POINT}},
            [ORDER_ALIKE] = {"alike", {POINT}},
        },
    .state_size = sizeof(SiegeState),
    .start = start,
    .step = step,
    .hash = hash,
    .figures = list_figures,
    .copy = copy,
    .release = release,
    .locate = audit_locate,
    .audit = audit_siege,
};
