// The streaming window: what it costs, and that it holds what the whole level would.
#include "check/verify.h"
#include "level/survey.h"
#include "modes/flight/flight.h"
#include "unit/allocations.h"
#include "unit/horde_roads.h"

#include <unistd.h>

static Level *firefly_level(void) {
    return level_of_text(TEXT("[level]\nheight = 4\n[map]\n%s\n.\n.\n@\n", repeated("*...", 200)));
}

static const PoolCounts *counts_of(const Game *game, int32_t kind) {
    return &game->world.objects.pools[kind].counts;
}

TEST(two_hundred_fireflies_make_at_most_ten_objects) {
    Level *level = firefly_level();
    for (int32_t from_nothing = 0; from_nothing < 2; from_nothing++) {
        Setup setup = setup_default();
        setup.sized[FLIGHT_FIREFLY] = from_nothing;
        Game *game = started_game(level, &setup);
        coast(game, SECONDS(200));

        const PoolCounts *counts = counts_of(game, FLIGHT_FIREFLY);
        assert_int_equal(game->world.result, RESULT_WON);
        assert_int_equal(counts->spawned, 200);
        assert_int_equal(counts->recycled + counts->live, 200);
        assert_in_range(counts->capacity, 8, 10);
        game_free(game);
    }
    level_close(level);
}

TEST(the_allocation_counter_sees_a_pool_grow) {
    Level *level =
        level_of_text(TEXT("[level]\nheight = 4\n[map]\n%s****\n.\n.\n@\n", repeated(".", 60)));
    Setup setup = setup_default();
    setup.sized[FLIGHT_FIREFLY] = true;

    const int64_t before_start = allocations_so_far();
    Game *game = started_game(level, &setup);
    const int64_t before_play = allocations_so_far();
    coast(game, SECONDS(10));
    assert_true(before_play > before_start);
    assert_true(allocations_so_far() > before_play);
    game_free(game);
    level_close(level);
}

TEST(a_tick_allocates_nothing_even_at_a_checkpoint_or_a_retry) {
    int64_t retries = 0;
    int64_t checkpoints = 0;
    FOR_SEEDS(random, 40) {
        Level *level = random_level(&random);
        Game *game = started_game(level, NULL);
        const Fixed start = game->world.camera;
        const int64_t before = allocations_so_far();
        play_randomly(game, &random, 1500, true);
        assert_int_equal(allocations_so_far(), before);

        retries += game->retries;
        checkpoints += game->saved_world.camera > start;
        game_free(game);
        level_close(level);
    }
    assert_true(retries > 0 && checkpoints > 0);
}

TEST(the_endless_level_allocates_nothing_in_ten_minutes) {
    Level *level = open_level("levels/flight/endless.level");
    const Setup setup = ghost_setup();
    Game *game = started_game(level, &setup);
    const int64_t before = allocations_so_far();
    coast(game, SECONDS(600));
    assert_int_equal(allocations_so_far(), before);
    assert_true(counts_of(game, FLIGHT_ROCK)->spawned > 10000);
    game_free(game);
    level_close(level);
}

// Pools that start empty grow to just what play needs.
static Setup unsized_ghost(const Level *level, int64_t seed) {
    Setup setup = ghost_setup();
    setup.numbers[SETUP_SEED] = seed;
    for (int32_t kind = 0; kind < level->vocabulary->kind_count; kind++) {
        setup.sized[kind] = true;
    }
    return setup;
}

TEST(play_never_needs_more_than_the_surveys_peaks) {
    FOR_SEEDS(random, 80) {
        Level *level = random_level(&random);
        PoolSize sizes[KIND_LIMIT];
        setup_pool_sizes(&(Setup){0}, level, sizes);

        const Setup setup = unsized_ghost(level, random_between(&random, 0, 1000));
        Game *game = started_game(level, &setup);
        coast(game, 3000);
        for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT; kind++) {
            assert_in_range(counts_of(game, kind)->peak, 0, sizes[kind].capacity);
        }
        game_free(game);
        level_close(level);
    }
}

static Game *ghost_from(const Level *level, int64_t col) {
    Setup setup = ghost_setup();
    setup.numbers[SETUP_FROM] = col;
    return started_game(level, &setup);
}

