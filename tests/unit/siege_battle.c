// Shots, bites, barricades and nests. The goals are in tests/scenarios/siege.
#include "unit/siege_fields.h"

enum { TOUGH = 1000 };

// `d` stands still, and takes what it is given.
#define RANGE(width, height, ...)                                                                  \
    battle_begin(FIELD("[legend]\nd = zombie pace=0 health=1000", width, height, __VA_ARGS__), NULL)

// Zombies are numbered as the map is read.
static int32_t harm_to(Battle battle, int32_t zombie) {
    return TOUGH - ((Zombie *)objects_state(&battle.world->objects, SIEGE_ZOMBIE, zombie))->health;
}

TEST(a_rifle_takes_the_closest_in_sight_and_not_a_closer_one_behind_a_wall) {
    const Battle battle = RANGE(20, 1, ACROSS(0, 0, "d#s.x...d.d"));
    battle_wait(battle, SECONDS(3));
    assert_int_equal(harm_to(battle, 0), 0);
    assert_int_equal(harm_to(battle, 1), 9 * SIEGE_SOLDIER_KIND.weapon.damage);
    assert_int_equal(harm_to(battle, 2), 0);
    battle_end(battle);
}

TEST(a_soldier_who_holds_reaches_further) {
    const int32_t range = (int32_t)SIEGE_SOLDIER_KIND.weapon.range;
    const Battle battle = RANGE(30, 1, ACROSS(0, 0, "s"), ACROSS(range + 2, 0, "d"));
    battle_wait(battle, SECONDS(1));
    assert_int_equal(harm_to(battle, 0), 0);
    battle_order(battle, ORDER_HALT, 0, 0);
    battle_wait(battle, SECONDS(1));
    assert_true(harm_to(battle, 0) > 0);
    battle_end(battle);
}

TEST(pellets_and_blasts_hurt_several_but_nobody_behind_a_wall) {
    for (const char *symbol = "SG"; *symbol; symbol++) {
        const Battle battle =
            RANGE(8, 3, ACROSS(0, 0, TEXT("%c..dd", *symbol)), ACROSS(0, 1, "########"),
                  ACROSS(3, 2, "d"), ACROSS(5, 0, "#d"));
        battle_wait(battle, SECONDS(3));
        assert_true(harm_to(battle, 0) > 0);
        assert_true(harm_to(battle, 1) > 0);
        assert_int_equal(harm_to(battle, 2) + harm_to(battle, 3), 0);
        battle_end(battle);
    }
}

TEST(nothing_is_shot_or_bitten_through_the_corner_where_two_rocks_meet) {
    const Battle battle = battle_begin(FIELD("[legend]\nA = soldier + shotgunner + grenadier", 4, 4,
                                             ACROSS(0, 0, "A.##"), ACROSS(0, 1, "..##"),
                                             ACROSS(0, 2, "##zz"), ACROSS(0, 3, "##zz")),
                                       NULL);
    battle_order(battle, ORDER_MOVE, 3, 3);
    for (int32_t tick = 0; tick < SECONDS(5); tick++) {
        battle_wait(battle, 1);
        for (Troop troop = NO_TROOP; troop_next(battle.world, &troop);) {
            assert_int_equal(siege_soldier(battle.world, troop)->fired_age, AGE_LIMIT);
            assert_int_equal(siege_soldier(battle.world, troop)->bitten_age, AGE_LIMIT);
        }
    }
    assert_int_equal(siege_soldiers(battle.world), 3);
    battle_end(battle);
}

TEST(a_zombie_that_touches_a_soldier_bites_twice_a_second) {
    const Battle battle =
        battle_begin(FIELD("[legend]\ns = soldier health=100\nz = zombie health=1000", 9, 1,
                           ACROSS(0, 0, "s..z")),
                     NULL);
    battle_wait(battle, SECONDS(2));
    const int32_t health = battle_soldier(battle, 0)->health;
    battle_wait(battle, SECONDS(5));
    assert_int_equal(health - battle_soldier(battle, 0)->health, 10 * SIEGE_ZOMBIE_KIND.bite);
    battle_end(battle);
}

TEST(a_barricade_holds_a_zombie_until_it_is_bitten_through) {
    const Battle battle =
        battle_begin(FIELD("[legend]\nx = barricade health=10\nz = zombie health=1000", 12, 1,
                           ACROSS(0, 0, "s........x.z")),
                     NULL);
    battle_wait(battle, SECONDS(4));
    assert_int_equal(objects_live(&battle.world->objects, SIEGE_BARRICADE), 1);
    assert_float_equal(horde_distance_to(battle, 10, 0.5F), CROWD_RADIUS, 0.02F);

    battle_wait(battle, SECONDS(4));
    assert_int_equal(objects_live(&battle.world->objects, SIEGE_BARRICADE), 0);
    assert_true(horde_distance_to(battle, 0.5F, 0.5F) < 7);
    battle_end(battle);
}

TEST(a_nest_sends_its_waves_on_time_and_stops_while_many_are_abroad) {
    const Battle battle =
        battle_begin_as_ghosts(FIELD("[legend]\nN = nest wave=4 every=2 runners=0.25", 40, 9,
                                     ACROSS(1, 4, "s"), ACROSS(36, 4, "N")));
    battle_wait(battle, SECONDS(2) - 1);
    assert_int_equal(siege_zombies(battle.world), 0);
    battle_wait(battle, SECONDS(4));
    assert_int_equal(objects_live(&battle.world->objects, SIEGE_ZOMBIE), 6);
    assert_int_equal(objects_live(&battle.world->objects, SIEGE_RUNNER), 2);

    battle_wait(battle, SECONDS(60));
    assert_in_range(siege_zombies(battle.world), 4 * NEST_WAVES_ALIVE, 8 * NEST_WAVES_ALIVE);
    battle_end(battle);
}

GROUP(siege_battle,
      cmocka_unit_test(a_rifle_takes_the_closest_in_sight_and_not_a_closer_one_behind_a_wall),
      cmocka_unit_test(a_soldier_who_holds_reaches_further),
      cmocka_unit_test(pellets_and_blasts_hurt_several_but_nobody_behind_a_wall),
      cmocka_unit_test(nothing_is_shot_or_bitten_through_the_corner_where_two_rocks_meet),
      cmocka_unit_test(a_zombie_that_touches_a_soldier_bites_twice_a_second),
      cmocka_unit_test(a_barricade_holds_a_zombie_until_it_is_bitten_through),
      cmocka_unit_test(a_nest_sends_its_waves_on_time_and_stops_while_many_are_abroad));
