// The window and whichever screen fills it. A frame is one function, which the main loop calls.
#pragma once

#include "app/home.h"
#include "view/view.h"

typedef struct App App;
typedef struct Screen Screen;

// Each screen's own state starts with one of these.
struct Screen {
    // Mouse positions are in the frame's pixels.
    void (*handle)(Screen *screen, const SDL_Event *event);
    void (*frame)(Screen *screen, double seconds);
    void (*close)(Screen *screen);
};

struct App {
    const Home *home;
    Problems *problems;
    SDL_Window *window;
    Canvas *canvas;
    Screen *screen, *next_screen;
    bool xray, quitting, failed;
    bool resting; // the screen has nothing moving, so frames can wait for events
    double last_frame;
    Phrase trouble; // the latest message
    double trouble_until;
    float fade; // from 1 as a screen opens
};

// False, with a message, if there is no display.
bool app_open(App *app, const Home *home, Problems *problems);
void app_close(App *app);

// Takes effect at the next frame. NULL, for a screen that could not be made, changes nothing.
void app_show(App *app, Screen *screen);

// False once the game is to end.
bool app_frame(App *app);

static inline Show app_game_show(const App *app) {
    return app->xray ? SHOW_XRAY : SHOW_GAME;
}
