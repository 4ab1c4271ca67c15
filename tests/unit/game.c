// Snapshots, retries, replays and the timeline: every way of coming to a state twice.
#include "check/run.h"
#include "game/timeline.h"
#include "modes/flight/flight.h"
#include "unit/horde_roads.h"

static void assert_same_slots(const Game *first, const Game *second) {
    for (int32_t kind = 0; kind < first->world.objects.kind_count; kind++) {
        const Pool *a = &first->world.objects.pools[kind];
        const Pool *b = &second->world.objects.pools[kind];
        assert_int_equal(a->counts.spawned, b->counts.spawned);
        assert_int_equal(a->counts.live, b->counts.live);
        assert_memory_equal(a->slot_at, b->slot_at, (size_t)a->counts.live * sizeof *a->slot_at);
    }
}

static void run_in_lockstep(Game *first, Game *second, Player player, int32_t ticks) {
    assert_same_state(first, second);
    for (int32_t tick = 0; tick < ticks; tick++) {
        const Command command = player_command(&player, first);
        game_step(first, command);
        game_step(second, command);
        assert_same_state(first, second);
    }
}

TEST(a_snapshot_restored_at_any_tick_runs_in_lockstep) {
    FOR_SEEDS(random, 50) {
        Level *level = random_level_or_road(&random);
        const Setup setup = random_setup(&random, level);
        Game *game = started_game(level, &setup);
        Game *twin = game_clone(game);
        for (int32_t round = 0; round < 5; round++) {
            // The twin is somewhere else each time, ahead or behind.
            play_randomly(game, &random, random_between(&random, 0, 200), true);
            play_randomly(twin, &random, random_between(&random, 0, 400), true);
            game_copy(twin, game);
            run_in_lockstep(game, twin, (Player){&random, .retries = true}, 80);
            assert_same_slots(game, twin);
            assert_int_equal(twin->tick, game->tick);
            assert_int_equal(twin->retries, game->retries);
        }
        game_free(game);
        game_free(twin);
        level_close(level);
    }
}

static Level *level_without_checkpoints(Random *random) {
    const char *text = random_level_text(random, (Recipe){.backdrops = true});
    return level_of_text(replaced(replaced(text, "|", "."), "checkpoint", "magnet"));
}

TEST(a_restart_equals_a_fresh_run) {
    FOR_SEEDS(random, 50) {
        Level *level =
            one_in(&random, 2) ? level_without_checkpoints(&random) : random_road(&random);
        const Setup setup = random_setup(&random, level);
        Game *fresh = started_game(level, &setup);
        Game *used = started_game(level, &setup);
        play_randomly(used, &random, random_between(&random, 1, 900), false);
        assert_true(used->world.camera > fresh->world.camera);

        game_step(used, (Command){.buttons = COMMAND_RETRY});
        run_in_lockstep(fresh, used, (Player){.random = &random}, 300);
        game_free(fresh);
        game_free(used);
        level_close(level);
    }
}

TEST(the_hash_tells_apart_games_that_differ_by_one_press_or_one_object) {
    Level *level = level_of_text("[level]\nheight = 4\n[map]\n..........*\n@\n.\n.\n");
    Game *game = started_game(level, NULL);
    Game *pressed = game_clone(game);
    Game *robbed = game_clone(game);
    objects_recycle(&robbed->world.objects, FLIGHT_FIREFLY, 0, WHY_EATEN);
    assert_int_not_equal(world_hash(&robbed->world), world_hash(&game->world));

    game_step(game, (Command){0});
    game_step(pressed, (Command){.buttons = BUTTON_CLIMB});
    assert_int_not_equal(world_hash(&pressed->world), world_hash(&game->world));
    game_free(game);
    game_free(pressed);
    game_free(robbed);
    level_close(level);
}

// Gives the replay's text. `hashes`, if not NULL, gets the state at each tick.
static const char *record(Game *game, Random *random, int32_t ticks, uint64_t *hashes) {
    MemoryFile text;
    Recorder recorder = recorder_begin(memory_file_open(&text), game, "a.level");
    Player player = {random, .retries = true};
    for (;;) {
        if (hashes) {
            hashes[game->tick] = world_hash(&game->world);
        }
        if (game->tick >= ticks && game->world.result == RESULT_RUNNING) {
            break;
        }
        // A recording never lingers on a game that is over.
        const Command command = game->tick >= ticks ? (Command){.buttons = COMMAND_RETRY}
                                                    : player_command(&player, game);
        recorder_note(&recorder, game, command);
        game_step(game, command);
    }
    recorder_end(&recorder, game);
    return kept(memory_file_close(&text));
}

