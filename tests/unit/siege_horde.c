// How zombies move: the heat that they follow, and how a crowd behaves under pressure.
#include "crowd/sight.h"
#include "unit/siege_fields.h"

#include <math.h>

static uint32_t chill_at(Battle battle, int32_t x, int32_t y) {
    return battle.state->heat.chills[battle_tile(battle, x, y)];
}

static bool holds_soldier(Battle battle, int32_t tile) {
    bool holds = false;
    for (Troop troop = NO_TROOP; troop_next(battle.world, &troop);) {
        holds |=
            terrain_tile_at(&battle.state->terrain, siege_soldier(battle.world, troop)->at) == tile;
    }
    return holds;
}

TEST(before_the_first_tick_heat_rises_to_a_soldier_from_every_tile_that_can_reach_one) {
    FOR_SEEDS(random, 20) {
        const Battle battle = battle_begin(random_field(&random, 90, 20), NULL);
        const Terrain *terrain = &battle.state->terrain;
        const uint32_t *chills = battle.state->heat.chills;
        const int32_t region = terrain->regions[battle_tile(battle, 0, 0)];

        for (int32_t tile = 0; tile < terrain_tile_count(terrain); tile++) {
            assert_int_equal(chills[tile] != HEAT_UNREACHED, terrain->regions[tile] == region);
            bool rises = false;
            for (Way way = 0; chills[tile] != HEAT_UNREACHED && way <= WAY_DOWN; way++) {
                rises |= chills[tile + terrain->offsets[way]] < chills[tile];
            }
            const Vector flow = terrain_flow(terrain->words[tile]);
            assert_int_equal(rises, chills[tile] != HEAT_UNREACHED && !holds_soldier(battle, tile));
            assert_true(!rises || hypotf(flow.x, flow.y) > 0.95F);
        }
        battle_end(battle);
    }
}

TEST(heat_follows_a_soldier_and_cools_where_it_has_left) {
    const Battle battle = battle_begin_as_ghosts(
        FIELD("", 30, 5, ACROSS(2, 2, "s"), ACROSS(28, 0, "#z"), ACROSS(29, 1, "#")));
    assert_int_equal(chill_at(battle, 2, 2), SOLDIER_CHILL);
    assert_int_equal(chill_at(battle, 22, 2), SOLDIER_CHILL + 20 * TILE_CHILL);

    battle_order(battle, ORDER_MOVE, 22.5F, 2.5F);
    battle_wait(battle, SECONDS(8));
    assert_int_equal(chill_at(battle, 22, 2), SOLDIER_CHILL);
    assert_int_equal(chill_at(battle, 2, 2), SOLDIER_CHILL + 20 * TILE_CHILL);
    battle_end(battle);
}

// The zombie starts a little nearer to the soldier on the left. The brute is a target for the
// other.
TEST(gunfire_draws_a_zombie_from_a_nearer_soldier_who_is_quiet) {
    for (int32_t firing = 0; firing < 2; firing++) {
        const Battle battle = battle_begin(
            FIELD("[legend]\nZ = brute pace=0 health=1000000", 90, 3, ACROSS(0, 1, "s"),
                  ACROSS(36, 1, "z"), ACROSS(76, 1, firing ? "s.....Z" : "s............Z")),
            NULL);
        battle_wait(battle, SECONDS(4));
        const Vector zombie = crowd_position(&battle.state->horde.next, 0);
        assert_true(firing ? zombie.x > 41 : zombie.x < 31);
        battle_end(battle);
    }
}

TEST(a_ping_draws_the_horde_away_for_a_while_and_must_recharge) {
    const Battle battle = battle_begin_as_ghosts(
        FIELD("[legend]\np = zombie count=60", 70, 20, ACROSS(2, 10, "s"), ACROSS(30, 10, "p")));
    assert_int_equal(battle_order(battle, ORDER_PING, 66, 10), REFUSAL_NONE);
    battle_wait(battle, PING_TICKS);
    const float lured = horde_distance_to(battle, 2, 10);
    assert_true(lured > 28 + 12);

    assert_int_equal(battle_order(battle, ORDER_PING, 66, 10), REFUSAL_RECHARGING);
    battle_wait(battle, PING_RECHARGE_TICKS - PING_TICKS);
    assert_true(horde_distance_to(battle, 2, 10) < lured - 15);
    assert_int_equal(battle_order(battle, ORDER_PING, 66, 10), REFUSAL_NONE);
    battle_end(battle);
}

TEST(a_zombie_starts_on_its_tile_and_walks_two_tiles_a_second_straight_from_any_side) {
    FOR_SEEDS(random, 16) {
        const float angle = (float)random.seed * 0.39F;
        const int32_t x = 30 + (int32_t)(28 * cosf(angle));
        const int32_t y = 30 + (int32_t)(28 * sinf(angle));
        const Battle battle =
            battle_begin_as_ghosts(FIELD("", 61, 61, ACROSS(30, 30, "s"), ACROSS(x, y, "z")));
        assert_true(horde_distance_to(battle, (float)x + 0.5F, (float)y + 0.5F) == 0);
        const float before = horde_distance_to(battle, 30.5F, 30.5F);
        battle_wait(battle, SECONDS(5));
        assert_float_equal(before - horde_distance_to(battle, 30.5F, 30.5F), 10, 0.2F);
        battle_end(battle);
    }
}

