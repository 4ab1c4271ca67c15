// Siege's part of `check`. Whatever comes by chance is taken to be there.
#include "check/siege/solve.h"

#include "base/memory.h"
#include "level/field.h"
#include "modes/siege/siege.h"

#include <stdlib.h>

// So many sealed-off areas are named, and the rest counted.
enum { NAMED_AREA_LIMIT = 20 };

// How many of one sort a region holds, and the first of them.
typedef struct {
    int32_t count;
    Place place;
} Tally;

typedef struct {
    Tally foes, soldiers, exits;
} Region;

static void count_in(Region *region, const Placement *placement, const Level *level) {
    const Thing *thing = placement_thing(placement, level);
    Tally *tally = thing->kind < FIRST_TROOP || thing->kind == SIEGE_NEST ? &region->foes
                   : thing->kind < TROOP_END                              ? &region->soldiers
                   : thing->kind == SIEGE_EXIT                            ? &region->exits
                                                                          : NULL;
    if (tally) {
        tally->place = tally->count > 0 ? tally->place : placement_place(placement, level);
        tally->count += thing->count;
    }
}

// Region 0, which is the rock's, gets the totals.
static Region *take_census(const Level *level, const Terrain *terrain, Dice dice) {
    Region *regions = memory_new((size_t)terrain->region_count + 1, sizeof *regions);
    for (int32_t i = 0; i < level->field.width * level->field.height; i++) {
        Placement placements[THINGS_PER_SYMBOL];
        const int32_t count =
            field_place(level, dice, i % level->field.width, i / level->field.width, placements);
        for (const Placement *placement = placements; placement < placements + count; placement++) {
            count_in(&regions[terrain->regions[ground_tile_of(terrain, placement)]], placement,
                     level);
            count_in(&regions[0], placement, level);
        }
    }
    return regions;
}

static void lint_regions(const Level *level, const Region *regions, int32_t count,
                         Problems *problems) {
    const bool must_clear = level->field.dawn_seconds == 0 && regions[0].exits.count == 0;
    int32_t sealed = 0;
    for (const Region *region = regions + 1; region <= regions + count; region++) {
        if (region->foes.count > 0 && region->soldiers.count == 0 && ++sealed <= NAMED_AREA_LIMIT) {
            problems_warn(problems, region->foes.place,
                          "sealed off: walls keep %d zombie%s here from every soldier%s",
                          region->foes.count, region->foes.count == 1 ? " or nest" : "s or nests",
                          must_clear ? ", so the map can never be cleared" : "");
        }
        if (region->soldiers.count > 0 && region->exits.count == 0 && regions[0].exits.count > 0) {
            problems_warn(problems, region->soldiers.place,
                          "sealed off: this soldier cannot reach a way out");
        }
    }
    if (sealed > NAMED_AREA_LIMIT) {
        problems_warn(problems, level->route.pieces[0].place,
                      "%d more areas hold zombies that are sealed off", sealed - NAMED_AREA_LIMIT);
    }
}

void siege_lint(const Level *level, Problems *problems) {
    const Dice dice = {.luck = LUCK_ALL_APPEAR};
    const Place map = level->route.pieces[0].place;
    Terrain terrain;
    ground_lay(&terrain, level, dice);
    Region *regions = take_census(level, &terrain, dice);

    if (regions[0].soldiers.count == 0) {
        problems_warn(problems, map, "this map has no soldier, so it is lost at once: add an 's'");
    } else if (regions[0].foes.count == 0 && regions[0].exits.count == 0) {
        problems_warn(problems, map, "this map has no zombie or nest, so it is won at once");
    } else {
        lint_regions(level, regions, terrain.region_count, problems);
    }
    free(regions);
    terrain_free(&terrain);
}
