#include "crowd/path.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MARK_WAY = WAY_COUNT - 1, MARK_REACHED = 1 << 3, MARK_FINAL = 1 << 4 };

// Of a path, no more tiles than this are smoothed at once.
enum { TRAIL_LIMIT = 1024 };

// What the rest of the work takes from a budget, in which searching from a tile takes one.
enum { GLANCE_WORK = 16, SMOOTHING_WORK = 64, CLEARED_PER_WORK = 1024, SMOOTHED_PER_WORK = 4 };

typedef struct {
    int32_t tiles[TRAIL_LIMIT];
    int32_t count;
} Trail;

void paths_init(Paths *paths, const Terrain *terrain) {
    const size_t tiles = (size_t)terrain_tile_count(terrain);
    *paths = (Paths){.costs = memory_new(tiles, sizeof(uint32_t)), .marks = memory_new(tiles, 1)};
    heap_reserve(&paths->open, 16 * (terrain->width + terrain->height));
}

void paths_free(Paths *paths) {
    heap_free(&paths->open);
    free(paths->costs);
    free(paths->marks);
    *paths = (Paths){0};
}

void paths_copy(Paths *paths, const Paths *original, const Terrain *terrain) {
    if (!paths->costs) {
        paths_init(paths, terrain);
    }
    paths->goal = original->goal;
    paths->toward = original->toward;
    if (original->goal != 0) {
        const size_t tiles = (size_t)terrain_tile_count(terrain);
        heap_copy(&paths->open, &original->open);
        memcpy(paths->costs, original->costs, tiles * sizeof *paths->costs);
        memcpy(paths->marks, original->marks, tiles);
    }
}

static uint32_t least_cost(int32_t across, int32_t down) {
    return (uint32_t)(SIDE_COST * max32(abs(across), abs(down)) +
                      (CORNER_COST - SIDE_COST) * min32(abs(across), abs(down)));
}

static void expand(Paths *paths, const Terrain *terrain, int32_t tile) {
    const int32_t across = tile % terrain->width - paths->toward % terrain->width;
    const int32_t down = tile / terrain->width - paths->toward / terrain->width;
    paths->marks[tile] |= MARK_FINAL;

    for (uint32_t ways = terrain_open_ways(terrain->words[tile], AROUND_ROCK); ways != 0;
         ways &= ways - 1) {
        const int32_t way = __builtin_ctz(ways);
        const int32_t next = tile + terrain->offsets[way];
        const uint32_t cost = paths->costs[tile] + (way <= WAY_DOWN ? SIDE_COST : CORNER_COST);
        if (!paths->marks[next] || cost < paths->costs[next]) {
            paths->marks[next] = (uint8_t)(MARK_REACHED | way);
            paths->costs[next] = cost;
            heap_push(&paths->open, cost + least_cost(across + WAY_X[way], down + WAY_Y[way]),
                      next);
        }
    }
}

static bool search_to(Paths *paths, const Terrain *terrain, int32_t tile, int32_t *budget) {
    for (; !(paths->marks[tile] & MARK_FINAL) && *budget > 0 && paths->open.count > 0; --*budget) {
        const int32_t next = heap_pop(&paths->open);
        if (!(paths->marks[next] & MARK_FINAL)) {
            expand(paths, terrain, next);
        }
    }
    return paths->marks[tile] & MARK_FINAL;
}

static int32_t step_back(const Paths *paths, const Terrain *terrain, int32_t tile) {
    return tile - terrain->offsets[paths->marks[tile] & MARK_WAY];
}

// Both ends go back towards the goal until they meet. The post's half is then turned round.
static void trace(Trail *trail, const Paths *paths, const Terrain *terrain, int32_t from,
                  int32_t post) {
    int32_t tail[TRAIL_LIMIT]; // a ring of its latest
    int32_t tail_count = 0;
    trail->count = 0;
    while (from != post && trail->count < TRAIL_LIMIT - 1) {
        if (paths->costs[from] >= paths->costs[post]) {
            trail->tiles[trail->count++] = from;
            from = step_back(paths, terrain, from);
        } else {
            tail[tail_count++ % TRAIL_LIMIT] = post;
            post = step_back(paths, terrain, post);
        }
    }
    trail->tiles[trail->count++] = from;
    while (tail_count > 0 && trail->count < TRAIL_LIMIT) {
        trail->tiles[trail->count++] = tail[--tail_count % TRAIL_LIMIT];
    }
}

// The furthest place on the trail, from `reached` on, that a body can walk straight to. It is found
// by doubling the stride, and then halving it.
static int32_t look_ahead(const Trail *trail, const Terrain *terrain, Vector from,
                          int32_t reached) {
    bool growing = true;
    for (int32_t stride = 1; stride > 0; stride = growing ? 2 * stride : stride / 2) {
        const bool passes =
            reached + stride < trail->count &&
            terrain_lets_pass(terrain, from,
                              terrain_middle(terrain, trail->tiles[reached + stride]));
        reached += passes ? stride : 0;
        growing &= passes;
    }
    return reached;
}

static void smooth(Waypoints *waypoints, const Trail *trail, const Terrain *terrain, Vector from) {
    waypoints->count = 0;
    for (int32_t next = 0; next < trail->count && waypoints->count < WAYPOINT_LIMIT; next++) {
        next = look_ahead(trail, terrain, from, next);
        waypoints->tiles[waypoints->count++] = trail->tiles[next];
        from = terrain_middle(terrain, trail->tiles[next]);
    }
}

bool paths_find(Paths *paths, const Terrain *terrain, Vector from, int32_t goal, int32_t post,
                int32_t *budget, Waypoints *waypoints) {
    const int32_t start = terrain_tile_at(terrain, from);
    *budget -= GLANCE_WORK;
    if (terrain_lets_pass(terrain, from, terrain_middle(terrain, post))) {
        *waypoints = (Waypoints){{post}, 1};
        return true;
    }

    if (paths->goal != goal) {
        memset(paths->marks, 0, (size_t)terrain_tile_count(terrain));
        *budget -= terrain_tile_count(terrain) / CLEARED_PER_WORK;
        paths->goal = goal;
        paths->toward = start;
        paths->open.count = 0;
        paths->costs[goal] = 0;
        paths->marks[goal] = MARK_REACHED;
        heap_push(&paths->open, 0, goal);
    }
    if (!search_to(paths, terrain, start, budget) || !search_to(paths, terrain, post, budget)) {
        return false;
    }

    Trail trail;
    trace(&trail, paths, terrain, start, post);
    smooth(waypoints, &trail, terrain, from);
    *budget -= SMOOTHING_WORK + trail.count / SMOOTHED_PER_WORK;
    return true;
}
