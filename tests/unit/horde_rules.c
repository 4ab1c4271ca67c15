// Horde's rules: bullets, the crowd, power-ups, the squad and the endings.
#include "unit/horde_roads.h"

enum { LONG_ENOUGH = SECONDS(120) };

static const char ROAD_WIDE_GATE[] = "ggggggggg";

static Outing played_out(const char *text) {
    const Outing outing = outing_begin(text, NULL);
    coast(outing.game, LONG_ENOUGH);
    assert_int_not_equal(outing.game->world.result, RESULT_RUNNING);
    return outing;
}

static int32_t soldiers_left(const char *text) {
    const Outing outing = played_out(text);
    const int32_t soldiers = horde_soldiers(&outing.game->world);
    outing_end(outing);
    return soldiers;
}

static int32_t harm_done(const World *world, int32_t kind) {
    int32_t harm = 0;
    for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
        harm += horde_objects(world, kind)[i].full_health - horde_objects(world, kind)[i].health;
    }
    return harm;
}

// Fires one bullet from the lone soldier, as if it stood `y` across the road, and silences it.
static void fire_once(Game *game, Fixed y) {
    HordeObject *soldier = horde_objects(&game->world, HORDE_SOLDIER);
    soldier->y = horde_of(&game->world)->y = (int32_t)y;
    soldier->wait_ticks = 1;
    game_step(game, (Command){0});
    soldier->wait_ticks = INT32_MAX;
}

static void hold_fire(Game *game, int32_t ticks) {
    horde_objects(&game->world, HORDE_SOLDIER)->wait_ticks = INT32_MAX;
    coast(game, game->tick + ticks);
}

// At the top speeds the two close by three times a zombie's width in a tick.
TEST(a_fast_bullet_strikes_a_foe_in_its_way_exactly_once) {
    FOR_SEEDS(random, 150) {
        const int32_t kind = random_between(&random, HORDE_ZOMBIE, HORDE_BOSS);
        const int32_t speed = one_in(&random, 2) ? 40 : random_between(&random, 1, 40);
        const char *header =
            TEXT("speed = %d\n[legend]\n@ = soldier count=1\n"
                 "f = %s health=100 pace=%d",
                 speed, horde_kind_at(kind)->kind.name, random_between(&random, 0, 12));
        const Outing outing = outing_begin(
            ROAD(header, 60, {random_between(&random, 14, 22), ROAD_MIDDLE, "f"}), NULL);
        World *world = &outing.game->world;
        horde_of(world)->powers[POWER_PIERCE] = random_between(&random, 0, PIERCE_LIMIT);

        hold_fire(outing.game, random_between(&random, 0, 8));
        fire_once(outing.game, horde_map_position(world, kind, 0).y);
        while (pool_counts(outing.game, HORDE_BULLET)->live > 0 &&
               horde_map_position(world, kind, 0).x > world->camera + SQUAD_X + 3 * TILE) {
            game_step(outing.game, (Command){0});
        }
        assert_int_equal(harm_done(world, kind), 1);
        outing_end(outing);
    }
}

// Gives the harm that one shot does to a file of eight zombies, behind `cover`.
static int32_t harm_of_a_shot(const char *firepower, const char *cover) {
    const char *header =
        TEXT("[legend]\n@ = soldier count=1\nz = zombie health=100 pace=0\nf = %s", firepower);
    const Outing outing = outing_begin(ROAD(header, 40, {0, 3, "f"}, {15, 4, cover}, {20, 4, "z"},
                                            {21, 4, "z"}, {22, 4, "z"}, {23, 4, "z"}, {24, 4, "z"},
                                            {25, 4, "z"}, {26, 4, "z"}, {27, 4, "z"}),
                                       NULL);
    hold_fire(outing.game, 1);
    fire_once(outing.game, ROAD_MIDDLE * TILE + TILE / 2);
    hold_fire(outing.game, RANGE_TILES);
    const int32_t harm = harm_done(&outing.game->world, HORDE_ZOMBIE);
    outing_end(outing);
    return harm;
}

TEST(damage_and_piercing_multiply_a_shots_harm) {
    assert_int_equal(harm_of_a_shot("lamp", "."), 1);
    assert_int_equal(harm_of_a_shot("firepower damage=4", "."), 5);
    assert_int_equal(harm_of_a_shot("firepower pierce=2", "."), 3);
    assert_int_equal(harm_of_a_shot("firepower damage=1 pierce=5", "."), 12);
}

TEST(rock_barrels_and_brutes_stop_even_a_piercing_bullet) {
    assert_int_equal(harm_of_a_shot("firepower pierce=5", "#"), 0);
    assert_int_equal(harm_of_a_shot("firepower pierce=5", "O"), 0);
    assert_int_equal(harm_of_a_shot("firepower pierce=5", "Z"), 0);
}

