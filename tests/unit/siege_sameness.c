// One battle, however it is run: threads, vectors, pools, snapshots and retries change nothing.
#include "check/verify.h"
#include "unit/allocations.h"
#include "unit/siege_fields.h"

static void play(Game *game, Random orders, int32_t ticks) {
    for (; ticks > 0; ticks--) {
        game_step(game, random_order(&orders, game->world.level));
    }
}

static void assert_lockstep(Game *first, Game *second, Random *random) {
    for (int32_t tick = 0; tick < 300; tick++) {
        assert_same_state(first, second);
        const Command command = random_order(random, first->world.level);
        game_step(first, command);
        game_step(second, command);
    }
}

// It is large enough for the horde, the heat and the targeting all to be shared out.
TEST(any_number_of_threads_gives_one_hash) {
    Random random = {.seed = 1};
    const char *text = replaced(random_field(&random, 150, 11000), "count=6 ", "count=200 ");
    const int32_t counts[] = {1, 2, 5};
    uint64_t hashes[COUNT_OF(counts)];
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        Setup setup = setup_default();
        setup.threads = counts[i];
        const Battle battle = battle_begin(replaced(text, "prZN", "prZs"), &setup);
        assert_true(counts[i] == 1 || battle.state->workers);
        play(battle.game, random, 90);
        assert_true(battle.state->siege.kills > 100);
        hashes[i] = world_hash(battle.world);
        assert_int_equal(hashes[i], hashes[0]);
        battle_end(battle);
    }
}

TEST(every_width_of_vector_gives_one_hash) {
    FOR_SEEDS(random, 4) {
        const char *text = random_field(&random, 36, 400);
        for (int32_t lanes = 4; lanes < crowd_widest_lanes(); lanes *= 2) {
            const Battle widest = battle_begin(text, NULL);
            const Battle narrow = battle_begin(text, NULL);
            narrow.state->horde.lanes = narrow.state->squad.lanes = lanes;
            assert_lockstep(widest.game, narrow.game, &random);
            assert_int_equal(narrow.state->horde.lanes, lanes);
            battle_end(widest);
            battle_end(narrow);
        }
    }
}

TEST(pools_that_start_at_any_size_give_one_battle) {
    int32_t kills = 0;
    FOR_SEEDS(random, 8) {
        const char *text = random_field(&random, 24, 100);
        Setup setup = setup_default();
        for (int32_t kind = 0; kind <= SIEGE_BARRICADE; kind++) {
            setup.sized[kind] = true;
            setup.pools[kind] = (PoolSize){random_between(&random, 0, 300), false};
        }
        const Battle usual = battle_begin(text, NULL);
        const Battle sized = battle_begin(text, &setup);
        assert_lockstep(usual.game, sized.game, &random);
        assert_lockstep(usual.game, sized.game, &random);
        kills += usual.state->siege.kills;
        battle_end(usual);
        battle_end(sized);
    }
    assert_true(kills > 100);
}

// On the larger maps, a snapshot falls in the middle of a making of the heat.
TEST(a_snapshot_runs_in_lockstep_and_a_retry_equals_a_fresh_run) {
    FOR_SEEDS(random, 10) {
        const Battle battle =
            battle_begin(random_field(&random, random.seed % 2 ? 24 : 100, 100), NULL);
        Game *twin = game_clone(battle.game);
        Game *fresh = started_game(battle.level, NULL);
        play(twin, (Random){.seed = random_next(&random)}, random_between(&random, 1, 300));
        play(battle.game, random, random_between(&random, 1, 300));
        game_copy(twin, battle.game);
        assert_lockstep(battle.game, twin, &random);

        Game *clone = game_clone(battle.game);
        assert_lockstep(battle.game, clone, &random);
        game_step(battle.game, (Command){.buttons = COMMAND_RETRY});
        assert_lockstep(battle.game, fresh, &random);
        game_free(clone);
        game_free(twin);
        game_free(fresh);
        battle_end(battle);
    }
}

TEST(no_tick_allocates_whatever_the_orders) {
    FOR_SEEDS(random, 10) {
        const Battle battle = battle_begin(random_field(&random, 40, 200), NULL);
        const int64_t before = allocations_so_far();
        play(battle.game, random, SECONDS(15));
        assert_int_equal(allocations_so_far(), before);
        battle_end(battle);
    }
}

TEST(random_orders_and_retries_hold_under_the_verifier_with_pools_that_are_too_small) {
    FOR_SEEDS(random, 12) {
        Problems problems = {0};
        Level *level = level_of_text(random_field(&random, 20, 60));
        Setup setup = setup_default();
        for (int32_t kind = 0; kind <= SIEGE_BARRICADE; kind++) {
            setup.sized[kind] = one_in(&random, 2);
            setup.pools[kind] = (PoolSize){random_between(&random, 0, 5), true};
        }
        Game *game = game_new(level, &setup);
        Verifier *verifier = verify_new(game, &problems);
        game_start(game);
        while (verify_check(verifier) && game->tick < 600) {
            const Command command = one_in(&random, 300) ? (Command){.buttons = COMMAND_RETRY}
                                                         : random_order(&random, level);
            verify_expect(verifier, command);
            game_step(game, command);
        }
        assert_string_equal(problems_text(&problems), "");
        verify_free(verifier);
        game_free(game);
        level_close(level);
    }
}

GROUP(siege_sameness, cmocka_unit_test(any_number_of_threads_gives_one_hash),
      cmocka_unit_test(every_width_of_vector_gives_one_hash),
      cmocka_unit_test(pools_that_start_at_any_size_give_one_battle),
      cmocka_unit_test(a_snapshot_runs_in_lockstep_and_a_retry_equals_a_fresh_run),
      cmocka_unit_test(no_tick_allocates_whatever_the_orders),
      cmocka_unit_test(
          random_orders_and_retries_hold_under_the_verifier_with_pools_that_are_too_small));