TEST(nobody_is_ever_in_or_through_a_wall_under_pressure) {
    FOR_SEEDS(random, 12) {
        const Setup setup = random.seed % 2 ? ghost_setup() : setup_default();
        const Battle battle = battle_begin(random_field(&random, 22, 280), &setup);
        for (int32_t i = 0; i < SECONDS(10); i++) {
            const Command command = random_order(&random, battle.level);
            if (command.order != NO_ORDER) {
                game_step(battle.game, (Command){BUTTON_PAUSE,
                                                 command.order,
                                                 {command.arguments[0], command.arguments[1]}});
            }
            battle_wait(battle, 1);
        }
        battle_end(battle);
    }
}

TEST(no_crush_gets_a_zombie_past_a_diagonal_of_rock_or_of_barricades) {
    for (const char *wall = "#x"; *wall; wall++) {
        Stroke strokes[24] = {ACROSS(9, 9, "s"), ACROSS(14, 14, "p")};
        for (int32_t i = 0; i < 20; i++) {
            strokes[2 + i] = ACROSS(i, 19 - i, TEXT("%c", *wall));
        }
        const Battle battle = battle_begin_as_ghosts(
            field_text("[legend]\np = runner count=300 pace=12", 20, 20, strokes));
        battle_wait(battle, SECONDS(10));
        const Crowd *horde = &battle.state->horde;
        for (int32_t body = 0; body < horde->next_count; body++) {
            assert_true(horde->next.x[body] + horde->next.y[body] > 22);
        }
        battle_end(battle);
    }
}

TEST(the_audit_sees_a_zombie_that_is_in_a_wall_or_has_crossed_one) {
    const Battle battle = battle_begin_as_ghosts(FIELD("", 9, 1, ACROSS(0, 0, "s...#.z")));
    Phrase fault;
    const Placement *culprit;
    battle.state->horde.next.x[0] = 6.2F;
    assert_false(audit_siege(battle.world, &fault, &culprit));
    assert_string_equal(fault.text, "is in a wall");

    battle.state->horde.next.x[0] = 4.5F;
    assert_false(audit_siege(battle.world, &fault, &culprit));
    assert_string_equal(fault.text, "has gone through a wall");
    battle_end(battle);
}

static int32_t count_stacked(const Crowd *crowd) {
    int32_t count = 0;
    for (int32_t body = 0; body < crowd->count; body++) {
        Sweep sweep = sweep_round(crowd, crowd_position(&crowd->bodies, body), CROWD_RADIUS);
        sweep_next(&sweep);
        count += sweep_next(&sweep) != NOBODY;
    }
    return count;
}

// In tiles a second, summed tick by tick, so that shivering counts too.
static float mean_speed(const Crowd *crowd) {
    float sum = 0;
    for (int32_t body = 0; body < crowd->count; body++) {
        sum += sqrtf(square_between(crowd_position(&crowd->bodies, body),
                                    crowd_position(&crowd->next, body)));
    }
    return sum * TICKS_PER_SECOND / (float)crowd->count;
}

TEST(a_crowd_flows_through_a_gap_and_presses_without_stacking_and_then_settles) {
    enum { PACK = 2000 };
    const char *wall = repeated("#", 18);
    const Battle battle = battle_begin_as_ghosts(
        FIELD(TEXT("[legend]\np = zombie count=%d\ns = soldier count=4", PACK), 60, 44,
              ACROSS(14, 22, "s"), DOWN(28, 0, wall), DOWN(28, 26, wall), ACROSS(48, 22, "p")));
    const Crowd *horde = &battle.state->horde;
    for (int32_t second = 1; second <= 90; second++) {
        coast(battle.game, SECONDS(second));
        assert_true(count_stacked(horde) <= PACK / 1000);
    }
    int32_t through = 0;
    int32_t behind_soldiers = 0;
    for (int32_t body = 0; body < horde->count; body++) {
        through += horde->bodies.x[body] < 29;
        behind_soldiers += horde->bodies.x[body] < 14.5F;
    }
    assert_true(through > PACK / 4);
    assert_true(behind_soldiers > 25);
    assert_true(mean_speed(horde) < 0.1F);
    battle_end(battle);
}

GROUP(siege_horde,
      cmocka_unit_test(
          before_the_first_tick_heat_rises_to_a_soldier_from_every_tile_that_can_reach_one),
      cmocka_unit_test(heat_follows_a_soldier_and_cools_where_it_has_left),
      cmocka_unit_test(gunfire_draws_a_zombie_from_a_nearer_soldier_who_is_quiet),
      cmocka_unit_test(a_ping_draws_the_horde_away_for_a_while_and_must_recharge),
      cmocka_unit_test(
          a_zombie_starts_on_its_tile_and_walks_two_tiles_a_second_straight_from_any_side),
      cmocka_unit_test(nobody_is_ever_in_or_through_a_wall_under_pressure),
      cmocka_unit_test(no_crush_gets_a_zombie_past_a_diagonal_of_rock_or_of_barricades),
      cmocka_unit_test(the_audit_sees_a_zombie_that_is_in_a_wall_or_has_crossed_one),
      cmocka_unit_test(a_crowd_flows_through_a_gap_and_presses_without_stacking_and_then_settles));
