// Carrying a game into a new version of its level, and starting from a place in the text.
#include "game/carry.h"
#include "level/locate.h"
#include "modes/flight/flight.h"
#include "modes/horde/horde.h"
#include "unit/support.h"

// The rows between a roof and a floor, 60 columns of each.
static const char *cave(const char *upper, const char *lower) {
    const char *rock = repeated("#", 60);
    return TEXT("[level]\nheight = 6\n[map]\n%s\n%s\n.\n.@\n%s\n%s\n", rock, upper, lower, rock);
}

static void climb_until(Game *game, int64_t col) {
    while (world_player_col(&game->world) < col) {
        game_step(game, (Command){.buttons = BUTTON_CLIMB});
    }
}

TEST(a_flight_carries_on_as_if_the_new_text_had_always_been_there) {
    FOR_SEEDS(random, 10) {
        const int32_t col = random_between(&random, 3, 40);
        const char *eaten = repeated("*", col - 2);
        Level *old = level_of_text(cave(eaten, "."));
        Level *new = level_of_text(cave(TEXT("%s.....***", eaten), "."));
        Game *before = started_game(old, NULL);
        Game *always = started_game(new, NULL);
        climb_until(before, col);
        climb_until(always, col);

        Game *after = game_carry_over(before, new);
        assert_int_equal(world_play_hash(&after->world), world_play_hash(&before->world));
        climb_until(after, 55);
        climb_until(always, 55);
        assert_same_state(after, always);

        game_free(always);
        game_free(after);
        game_free(before);
        level_close(old);
        level_close(new);
    }
}

TEST(the_checkpoint_is_kept_and_a_bat_that_is_now_in_rock_is_freed) {
    Level *old = level_of_text(cave("..........|", "."));
    Level *new = level_of_text(cave("..........|....##########", "."));
    Game *before = started_game(old, NULL);
    climb_until(before, 20);

    Game *after = game_carry_over(before, new);
    assert_int_equal(after->world.camera, before->world.camera);
    coast(after, after->tick + 10);
    assert_int_equal(flight_of(&after->world)->hits, 0);
    game_step(after, (Command){.buttons = COMMAND_RETRY});
    assert_int_equal(world_player_col(&after->world), 10);

    game_free(after);
    game_free(before);
    level_close(old);
    level_close(new);
}

TEST(a_game_whose_place_is_gone_starts_again) {
    static const char *const TEXTS[] = {"[level]\nheight = 6\n[map]\n.\n.\n.\n.@...\n.\n.\n",
                                        "[level]\nmode = siege\n[map]\ns.......z\n"};
    Level *old = level_of_text(cave("..........|", "."));
    Setup setup = setup_default();
    setup.numbers[SETUP_FROM] = 8;
    Game *before = started_game(old, &setup);
    climb_until(before, 20);
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Level *new = level_of_text(TEXTS[i]);
        Game *after = game_carry_over(before, new);
        Game *fresh = started_game(new, NULL);
        assert_int_equal(after->tick, 0);
        assert_same_state(after, fresh);
        game_free(fresh);
        game_free(after);
        level_close(new);
    }
    game_free(before);
    level_close(old);
}

TEST(a_squad_keeps_its_soldiers) {
    const char *text = TEXT("[level]\nmode = horde\nheight = 4\n[legend]\ng = gate "
                            "add=20\n[map]\n....g\n@...g%sz\n....g\n....g\n",
                            repeated(".", 150));
    Level *old = level_of_text(text);
    Level *new = level_of_text(replaced(text, "z", "Z"));
    Game *before = started_game(old, NULL);
    coast(before, SECONDS(3));
    assert_true(horde_soldiers(&before->world) > 20);

    Game *after = game_carry_over(before, new);
    assert_int_equal(after->world.camera, before->world.camera);
    assert_int_equal(horde_soldiers(&after->world), horde_soldiers(&before->world));
    coast(after, SECONDS(60));
    assert_int_equal(after->world.result, RESULT_WON);

    game_free(after);
    game_free(before);
    level_close(old);
    level_close(new);
}

TEST(an_invincible_game_is_never_lost) {
    const char *const texts[] = {
        cave(".", repeated("^", 60)),
        "[level]\nmode = horde\nheight = 4\n[legend]\nZ = brute "
        "health=9999\n[map]\n.\n@.........Z\n.\n.\n",
        "[level]\nmode = siege\ndawn = 30\n[legend]\nZ = brute health=999999\n[map]\ns..Z\n",
    };
    for (int32_t i = 0; i < 2 * COUNT_OF(texts); i++) {
        Level *level = level_of_text(texts[i / 2]);
        Setup setup = setup_default();
        setup.numbers[SETUP_INVINCIBLE] = i % 2;
        Game *game = started_game(level, &setup);
        coast(game, SECONDS(600));
        assert_int_equal(game->world.result, i % 2 ? RESULT_WON : RESULT_LOST);
        game_free(game);
        level_close(level);
    }
}

TEST(a_place_in_the_text_is_a_column) {
    Level *level = level_of_text("[level]\nheight = 4\n[route]\nplay = b a b\n"        // to line 4
                                 "[piece a]\n.....\n.\n.\n.\n\n; rest\n...\n.\n.\n.\n" // 5 to 15
                                 "[piece b]\n..........\n.\n.\n.\n"                    // 16 to 20
                                 "[piece c]\n.\n.\n.\n.\n");
    static const int32_t CASES[][3] = {
        {2, 1, 0},   {5, 4, 10},  {6, 1, 10},
        {9, 3, 12},  {7, 80, 14}, {11, 3, 15},
        {15, 2, 16}, {18, 7, 6},  {22, 1, NEVER_PLAYED},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(locate_column(level, 1, CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
    level_close(level);
}

GROUP(reload, cmocka_unit_test(a_flight_carries_on_as_if_the_new_text_had_always_been_there),
      cmocka_unit_test(the_checkpoint_is_kept_and_a_bat_that_is_now_in_rock_is_freed),
      cmocka_unit_test(a_game_whose_place_is_gone_starts_again),
      cmocka_unit_test(a_squad_keeps_its_soldiers),
      cmocka_unit_test(an_invincible_game_is_never_lost),
      cmocka_unit_test(a_place_in_the_text_is_a_column));