// Moves the window alone, so that it stops exactly where a game from `col` starts.
static void assert_window_as_if_flown(const Level *level, int64_t from, int64_t col) {
    Game *flown = ghost_from(level, from);
    for (int64_t at = from + 1; at <= col; at++) {
        stream_advance(&flown->stream, &flown->world.objects, (at - FLIGHT_BAT_COLUMN) * TILE);
    }
    Game *placed = ghost_from(level, col);
    for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT; kind++) {
        assert_int_equal(counts_of(placed, kind)->live, counts_of(flown, kind)->live);
    }
    assert_int_equal(objects_hash(&placed->world.objects), objects_hash(&flown->world.objects));
    game_free(flown);
    game_free(placed);
}

TEST(starting_far_along_an_endless_route_equals_flying_there) {
    FOR_SEEDS(random, 25) {
        Level *level =
            level_of_text(random_level_text(&random, (Recipe){SHAPE_ENDLESS, .backdrops = true}));
        assert_window_as_if_flown(level, 0, random_between(&random, 1, 3000));
        assert_window_as_if_flown(level, 200000, 200000 + random_between(&random, 1, 300));
        level_close(level);
    }
}

TEST(the_window_is_exact_ten_billion_columns_out) {
    Level *level = level_of_text("[level]\nheight = 4\nspeed = 7.5\n"
                                 "[piece A]\n*......\n.\n.\n.\n[route]\nforever = A\n");
    const int64_t from = COLUMN_LIMIT - 1000;
    Game *game = ghost_from(level, from);
    coast(game, SECONDS(40));
    assert_int_equal(game->world.camera, (from - FLIGHT_BAT_COLUMN + 300) * TILE);

    assert_in_range(counts_of(game, FLIGHT_FIREFLY)->live, 5, 6);
    for (int32_t i = 0; i < counts_of(game, FLIGHT_FIREFLY)->live; i++) {
        const int64_t col = objects_placement(&game->world.objects, FLIGHT_FIREFLY, i)->col;
        assert_int_equal(col % 7, 0);
        assert_in_range(col, from + 300 - FLIGHT_BAT_COLUMN - 3, from + 300 + 26);
    }
    game_free(game);
    level_close(level);
}

// The last camera position at which the backdrop's own camera is short of `position`.
static Fixed camera_short_of(const Level *level, Fixed position) {
    Fixed camera = 0;
    for (Fixed stride = 1024 * TILE; stride > 0; stride /= 2) {
        while (stream_layer_camera(level, 1, camera + stride) < position) {
            camera += stride;
        }
    }
    return camera;
}

static int32_t ferns_at(Game *game, Fixed camera) {
    stream_advance(&game->stream, &game->world.objects, camera);
    return counts_of(game, FLIGHT_FERN)->live;
}

TEST(a_backdrops_edges_are_exact_at_any_parallax) {
    enum { COL = 60 };
    FOR_SEEDS(random, 20) {
        scratch_write("far.level", TEXT("[level]\nheight = 4\nparallax = 0.%03d\n"
                                        "[legend]\nf = fern\n[map]\n%sf\n.\n.\n.\n",
                                        random_between(&random, 100, 999), repeated(".", COL)));
        Level *level =
            level_of_text("[level]\nheight = 4\nbackdrop = far.level\n[map]\n.\n.\n.\n.\n");
        const Reach reach = level->backdrops[0]->legend.things[legend_thing_index('f', 0)].reach;
        const Fixed enters = (COL - reach.left - WINDOW_SLACK_TILES - FLIGHT_VIEW_COLUMNS) * TILE;
        const Fixed leaves = (COL + 1 + reach.right + WINDOW_SLACK_TILES) * TILE;

        Game *game = started_game(level, NULL);
        assert_int_equal(ferns_at(game, camera_short_of(level, enters)), 0);
        assert_int_equal(ferns_at(game, camera_short_of(level, enters) + 1), 1);
        assert_int_equal(ferns_at(game, camera_short_of(level, leaves)), 1);
        assert_int_equal(ferns_at(game, camera_short_of(level, leaves) + 1), 0);
        game_free(game);
        level_close(level);
    }
}