static bool read_replay(Replay *replay, Setup *setup, const char *text, const Level *level,
                        Problems *problems) {
    char *level_path = NULL;
    *setup = setup_default();
    *replay = (Replay){0};
    const bool sound =
        replay_open(replay, scratch_write("a.replay", text), NOWHERE, &level_path, problems) &&
        replay_read(replay, level, setup, problems) && replay_matches(replay, level, problems);
    free(level_path);
    return sound;
}

// Gives what went wrong. If nothing did, the game ended as `expected` stands.
static const char *play_back(const char *text, const Level *level, const Game *expected) {
    Problems problems = {0};
    Replay replay;
    Setup setup;
    if (read_replay(&replay, &setup, text, level, &problems)) {
        Run run;
        run_init(&run, level, &setup, &replay, RUN_UNTIL_OVER, &problems);
        run_start(&run);
        while (run_step(&run)) {
        }
        run_finish(&run);
        if (!run.diverged) {
            assert_int_equal(run.game->tick, expected->tick);
            assert_int_equal(run.game->retries, expected->retries);
            assert_same_state(run.game, expected);
        }
        run_free(&run);
    }
    replay_close(&replay);
    return problems_text(&problems);
}

TEST(a_recording_plays_back_to_the_same_state) {
    FOR_SEEDS(random, 60) {
        Level *level = random_level_or_road(&random);
        const Setup setup = random_setup(&random, level);
        Game *game = started_game(level, &setup);
        const char *text = record(game, &random, random_between(&random, 0, 900), NULL);
        assert_string_equal(play_back(text, level, game), "");
        game_free(game);
        level_close(level);
    }
}

TEST(a_replay_that_no_longer_matches_says_why) {
    const char *sky = TEXT("[map]\n%s", repeated(TEXT("%s\n", repeated(".", 200)), 18));
    Level *level = level_of_text(sky);
    Level *other = level_of_text(replaced(sky, "[map]\n.", "[map]\n#"));
    Game *game = started_game(level, NULL);
    const char *text = record(game, &(Random){.seed = 1}, 200, NULL);

    assert_contains(play_back(replaced(text, "hold climb", "tap climb"), level, game),
                    "tick 60 is the first check that differs");
    assert_contains(play_back(text, other, game), "level");
    assert_contains(play_back(replaced(text, "\nrules ", "\nrules 9"), level, game), "rules");
    game_free(game);
    level_close(level);
    level_close(other);
}

TEST(the_timeline_seeks_to_any_tick_forwards_or_back) {
    enum { TICKS = 3 * TIMELINE_SNAPSHOTS * SECONDS(5) / 2 }; // enough to thin the snapshots
    static uint64_t hashes[TICKS + 2];
    FOR_SEEDS(random, 2) {
        Level *level = random_level(&random);
        Game *game = started_game(level, NULL);
        const char *text = record(game, &random, TICKS, hashes);
        const int64_t end = game->tick;
        game_free(game);

        Problems problems = {0};
        Replay replay;
        Setup setup;
        assert_true(read_replay(&replay, &setup, text, level, &problems));
        game = started_game(level, &setup);
        Timeline timeline;
        timeline_init(&timeline, game, &replay);
        for (int32_t seek = 0; seek < 60; seek++) {
            const int64_t wanted = random_between(&random, -TICKS / 10, TICKS + TICKS / 10);
            timeline_seek(&timeline, wanted, &problems);
            assert_int_equal(game->tick, min64(max64(wanted, 0), end));
            assert_int_equal(world_hash(&game->world), hashes[game->tick]);
        }
        assert_true(timeline.interval > SECONDS(5));
        assert_string_equal(problems_text(&problems), "");

        timeline_free(&timeline);
        game_free(game);
        replay_close(&replay);
        level_close(level);
    }
}

GROUP(game, cmocka_unit_test(a_snapshot_restored_at_any_tick_runs_in_lockstep),
      cmocka_unit_test(a_restart_equals_a_fresh_run),
      cmocka_unit_test(the_hash_tells_apart_games_that_differ_by_one_press_or_one_object),
      cmocka_unit_test(a_recording_plays_back_to_the_same_state),
      cmocka_unit_test(a_replay_that_no_longer_matches_says_why),
      cmocka_unit_test(the_timeline_seeks_to_any_tick_forwards_or_back));