static int64_t bullets_in_six_seconds(const char *firepower) {
    const char *header = TEXT("[legend]\n@ = soldier count=1\nf = %s", firepower);
    const Outing outing = outing_begin(ROAD(header, 60, {0, 3, "f"}), NULL);
    coast(outing.game, SECONDS(1));
    const int64_t before = pool_counts(outing.game, HORDE_BULLET)->spawned;
    coast(outing.game, SECONDS(7));
    const int64_t bullets = pool_counts(outing.game, HORDE_BULLET)->spawned - before;
    outing_end(outing);
    return bullets;
}

TEST(rate_and_spread_put_more_bullets_in_the_air_up_to_their_limits) {
    assert_int_equal(bullets_in_six_seconds("lamp"), 10);
    assert_int_equal(bullets_in_six_seconds("firepower rate=4"), 20);
    assert_int_equal(bullets_in_six_seconds("firepower spread=1"), 20);
    assert_int_equal(bullets_in_six_seconds("firepower rate=4 spread=2"), 60);
    assert_int_equal(bullets_in_six_seconds("firepower spread=2 + firepower spread=1"), 30);
}

static int32_t through_gate(int32_t soldiers, const char *properties) {
    const char *header = TEXT("[legend]\n@ = soldier count=%d\ng = gate %s", soldiers, properties);
    return soldiers_left(ROAD(header, 30, {25, 0, ROAD_WIDE_GATE}));
}

TEST(a_gate_multiplies_and_then_adds) {
    assert_int_equal(through_gate(7, "add=5 rise=0"), 12);
    assert_int_equal(through_gate(7, "add=-3 rise=0"), 4);
    assert_int_equal(through_gate(7, "times=2 rise=0"), 14);
    assert_int_equal(through_gate(7, "times=0.5 rise=0"), 3);
    assert_int_equal(through_gate(7, "times=3 add=-1 rise=0"), 20);
    assert_int_equal(through_gate(7, "add=-50 rise=0"), 1);
    assert_int_equal(through_gate(300, "times=10 rise=0"), SOLDIER_LIMIT);
}

TEST(shooting_raises_a_gate_as_far_as_its_limit) {
    assert_int_equal(through_gate(10, "add=-3 rise=7 shots=2"), 14);
    assert_int_equal(through_gate(10, "times=2 rise=5 shots=2"), 25);
    assert_int_equal(through_gate(10, "add=-3 rise=7 shots=1000"), 7);
}

TEST(a_squad_as_wide_as_two_gates_goes_through_one) {
    const char *header = "[legend]\n@ = soldier count=100\na = gate add=5 rise=0\n"
                         "b = gate times=2 rise=0";
    assert_int_equal(soldiers_left(ROAD(header, 30, {25, 0, "aaaaabbbb"})), 105);
    assert_int_equal(soldiers_left(ROAD(header, 30, {25, 0, "aaaabbbbb"})), 200);
    assert_int_equal(soldiers_left(ROAD(header, 30, {25, 0, "aaaa.bbbb"})), 100);
}

TEST(a_barrel_gives_up_what_it_holds_only_when_shot_open) {
    const char *header = "[legend]\nw = barrel health=5 + recruit count=4\n"
                         "s = barrel health=1000 + recruit count=4";
    assert_int_equal(soldiers_left(ROAD(header, 30, {25, ROAD_MIDDLE, "w"})), 7);
    assert_int_equal(soldiers_left(ROAD(header, 30, {25, ROAD_MIDDLE, "s"})), 3);
}

TEST(a_barrels_blast_kills_only_what_is_near) {
    const char *header = "[legend]\nO = barrel health=4 blast=2.5\nz = zombie health=4 pace=0";
    const Outing outing = outing_begin(ROAD(header, 40, {25, 0, "z.z.O.z.z"}), NULL);
    while (pool_counts(outing.game, HORDE_BARREL)->live > 0) {
        game_step(outing.game, (Command){0});
    }
    assert_int_equal(horde_of(&outing.game->world)->kills, 2);
    assert_int_equal(harm_done(&outing.game->world, HORDE_ZOMBIE), 0);
    outing_end(outing);
}

// Of the objects of a kind that are in play.
static Fixed least_distance(const World *world, int32_t kind) {
    const HordeObject *objects = horde_objects(world, kind);
    Point *centres = world_centres(world, kind);
    int64_t least = TILE * TILE;
    for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
        for (int32_t j = 0; j < i && objects[i].phase == PHASE_ACTIVE; j++) {
            const Point gap = {centres[i].x - centres[j].x, centres[i].y - centres[j].y};
            if (objects[j].phase == PHASE_ACTIVE) {
                least = min64(least, gap.x * gap.x + gap.y * gap.y);
            }
        }
    }
    free(centres);
    return fixed_root(least);
}

