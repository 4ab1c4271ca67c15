// The whole app, on SDL's dummy display, with a few short levels and a virtual controller. A test
// plays it as a player would, and reads the files that it leaves.
#pragma once

#include "app/player/records.h"
#include "app/screens.h"
#include "unit/support.h"

typedef struct {
    Home home;
    Problems problems;
    App app;
    SDL_Joystick *pad;
} Player;

#define FIRST_FLIGHT "flight/01-thorns.level" // lost if left alone, and won by climbing

// On the title, with a controller plugged in.
Player *player_new(void);
void player_free(Player *player);

void player_plug_in(Player *player);
void player_unplug(Player *player);

// Each of these runs a frame or more. The button may be a trigger.
void player_hold(Player *player, int32_t button, bool down);
void player_tilt(Player *player, SDL_GameControllerAxis axis, float tilt);
void player_hold_key(Player *player, SDL_Scancode key, bool down);
void player_drop(Player *player, const char *path);
void player_frame(Player *player);

// Taps each button, or key, in turn.
#define player_tap(player, ...)                                                                    \
    player_tap_list((player), DEVICE_PAD, (const int32_t[]){__VA_ARGS__, -1})
#define player_type(player, ...)                                                                   \
    player_tap_list((player), DEVICE_KEYS, (const int32_t[]){__VA_ARGS__, -1})
void player_tap_list(Player *player, Device device, const int32_t *inputs);

// Runs frames until the condition holds, and fails the test after a minute of play.
#define player_await(player, condition)                                                            \
    for (int32_t frames = 0; !(condition); player_frame(player)) {                                 \
        assert_true(frames++ < 600);                                                               \
    }

// Waits for the game to end, and for its card to take presses.
void player_await_result(Player *player);

// In a game, and not in any of its menus.
bool player_is_playing(const Player *player);

// All that the games so far have written.
const char *player_replays(void);

Record player_record(const Player *player, const char *level);
