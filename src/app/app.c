#include "app/app.h"

#include "app/input/events.h"
#include "app/player/records.h"
#include "app/player/settings.h"
#include "app/screens.h"
#include "app/watch.h"
#include "app/window.h"
#include "base/progress.h"

#include <stdlib.h>

static const double RESTING_SECONDS = 0.25;

void app_obey_settings(App *app) {
    const Store *settings = &app->settings;
    app->canvas->shake = (float)settings_get(settings, SETTING_SHAKE);
    app->canvas->flash = (float)settings_get(settings, SETTING_FLASH);
    app->canvas->brightness = (float)settings_get(settings, SETTING_BRIGHTNESS) / 100;
    sound_set_volumes(app->sound, settings_get(settings, SETTING_MUSIC),
                      settings_get(settings, SETTING_EFFECTS));
    SDL_SetWindowFullscreen(app->window, settings_get(settings, SETTING_FULL_SCREEN)
                                             ? SDL_WINDOW_FULLSCREEN_DESKTOP
                                             : 0);
}

static void open_stores(App *app) {
    char *folder = home_user_path("");
    if (!folder) {
        problems_warn(app->problems, NOWHERE, "no progress or settings will be kept: %s",
                      SDL_GetError());
    }
    app->settings = store_open(&SETTINGS_FORM, folder, app->problems);
    app->progress = store_open(&PROGRESS_FORM, folder, app->problems);
    free(folder);
    bindings_load(&app->bindings, &app->settings);
    bindings_lend(&app->bindings, app->canvas);
}

bool app_open(App *app, const Home *home, Problems *problems) {
    *app = (App){
        .home = home, .problems = problems, .pads = {&app->bindings, .pointer = {0.5F, 0.5F}}};
    SDL_Renderer *renderer;
    app->window = window_open(home, &renderer);
    app->canvas = canvas_for_renderer(renderer, home->assets, problems);
    if (!app->canvas) {
        return false;
    }

    open_stores(app);
    app->sound = sound_open(home->sounds);
    if (sound_fault(app->sound)) {
        fprintf(stderr, "flitter: note: %s\n", sound_fault(app->sound));
    }
    app_obey_settings(app);
    SDL_ShowWindow(app->window);
    SDL_StopTextInput(); // or holding a key could bring up an accent picker
    app->last_frame = progress_now();
    return true;
}

void app_close(App *app) {
    if (app->next_screen) {
        app_change_screen(app);
    }
    app_change_screen(app);
    store_save(&app->settings, app->problems);
    store_save(&app->progress, app->problems);
    store_close(&app->settings);
    store_close(&app->progress);

    if (app->sound) {
        sound_close(app->sound);
    }
    overlay_free(&app->overlay);
    previews_clear(&app->previews);
    canvas_free(app->canvas);
    if (app->window) {
        SDL_DestroyWindow(app->window);
    }
    SDL_Quit();
}

// From the window's points to the frame's pixels.
static void locate(const App *app, SDL_Event *event) {
    int points;
    int pixels;
    SDL_GetWindowSize(app->window, &points, NULL);
    SDL_GetRendererOutputSize(app->canvas->renderer, &pixels, NULL);
    const SDL_Point at = event_point(event);
    event_set_point(event, (SDL_Point){at.x * pixels / points - app->canvas->frame.x,
                                       at.y * pixels / points - app->canvas->frame.y});
}

void app_add_key_spot(App *app, SDL_Rect box, SDL_Scancode key) {
    if (app->key_spot_count < KEY_SPOT_LIMIT) {
        app->key_spots[app->key_spot_count++] = (KeySpot){box, key};
    }
}

static void take_click_for_key(const App *app, SDL_Event *event) {
    for (int32_t i = 0; i < app->key_spot_count; i++) {
        if (event_clicks_in(event, app->key_spots[i].box)) {
            *event = (SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = app->key_spots[i].key}};
        }
    }
}

