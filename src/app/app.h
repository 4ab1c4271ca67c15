// The window and whichever screen fills it. A frame is one function, which the main loop calls.
#pragma once

#include "app/home.h"
#include "app/input/pads.h"
#include "app/menus/previews.h"
#include "app/overlay.h"
#include "view/sound/sound.h"
#include "view/view.h"

typedef struct App App;
typedef struct Screen Screen;

// Each screen's own state starts with one of these.
struct Screen {
    // Mouse positions are in the frame's pixels.
    void (*handle)(Screen *screen, const SDL_Event *event);
    void (*frame)(Screen *screen, double seconds);
    void (*close)(Screen *screen);

    // The rest may be left out.
    void (*reveal)(Screen *screen);    // the screen above it has gone
    bool (*may_close)(Screen *screen); // false keeps the window open, with this screen on top
    bool (*has_news)(Screen *screen);  // something other than an event has come, which ends a rest
    PadUse pad_use;
    Screen *below; // set by the app
};

enum { KEY_SPOT_LIMIT = 12 };

typedef struct {
    SDL_Rect box;
    SDL_Scancode key;
} KeySpot;

struct App {
    const Home *home;
    Problems *problems;
    SDL_Window *window;
    Canvas *canvas;
    Sound *sound;
    Store settings, progress;
    Bindings bindings;
    Pads pads;
    Previews previews;

    Screen *screen, *next_screen; // the top of the stack, and what will be at the next frame
    bool xray, quitting, failed, has_sought_pads;
    double last_frame;
    Overlay overlay;

    // Set afresh by the screen in each frame.
    bool resting; // it has nothing moving, so frames can wait for events
    bool hides_cursor;
    KeySpot key_spots[KEY_SPOT_LIMIT];
    int32_t key_spot_count;
};

// SDL's video has been started. False after a message.
bool app_open(App *app, const Home *home, Problems *problems);
void app_close(App *app);

// These take effect at the next frame. NULL, for a screen that could not be made, changes nothing.
// A screen is shown in the present one's place, or pushed on top of it. Going back from the last
// ends the game.
void app_show(App *app, Screen *screen);
void app_push(App *app, Screen *screen);
void app_back(App *app);

// Shows a screen in the place of all that are open, down to one that may hold unsaved work.
void app_start_over(App *app, Screen *screen);

// The `close` of a screen that owns nothing but itself.
void app_free_screen(Screen *screen);

// Ends the game, unless a screen has something to ask first.
void app_quit(App *app);

// Closes every screen that the next one does not stand on, and puts that one on top.
void app_change_screen(App *app);

// For this frame, takes a click in a part of it for a press of a key.
void app_add_key_spot(App *app, SDL_Rect box, SDL_Scancode key);

// Puts the settings into effect, after a change.
void app_obey_settings(App *app);

// False once the game is to end.
bool app_frame(App *app);

// Runs frames from a first screen until the game ends, and closes the app. With NULL, it has
// failed.
void app_run(App *app, Screen *first);

static inline Show app_game_show(const App *app) {
    return app->xray ? SHOW_XRAY : SHOW_GAME;
}
