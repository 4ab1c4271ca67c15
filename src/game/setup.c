#include "game/setup.h"

#include <inttypes.h>

#define MARGIN(name)                                                                               \
    { name, QUANTITY_DECIMAL, 0, MILLI(-MARGIN_LIMIT_TILES), MILLI(MARGIN_LIMIT_TILES), NULL }

static const Quantity KEYS[SETUP_KEY_COUNT] = {
    [SETUP_SEED] = {"seed", QUANTITY_WHOLE, 1, 0, INT64_MAX, NULL},
    [SETUP_FROM] = {"from", QUANTITY_WHOLE, FROM_THE_START, 0, COLUMN_LIMIT, NULL},
    [SETUP_AHEAD] = MARGIN("ahead"),
    [SETUP_BEHIND] = MARGIN("behind"),
    [SETUP_GHOST] = {.name = "ghost"},
    [SETUP_INVINCIBLE] = {.name = "invincible"},
    [SETUP_POOL] = {"pool", QUANTITY_WHOLE, 0, 0, POOL_CAPACITY_LIMIT, NULL},
};

Setup setup_default(void) {
    Setup setup = {0};
    for (SetupKey key = 0; key < SETUP_POOL; key++) {
        setup.numbers[key] = KEYS[key].fallback;
    }
    return setup;
}

SetupKey setup_find_key(Spelling *spelling) {
    SetupKey key = 0;
    while (key < SETUP_KEY_COUNT && !spelling_is(spelling, KEYS[key].name)) {
        key++;
    }
    return key;
}

static bool read_switch(Setup *setup, SetupKey key, Text value, Place place, Problems *problems) {
    static const char *const ANSWERS[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (int32_t i = 0; i < COUNT_OF(ANSWERS); i++) {
        if (text_is(value, ANSWERS[i])) {
            setup->numbers[key] = i % 2;
            return true;
        }
    }
    problems_error(problems, place, "%s must be yes or no, not '%.*s'", KEYS[key].name,
                   TEXT_ARGS(value));
    return false;
}

static bool read_pool(Setup *setup, Text value, Place place, const Level *level,
                      Problems *problems) {
    Text rest = value;
    const Text name = text_take_word(&rest, "=");
    const bool assigned = text_take(&rest, '=');
    const Text size = text_take_word(&rest, ":");
    const bool fixed = text_take(&rest, ':');
    if (!assigned || (fixed ? !text_is(rest, "fixed") : rest.length > 0)) {
        problems_error(problems, place, "a pool is given as KIND=N or KIND=N:fixed, not '%.*s'",
                       TEXT_ARGS(value));
        return false;
    }

    const int32_t kind = kind_find(level->vocabulary, name, place, problems);
    int64_t capacity;
    if (kind < 0 || !quantity_read(&KEYS[SETUP_POOL], size, place, problems, &capacity)) {
        return false;
    }
    setup->sized[kind] = true;
    setup->pools[kind] = (PoolSize){(int32_t)capacity, fixed};
    return true;
}

bool setup_read(Setup *setup, SetupKey key, Text value, Place place, const Level *level,
                Problems *problems) {
    switch (key) {
    case SETUP_GHOST:
    case SETUP_INVINCIBLE:
        return read_switch(setup, key, value, place, problems);
    case SETUP_POOL:
        return read_pool(setup, value, place, level, problems);
    default:
        return quantity_read(&KEYS[key], value, place, problems, &setup->numbers[key]);
    }
}

// A field is held whole. Its margins are only warned of, since replays and scenarios may have them.
static bool check_for_field(const Setup *setup, const char *mode, Place place, Problems *problems) {
    for (SetupKey key = SETUP_AHEAD; key <= SETUP_BEHIND; key++) {
        if (setup->numbers[key] != KEYS[key].fallback) {
            problems_warn(problems, place,
                          "'%s' has no effect: a %s map is held whole, and has no edge to move",
                          KEYS[key].name, mode);
        }
    }
    if (setup->numbers[SETUP_FROM] > 0) {
        problems_error(problems, place, "a %s map has no columns to start from", mode);
        return false;
    }
    return true;
}

bool setup_check(const Setup *setup, const Level *level, Place place, Problems *problems) {
    if (level_is_field(level)) {
        return check_for_field(setup, level->vocabulary->name, place, problems);
    }
    const int64_t from = setup->numbers[SETUP_FROM];
    const int64_t length = route_length(&level->route, setup_dice(setup).seed);
    if (from >= length) {
        problems_error(problems, place,
                       "cannot start from column %" PRId64 ": the level's last is %" PRId64, from,
                       length - 1);
    }
    return from < length && level_check_jump(level, setup_dice(setup).seed, from, place, problems);
}

void setup_write(const Setup *setup, const Level *level, FILE *out) {
    for (SetupKey key = 0; key < SETUP_GHOST; key++) {
        if (key == SETUP_SEED || setup->numbers[key] != KEYS[key].fallback) {
            fprintf(out, "%s %s\n", KEYS[key].name,
                    quantity_print(&KEYS[key], setup->numbers[key]).text);
        }
    }
    for (SetupKey key = SETUP_GHOST; key < SETUP_POOL; key++) {
        if (setup->numbers[key]) {
            fprintf(out, "%s yes\n", KEYS[key].name);
        }
    }
    for (int32_t kind = 0; kind < level->vocabulary->kind_count; kind++) {
        if (setup->sized[kind]) {
            fprintf(out, "pool %s=%d%s\n", level->vocabulary->kinds[kind]->name,
                    setup->pools[kind].capacity, setup->pools[kind].fixed ? ":fixed" : "");
        }
    }
}

void setup_pool_sizes(const Setup *setup, const Level *level, PoolSize sizes[KIND_LIMIT]) {
    for (int32_t kind = 0; kind < level->vocabulary->kind_count; kind++) {
        sizes[kind] = setup->pools[kind];
        sizes[kind].capacity += setup->sized[kind] ? 0 : level->vocabulary->kinds[kind]->made;
        for (int32_t layer = 0; !setup->sized[kind] && layer < level_layer_count(level); layer++) {
            sizes[kind].capacity += level_layer(level, layer)->peaks[kind].count;
        }
    }
}

Start setup_start(const Setup *setup, const Level *level) {
    const Route *route = &level->route;
    const Piece *first = &route->pieces[route_begin(route, setup_dice(setup).seed).piece];
    Start start = {.row = -1, .thing = -1};
    if (first->start.source) {
        start = (Start){first->start_col, first->start_row, first->start_thing, first->start};
    }

    const int64_t from = setup->numbers[SETUP_FROM];
    if (from != FROM_THE_START && from != start.col) {
        start.col = from;
        start.row = -1;
    }
    return start;
}

void setup_place_world(const Setup *setup, World *world) {
    const Level *level = world->level;
    world->camera = (setup_start(setup, level).col - level->vocabulary->player_column) * TILE;
    world->length = route_length(&level->route, setup_dice(setup).seed);
    world->ghost = setup->numbers[SETUP_GHOST];
    world->invincible = setup->numbers[SETUP_INVINCIBLE];
    world->dice = setup_dice(setup);
    world->threads = setup->threads;
}