// At this speed its tile is far past the recycling edge before it has caught up with the bat.
TEST(a_firefly_pulled_from_behind_goes_by_where_it_is) {
    Level *level = level_of_text(TEXT(
        "[level]\nheight = 4\nspeed = 40\n[map]\n.\n.\n...*\n@.......M%s\n", repeated(".", 40)));
    Game *game = started_game(level, NULL);
    coast(game, SECONDS(2));
    assert_int_equal(flight_of(&game->world)->fireflies, 1);
    game_free(game);
    level_close(level);
}

// Gives the verifier's complaint, which is empty if it has none.
static const char *verify_play(const Level *level, const Setup *setup, Random *random) {
    Problems problems = {0};
    Game *game = game_new(level, setup);
    Verifier *verifier = verify_new(game, &problems);
    game_start(game);

    Player player = {random, .retries = true};
    while (verify_check(verifier) && game->tick < 700) {
        const Command command = player_command(&player, game);
        verify_expect(verifier, command);
        game_step(game, command);
    }
    verify_free(verifier);
    game_free(game);
    return problems_text(&problems);
}

TEST(random_play_on_random_levels_holds_under_the_verifier) {
    FOR_SEEDS(random, 140) {
        Level *level = random_level_or_road(&random);
        const Setup setup = random_setup(&random, level);
        assert_string_equal(verify_play(level, &setup, &random), "");
        level_close(level);
    }
}

TEST(the_verifier_names_the_object_when_an_edge_is_pulled_into_view) {
    Level *level = firefly_level();
    for (SetupKey margin = SETUP_AHEAD; margin <= SETUP_BEHIND; margin++) {
        Setup setup = ghost_setup();
        setup.numbers[margin] = MILLI(-5);
        const char *complaint = verify_play(level, &setup, &(Random){.seed = 1});
        assert_contains(complaint, "a.level:4:");
        assert_contains(complaint, "at tick");
        assert_contains(complaint, "firefly");
    }
    level_close(level);
}

TEST(a_private_copy_plays_on_when_the_file_is_emptied) {
    Level *original = firefly_level();
    Problems problems = {0};
    const char *path = scratch_path("a.level");
    const Vocabulary *const vocabularies[] = {original->vocabulary, NULL};
    Level *copy =
        level_open(path, &(LevelOptions){vocabularies, .access = SOURCE_PRIVATE_COPY}, &problems);
    assert_int_equal(truncate(path, 0), 0);

    Game *safe = started_game(copy, NULL);
    Game *exposed = started_game(original, NULL);
    coast(safe, SECONDS(200));
    assert_null(stream_failure(&safe->stream));
    assert_int_equal(counts_of(safe, FLIGHT_FIREFLY)->spawned, 200);
    assert_ptr_equal(stream_failure(&exposed->stream), original->sources[0]);

    problems_clear(&problems);
    game_free(safe);
    game_free(exposed);
    level_close(copy);
    level_close(original);
}

GROUP(streaming, cmocka_unit_test(two_hundred_fireflies_make_at_most_ten_objects),
      cmocka_unit_test(the_allocation_counter_sees_a_pool_grow),
      cmocka_unit_test(a_tick_allocates_nothing_even_at_a_checkpoint_or_a_retry),
      cmocka_unit_test(the_endless_level_allocates_nothing_in_ten_minutes),
      cmocka_unit_test(play_never_needs_more_than_the_surveys_peaks),
      cmocka_unit_test(starting_far_along_an_endless_route_equals_flying_there),
      cmocka_unit_test(the_window_is_exact_ten_billion_columns_out),
      cmocka_unit_test(a_backdrops_edges_are_exact_at_any_parallax),
      cmocka_unit_test(a_firefly_pulled_from_behind_goes_by_where_it_is),
      cmocka_unit_test(random_play_on_random_levels_holds_under_the_verifier),
      cmocka_unit_test(the_verifier_names_the_object_when_an_edge_is_pulled_into_view),
      cmocka_unit_test(a_private_copy_plays_on_when_the_file_is_emptied));
