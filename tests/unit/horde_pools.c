// Horde on the shared pools and streamer: leaks and allocations.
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
                const Command command = player_command(&player, game);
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
        play_randomly(game, &random, 1000, true);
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

GROUP(horde_pools, cmocka_unit_test(flight_horde_and_flight_again_share_one_set_of_pools),
      cmocka_unit_test(
          a_tick_allocates_nothing_with_three_thousand_zombies_and_three_hundred_soldiers),
      cmocka_unit_test(random_play_allocates_nothing),
      cmocka_unit_test(ten_thousand_zombies_in_single_ranks_are_served_by_a_few_hundred_objects));
