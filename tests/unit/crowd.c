// The sort, sight and paths, each against a slow way of finding the same.
#include "crowd/flood.h"
#include "crowd/path.h"
#include "crowd/sight.h"
#include "unit/support.h"

#include <math.h>

enum { WIDTH = 30, HEIGHT = 2 * BAND_ROWS + 9, TILES = WIDTH * HEIGHT, BODIES = 900 };

static Terrain random_terrain(Random *random, int32_t rock_one_in) {
    Terrain terrain;
    terrain_init(&terrain, WIDTH, HEIGHT);
    for (int32_t tile = 0; tile < TILES; tile++) {
        terrain.words[tile] |= one_in(random, rock_one_in) ? TILE_ROCK : 0;
    }
    terrain_finish(&terrain);
    return terrain;
}

static float random_along(Random *random, int32_t tiles) {
    return (float)random_between(random, 1000, 1000 * (tiles - 1) - 1) / 1000;
}

static Vector random_place(Random *random) {
    const float x = random_along(random, WIDTH);
    return (Vector){x, random_along(random, HEIGHT)};
}

static int32_t random_open_tile(Random *random, const Terrain *terrain, int32_t region) {
    return terrain_nearest_in(terrain, region, random_between(random, 0, TILES - 1));
}

static void add_bodies(Crowd *crowd, Random *random, int32_t count, uint32_t *tags) {
    for (; count > 0; count--) {
        const Vector at = random_place(random);
        crowd_add(crowd, at.x, at.y, (*tags)++);
    }
}

static Crowd random_crowd(Random *random, uint32_t *tags) {
    Crowd crowd = {0};
    crowd_begin(&crowd, WIDTH, HEIGHT, 2 * BODIES);
    add_bodies(&crowd, random, random_between(random, 0, BODIES), tags);
    crowd_sort(&crowd, NULL);
    return crowd;
}

// Each body steps, or now and then goes, and some newcomers join.
static void stir(Crowd *crowd, Random *random, uint32_t *tags) {
    crowd->next_count = 0;
    for (int32_t body = 0; body < crowd->count; body++) {
        const float x = crowd->bodies.x[body] + (float)random_between(random, -9, 9) / 10;
        const float y = crowd->bodies.y[body] + (float)random_between(random, -9, 9) / 10;
        const bool goes = one_in(random, 20);
        crowd_add(crowd, fminf(fmaxf(x, 1), WIDTH - 1.5F), fminf(fmaxf(y, 1), HEIGHT - 1.5F),
                  goes ? CROWD_GONE : crowd->bodies.tags[body]);
        crowd->next_cells[body] = goes ? -1 : crowd->next_cells[body];
    }
    add_bodies(crowd, random, random_between(random, 0, 30), tags);
}

static void assert_sorts(Crowd *crowd, Workers *workers) {
    Vector places[2 * BODIES];
    uint32_t tags[2 * BODIES];
    int32_t firsts[TILES + 1] = {0};
    int32_t count = 0;
    for (int32_t tile = 0; tile < TILES; firsts[++tile] = count) {
        for (int32_t body = 0; body < crowd->next_count; body++) {
            const Vector at = crowd_position(&crowd->next, body);
            if ((int32_t)at.y * WIDTH + (int32_t)at.x == tile && crowd->next_cells[body] >= 0) {
                places[count] = at;
                tags[count++] = crowd->next.tags[body];
            }
        }
    }

    crowd_sort(crowd, workers);
    assert_int_equal(crowd->count, count);
    for (int32_t body = 0; body < count; body++) {
        assert_int_equal(crowd->bodies.tags[body], tags[body]);
        assert_true(square_between(crowd_position(&crowd->bodies, body), places[body]) == 0);
    }
    for (int32_t tile = 0; tile < TILES; tile++) {
        const Span span = crowd_span(crowd, tile / WIDTH, tile % WIDTH, tile % WIDTH);
        assert_int_equal(span.end - span.first, firsts[tile + 1] - firsts[tile]);
        assert_true(span.first == span.end || span.first == firsts[tile]);
    }
}

