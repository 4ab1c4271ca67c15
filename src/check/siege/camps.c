#include "check/siege/camps.h"

#include <math.h>

// Places are tried on a grid of this many each way from the soldiers.
enum { GRID_STEPS = 18 };

// A tile of mouth is as bad as this many tiles of walking.
static const float WALK_PER_MOUTH = 14;

// Floods out from the tile. The edge of the flood, where it is shortest, is the mouth.
static Camp survey(Flood *flood, const Terrain *terrain, int32_t tile, int32_t soldiers) {
    Camp camp = {.tile = tile, .cost = INFINITY};
    flood_begin(flood, terrain, tile);
    for (int32_t area = 1; area < 4 * soldiers + 80 && flood_next(flood) >= 0; area++) {
        const Heap *edge = &flood->edge;
        if (area >= soldiers && edge->count > 0 && (float)edge->count < camp.cost) {
            camp.cost = (float)edge->count;
            camp.mouth_count = min32(edge->count, MOUTH_LIMIT);
            for (int32_t i = 0; i < camp.mouth_count; i++) {
                camp.mouth[i] = heap_tile(edge, i);
            }
        }
    }
    return camp;
}

// Takes the place of a worse neighbour, or else of the worst. Gives how many there now are.
static int32_t keep_if_good(const Terrain *terrain, Camp *camps, int32_t count, const Camp *camp,
                            float apart) {
    int32_t place = 0;
    while (place < count && square_between(terrain_middle(terrain, camps[place].tile),
                                           terrain_middle(terrain, camp->tile)) > apart * apart) {
        place++;
    }
    if (place == count && count < CAMP_LIMIT) {
        count++;
    } else if (camps[place = min32(place, count - 1)].cost <= camp->cost) {
        return count;
    }
    for (; place > 0 && camps[place - 1].cost > camp->cost; place--) {
        camps[place] = camps[place - 1];
    }
    camps[place] = *camp;
    return count;
}

int32_t camps_find(const World *world, Camp camps[CAMP_LIMIT]) {
    const Terrain *terrain = &siege_state(world)->terrain;
    Troop first = NO_TROOP;
    if (!troop_next(world, &first)) {
        return 0;
    }
    const int32_t region =
        terrain->regions[terrain_tile_at(terrain, siege_soldier(world, first)->at)];
    const Vector start = troops_centre(world);
    const int32_t soldiers = siege_soldiers(world);
    const int32_t pitch = 2 + (int32_t)fixed_root(soldiers) / 8;

    Flood flood = {0};
    int32_t count = 0;
    for (int32_t down = -GRID_STEPS; down <= GRID_STEPS; down++) {
        for (int32_t across = -GRID_STEPS; across <= GRID_STEPS; across++) {
            const int32_t x = (int32_t)start.x + across * pitch;
            const int32_t y = (int32_t)start.y + down * pitch;
            if (x < 0 || y < 0 || x >= terrain->width || y >= terrain->height ||
                terrain->regions[y * terrain->width + x] != region) {
                continue;
            }
            Camp camp = survey(&flood, terrain, y * terrain->width + x, soldiers);
            camp.cost +=
                sqrtf(square_between(start, terrain_middle(terrain, camp.tile))) / WALK_PER_MOUTH;
            count = keep_if_good(terrain, camps, count, &camp, 4 * (float)pitch);
        }
    }
    flood_free(&flood);
    return count;
}