static void handle(App *app, SDL_Event *event) {
    const SDL_Scancode key = event_key(event);
    if (event->type == SDL_QUIT) {
        app_quit(app);
    } else if (key == SDL_SCANCODE_F11 ||
               (key == SDL_SCANCODE_RETURN && (event->key.keysym.mod & KMOD_ALT))) {
        settings_set(&app->settings, SETTING_FULL_SCREEN,
                     !settings_get(&app->settings, SETTING_FULL_SCREEN));
        app_obey_settings(app);
    } else if (key == SDL_SCANCODE_F3) {
        app->xray = !app->xray;
    } else if (event->type == SDL_DROPFILE) {
        app_start_over(app, play_screen_for(app, event->drop.file, ANY_SEED));
    } else {
        take_click_for_key(app, event);
        app->screen->handle(app->screen, event);
    }
}

static SDL_Point frame_size(const App *app) {
    return (SDL_Point){app->canvas->frame.w, app->canvas->frame.h};
}

// A controller reaches the screens only as the keys and clicks that it stands for.
static bool next_event(App *app, SDL_Event *event) {
    while (!pads_next(&app->pads, event)) {
        if (!SDL_PollEvent(event)) {
            return false;
        }
        pads_notice(&app->pads, app->screen->pad_use, frame_size(app), event);
        if (event_has_point(event)) {
            locate(app, event);
        }
        if (event->type != SDL_CONTROLLERBUTTONDOWN) {
            return true;
        }
    }
    return true;
}

static void rest(const App *app) {
    Screen *screen = app->screen;
    const double until = progress_now() + RESTING_SECONDS;
    while (!SDL_WaitEventTimeout(NULL, (int)(WATCH_INTERVAL_SECONDS * 1000) + 1) &&
           progress_now() < until && !(screen->has_news && screen->has_news(screen))) {
    }
}

// Vsync is asked for, but may not wait. Where it does, the frame has already taken this long.
static void wait_for_frame(const App *app) {
    const double milliseconds =
        (app->last_frame + window_frame_seconds(app->window) - progress_now()) * 1000;
    if (milliseconds >= 1) {
        SDL_Delay((uint32_t)milliseconds);
    }
    if (app->resting) {
        rest(app);
    }
}

static void draw(App *app, double seconds) {
    Canvas *canvas = app->canvas;
    app->resting = app->hides_cursor = false;
    app->key_spot_count = 0;
    canvas_begin(canvas);
    app->screen->frame(app->screen, seconds);

    const bool on_pad = app->bindings.in_hand == DEVICE_PAD;
    if (on_pad && pads_have_pointer(app->screen->pad_use)) {
        overlay_draw_pointer(canvas, app->pads.pointer);
    }
    SDL_ShowCursor(!app->hides_cursor && !on_pad);
    overlay_draw_fade(&app->overlay, canvas, seconds);
    if (app->next_screen) {
        overlay_leave_screen(&app->overlay, canvas);
    }
    overlay_draw_brightness(canvas, settings_get(&app->settings, SETTING_BRIGHTNESS));
    overlay_draw_message(&app->overlay, canvas, app->problems, app->last_frame);
    SDL_RenderPresent(canvas->renderer);
}

bool app_frame(App *app) {
    if (app->next_screen) {
        app_change_screen(app);
    }
    for (SDL_Event event; !app->next_screen && !app->quitting && next_event(app, &event);) {
        handle(app, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }

    const double now = progress_now();
    const double seconds = app->resting ? 0 : now - app->last_frame;
    app->last_frame = now;
    const bool pad_is_held =
        pads_advance(&app->pads, app->screen->pad_use, frame_size(app), seconds);
    draw(app, seconds);
    app->resting &= !app->overlay.leaving && !pad_is_held;

    // Looking for controllers can take a while, so it waits until there is something to see.
    if (!app->has_sought_pads) {
        app->has_sought_pads = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    app->failed |= problems_errors(app->problems) > 0;
    problems_flush(app->problems);
    wait_for_frame(app);
    return !app->quitting;
}

void app_run(App *app, Screen *first) {
    app_show(app, first);
    while (first && app_frame(app)) {
    }
    app_close(app);
    app->failed |= !first;
}
