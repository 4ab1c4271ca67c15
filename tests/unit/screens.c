// What the menus lead to, and what a run earns.
#include "app/dawns/dawns.h"
#include "app/player/ghost.h"
#include "app/player/settings.h"
#include "app/player/shelf.h"
#include "base/hash.h"
#include "game/modes.h"
#include "unit/player.h"

static void climb_to_the_result(Player *player) {
    player_hold_key(player, KEY(SPACE), true);
    player_await_result(player);
    player_hold_key(player, KEY(SPACE), false);
}

TEST(a_loss_earns_nothing_and_a_win_leaves_medals_and_a_ghost) {
    Player *player = player_new();
    player_type(player, KEY(RETURN), KEY(RETURN));
    player_await_result(player);
    assert_int_equal(player_record(player, FIRST_FLIGHT).unaided.score, NO_SCORE);

    player_type(player, KEY(R));
    climb_to_the_result(player);
    assert_int_equal(player_record(player, FIRST_FLIGHT).unaided.medals, 7);

    // It is of the winning try alone, along the roof.
    Level *level = open_level(scratch_path("levels/" FIRST_FLIGHT));
    Trail ghost = ghost_load(level, 1, NULL);
    assert_in_range(fixed_tile(ghost.points[ghost.count - 1].x), 59, 60);
    for (int32_t i = 1; i < ghost.count; i++) {
        assert_true(ghost.points[i].x > ghost.points[i - 1].x && ghost.points[i].y < 3 * TILE);
    }
    trail_clear(&ghost);
    level_close(level);
    player_free(player);
}

TEST(an_invincible_win_is_marked_and_its_replay_says_so) {
    Player *player = player_new();
    player_type(player, KEY(RETURN), KEY(ESCAPE), KEY(UP), KEY(UP), KEY(RETURN));
    player_type(player, KEY(DOWN), KEY(RETURN), KEY(ESCAPE), KEY(ESCAPE), KEY(RETURN));
    player_await_result(player);

    const Record record = player_record(player, FIRST_FLIGHT);
    assert_int_equal(record.unaided.medals, 0);
    assert_int_equal(record.assisted.medals, 1);
    assert_contains(player_replays(), "invincible yes");
    player_free(player);
}

TEST(a_slower_game_is_the_same_game_and_is_marked) {
    Record records[2];
    for (int32_t slow = 0; slow < 2; slow++) {
        Player *player = player_new();
        settings_set(&player->app.settings, SETTING_SPEED, slow ? 50 : 100);
        player_type(player, KEY(DOWN), KEY(RETURN), KEY(LEFT), KEY(RETURN));
        climb_to_the_result(player);
        records[slow] = player_record(player, FIRST_FLIGHT);
        player_free(player);
    }
    assert_int_equal(records[0].assisted.score, NO_SCORE);
    assert_true(records[0].unaided.score > 0);
    assert_int_equal(records[1].assisted.score, records[0].unaided.score);
}

TEST(a_seed_that_is_entered_is_played_and_kept_with_the_distance) {
    Player *player = player_new();
    player_type(player, KEY(DOWN), KEY(RETURN), KEY(RIGHT), KEY(RIGHT), KEY(R), KEY(4), KEY(7),
                KEY(KP_1), KEY(0), KEY(UP));
    player_type(player, KEY(RETURN), KEY(RETURN));
    player_await_result(player);

    const Feat best = player_record(player, "flight/endless.level").unaided;
    assert_contains(player_replays(), "seed 4711\n");
    assert_int_equal(best.seed, 4711);
    assert_in_range(best.score, 30, 80);
    player_free(player);
}

TEST(a_dropped_file_is_played_and_a_bad_one_changes_nothing) {
    Player *player = player_new();
    player_drop(player, scratch_write("notes.txt", "not a level"));
    assert_false(player_is_playing(player));
    assert_contains(player->app.overlay.message.text, "notes.txt:1");

    player_drop(player, scratch_write("100% [mine].level",
                                      file_text(scratch_path("levels/" FIRST_FLIGHT))));
    climb_to_the_result(player);
    assert_contains(player_replays(), "100% [mine].level");
    assert_contains(file_text(scratch_path("data/flittermouse/progress.ini")), "won = 1");
    assert_int_equal(player_record(player, FIRST_FLIGHT).unaided.medals, 0);
    player_free(player);
}

TEST(a_file_that_is_dropped_on_the_settings_leaves_no_screen_under_its_game) {
    Player *player = player_new();
    player_type(player, KEY(UP), KEY(UP), KEY(RETURN));
    assert_non_null(player->app.screen->below);
    player_drop(player, scratch_path("levels/" FIRST_FLIGHT));
    assert_true(player_is_playing(player));
    assert_null(player->app.screen->below);
    player_free(player);
}

TEST(a_trial_earns_nothing_and_comes_back_with_its_path) {
    Player *player = player_new();
    const Screen *before = player->app.screen;
    const Setup setup = setup_default();
    Trail trail = {0};
    app_push(&player->app,
             trial_screen(&player->app, open_level(scratch_path("levels/" FIRST_FLIGHT)), &setup,
                          (Trial){&trail, .watch = &(Watch){0}}));
    climb_to_the_result(player);
    player_type(player, KEY(ESCAPE));

    assert_ptr_equal(player->app.screen, before);
    assert_int_equal(fixed_tile(trail.points[trail.count - 1].x), 60);
    assert_int_equal(player_record(player, FIRST_FLIGHT).unaided.medals, 0);
    trail_clear(&trail);
    player_free(player);
}

