#include "modes/horde/horde.h"

#include "base/hash.h"

// The clock and the serial numbers wrap round within this.
enum { COUNTER_MASK = INT32_MAX / 2 };

int32_t horde_make(World *world, int32_t kind, Placement placement) {
    Horde *horde = horde_of(world);
    placement.member = horde->made = (horde->made + 1) & COUNTER_MASK;
    return objects_make(&world->objects, kind, placement);
}

uint32_t horde_character(const Placement *placement) {
    const uint64_t place = (uint64_t)placement->col << 32 ^ (uint64_t)placement->row << 24 ^
                           (uint64_t)placement->member;
    return (uint32_t)(hash_add(0, place) >> 32);
}

bool horde_precedes(const Placement *first, const Placement *second) {
    if (first->col != second->col) {
        return first->col < second->col;
    }
    if (first->row != second->row) {
        return first->row < second->row;
    }
    if (first->thing != second->thing) {
        return first->thing < second->thing; // of one symbol, so in the order of its definition
    }
    return first->member < second->member;
}

static void start(World *world, const Start *mark) {
    *horde_state(world) = (HordeState){.horde = {.goal_y = NO_GOAL, .toughness = MILLI_ONE},
                                       .passed_by = world->camera};
    muster_start(world);
    squad_start(world, mark);
    foes_make_room(world);
}

static void resume(World *world) {
    (void)world;
}

static bool any_foe_is_left(const World *world) {
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        const HordeObject *objects = horde_objects(world, kind);
        for (int32_t i = 0; i < horde_live(world, kind, PART_FOE); i++) {
            if (objects[i].phase != PHASE_DONE) {
                return true;
            }
        }
    }
    return false;
}

// The last kill ends the game, unless there is still something to take.
static bool road_is_clear(const World *world) {
    const HordeState *state = world->state;
    const bool all_seen = state->rank / 2 >= world->length;
    return all_seen && world->camera >= state->passed_by && !any_foe_is_left(world) &&
           (world_player_col(world) >= world->length ||
            (horde_of(world)->kills > 0 && !rewards_lie_ahead(world)));
}

static void step(World *world, Command command) {
    HordeState *state = world->state;
    state->horde.clock = (state->horde.clock + 1) & COUNTER_MASK;
    state->scroll = world->column->settings.speed;

    // The pools were filled for the camera as it stands, so the muster comes before the scroll.
    muster_advance(world);
    world->camera += state->scroll;
    squad_march(world, command);
    foes_walk(world);
    if (!world->ghost) {
        bullets_fly(world);
        combat_bite(world);
        combat_clear(world);
    }
    rewards_meet(world);

    if (state->horde.ending != ENDING_NONE) {
        world->result = RESULT_LOST;
    } else if (road_is_clear(world)) {
        world->result = RESULT_WON;
    }
}

static uint64_t hash(const World *world) {
    uint64_t sum = 0;
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        const HordeObject *objects = horde_objects(world, kind);
        for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
            const HordeObject *object = &objects[i];
            if (object->phase == PHASE_ACTIVE) {
                sum += hash_add(hash_pair(object->x, object->y), (uint64_t)object->health);
            }
        }
    }
    return hash_words(sum, horde_of(world), sizeof(Horde));
}

static int32_t list_figures(const World *world, Figure figures[FIGURE_LIMIT]) {
    const Horde *horde = horde_of(world);
    int32_t count = 0;
    figures[count++] = (Figure){"soldiers", horde_soldiers(world)};
    figures[count++] = (Figure){"most_soldiers", horde->most_soldiers};
    figures[count++] = (Figure){"eaten", horde->eaten};
    figures[count++] = (Figure){"kills", horde->kills};
    figures[count++] = (Figure){"breaches", horde->ending == ENDING_BREACH};
    figures[count++] = (Figure){"waves", horde->wave};
    figures[count++] = (Figure){"score", horde->score};
    return count;
}

#define KIND_ADDRESS(name) &HORDE_##name##_KIND.kind,
static const Kind *const KINDS[HORDE_KIND_COUNT] = {HORDE_KINDS(KIND_ADDRESS)};
static const char *const PLACES[] = {"city", "fields", "harbour", NULL};

const Mode HORDE_MODE = {
    .vocabulary =
        {
            .name = "horde",
            .kinds = KINDS,
            .kind_count = HORDE_KIND_COUNT,
            .places = PLACES,
            .speed = MILLI(4),
            .view_columns = HORDE_VIEW_COLUMNS,
            .player_column = HORDE_SQUAD_COLUMN,
            .object_size = sizeof(HordeObject),
        },
    .rules = 1,
    .buttons = {"left", "right"},
    .orders = {[ORDER_STEER] = {"steer",
                                {{"the place across the road", QUANTITY_DECIMAL, 0, 0,
                                  MILLI(PANEL_HEIGHT_LIMIT), NULL}}}},
    .state_size = sizeof(HordeState),
    .start = start,
    .step = step,
    .resume = resume,
    .carry_over = squad_carry_over,
    .hash = hash,
    .extent = horde_extent,
    .figures = list_figures,
};
