// What soldiers do when they are told: selection, paths, formations and building.
#include "unit/siege_fields.h"

// A walled-in zombie keeps a battle going with nothing to shoot at.
#define DRILL(legend, width, height, ...)                                                          \
    battle_begin(FIELD("barricades = 2\n[legend]\n" legend, width, height, ACROSS(0, 0, "z#"),     \
                       ACROSS(0, 1, "#"), __VA_ARGS__),                                            \
                 NULL)

// A digit for each soldier, riflemen first.
static const char *selection(Battle battle) {
    const char *digits = "";
    for (Troop troop = NO_TROOP; troop_next(battle.world, &troop);) {
        digits = TEXT("%s%d", digits, siege_soldier(battle.world, troop)->selected);
    }
    return digits;
}

static void click(Battle battle, SiegeOrder order, float x, float y) {
    battle_select(battle, order, (Vector){x, y}, (Vector){x, y});
}

static void wait_for_arrival(Battle battle, int32_t seconds) {
    battle_wait(battle, SECONDS(seconds));
    for (Troop troop = NO_TROOP; troop_next(battle.world, &troop);) {
        assert_int_equal(siege_soldier(battle.world, troop)->errand_count, 0);
    }
}

TEST(clicks_and_boxes_select_and_add_and_groups_bring_a_selection_back) {
    const Battle battle = DRILL("", 12, 6, ACROSS(2, 3, "s.s.s.G"));
    assert_string_equal(selection(battle), "1111");
    click(battle, ORDER_SELECT, 4.9F, 3.2F);
    assert_string_equal(selection(battle), "0100");
    battle_select(battle, ORDER_ALSO, (Vector){9, 5}, (Vector){6, 2});
    assert_string_equal(selection(battle), "0111");
    click(battle, ORDER_ALSO, 6.5F, 3.5F);
    assert_string_equal(selection(battle), "0101");

    battle_order(battle, ORDER_GROUP, 9, 0);
    battle_order(battle, ORDER_ALIKE, 2.5F, 3.5F);
    assert_string_equal(selection(battle), "1110");
    assert_int_equal(battle_order(battle, ORDER_RECALL, 1, 0), REFUSAL_EMPTY_GROUP);
    assert_string_equal(selection(battle), "1110");
    battle_order(battle, ORDER_RECALL, 9, 0);
    assert_string_equal(selection(battle), "0101");

    click(battle, ORDER_SELECT, 11, 0);
    assert_int_equal(battle_order(battle, ORDER_MOVE, 5, 5), REFUSAL_NOBODY_SELECTED);
    assert_int_equal(battle_order(battle, ORDER_HALT, 0, 0), REFUSAL_NOBODY_SELECTED);
    assert_int_equal(battle_order(battle, ORDER_GROUP, 9, 0), REFUSAL_NOBODY_SELECTED);
    battle_order(battle, ORDER_ALL, 0, 0);
    assert_string_equal(selection(battle), "1111");
    assert_int_equal(battle.state->siege.clock, 0);
    battle_end(battle);
}

TEST(queued_orders_are_walked_in_turn_and_a_halt_forgets_them) {
    const Battle battle = DRILL("", 20, 12, ACROSS(3, 3, "s"));
    const Soldier *soldier = battle_soldier(battle, 0);
    battle_order(battle, ORDER_MOVE, 16.5F, 3.5F);
    battle_order(battle, ORDER_THEN, 16.5F, 10.5F);
    battle_wait(battle, SECONDS(4));
    assert_true(distance_to(soldier->at, 16.5F, 3.5F) < 0.5F);
    wait_for_arrival(battle, 3);
    assert_true(distance_to(soldier->at, 16.5F, 10.5F) < 0.2F);

    for (int32_t i = 0; i < ERRAND_LIMIT; i++) {
        assert_int_equal(battle_order(battle, ORDER_THEN, (float)i, 10), REFUSAL_NONE);
    }
    assert_int_equal(battle_order(battle, ORDER_THEN, 5, 5), REFUSAL_QUEUE_FULL);
    battle_wait(battle, SECONDS(1));
    battle_order(battle, ORDER_HALT, 0, 0);
    const Vector halted = soldier->at;
    wait_for_arrival(battle, 1);
    assert_true(square_between(soldier->at, halted) == 0);
    battle_end(battle);
}

