// The terrain that a level describes, and whether it has room for the level's units.
#include "modes/siege/siege.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

static bool holds(const Level *level, Dice dice, int32_t x, int32_t y, int32_t kind) {
    Placement placements[THINGS_PER_SYMBOL];
    const int32_t count = field_symbol(level, x, y)->traits & KIND_FILLS
                              ? field_place(level, dice, x, y, placements)
                              : 0;
    for (int32_t i = 0; i < count; i++) {
        if (placement_thing(&placements[i], level)->kind == kind) {
            return true;
        }
    }
    return false;
}

static void fill_with_rock(Terrain *terrain, int32_t left, int32_t top, int32_t side) {
    for (int32_t y = top; y < top + side; y++) {
        for (int32_t x = left; x < left + side; x++) {
            terrain->words[y * terrain->width + x] = TILE_ROCK;
        }
    }
}

void ground_lay(Terrain *terrain, const Level *level, Dice dice) {
    const Field *field = &level->field;
    const int32_t scale = field->scale;
    terrain_init(terrain, field->width * scale + 2, field->height * scale + 2);
    for (int32_t y = 0; y < field->height; y++) {
        for (int32_t x = 0; x < field->width; x++) {
            if (holds(level, dice, x, y, SIEGE_ROCK)) {
                fill_with_rock(terrain, x * scale + 1, y * scale + 1, scale);
            }
        }
    }
    terrain_finish(terrain);
}

bool ground_is_exit(const World *world, int32_t tile) {
    const int32_t width = siege_state(world)->terrain.width;
    const int32_t scale = world->level->field.scale;
    return holds(world->level, world->dice, (tile % width - 1) / scale, (tile / width - 1) / scale,
                 SIEGE_EXIT);
}

int32_t ground_next_exit(const World *world, int32_t tile) {
    const Terrain *terrain = &siege_state(world)->terrain;
    while (siege_of(world)->has_exit && ++tile < terrain_tile_count(terrain)) {
        if (!(terrain->words[tile] & TILE_ROCK) && ground_is_exit(world, tile)) {
            return tile;
        }
    }
    return 0;
}

uint32_t ground_sites(uint32_t word) {
    const uint32_t corner = (1 << WAY_LEFT | 1 << WAY_UP | 1 << WAY_UP_LEFT) << AROUND_BLOCKED;
    return word & TILE_BLOCKED ? 0 : word & corner ? SITE_MIDDLE : BOTH_SITES;
}

// The free places that are left in each region.
static int64_t *count_sites(Terrain *terrain, const Level *level) {
    const int32_t scale = level->field.scale;
    for (int32_t y = 1; level->peaks[SIEGE_BARRICADE].count > 0 && y < terrain->height - 1; y++) {
        for (int32_t x = 1; x < terrain->width - 1; x++) {
            if (holds(level, (Dice){.luck = LUCK_ALL_APPEAR}, (x - 1) / scale, (y - 1) / scale,
                      SIEGE_BARRICADE)) {
                terrain_set_barrier(terrain, y * terrain->width + x, true);
            }
        }
    }

    int64_t *sites = memory_new((size_t)terrain->region_count + 1, sizeof *sites);
    for (int32_t tile = 0; tile < terrain_tile_count(terrain); tile++) {
        sites[terrain->regions[tile]] += __builtin_popcount(ground_sites(terrain->words[tile]));
    }
    return sites;
}

// Nests and grenadiers need their pools to have room for what they make.
static void allow_for(Level *level, const Thing *thing) {
    Peak *peaks = level->peaks;
    if (thing->kind == SIEGE_NEST) {
        const int32_t most = thing->values[NEST_WAVE] * NEST_WAVES_ALIVE;
        peaks[SIEGE_ZOMBIE].count += thing->values[NEST_RUNNERS] < MILLI_ONE ? most : 0;
        peaks[SIEGE_RUNNER].count += thing->values[NEST_RUNNERS] > 0 ? most : 0;
        peaks[SIEGE_ZOMBIE].bound = peaks[SIEGE_RUNNER].bound = true;
    } else if (thing->kind == SIEGE_GRENADIER) {
        peaks[SIEGE_GRENADE].count += thing->count;
        peaks[SIEGE_GRENADE].bound = true;
    }
}

// False after a message.
static bool check_placement(Level *level, const Terrain *terrain, const Placement *placement,
                            int64_t *sites, Problems *problems) {
    const Thing *thing = placement_thing(placement, level);
    const char *name = level->vocabulary->kinds[thing->kind]->name;
    const int32_t region = terrain->regions[ground_tile_of(terrain, placement)];
    const Place place = placement_place(placement, level);
    if (thing->kind != SIEGE_ROCK && region == 0) {
        problems_error(problems, place, "this %s is inside rock", name);
        return false;
    }
    if ((thing->traits & KIND_WALKS) && (sites[region] -= thing->count) < 0) {
        problems_error(
            problems, place,
            "the map is too full: this asks for %d of kind %s, but the ground that it can "
            "reach has room for only %" PRId64 " more. Open ground holds about two to a tile",
            thing->count, name, sites[region] + thing->count);
        return false;
    }

    allow_for(level, thing);
    if (level->peaks[SIEGE_ZOMBIE].count + level->peaks[SIEGE_RUNNER].count > FIELD_OBJECT_LIMIT) {
        problems_error(problems, place,
                       "with this nest's waves, the map holds more than the limit of %d units",
                       FIELD_OBJECT_LIMIT);
        return false;
    }
    return true;
}

static bool check_counts(const Level *level, Problems *problems) {
    int32_t soldiers = 0;
    for (int32_t kind = FIRST_TROOP; kind < TROOP_END; kind++) {
        if ((soldiers += level->peaks[kind].count) > TROOP_LIMIT) {
            problems_error(problems, level->peaks[kind].place, "a map holds at most %d soldiers",
                           TROOP_LIMIT);
            return false;
        }
    }
    if (level->peaks[SIEGE_NEST].count > NEST_LIMIT) {
        problems_error(problems, level->peaks[SIEGE_NEST].place, "a map holds at most %d nests",
                       NEST_LIMIT);
        return false;
    }
    return true;
}

// Whatever comes by chance is taken to be there, so that no seed can fail.
void ground_check(Level *level, Problems *problems) {
    const Dice dice = {.luck = LUCK_ALL_APPEAR};
    Terrain terrain;
    ground_lay(&terrain, level, dice);
    int64_t *sites = count_sites(&terrain, level);

    bool sound = check_counts(level, problems);
    for (int32_t i = 0; sound && i < level->field.width * level->field.height; i++) {
        Placement placements[THINGS_PER_SYMBOL];
        const int32_t count = level->field.symbols[i] == '.'
                                  ? 0
                                  : field_place(level, dice, i % level->field.width,
                                                i / level->field.width, placements);
        for (int32_t nth = 0; sound && nth < count; nth++) {
            sound = check_placement(level, &terrain, &placements[nth], sites, problems);
        }
    }
    level->peaks[SIEGE_BARRICADE].count += level->field.barricades;
    level->peaks[SIEGE_BARRICADE].bound |= level->field.barricades > 0;
    free(sites);
    terrain_free(&terrain);
}