TEST(the_players_own_levels_are_listed_even_with_mistakes_but_parts_are_not) {
    Player *player = player_new();
    scratch_write("data/flittermouse/levels/deep/a.level",
                  "[level]\nname = 洞窟\nheight = 4\n[map]\n*\n.\n.\n.\n");
    scratch_write("data/flittermouse/levels/empty.level", "");
    scratch_write("data/flittermouse/levels/parts.level", "[legend]\nF = firefly\n");
    scratch_write("data/flittermouse/levels/road.level",
                  "[level]\nmode = horde\nheight = 4\n[map]\n.\n@..z\n.\n.\n");

    Shelf shelf = shelf_list(&player->home, MODE_VOCABULARIES[0]);
    assert_int_equal(shelf.count, 5);
    assert_true(shelf.items[2].endless && shelf.items[3].own);
    assert_string_equal(shelf.items[3].name.text, "洞窟");
    assert_contains(shelf.items[4].fault.text, "empty");
    shelf_free(&shelf);
    player_free(player);
}

TEST(the_picker_rests_once_every_level_has_its_picture) {
    Player *player = player_new();
    Previews *previews = &player->app.previews;
    player_type(player, KEY(DOWN), KEY(RETURN));
    for (int32_t frame = 0; frame < 3; frame++) {
        errand_wait(&previews->errand);
        player_frame(player);
    }
    assert_int_equal(previews->count, 3);
    for (int32_t i = 0; i < previews->count; i++) {
        assert_non_null(previews->list[i].texture);
        previews->list[i].made_at = 0; // so that it has faded in
    }
    player_await(player, player->app.resting);

    // A picture that is under way when the game ends is waited for.
    player_type(player, KEY(TAB));
    player_free(player);
}

TEST(going_back_to_the_title_lands_on_the_mode_that_was_left) {
    Player *player = player_new();
    player_type(player, KEY(DOWN), KEY(RETURN), KEY(TAB), KEY(ESCAPE), KEY(RETURN), KEY(RETURN));
    assert_true(player_is_playing(player));
    assert_ptr_equal(player->app.screen->pad_use.playing, mode_of_vocabulary(MODE_VOCABULARIES[1]));
    player_free(player);
}

// A hash of the picture, which must have found all of its art.
static uint64_t dawn_at(const Player *player, const Vocabulary *mode, float age) {
    Problems problems = {0};
    Canvas *canvas = canvas_for_picture(320, 180, player->home.assets, &problems);
    canvas_begin(canvas);
    campaign_of(mode)->draw_dawn(canvas, age);
    SDL_RenderFlush(canvas->renderer);
    const SDL_Surface *picture = canvas->picture;
    const uint64_t hash =
        hash_words(0, picture->pixels, (size_t)picture->pitch * (size_t)picture->h);
    canvas_free(canvas);
    assert_int_equal(problems.count, 0);
    return hash;
}

TEST(each_campaign_has_its_own_dawn_which_moves_until_the_screen_rests) {
    Player *player = player_new();
    for (const Vocabulary *const *mode = MODE_VOCABULARIES; *mode; mode++) {
        const uint64_t still = dawn_at(player, *mode, DAWN_STILL);
        assert_true(dawn_at(player, *mode, DAWN_STILL + 0.3F) == still);
        assert_true(dawn_at(player, *mode, DAWN_RISEN) != still);
        for (const Vocabulary *const *other = mode + 1; *other; other++) {
            assert_true(dawn_at(player, *other, DAWN_STILL) != still);
        }
    }
    player_free(player);
}

TEST(losing_the_focus_pauses_unless_that_is_switched_off) {
    Player *player = player_new();
    player_type(player, KEY(RETURN), KEY(SPACE));
    for (int32_t pauses = 0; pauses < 2; pauses++) {
        settings_set(&player->app.settings, SETTING_AUTO_PAUSE, pauses);
        SDL_PushEvent(
            &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        player_frame(player);
        assert_int_equal(player_is_playing(player), !pauses);
    }
    player_await(player, player->app.resting);
    player_free(player);
}

GROUP(screens, cmocka_unit_test(a_loss_earns_nothing_and_a_win_leaves_medals_and_a_ghost),
      cmocka_unit_test(an_invincible_win_is_marked_and_its_replay_says_so),
      cmocka_unit_test(a_slower_game_is_the_same_game_and_is_marked),
      cmocka_unit_test(a_seed_that_is_entered_is_played_and_kept_with_the_distance),
      cmocka_unit_test(a_dropped_file_is_played_and_a_bad_one_changes_nothing),
      cmocka_unit_test(a_file_that_is_dropped_on_the_settings_leaves_no_screen_under_its_game),
      cmocka_unit_test(a_trial_earns_nothing_and_comes_back_with_its_path),
      cmocka_unit_test(the_players_own_levels_are_listed_even_with_mistakes_but_parts_are_not),
      cmocka_unit_test(the_picker_rests_once_every_level_has_its_picture),
      cmocka_unit_test(going_back_to_the_title_lands_on_the_mode_that_was_left),
      cmocka_unit_test(each_campaign_has_its_own_dawn_which_moves_until_the_screen_rests),
      cmocka_unit_test(losing_the_focus_pauses_unless_that_is_switched_off));
