#include "unit/player.h"

#include "base/paths.h"
#include "base/progress.h"

static void write_levels(void) {
    const char *rock = repeated("#", 60);
    const char *head = "[level]\nheight = 6\nspeed = 16\n";
    const char *thorns = TEXT("%s\n........*\n@\n.\n%s\n%s\n", rock, repeated("^", 60), rock);
    scratch_write("levels/" FIRST_FLIGHT, TEXT("%s[map]\n%s", head, thorns));
    scratch_write("levels/flight/02-last.level", TEXT("%s[map]\n.\n.\n@.......\n.\n.\n.\n", head));
    scratch_write("levels/flight/endless.level",
                  TEXT("%s[route]\nforever = a b\n[piece a]\n%s[piece b]\n%s", head,
                       replaced(thorns, "@", "."), replaced(thorns, "@", "*")));
    scratch_write(
        "levels/horde/01-road.level",
        TEXT("[level]\nmode = horde\nheight = 4\n[map]\n.\n@%sz\n.\n.\n", repeated(".", 200)));
    const char *street = TEXT("%s\n", repeated(".", 40));
    scratch_write("levels/siege/01-yard.level",
                  TEXT("[level]\nmode = siege\n[map]\n%s.....s\n%s%s\nz\n", repeated(street, 5),
                       repeated(street, 14), repeated("#", 40)));
}

void player_frame(Player *player) {
    player->app.last_frame = progress_now() - 0.1; // six ticks, with no waiting for them
    player->app.resting = false;
    SDL_FlushEvent(SDL_POLLSENTINEL); // or after a change of screen, input would be a frame late
    assert_true(app_frame(&player->app));
}

void player_plug_in(Player *player) {
    player->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(player->pad);
    player_hold(player, PAD_LEFT_TRIGGER, false);
    player_hold(player, PAD_RIGHT_TRIGGER, false);
}

void player_unplug(Player *player) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        SDL_JoystickDetachVirtual(index);
    }
    player_frame(player);
    SDL_JoystickClose(player->pad);
    player->pad = NULL;
}

Player *player_new(void) {
    SDL_Quit(); // in case the test before has failed
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER), 0);
    write_levels();

    Player *player = memory_new(1, sizeof *player);
    player->home = home_find();
    free(player->home.levels);
    player->home.levels = realpath(scratch_path("levels"), NULL);
    assert_true(app_open(&player->app, &player->home, &player->problems));
    SDL_SetWindowSize(player->app.window, 320, 180);
    app_show(&player->app, title_screen(&player->app, NULL));
    player_plug_in(player);
    return player;
}

void player_free(Player *player) {
    if (player->pad) {
        player_unplug(player);
    }
    app_close(&player->app);
    assert_string_equal(problems_text(&player->problems), "");
    home_free(&player->home);
    free(player);
}

void player_tilt(Player *player, SDL_GameControllerAxis axis, float tilt) {
    SDL_JoystickSetVirtualAxis(player->pad, axis, (Sint16)(tilt * INT16_MAX));
    player_frame(player);
}

void player_hold(Player *player, int32_t button, bool down) {
    if (button >= PAD_LEFT_TRIGGER) {
        player_tilt(player, SDL_CONTROLLER_AXIS_TRIGGERLEFT + button - PAD_LEFT_TRIGGER,
                    down ? 1 : -1);
    } else {
        SDL_JoystickSetVirtualButton(player->pad, button, down);
        player_frame(player);
    }
}

void player_hold_key(Player *player, SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}});
    player_frame(player);
}

void player_tap_list(Player *player, Device device, const int32_t *inputs) {
    for (; *inputs >= 0; inputs++) {
        for (int32_t down = 1; down >= 0; down--) {
            if (device == DEVICE_PAD) {
                player_hold(player, *inputs, down);
            } else {
                player_hold_key(player, (SDL_Scancode)*inputs, down);
            }
        }
    }
}

void player_drop(Player *player, const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}});
    player_frame(player); // NOLINT(clang-analyzer-unix.Malloc): the app frees it
    player_frame(player);
}

bool player_is_playing(const Player *player) {
    return player->app.screen->pad_use.playing != NULL;
}

void player_await_result(Player *player) {
    player_await(player, !player_is_playing(player));
    for (int32_t frame = 0; frame < 6; frame++) {
        player_frame(player);
    }
}

const char *player_replays(void) {
    PathList list = {0};
    path_list_gather(&list, scratch_path("data/flittermouse/replays"), ".replay", NULL);
    const char *all = "";
    for (int32_t i = 0; i < list.count && path_is_file(list.paths[i]); i++) {
        all = TEXT("%s%s", all, file_text(list.paths[i]));
    }
    path_list_clear(&list);
    return all;
}

Record player_record(const Player *player, const char *level) {
    return records_get(&player->app.progress, level);
}