// Each cell opens upward or to the left, so corridors are one tile wide and there is one way.
static const char *random_maze(Random *random, int32_t cells, int32_t soldiers) {
    const int32_t side = 2 * cells - 1;
    char *map = memory_print("%s", repeated(TEXT("%s\n", repeated("#", side)), side));
    for (int32_t y = 0; y < side; y += 2) {
        for (int32_t x = 0; x < side; x += 2) {
            const bool upward = x == 0 || (y > 0 && one_in(random, 2));
            map[y * (side + 1) + x] = '.';
            map[max32(y * (side + 1) + x - (upward ? side + 1 : 1), 0)] = '.';
        }
    }
    map[(side - 1) * (side + 1) + side - 1] = 's';
    return TEXT("[level]\nmode = siege\n[legend]\ns = soldier count=%d pace=8\n[map]\n%s%s\nz\n",
                soldiers, kept(map), repeated("#", side));
}

TEST(soldiers_find_their_way_through_random_mazes) {
    FOR_SEEDS(random, 20) {
        const int32_t soldiers = random.seed % 2 ? 1 : 8;
        const Battle battle = battle_begin(random_maze(&random, 12, soldiers), NULL);
        const float x = 2 * (float)random_between(&random, 0, 11) + 0.5F;
        const float y = 2 * (float)random_between(&random, 0, 11) + 0.5F;
        battle_order(battle, ORDER_MOVE, x, y);
        wait_for_arrival(battle, 30);
        for (int32_t i = 0; i < soldiers; i++) {
            assert_true(distance_to(battle_soldier(battle, i)->at, x, y) < (float)soldiers + 0.2F);
        }
        battle_end(battle);
    }
}

TEST(a_company_files_through_a_door_and_spreads_into_formation) {
    enum { COMPANY = 60 };
    const Battle battle = DRILL("s = soldier count=60", 40, 21, ACROSS(7, 10, "s"),
                                DOWN(18, 0, "##########.##########"));
    battle_order(battle, ORDER_MOVE, 30.5F, 10.5F);
    wait_for_arrival(battle, 30);
    for (int32_t i = 0; i < COMPANY; i++) {
        const Vector at = battle_soldier(battle, i)->at;
        assert_true(distance_to(at, 30.5F, 10.5F) < 5);
        for (int32_t other = 0; other < i; other++) {
            assert_true(square_between(at, battle_soldier(battle, other)->at) > 0.7F * 0.7F);
        }
    }
    battle_end(battle);
}

TEST(soldiers_give_way_in_a_corridor_and_go_back_to_their_posts) {
    const Battle battle =
        DRILL("", 24, 3, ACROSS(0, 1, repeated("#", 24)), ACROSS(1, 2, "s.......s.s.........s"));
    click(battle, ORDER_SELECT, 1.5F, 2.5F);
    battle_order(battle, ORDER_MOVE, 18.5F, 2.5F);
    click(battle, ORDER_SELECT, 21.5F, 2.5F);
    battle_order(battle, ORDER_MOVE, 3.5F, 2.5F);
    wait_for_arrival(battle, 25);

    const float posts[] = {18.5F, 9.5F, 11.5F, 3.5F};
    for (int32_t i = 0; i < COUNT_OF(posts); i++) {
        assert_true(distance_to(battle_soldier(battle, i)->at, posts[i], 2.5F) < 0.3F);
    }
    battle_end(battle);
}

