// From frames and key events to ticks and commands.
#include "app/input/controls.h"
#include "app/pacer.h"
#include "modes/flight/flight.h"
#include "unit/support.h"

static Bindings bindings;

static Controls flight_controls(void) {
    bindings_load(&bindings, &(Store){0});
    return (Controls){&FLIGHT_MODE, .bindings = &bindings};
}

static void key(Controls *controls, SDL_Scancode scancode, bool down) {
    SDL_Event event = {.type = down ? SDL_KEYDOWN : SDL_KEYUP};
    event.key.keysym.scancode = scancode;
    controls_notice(controls, &event);
}

static int32_t ticks_held(Controls *controls, uint8_t button) {
    int32_t held = 0;
    for (int32_t tick = 0; tick < SECONDS(1); tick++) {
        held += (controls_take(controls).buttons & button) != 0;
    }
    return held;
}

// Six seconds of frames, with the button changing each sixth of a second, which is a frame's edge
// at every rate tried. The clock starts half a tick in, clear of any rounding.
static Game *play_at(const Level *level, int32_t frames_per_second) {
    Game *game = started_game(level, NULL);
    Controls controls = flight_controls();
    Pacer pacer = {.owed = 0.5};
    for (int32_t frame = 0; frame < 6 * frames_per_second; frame++) {
        if (frame % (frames_per_second / 6) == 0) {
            key(&controls, SDL_SCANCODE_SPACE, hash_pair(0, frame * 6 / frames_per_second) & 1);
        }
        for (int32_t due = pacer_advance(&pacer, 1.0 / frames_per_second, 1); due > 0; due--) {
            game_step(game, controls_take(&controls));
        }
    }
    return game;
}

TEST(the_game_is_the_same_at_30_60_and_144_frames_a_second) {
    Level *level =
        level_of_text(TEXT("[map]\n%s", repeated(TEXT("%s\n", repeated("*..", 40)), 18)));
    Game *usual = play_at(level, 60);
    assert_int_equal(usual->tick, SECONDS(6));
    assert_true(flight_of(&usual->world)->fireflies > 10);

    static const int32_t RATES[] = {30, 144, 240};
    for (int32_t i = 0; i < COUNT_OF(RATES); i++) {
        Game *game = play_at(level, RATES[i]);
        assert_int_equal(game->tick, usual->tick);
        assert_same_state(game, usual);
        game_free(game);
    }
    game_free(usual);
    level_close(level);
}

TEST(uneven_frames_lose_no_time) {
    FOR_SEEDS(random, 20) {
        Pacer pacer = {0};
        int64_t microseconds = 0;
        int64_t ticks = 0;
        for (int32_t frame = 0; frame < 5000; frame++) {
            const int32_t length = random_between(&random, 0, 50000);
            microseconds += length;
            ticks += pacer_advance(&pacer, length / 1e6, 1);
        }
        assert_in_range(microseconds * TICKS_PER_SECOND, ticks * 1000000, (ticks + 1) * 1000000);
    }
}

TEST(a_stall_is_not_caught_up_and_slow_time_shows_fewer_ticks) {
    assert_int_equal(pacer_advance(&(Pacer){.owed = 0.5}, 30, 1), 6);
    assert_int_equal(pacer_advance(&(Pacer){.owed = 0.5}, 0.1, 0.5F), 3);
}

TEST(a_tap_shorter_than_a_frame_counts) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_UP, SDL_SCANCODE_W};
    Controls controls = flight_controls();
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        key(&controls, KEYS[i], true);
        key(&controls, KEYS[i], false);
        assert_int_equal(ticks_held(&controls, BUTTON_CLIMB), SHORTEST_PRESS_TICKS);
    }

    key(&controls, SDL_SCANCODE_X, true);
    key(&controls, SDL_SCANCODE_X, false);
    assert_int_equal(ticks_held(&controls, BUTTON_SONAR), 1);

    controls_notice(&controls,
                    &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    controls_notice(&controls,
                    &(SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    assert_int_equal(ticks_held(&controls, BUTTON_CLIMB), SHORTEST_PRESS_TICKS);
}

TEST(a_button_is_held_until_its_last_key_is_released) {
    Controls controls = flight_controls();
    key(&controls, SDL_SCANCODE_SPACE, true);
    key(&controls, SDL_SCANCODE_W, true);
    key(&controls, SDL_SCANCODE_SPACE, false);
    assert_int_equal(ticks_held(&controls, BUTTON_CLIMB), SECONDS(1));
    key(&controls, SDL_SCANCODE_W, false);
    assert_int_equal(ticks_held(&controls, BUTTON_CLIMB), 0);
}

TEST(unlatching_forgets_a_tap_but_not_a_hold) {
    Controls controls = flight_controls();
    key(&controls, SDL_SCANCODE_SPACE, true);
    key(&controls, SDL_SCANCODE_X, true);
    key(&controls, SDL_SCANCODE_X, false);
    controls_unlatch(&controls);
    assert_int_equal(controls_take(&controls).buttons, BUTTON_CLIMB);
}

GROUP(controls, cmocka_unit_test(the_game_is_the_same_at_30_60_and_144_frames_a_second),
      cmocka_unit_test(uneven_frames_lose_no_time),
      cmocka_unit_test(a_stall_is_not_caught_up_and_slow_time_shows_fewer_ticks),
      cmocka_unit_test(a_tap_shorter_than_a_frame_counts),
      cmocka_unit_test(a_button_is_held_until_its_last_key_is_released),
      cmocka_unit_test(unlatching_forgets_a_tap_but_not_a_hold));