// Three packs on top of each other are pressed through a gap in a wall, and close on the squad.
TEST(zombies_jostle_and_do_not_stack) {
    const char *header = "speed = 1\n[legend]\n@ = soldier health=1000000\n"
                         "p = zombie count=60 health=1000000 pace=3";
    const Outing outing =
        outing_begin(ROAD(header, 40, {14, 0, "###...###"}, {18, 3, "ppp"}), NULL);
    const World *world = &outing.game->world;
    Fixed least = TILE;
    while (world->result == RESULT_RUNNING) {
        least = min64(least, least_distance(world, HORDE_ZOMBIE));
        coast(outing.game, outing.game->tick + 5);
    }
    assert_in_range(least, HORDE_ZOMBIE_KIND.radius, 2 * HORDE_ZOMBIE_KIND.radius - 1);
    outing_end(outing);
}

TEST(a_growing_squad_re_forms_on_the_road_with_a_place_for_each) {
    const char *header = "[legend]\n@ = soldier count=30\ng = gate times=10 rise=0";
    const Outing outing = outing_begin(ROAD(header, 60, {4, 0, ROAD_WIDE_GATE}), NULL);
    const World *world = &outing.game->world;
    coast(outing.game, SECONDS(2));
    assert_int_equal(horde_soldiers(world), 300);
    assert_true(least_distance(world, HORDE_SOLDIER) > TILES(0.2));

    for (int32_t button = BUTTON_LEFT; button <= BUTTON_RIGHT; button++) {
        for (int32_t tick = 0; tick < SECONDS(1); tick++) {
            game_step(outing.game, (Command){.buttons = (uint8_t)button});
        }
        assert_int_equal(horde_of(world)->y / TILE, button == BUTTON_LEFT ? 0 : ROAD_HEIGHT - 1);
        for (int32_t i = 0; i < horde_soldiers(world); i++) {
            assert_in_range(horde_objects(world, HORDE_SOLDIER)[i].y, 0, ROAD_HEIGHT * TILE);
        }
    }
    outing_end(outing);
}

static void assert_ending(const char *text, Result result, Ending ending, int32_t soldiers) {
    const Outing outing = played_out(text);
    assert_int_equal(outing.game->world.result, result);
    assert_int_equal(horde_of(&outing.game->world)->ending, ending);
    assert_int_equal(horde_soldiers(&outing.game->world), soldiers);
    outing_end(outing);
}

TEST(a_game_ends_in_a_breach_a_meal_or_a_clear_road) {
    assert_ending(ROAD("speed = 20", 30, {20, 0, "z"}), RESULT_LOST, ENDING_BREACH, 3);
    assert_ending(ROAD("[legend]\nZ = brute health=1000", 30, {20, ROAD_MIDDLE, "Z"}), RESULT_LOST,
                  ENDING_EATEN, 0);
    assert_ending(ROAD("", 30, {20, ROAD_MIDDLE, "z"}), RESULT_WON, ENDING_NONE, 3);
}

TEST(a_lull_is_no_win_while_zombies_are_still_to_come) {
    const Outing outing =
        played_out(ROAD("", 210, {20, ROAD_MIDDLE, "z"}, {200, ROAD_MIDDLE, "z"}));
    assert_int_equal(outing.game->world.result, RESULT_WON);
    assert_int_equal(horde_of(&outing.game->world)->kills, 2);
    outing_end(outing);
}

GROUP(horde_rules, cmocka_unit_test(a_fast_bullet_strikes_a_foe_in_its_way_exactly_once),
      cmocka_unit_test(damage_and_piercing_multiply_a_shots_harm),
      cmocka_unit_test(rock_barrels_and_brutes_stop_even_a_piercing_bullet),
      cmocka_unit_test(rate_and_spread_put_more_bullets_in_the_air_up_to_their_limits),
      cmocka_unit_test(a_gate_multiplies_and_then_adds),
      cmocka_unit_test(shooting_raises_a_gate_as_far_as_its_limit),
      cmocka_unit_test(a_squad_as_wide_as_two_gates_goes_through_one),
      cmocka_unit_test(a_barrel_gives_up_what_it_holds_only_when_shot_open),
      cmocka_unit_test(a_barrels_blast_kills_only_what_is_near),
      cmocka_unit_test(zombies_jostle_and_do_not_stack),
      cmocka_unit_test(a_growing_squad_re_forms_on_the_road_with_a_place_for_each),
      cmocka_unit_test(a_game_ends_in_a_breach_a_meal_or_a_clear_road),
      cmocka_unit_test(a_lull_is_no_win_while_zombies_are_still_to_come));
