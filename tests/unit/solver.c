// The solver, against the game that it claims to have searched.
#include "check/solver.h"
#include "check/flight/moves.h"
#include "modes/flight/flight.h"
#include "unit/support.h"

static uint32_t random_rows(Random *random, int32_t height, int32_t rarity) {
    uint32_t rows = 0;
    for (int32_t row = 0; row < height; row++) {
        rows |= (uint32_t)one_in(random, rarity) << row;
    }
    return rows;
}

static Air random_air(Random *random) {
    Air air = {.height = random_between(random, 4, PANEL_HEIGHT_LIMIT)};
    air.rock_before = random_rows(random, air.height, 4);
    air.rock_after = air.rock_before ^ random_rows(random, air.height, 4);
    air.ramps = random_rows(random, air.height, 2) & air.rock_after & ~air.rock_before;
    for (int32_t row = 0; row < air.height; row++) {
        const int32_t wind = random_between(random, -WIND_LIMIT_STEPS, WIND_LIMIT_STEPS);
        air.wind[row] = (int8_t)(one_in(random, 3) ? wind : 0);
    }
    return air;
}

static void assert_moves_match(const MoveList *list, const Air *air, bool climbing) {
    static int32_t listed[BAT_STATES];
    memset(listed, -1, sizeof listed);
    for (const Move *move = list->moves; move < list->moves + list->count; move++) {
        for (int32_t i = 0; i < move->count; i++) {
            assert_int_equal(listed[move->from + i], -1);
            listed[move->from + i] = move->to + (move->pile ? 0 : i);
        }
    }
    for (int32_t from = 0; from < BAT_STATES; from++) {
        Bat bat = bat_of_state(from);
        const bool survives = bat_fits(bat.y, air->rock_before, air->height) &&
                              bat_move(&bat, air, climbing) != CONTACT_CRASH;
        assert_int_equal(listed[from], survives ? bat_state(bat) : -1);
    }
}

TEST(the_move_tables_agree_with_the_bats_own_move) {
    Moves *moves = moves_new();
    FOR_SEEDS(random, 60) {
        const Air air = random_air(&random);
        const MoveList *lists = moves_through(moves, &air);
        assert_moves_match(&lists[0], &air, false);
        assert_moves_match(&lists[1], &air, true);
    }
    moves_free(moves);
}

// One way of flying so far. The world is the same for all of them.
typedef struct {
    Bat bat;
    bool climbing;
    int32_t waited; // ticks since the button changed, up to the interval
} Flyer;

typedef struct {
    Flyer *flyers;
    int32_t count;
} Flock;

// Puts the flyer's bat into `before`, and steps the real game's rules from there.
static bool survives(World *trial, Game *before, Flyer *flyer) {
    FlightState *flight = trial->state;
    *flight = *flight_state(&before->world);
    flight->flight.bat = flyer->bat;
    trial->camera = before->world.camera;
    trial->result = RESULT_RUNNING;
    world_step(trial, (Command){.buttons = flyer->climbing ? BUTTON_CLIMB : 0},
               stream_player_column(&before->stream, trial->camera));
    flyer->bat = flight->flight.bat;
    return flight->flight.hits == 0;
}

// Flyers are merged only when they are alike in every way.
static Flock advance(const Flock *flock, Game *ghost, World *trial, int32_t interval) {
    world_copy(trial, &ghost->world);
    trial->ghost = false;
    const size_t per_wait = 2 * (size_t)BAT_STATES;
    uint8_t *seen = memory_new(per_wait * (size_t)interval / 8 + 1, 1);
    Flock next = {0};
    for (int32_t i = 0; i < 2 * flock->count; i++) {
        Flyer flyer = flock->flyers[i / 2];
        const bool changes = i % 2;
        if (changes && flyer.waited < interval) {
            continue;
        }
        flyer.climbing ^= changes;
        flyer.waited = changes ? 1 : min32(flyer.waited + 1, interval);
        if (!survives(trial, ghost, &flyer)) {
            continue;
        }
        const size_t key = per_wait * (size_t)(flyer.waited - 1) +
                           (size_t)(2 * bat_state(flyer.bat) + flyer.climbing);
        if (!(seen[key / 8] >> key % 8 & 1)) {
            seen[key / 8] |= (uint8_t)(1 << key % 8);
            *APPEND(next.flyers, next.count) = flyer;
        }
    }
    free(seen);
    return next;
}

// Whether a player who changes the button no more often than `interval` can win unhit.
static bool brute_force_wins(const Level *level, int32_t interval) {
    const Setup setup = ghost_setup();
    Game *ghost = started_game(level, &setup);
    Game *trial = game_clone(ghost);
    Flock flock = {0};
    *APPEND(flock.flyers, flock.count) = (Flyer){flight_of(&ghost->world)->bat, false, interval};

    while (flock.count > 0 && ghost->world.result == RESULT_RUNNING) {
        const Flock next = advance(&flock, ghost, &trial->world, interval);
        free(flock.flyers);
        flock = next;
        game_step(ghost, (Command){0});
    }
    free(flock.flyers);
    game_free(ghost);
    game_free(trial);
    return flock.count > 0;
}

