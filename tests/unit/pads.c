// A virtual controller, through the real menus and all three modes.
#include "app/player/settings.h"
#include "unit/player.h"

#define await_in_replay(player, words) player_await((player), strstr(player_replays(), (words)))

// From the title.
static void open_first_level(Player *player, int32_t mode) {
    for (int32_t item = 0; item <= mode; item++) {
        player_tap(player, PAD(DPAD_DOWN));
    }
    player_tap(player, PAD(A), PAD(A));
    assert_true(player_is_playing(player));
}

TEST(a_controller_flies_the_campaign_to_its_ending) {
    Player *player = player_new();
    player_tap(player, PAD(A), PAD(X));
    player_hold(player, PAD(A), true);
    player_await_result(player);
    player_hold(player, PAD(A), false);
    assert_contains(player_replays(), "sonar");
    assert_true(player_record(player, FIRST_FLIGHT).unaided.medals & 1);

    player_tap(player, PAD(A), PAD(A));
    player_await_result(player);
    assert_int_equal(player_record(player, "flight/02-last.level").unaided.medals, 7);

    // The ending is hurried and left, and the title's first item plays again.
    player_tap(player, PAD(A), PAD(A), PAD(A));
    assert_false(player_is_playing(player));
    player_tap(player, PAD(A));
    assert_true(player_is_playing(player));
    player_free(player);
}

TEST(the_stick_slides_the_squad) {
    Player *player = player_new();
    open_first_level(player, 1);
    player_tilt(player, SDL_CONTROLLER_AXIS_LEFTX, 0.2F);
    assert_string_equal(player_replays(), "");
    player_tilt(player, SDL_CONTROLLER_AXIS_LEFTX, -1);
    await_in_replay(player, "hold left");
    player_tilt(player, SDL_CONTROLLER_AXIS_LEFTX, 1);
    await_in_replay(player, "release left");
    await_in_replay(player, "hold right");
    player_free(player);
}

TEST(the_stick_drags_a_box_and_buttons_give_orders) {
    Player *player = player_new();
    open_first_level(player, 2);
    player_hold(player, PAD(A), true);
    player_tilt(player, SDL_CONTROLLER_AXIS_LEFTX, -1);
    player_await(player, player->app.pads.pointer.x < 0.2F);
    player_tilt(player, SDL_CONTROLLER_AXIS_LEFTX, 0);
    player_hold(player, PAD(A), false);
    player_tap(player, PAD(X), PAD(B), PAD(RIGHTSHOULDER), PAD(DPAD_DOWN));

    const char *replay = player_replays();
    char *rest;
    assert_contains(replay, " select ");
    const double from = strtod(strstr(replay, " select ") + strlen(" select "), &rest);
    strtod(rest, &rest);
    assert_true(strtod(rest, NULL) < from - 10);
    static const char *const ORDERS[] = {" all\n", " move ", " ping ", " halt\n"};
    for (int32_t i = 0; i < COUNT_OF(ORDERS); i++) {
        assert_contains(replay, ORDERS[i]);
    }
    player_free(player);
}

TEST(unplugging_pauses_and_lets_go_and_plugging_in_works) {
    Player *player = player_new();
    open_first_level(player, 1);
    player_hold(player, PAD(DPAD_LEFT), true);
    await_in_replay(player, "hold left");
    player_unplug(player);
    assert_false(player_is_playing(player));

    player_plug_in(player);
    player_tap(player, PAD(START));
    assert_true(player_is_playing(player));
    await_in_replay(player, "release left");
    player_free(player);
}

TEST(a_rebound_button_and_key_work_after_a_restart_and_hints_name_them) {
    Player *player = player_new();
    player_tap(player, PAD(DPAD_UP), PAD(DPAD_UP), PAD(A), PAD(RIGHTSHOULDER));
    player_tap(player, PAD(A), PAD_RIGHT_TRIGGER, PAD(A));
    player_type(player, SDL_SCANCODE_RETURN, SDL_SCANCODE_X,
                SDL_SCANCODE_ESCAPE); // Enter is refused
    player_free(player);

    player = player_new();
    const Canvas *canvas = player->app.canvas;
    assert_string_equal(canvas_spell(canvas, "{climb} {sonar} {%s} {climb").text,
                        "X Space {%s} {climb");
    player_tap(player, PAD(A), PAD(A));
    assert_string_equal(canvas_spell(canvas, "{climb}").text, "RT");
    assert_null(strstr(player_replays(), "climb"));
    player_tap(player, PAD_RIGHT_TRIGGER);
    await_in_replay(player, "hold climb");
    assert_null(strstr(player_replays(), "sonar"));
    player_type(player, SDL_SCANCODE_SPACE);
    await_in_replay(player, "sonar");
    player_free(player);
}

static void assert_nothing_is_shared(const Bindings *bindings, Device device) {
    for (const Action *action = bindings->actions; action < bindings->actions + bindings->count;
         action++) {
        const int32_t input = action->bound[device];
        if (input != (device == DEVICE_PAD ? PAD_NONE : SDL_SCANCODE_UNKNOWN)) {
            assert_ptr_equal(bindings_find(bindings, action->mode, device, input), action);
        }
    }
}

TEST(no_rebinding_leaves_two_actions_on_one_input_and_all_are_saved) {
    FOR_SEEDS(random, 5) {
        Store settings = store_open(&SETTINGS_FORM, scratch_path(""), NULL);
        Bindings bindings;
        bindings_load(&bindings, &settings);
        for (int32_t change = 0; change < 200; change++) {
            const Device device = one_in(&random, 2) ? DEVICE_PAD : DEVICE_KEYS;
            bindings_change(
                &bindings, &bindings.actions[random_between(&random, 0, bindings.count - 1)],
                device,
                random_between(&random, 0,
                               device == DEVICE_PAD ? PAD_BUTTON_COUNT - 1 : SDL_SCANCODE_RGUI),
                &settings);
            assert_nothing_is_shared(&bindings, device);
        }
        store_save(&settings, NULL);
        store_close(&settings);

        Bindings loaded;
        settings = store_open(&SETTINGS_FORM, scratch_path(""), NULL);
        bindings_load(&loaded, &settings);
        for (int32_t i = 0; i < bindings.count; i++) {
            assert_memory_equal(loaded.actions[i].bound, bindings.actions[i].bound,
                                sizeof loaded.actions[i].bound);
        }
        bindings_reset(&loaded, NULL, &settings);
        for (int32_t i = 0; i < bindings.count; i++) {
            assert_memory_equal(loaded.actions[i].bound, loaded.actions[i].usual,
                                sizeof loaded.actions[i].bound);
        }
        store_close(&settings);
    }
}

GROUP(pads, cmocka_unit_test(a_controller_flies_the_campaign_to_its_ending),
      cmocka_unit_test(the_stick_slides_the_squad),
      cmocka_unit_test(the_stick_drags_a_box_and_buttons_give_orders),
      cmocka_unit_test(unplugging_pauses_and_lets_go_and_plugging_in_works),
      cmocka_unit_test(a_rebound_button_and_key_work_after_a_restart_and_hints_name_them),
      cmocka_unit_test(no_rebinding_leaves_two_actions_on_one_input_and_all_are_saved));
