// The bat's movement, whatever surrounds it.
#include "modes/flight/flight.h"
#include "unit/random_level.h"

TEST(the_bat_stays_within_the_rows_and_the_scroll_never_stops) {
    FOR_SEEDS(random, 60) {
        Level *level = level_of_text(random_level_text(&random, (Recipe){0}));
        Game *game = started_game(level, NULL);
        Player player = {&random, .retries = true};
        while (game->tick < 1000) {
            const Command command = player_command(&player, game);
            const Fixed camera = game->world.camera;
            const bool flies =
                game->world.result == RESULT_RUNNING && !(command.buttons & COMMAND_RETRY);
            game_step(game, command);
            assert_true(!flies || game->world.camera > camera);
            assert_true(bat_fits(flight_of(&game->world)->bat.y, 0, level->height));
        }
        game_free(game);
        level_close(level);
    }
}

TEST(a_bat_in_rock_is_clear_before_its_grace_ends) {
    FOR_SEEDS(random, 2000) {
        Air air = {.height = random_between(&random, 4, PANEL_HEIGHT_LIMIT)};
        const uint32_t gap = UINT32_C(1) << random_between(&random, 0, air.height - 1);
        const uint32_t rock = one_in(&random, 2) ? UINT32_MAX : (uint32_t)random_next(&random);
        air.rock_before = air.rock_after = rock & ~gap & ((UINT32_C(1) << air.height) - 1);
        memset(air.wind, random_between(&random, -WIND_LIMIT_STEPS, WIND_LIMIT_STEPS),
               sizeof air.wind);

        Bat bat = {.y = random_between(&random, BAT_HALF_STEPS,
                                       air.height * STEPS_PER_TILE - BAT_HALF_STEPS)};
        int32_t ticks = 0;
        while (bat_move(&bat, &air, one_in(&random, 2)) == CONTACT_CRASH) {
            assert_true(++ticks < GRACE_TICKS);
        }
        assert_true(bat_fits(bat.y, air.rock_after, air.height));
    }
}

TEST(a_wall_with_no_gap_costs_one_heart_and_is_passed) {
    Level *level =
        level_of_text(TEXT("[level]\nheight = 4\n[map]\n%s", repeated("..........###....\n", 4)));
    Game *game = started_game(level, NULL);
    coast(game, SECONDS(10));
    assert_int_equal(game->world.result, RESULT_WON);
    assert_int_equal(flight_of(&game->world)->hearts, HEART_LIMIT - 1);
    game_free(game);
    level_close(level);
}

TEST(a_corner_nudges_a_near_miss_and_hurts_one_step_deeper) {
    const Air air = {.height = 6, .rock_after = 0x38};
    const int32_t clear = 3 * STEPS_PER_TILE - BAT_HALF_STEPS;
    Bat near = {clear + BAT_NUDGE_STEPS, .velocity = -1};
    Bat deeper = {clear + BAT_NUDGE_STEPS + 1, .velocity = -1};

    assert_int_equal(bat_move(&near, &air, false), CONTACT_NUDGE);
    assert_int_equal(near.y, clear);
    assert_int_equal(bat_move(&deeper, &air, false), CONTACT_CRASH);
}

static int32_t count_touches(const World *world, int32_t kind) {
    const Fixed range = flight_touch_range(flight_kind_at(kind));
    int32_t touches = 0;
    for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
        Touch touch;
        if (flight_touch(world, kind, i, &touch)) {
            assert_true(flight_is_within(world, kind, i, range));
            touches++;
        }
    }
    return touches;
}

// Or the bat would fly through a kind that is wrong to say `meets_at_tile`.
TEST(the_rules_overlook_nothing_that_could_touch_the_bat) {
    const Setup setup = ghost_setup();
    int32_t touches = 0;
    FOR_SEEDS(random, 100) {
        Level *level = level_of_text(random_level_text(&random, (Recipe){0}));
        Game *game = started_game(level, &setup);
        while (game->tick < 500) {
            game_step(game, (Command){0});
            for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT; kind++) {
                const Role role = flight_kind_at(kind)->role;
                touches += role == ROLE_HAZARD || role == ROLE_PICKUP
                               ? count_touches(&game->world, kind)
                               : 0;
            }
        }
        game_free(game);
        level_close(level);
    }
    assert_true(touches > 0);
}

GROUP(bat, cmocka_unit_test(the_rules_overlook_nothing_that_could_touch_the_bat),
      cmocka_unit_test(the_bat_stays_within_the_rows_and_the_scroll_never_stops),
      cmocka_unit_test(a_bat_in_rock_is_clear_before_its_grace_ends),
      cmocka_unit_test(a_wall_with_no_gap_costs_one_heart_and_is_passed),
      cmocka_unit_test(a_corner_nudges_a_near_miss_and_hurts_one_step_deeper));