TEST(the_sort_is_stable_by_tile_and_drops_those_that_are_gone) {
    Workers *workers = workers_new(3);
    FOR_SEEDS(random, 6) {
        uint32_t tags = 0;
        Crowd crowd = random_crowd(&random, &tags);
        for (int32_t round = 0; round < 4; round++) {
            stir(&crowd, &random, &tags);
            assert_sorts(&crowd, round % 2 ? workers : NULL);
        }
        crowd_free(&crowd);
    }
    workers_free(workers);
}

// Whether the line meets any rock that is grown, or shrunk, by `margin`.
static bool meets_rock(const Terrain *terrain, Vector from, Vector to, float margin) {
    for (int32_t tile = 0; tile < TILES; tile++) {
        const Vector middle = terrain_middle(terrain, tile);
        const Vector half = {(to.x - from.x) / 2, (to.y - from.y) / 2};
        const Vector apart = {from.x + half.x - middle.x, from.y + half.y - middle.y};
        const float reach = 0.5F + margin;
        if ((terrain->words[tile] & TILE_ROCK) && fabsf(apart.x) <= reach + fabsf(half.x) &&
            fabsf(apart.y) <= reach + fabsf(half.y) &&
            fabsf(apart.x * half.y - apart.y * half.x) <= reach * (fabsf(half.x) + fabsf(half.y))) {
            return true;
        }
    }
    return false;
}

TEST(sight_is_stopped_by_rock_on_the_line_and_by_nothing_else) {
    int32_t counts[2] = {0};
    FOR_SEEDS(random, 8) {
        Terrain terrain = random_terrain(&random, 25);
        for (int32_t i = 0; i < 150; i++) {
            const Vector from = random_place(&random);
            const Vector to = random_place(&random);
            const bool sees = terrain_sees(&terrain, from, to);
            assert_int_equal(meets_rock(&terrain, from, to, sees ? -0.001F : 0.001F), !sees);
            counts[sees]++;
        }
        terrain_free(&terrain);
    }
    assert_true(min32(counts[false], counts[true]) > 200);
}

TEST(rocks_that_meet_at_a_corner_close_it) {
    Terrain terrain;
    terrain_init(&terrain, 4, 4);
    terrain.words[1 * 4 + 2] = terrain.words[2 * 4 + 1] = TILE_ROCK;
    terrain_finish(&terrain);
    assert_false(terrain_sees(&terrain, (Vector){1.5F, 1.5F}, (Vector){2.5F, 2.5F}));
    assert_false(terrain_sees(&terrain, (Vector){2.5F, 2.5F}, (Vector){1.5F, 1.5F}));
    assert_int_equal(terrain.region_count, 2);
    terrain_free(&terrain);
}

static void assert_finds(const Crowd *crowd, const Terrain *terrain, Vector from, float range) {
    Sweep sweep = sweep_round(crowd, from, range);
    float least = range * range;
    for (int32_t body = 0; body < crowd->count; body++) {
        const Vector at = crowd_position(&crowd->bodies, body);
        if (square_between(from, at) <= range * range && crowd->bodies.tags[body] != CROWD_GONE) {
            assert_int_equal(sweep_next(&sweep), body);
            least =
                terrain_sees(terrain, from, at) ? fminf(least, square_between(from, at)) : least;
        }
    }
    assert_int_equal(sweep_next(&sweep), NOBODY);

    const int32_t nearest = sight_nearest(crowd, terrain, from, range);
    assert_true(least == (nearest == NOBODY
                              ? range * range
                              : square_between(from, crowd_position(&crowd->bodies, nearest))));
}

TEST(the_nearest_in_sight_and_all_in_a_circle_are_found) {
    FOR_SEEDS(random, 15) {
        uint32_t tags = 0;
        Terrain terrain = random_terrain(&random, 6);
        Crowd crowd = random_crowd(&random, &tags);
        for (int32_t body = 0; body < crowd.count; body += 7) {
            crowd.bodies.tags[body] = CROWD_GONE;
        }
        for (int32_t i = 0; i < 100; i++) {
            const Vector from = random_place(&random);
            assert_finds(&crowd, &terrain, from, (float)random_between(&random, 3, 200) / 10);
        }
        crowd_free(&crowd);
        terrain_free(&terrain);
    }
}