static Level *small_level(Random *random) {
    static const char SYMBOLS[] = "######^^WTOUD";
    char rows[] = ".............\n"
                  "@............\n"
                  ".............\n"
                  ".............\n";
    const int32_t stride = (int32_t)strlen(rows) / 4;
    for (int32_t left = random_between(random, 5, 12); left > 0; left--) {
        const int32_t row = random_between(random, 0, 3);
        const int32_t x = random_between(random, 4, stride - 2);
        rows[row * stride + x] = SYMBOLS[random_between(random, 0, COUNT_OF(SYMBOLS) - 2)];
    }
    return level_of_text(TEXT("[level]\nheight = 4\nspeed = %d\n[legend]\nW = spider drop=2\n"
                              "T = stalactite drop=2\nO = owl swoop=2\nU = wind lift=6 width=3\n"
                              "D = wind lift=-6 width=2\n[map]\n%s",
                              random_between(random, 12, 24), rows));
}

static Solution solve(const Level *level, Problems *problems) {
    return solver_solve(level, &(Request){setup_default(), ENDLESS, .slack = true}, problems);
}

static int64_t fact(const Solution *solution, const char *name) {
    for (int32_t i = 0; i < solution->fact_count; i++) {
        if (strcmp(solution->facts[i].name, name) == 0) {
            return solution->facts[i].value;
        }
    }
    return -1;
}

static void assert_wins_unhit(const Level *level, const Solution *solution) {
    Game *game = started_game(level, NULL);
    for (int64_t tick = 0; tick < solution->ticks; tick++) {
        game_step(game, solution->strides[tick].command);
    }
    assert_int_equal(game->world.result, RESULT_WON);
    assert_int_equal(flight_of(&game->world)->hits, 0);
    assert_int_equal(flight_of(&game->world)->fireflies, fact(solution, "collected"));
    game_free(game);
}

TEST(verdict_and_slack_agree_with_a_brute_force_search) {
    int32_t impossible = 0;
    int32_t tight = 0;
    FOR_SEEDS(random, 30) {
        Level *level = small_level(&random);
        Problems problems = {0};
        Solution solution = solve(level, &problems);
        if (solution.verdict == VERDICT_WON) {
            const int32_t slack = solution.slack_ticks;
            assert_wins_unhit(level, &solution);
            assert_true(brute_force_wins(level, slack));
            assert_true(slack == SLACK_LIMIT_TICKS || !brute_force_wins(level, slack + 1));
            tight += slack < SLACK_LIMIT_TICKS;
        } else {
            assert_int_equal(solution.verdict, VERDICT_IMPOSSIBLE);
            assert_false(brute_force_wins(level, 1));
            impossible++;
        }
        problems_clear(&problems);
        solution_free(&solution);
        level_close(level);
    }
    assert_true(impossible >= 3 && tight >= 3);
}

TEST(a_wall_is_reported_at_its_column) {
    Level *level =
        level_of_text(TEXT("[level]\nheight = 4\n[map]\n%s", repeated("............#...\n", 4)));
    Problems problems = {0};
    Solution solution = solve(level, &problems);
    assert_int_equal(solution.verdict, VERDICT_IMPOSSIBLE);
    assert_contains(problems_text(&problems), ":13: error: impossible");
    solution_free(&solution);
    level_close(level);
}

TEST(a_walled_in_firefly_is_named_and_the_rest_are_collected) {
    Level *level = level_of_text("[level]\nheight = 6\n[map]\n"
                                 "........*............###.....\n"
                                 ".....................#*#.....\n"
                                 "@....................###.....\n"
                                 ".\n"
                                 ".\n"
                                 "................*...........*\n");
    Problems problems = {0};
    Solution solution = solve(level, &problems);
    assert_wins_unhit(level, &solution);
    assert_int_equal(fact(&solution, "fireflies"), 4);
    assert_int_equal(fact(&solution, "collected"), 3);
    assert_int_equal(fact(&solution, "unreachable"), 1);
    assert_contains(problems_text(&problems), "a.level:5:23: note: no unhit flight reaches");
    solution_free(&solution);
    level_close(level);
}

GROUP(solver, cmocka_unit_test(the_move_tables_agree_with_the_bats_own_move),
      cmocka_unit_test(verdict_and_slack_agree_with_a_brute_force_search),
      cmocka_unit_test(a_wall_is_reported_at_its_column),
      cmocka_unit_test(a_walled_in_firefly_is_named_and_the_rest_are_collected));