TEST(two_companies_change_ends_through_one_passage) {
    FOR_SEEDS(random, 8) {
        const char *wall = TEXT("######%s#####", random.seed % 2 ? ".#" : "..");
        const Battle battle = battle_begin(
            FIELD(TEXT("[legend]\ns = soldier count=%d", random_between(&random, 2, 30)), 30, 13,
                  ACROSS(0, 0, "z#"), ACROSS(0, 1, "#"), DOWN(13, 0, wall), DOWN(14, 0, wall),
                  DOWN(15, 0, wall), DOWN(16, 0, wall), ACROSS(6, 6, "s"), ACROSS(23, 6, "s")),
            NULL);
        battle_select(battle, ORDER_SELECT, (Vector){0, 0}, (Vector){13, 13});
        battle_order(battle, ORDER_MOVE, 24, 6);
        battle_select(battle, ORDER_SELECT, (Vector){17, 0}, (Vector){30, 13});
        battle_order(battle, ORDER_MOVE, 5, 6);
        wait_for_arrival(battle, 60);
        for (int32_t i = 0; i < siege_soldiers(battle.world); i++) {
            const Soldier *soldier = battle_soldier(battle, i);
            assert_true(distance_to(soldier->at, soldier->selected ? 5 : 24, 6) < 5);
        }
        battle_end(battle);
    }
}

TEST(a_goal_out_of_reach_sends_each_to_the_nearest_place_that_it_can_reach) {
    const Battle battle =
        DRILL("", 20, 7, ACROSS(3, 3, "s"), DOWN(10, 0, "#######"), ACROSS(18, 1, "s"));
    battle_order(battle, ORDER_MOVE, 15.5F, 5.5F);
    wait_for_arrival(battle, 4);
    assert_true(distance_to(battle_soldier(battle, 0)->at, 15.5F, 5.5F) < 0.2F);
    assert_true(distance_to(battle_soldier(battle, 1)->at, 9.5F, 5.5F) < 0.2F);

    battle_order(battle, ORDER_MOVE, 4000, 4000);
    wait_for_arrival(battle, 4);
    assert_true(distance_to(battle_soldier(battle, 0)->at, 19.5F, 6.5F) < 0.2F);
    battle_end(battle);
}

TEST(a_barricade_needs_free_ground_a_soldier_near_and_one_in_stock) {
    const Battle battle = DRILL("", 20, 6, ACROSS(3, 3, "s.#"), ACROSS(3, 5, "E"));
    assert_int_equal(battle_order(battle, ORDER_BUILD, 5.5F, 3.5F), REFUSAL_IN_THE_WAY);
    assert_int_equal(battle_order(battle, ORDER_BUILD, 3.5F, 5.5F), REFUSAL_IN_THE_WAY);
    assert_int_equal(battle_order(battle, ORDER_BUILD, 0.5F, 0.5F), REFUSAL_IN_THE_WAY);
    assert_int_equal(battle_order(battle, ORDER_BUILD, 6.5F, 3.5F), REFUSAL_TOO_FAR);
    assert_int_equal(battle_order(battle, ORDER_BUILD, 12.5F, 0.5F), REFUSAL_TOO_FAR);
    assert_int_equal(battle_order(battle, ORDER_BUILD, 4.5F, 1.5F), REFUSAL_NONE);
    assert_int_equal(battle_order(battle, ORDER_BUILD, 4.5F, 1.5F), REFUSAL_IN_THE_WAY);
    assert_int_equal(battle_order(battle, ORDER_BUILD, 4.5F, 2.5F), REFUSAL_NONE);
    assert_int_equal(battle_order(battle, ORDER_BUILD, 4.5F, 3.5F), REFUSAL_NONE_LEFT);
    assert_int_equal(objects_live(&battle.world->objects, SIEGE_BARRICADE), 2);
    battle_end(battle);
}

GROUP(siege_orders,
      cmocka_unit_test(clicks_and_boxes_select_and_add_and_groups_bring_a_selection_back),
      cmocka_unit_test(queued_orders_are_walked_in_turn_and_a_halt_forgets_them),
      cmocka_unit_test(soldiers_find_their_way_through_random_mazes),
      cmocka_unit_test(a_company_files_through_a_door_and_spreads_into_formation),
      cmocka_unit_test(soldiers_give_way_in_a_corridor_and_go_back_to_their_posts),
      cmocka_unit_test(two_companies_change_ends_through_one_passage),
      cmocka_unit_test(a_goal_out_of_reach_sends_each_to_the_nearest_place_that_it_can_reach),
      cmocka_unit_test(a_barricade_needs_free_ground_a_soldier_near_and_one_in_stock));