TEST(a_flood_covers_its_region_once_and_the_nearest_tile_of_a_region_is_found) {
    FOR_SEEDS(random, 20) {
        Terrain terrain = random_terrain(&random, 3);
        const int32_t start = random_open_tile(&random, &terrain, ANY_REGION);
        const int32_t wanted = random_between(&random, 0, TILES - 1);
        const Vector place = terrain_middle(&terrain, wanted);
        const int32_t nearest = terrain_nearest_in(&terrain, terrain.regions[start], wanted);
        int32_t visits[TILES] = {0};

        Flood flood = {0};
        flood_begin(&flood, &terrain, start);
        for (int32_t tile; (tile = flood_next(&flood)) >= 0; visits[tile]++) {
            assert_true(square_between(place, terrain_middle(&terrain, tile)) >=
                        square_between(place, terrain_middle(&terrain, nearest)));
        }
        assert_int_equal(visits[nearest], 1);
        for (int32_t tile = 0; tile < TILES; tile++) {
            assert_int_equal(visits[tile], terrain.regions[tile] == terrain.regions[start]);
        }
        flood_free(&flood);
        terrain_free(&terrain);
    }
}

// From tile to tile by sides and open corners, bettering every distance until none can be.
static void measure_walks(const Terrain *terrain, int32_t goal, float lengths[TILES]) {
    for (int32_t tile = 0; tile < TILES; tile++) {
        lengths[tile] = tile == goal ? 0 : INFINITY;
    }
    for (bool bettered = true; bettered;) {
        bettered = false;
        for (int32_t tile = 0; tile < TILES; tile++) {
            for (Way way = 0; way < WAY_COUNT && lengths[tile] < INFINITY; way++) {
                const int32_t next = tile + terrain->offsets[way];
                const float length = lengths[tile] + hypotf(WAY_X[way], WAY_Y[way]);
                const uint32_t passed = terrain->words[next] | terrain->words[tile + WAY_X[way]] |
                                        terrain->words[next - WAY_X[way]];
                if (!(passed & TILE_ROCK) && length < lengths[next]) {
                    lengths[next] = length;
                    bettered = true;
                }
            }
        }
    }
}

// A few tiles of search at a time, and as many parts as the way needs.
static float walk(Paths *paths, const Terrain *terrain, int32_t tile, int32_t goal) {
    float length = 0;
    for (int32_t calls = 0; tile != goal; calls++) {
        assert_true(calls < TILES);
        Waypoints path = {0};
        int32_t budget = 100;
        paths_find(paths, terrain, terrain_middle(terrain, tile), goal, goal, &budget, &path);
        for (int32_t i = 0; i < path.count; tile = path.tiles[i++]) {
            const Vector from = terrain_middle(terrain, tile);
            const Vector to = terrain_middle(terrain, path.tiles[i]);
            assert_false(meets_rock(terrain, from, to, CROWD_RADIUS / 2));
            length += sqrtf(square_between(from, to));
        }
    }
    return length;
}

TEST(smoothed_paths_keep_off_rock_and_are_no_longer_than_the_shortest_walk_by_tiles) {
    FOR_SEEDS(random, 15) {
        Terrain terrain = random_terrain(&random, random_between(&random, 3, 6));
        const int32_t goal = random_open_tile(&random, &terrain, ANY_REGION);
        float shortest[TILES];
        measure_walks(&terrain, goal, shortest);

        Paths paths;
        paths_init(&paths, &terrain);
        for (int32_t walker = 0; walker < 8; walker++) {
            const int32_t start = random_open_tile(&random, &terrain, terrain.regions[goal]);
            assert_true(walk(&paths, &terrain, start, goal) <= 1.02F * shortest[start]);
        }
        paths_free(&paths);
        terrain_free(&terrain);
    }
}

GROUP(crowd, cmocka_unit_test(the_sort_is_stable_by_tile_and_drops_those_that_are_gone),
      cmocka_unit_test(sight_is_stopped_by_rock_on_the_line_and_by_nothing_else),
      cmocka_unit_test(rocks_that_meet_at_a_corner_close_it),
      cmocka_unit_test(the_nearest_in_sight_and_all_in_a_circle_are_found),
      cmocka_unit_test(a_flood_covers_its_region_once_and_the_nearest_tile_of_a_region_is_found),
      cmocka_unit_test(
          smoothed_paths_keep_off_rock_and_are_no_longer_than_the_shortest_walk_by_tiles));
