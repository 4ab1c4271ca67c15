// Horde on the shared pools and streamer: leaks, allocations, snapshots and the verifier.
#include "check/verify.h"
#include "unit/allocations.h"
#include "unit/horde_roads.h"

// Counts what is out of the pools, as an observer is told of it.
static void count_live(void *context, const Notice *notice) {
    int64_t *live = context;
    *live += (notice->type == NOTICE_SPAWN) - (notice->type == NOTICE_RECYCLE);
}

static void assert_same_pools(const Game *used, const Game *fresh, int64_t observed) {
    int64_t live = 0;
    for (int32_t kind = 0; kind < KIND_LIMIT; kind++) {
        const PoolCounts *counts = pool_counts(used, kind);
        assert_int_equal(counts->live, pool_counts(fresh, kind)->live);
        if (kind < used->world.objects.kind_count) {
            assert_int_equal(counts->spawned, pool_counts(fresh, kind)->spawned);
            assert_int_equal(counts->spawned - counts->recycled, counts->live);
        }
        live += counts->live;
    }
    assert_int_equal(observed, live);
}

TEST(flight_horde_and_flight_again_share_one_set_of_pools) {
    FOR_SEEDS(random, 10) {
        Level *flight = random_level(&random);
        Level *horde = open_level("levels/starters/horde.level");
        const Level *const turns[] = {flight, horde, flight, horde};
        const Setup setup = setup_default();
        Game *game = game_new(flight, &setup);
        int64_t observed = 0;
        Observer observer = {.notify = count_live, .context = &observed};
        game_observe(game, &observer);

        for (int32_t turn = 0; turn < COUNT_OF(turns); turn++) {
            game_load(game, turns[turn], &setup);
            assert_int_equal(observed, 0);
            game_start(game);
            Game *fresh = started_game(turns[turn], &setup);
            Player player = {.random = &random};
            for (int32_t left = random_between(&random, 100, 700); left > 0; left--) {
                const Command command = turns[turn] == horde ? random_steering(&player, game)
                                                             : player_command(&player, game);
                game_step(game, command);
                game_step(fresh, command);
            }
            assert_same_state(game, fresh);
            assert_same_pools(game, fresh, observed);
            assert_true(turns[turn] == flight || pool_counts(game, HORDE_BULLET)->spawned > 0);
            game_free(fresh);
        }
        game_free(game);
        level_close(flight);
        level_close(horde);
    }
}

TEST(a_tick_allocates_nothing_with_three_thousand_zombies_and_three_hundred_soldiers) {
    const char *header = "[legend]\n@ = soldier count=300\np = zombie count=1000\n"
                         "! = firepower rate=6 spread=2 pierce=5 damage=1";
    const Outing outing = outing_begin(ROAD(header, 50, {0, 3, "!"}, {40, 3, "ppp"}), NULL);
    const int64_t before = allocations_so_far();
    coast(outing.game, SECONDS(10));
    assert_true(horde_of(&outing.game->world)->kills > 500);
    game_step(outing.game, (Command){.buttons = COMMAND_RETRY});
    coast(outing.game, SECONDS(11));
    assert_int_equal(allocations_so_far(), before);
    outing_end(outing);
}

TEST(random_play_allocates_nothing) {
    FOR_SEEDS(random, 30) {
        Level *level = random_road(&random);
        Game *game = started_game(level, NULL);
        const int64_t before = allocations_so_far();
        steer_randomly(game, (Player){&random, .retries = true}, 1000);
        assert_int_equal(allocations_so_far(), before);
        game_free(game);
        level_close(level);
    }
}

TEST(ten_thousand_zombies_in_single_ranks_are_served_by_a_few_hundred_objects) {
    const char *text = TEXT("[level]\nmode = horde\nheight = 10\nspeed = 40\n"
                            "[piece rank]\n%s[route]\nplay 1000 = rank\n",
                            repeated("...z\n", 10));
    const Setup setup = ghost_setup();
    const Outing outing = outing_begin(text, &setup);
    coast(outing.game, SECONDS(200));

    const PoolCounts *zombies = pool_counts(outing.game, HORDE_ZOMBIE);
    assert_int_equal(outing.game->world.result, RESULT_WON);
    assert_int_equal(zombies->spawned, 10000);
    assert_int_equal(zombies->recycled, 10000);
    assert_in_range(zombies->capacity, 200, 300);
    outing_end(outing);
}

static void run_in_lockstep(Game *first, Game *second, Random *random) {
    Player player = {random, .retries = true};
    for (int32_t tick = 0; tick < 100; tick++) {
        assert_same_state(first, second);
        const Command command = random_steering(&player, first);
        game_step(first, command);
        game_step(second, command);
    }
}

TEST(a_snapshot_runs_in_lockstep_and_a_retry_equals_a_fresh_run) {
    FOR_SEEDS(random, 20) {
        Level *level = random_road(&random);
        const Setup setup = random_setup(&random, level);
        Game *game = started_game(level, &setup);
        Game *twin = game_clone(game);
        Game *fresh = started_game(level, &setup);

        steer_randomly(game, (Player){.random = &random}, random_between(&random, 1, 300));
        steer_randomly(twin, (Player){.random = &random}, random_between(&random, 1, 300));
        game_copy(twin, game);
        run_in_lockstep(game, twin, &random);

        game_step(game, (Command){.buttons = COMMAND_RETRY});
        run_in_lockstep(game, fresh, &random);
        game_free(game);
        game_free(twin);
        game_free(fresh);
        level_close(level);
    }
}

TEST(random_play_on_random_roads_holds_under_the_verifier) {
    int32_t most_kills = 0;
    FOR_SEEDS(random, 40) {
        Problems problems = {0};
        Level *level = random_road(&random);
        const Setup setup = random_setup(&random, level);
        Game *game = game_new(level, &setup);
        Verifier *verifier = verify_new(game, &problems);
        game_start(game);

        Player player = {&random, .retries = true};
        while (verify_check(verifier) && game->tick < 500) {
            const Command command = random_steering(&player, game);
            verify_expect(verifier, command);
            game_step(game, command);
            most_kills = max32(most_kills, horde_of(&game->world)->kills);
        }
        assert_string_equal(problems_text(&problems), "");
        verify_free(verifier);
        game_free(game);
        level_close(level);
    }
    assert_true(most_kills > 20);
}

GROUP(horde_pools, cmocka_unit_test(flight_horde_and_flight_again_share_one_set_of_pools),
      cmocka_unit_test(
          a_tick_allocates_nothing_with_three_thousand_zombies_and_three_hundred_soldiers),
      cmocka_unit_test(random_play_allocates_nothing),
      cmocka_unit_test(ten_thousand_zombies_in_single_ranks_are_served_by_a_few_hundred_objects),
      cmocka_unit_test(a_snapshot_runs_in_lockstep_and_a_retry_equals_a_fresh_run),
      cmocka_unit_test(random_play_on_random_roads_holds_under_the_verifier));
