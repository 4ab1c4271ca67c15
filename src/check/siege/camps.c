// Every door of the map is bricked up, and the regions that this leaves are its yards.
#include "check/siege/camps.h"

#include "base/memory.h"

#include <stdlib.h>

enum { WIDEST_DOOR_CHARACTERS = 10, POST_TILES = 5, LEAST_TILES = 40, TILES_PER_SOLDIER = 3 };

// A tile of mouth is as bad as this many tiles of walking.
static const float WALK_PER_MOUTH = 8;

typedef struct {
    Door *doors;
    int32_t count;
} Doors;

typedef struct {
    Camp camp;
    int64_t area, sum_x, sum_y;
    bool unsafe;
} Yard;

static bool is_rock(const Terrain *terrain, int32_t tile) {
    return (terrain->words[tile] & TILE_ROCK) != 0;
}

static int32_t door_middle(const Door *door) {
    return door->first + door->length / 2 * door->along;
}

static int32_t open_run(const Terrain *terrain, int32_t first, int32_t step) {
    int32_t length = 0;
    while (!is_rock(terrain, first + length * step)) {
        length++;
    }
    return length;
}

// A gap is a door to each side on which both of its jambs face at least as wide a space.
static void note_doors(Doors *found, const Terrain *terrain, Door gap, int32_t widest) {
    if (!is_rock(terrain, gap.first - gap.along)) {
        return;
    }
    gap.length = open_run(terrain, gap.first, gap.along);
    const int32_t jambs[] = {gap.first - gap.along, gap.first + gap.length * gap.along};
    for (int32_t side = 0; side < 2 && gap.length <= widest; side++, gap.inward = -gap.inward) {
        if (open_run(terrain, jambs[0] + gap.inward, gap.inward) >= gap.length &&
            open_run(terrain, jambs[1] + gap.inward, gap.inward) >= gap.length) {
            *APPEND(found->doors, found->count) = gap;
        }
    }
}

static Doors find_doors(const Terrain *terrain, int32_t widest) {
    Doors found = {0};
    for (int32_t tile = 0; tile < terrain_tile_count(terrain); tile++) {
        if (!is_rock(terrain, tile)) {
            note_doors(&found, terrain, (Door){tile, 0, 1, terrain->width}, widest);
            note_doors(&found, terrain, (Door){tile, 0, terrain->width, 1}, widest);
        }
    }
    return found;
}

static void brick_up(Terrain *bricked, const Terrain *terrain, Doors found) {
    terrain_init(bricked, terrain->width, terrain->height);
    for (int32_t tile = 0; tile < terrain_tile_count(terrain); tile++) {
        bricked->words[tile] = terrain->words[tile] & TILE_ROCK;
    }
    for (int32_t nth = 0; nth < found.count; nth++) {
        const Door *door = &found.doors[nth];
        for (int32_t i = 0; i < door->length; i++) {
            bricked->words[door->first + i * door->along] = TILE_ROCK;
        }
    }
    terrain_finish(bricked);
}

// By region of the bricked terrain.
static Yard *survey(const World *world, const Terrain *bricked, Doors found) {
    Yard *yards = memory_new((size_t)bricked->region_count + 1, sizeof *yards);
    for (int32_t tile = 0; tile < terrain_tile_count(bricked); tile++) {
        Yard *yard = &yards[bricked->regions[tile]];
        yard->area++;
        yard->sum_x += tile % bricked->width;
        yard->sum_y += tile / bricked->width;
    }
    for (int32_t nth = 0; nth < found.count; nth++) {
        const Door *door = &found.doors[nth];
        Yard *yard = &yards[bricked->regions[door_middle(door) + door->inward]];
        yard->unsafe |= yard->camp.door_count == DOOR_LIMIT;
        if (!yard->unsafe) {
            yard->camp.doors[yard->camp.door_count++] = *door;
            yard->camp.mouth += door->length;
        }
    }

    const Crowd *horde = &siege_state(world)->horde;
    for (int32_t body = 0; body < horde->count; body++) {
        const int32_t tile = terrain_tile_at(bricked, crowd_position(&horde->bodies, body));
        yards[bricked->regions[tile]].unsafe = true;
    }
    for (int32_t i = 0; i < objects_live(&world->objects, SIEGE_NEST); i++) {
        yards[bricked->regions[siege_buildings(world, SIEGE_NEST)[i].tile]].unsafe = true;
    }
    return yards;
}

// Keeps the cheapest, in order. Gives how many there now are.
static int32_t keep_if_good(Camp *camps, int32_t count, const Camp *camp) {
    if (count == CAMP_LIMIT && camps[count - 1].cost <= camp->cost) {
        return count;
    }
    int32_t place = min32(count, CAMP_LIMIT - 1);
    for (; place > 0 && camps[place - 1].cost > camp->cost; place--) {
        camps[place] = camps[place - 1];
    }
    camps[place] = *camp;
    return min32(count + 1, CAMP_LIMIT);
}

int32_t camps_find(const World *world, Camp camps[CAMP_LIMIT]) {
    const SiegeState *state = world->state;
    const Doors found =
        find_doors(&state->terrain, WIDEST_DOOR_CHARACTERS * world->level->field.scale);
    Terrain bricked;
    brick_up(&bricked, &state->terrain, found);
    Yard *yards = survey(world, &bricked, found);

    int32_t count = 0;
    for (int32_t region = 1; region <= bricked.region_count; region++) {
        Yard *yard = &yards[region];
        if (yard->unsafe || yard->camp.door_count == 0 ||
            yard->area < LEAST_TILES + TILES_PER_SOLDIER * siege_soldiers(world)) {
            continue;
        }
        const int64_t centre = yard->sum_y / yard->area * bricked.width + yard->sum_x / yard->area;
        yard->camp.middle = terrain_nearest_in(&bricked, region, (int32_t)centre);
        const uint32_t chill = state->heat.chills[yard->camp.middle];
        yard->camp.cost = (float)yard->camp.mouth + (float)chill / TILE_CHILL / WALK_PER_MOUTH;
        count = chill == HEAT_UNREACHED ? count : keep_if_good(camps, count, &yard->camp);
    }
    free(yards);
    free(found.doors);
    terrain_free(&bricked);
    return count;
}

int32_t camp_post(const Terrain *terrain, const Door *door) {
    int32_t post = door_middle(door);
    for (int32_t step = 0; step < POST_TILES && !is_rock(terrain, post + door->inward); step++) {
        post += door->inward;
    }
    return post;
}

int32_t camp_mouth_tile(const Camp *camp, int32_t nth) {
    const Door *door = camp->doors;
    for (; nth >= door->length; door++) {
        nth -= door->length;
    }
    return door->first + nth * door->along;
}
