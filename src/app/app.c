#include "app/app.h"

#include "app/controls.h"
#include "app/menu.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/progress.h"
#include "view/label.h"
#include "view/shapes.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, USUAL_HERTZ = 60 };

static const float FADE_SECONDS = 0.25F;
static const double RESTING_SECONDS = 0.25;
static const double TROUBLE_SECONDS = 8;

static bool start_video(Problems *problems) {
    // With no display, SDL falls back on a driver that shows nothing.
    const char *driver =
        SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    if (!driver || strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0) {
        problems_error(problems, NOWHERE,
                       "there is no display to open a window on; 'flitter run LEVEL' and 'flitter "
                       "shot LEVEL -o F.png' need none");
        return false;
    }
    return true;
}

static SDL_Window *open_window(const Home *home) {
    SDL_Window *window = SDL_CreateWindow(
        "Flittermouse", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, USUAL_WIDTH, USUAL_HEIGHT,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    SDL_SetWindowMinimumSize(window, USUAL_WIDTH / 4, USUAL_HEIGHT / 4);

    char *path = memory_print("%s/hud/icon.svg", home->assets);
    SDL_Surface *icon = IMG_Load(path);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    free(path);
    return window;
}

// OpenGL emulated on the CPU is several times slower than SDL's own software renderer.
static bool is_emulated(SDL_Renderer *renderer) {
    enum { GL_RENDERER_NAME = 0x1f01 };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !text_starts(text_of(info.name), "opengl")) {
        return false;
    }
    const union {
        void *address;
        const char *(*call)(unsigned int);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.call ? get_string.call(GL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

bool app_open(App *app, const Home *home, Problems *problems) {
    *app = (App){.home = home, .problems = problems};
    if (!start_video(problems)) {
        return false;
    }

    app->window = open_window(home);
    SDL_Renderer *renderer = SDL_CreateRenderer(app->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer && is_emulated(renderer) && !SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(app->window);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        app->window = open_window(home);
        renderer = SDL_CreateRenderer(app->window, -1, SDL_RENDERER_SOFTWARE);
    }
    app->canvas = canvas_for_renderer(renderer, home->assets, problems);
    SDL_ShowWindow(app->window);
    SDL_StopTextInput(); // or holding a key could bring up an accent picker
    app->last_frame = progress_now();
    return app->canvas != NULL;
}

static bool stands_on(const Screen *top, const Screen *screen) {
    while (top && top != screen) {
        top = top->below;
    }
    return top == screen;
}

// Closes every screen that the next one does not stand on.
static void change_screen(App *app) {
    while (!stands_on(app->next_screen, app->screen)) {
        Screen *closing = app->screen;
        app->screen = closing->below;
        closing->close(closing);
    }
    if (app->screen && app->screen == app->next_screen && app->screen->reveal) {
        app->screen->reveal(app->screen);
    }
    app->screen = app->next_screen;
    app->next_screen = NULL;
    app->fade = 1;
}

void app_close(App *app) {
    if (app->next_screen) {
        change_screen(app);
    }
    change_screen(app);
    canvas_free(app->canvas);
    if (app->window) {
        SDL_DestroyWindow(app->window);
    }
    SDL_Quit();
}

static void stand(App *app, Screen *screen, Screen *below) {
    if (screen) {
        screen->below = below;
        app->next_screen = screen;
    }
}

void app_show(App *app, Screen *screen) {
    stand(app, screen, app->screen ? app->screen->below : NULL);
}

void app_push(App *app, Screen *screen) {
    stand(app, screen, app->screen);
}

void app_back(App *app) {
    app->next_screen = app->screen->below;
    app->quitting |= !app->next_screen;
}

void app_quit(App *app) {
    Screen *screen = app->screen;
    while (screen && (!screen->may_close || screen->may_close(screen))) {
        screen = screen->below;
    }
    app->quitting = !screen;
    app->next_screen = screen == app->screen ? NULL : screen;
}

// From the window's points to the frame's pixels.
static void locate(const App *app, int32_t *x, int32_t *y) {
    int points;
    int pixels;
    SDL_GetWindowSize(app->window, &points, NULL);
    SDL_GetRendererOutputSize(app->canvas->renderer, &pixels, NULL);
    *x = *x * pixels / points - app->canvas->frame.x;
    *y = *y * pixels / points - app->canvas->frame.y;
}

static void handle(App *app, SDL_Event *event) {
    const SDL_Scancode key = controls_pressed_key(event);
    if (event->type == SDL_QUIT) {
        app_quit(app);
    } else if (key == SDL_SCANCODE_F11 ||
               (key == SDL_SCANCODE_RETURN && (event->key.keysym.mod & KMOD_ALT))) {
        const bool full = SDL_GetWindowFlags(app->window) & SDL_WINDOW_FULLSCREEN;
        SDL_SetWindowFullscreen(app->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else if (key == SDL_SCANCODE_F3) {
        app->xray = !app->xray;
    } else {
        if (event->type == SDL_MOUSEMOTION) {
            locate(app, &event->motion.x, &event->motion.y);
        } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
            locate(app, &event->button.x, &event->button.y);
        }
        app->screen->handle(app->screen, event);
    }
}

static void rest(const App *app) {
    Watch *watch = app->screen->watch;
    const double until = progress_now() + RESTING_SECONDS;
    while (!SDL_WaitEventTimeout(NULL, (int)(WATCH_INTERVAL_SECONDS * 1000) + 1) &&
           progress_now() < until && !(watch && watch_has_news(watch, progress_now()))) {
    }
}

// Vsync is asked for, but may not wait. Where it does, the frame has already taken this long.
static void wait_for_frame(const App *app) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app->window), &mode);
    const double period = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_HERTZ);
    const double milliseconds = (app->last_frame + period - progress_now()) * 1000;
    if (milliseconds >= 1) {
        SDL_Delay((uint32_t)milliseconds);
    }
    if (app->resting && app->fade <= 0) {
        rest(app);
    }
}

// A player in a window may have no terminal to read.
static void draw_trouble(App *app, double now) {
    const Problem *problem = app->problems->list;
    if (app->problems->count > 0) {
        app->trouble = problem->path ? phrase_print("%s:%d: %s", path_name(problem->path),
                                                    problem->line, problem->message)
                                     : phrase_print("%s", problem->message);
        app->trouble_until = now + TROUBLE_SECONDS;
    }
    if (now < app->trouble_until) {
        menu_draw_card(app->canvas, (SDL_FRect){1, 1.5F, FRAME_WIDTH_UNITS - 2, 1}, 1);
        label_draw(app->canvas, canvas_point(app->canvas, FRAME_WIDTH_UNITS / 2.0F, 2),
                   (Style){0.42F, RED, ALIGN_CENTRE, .width = FRAME_WIDTH_UNITS - 3},
                   app->trouble.text);
    }
}

bool app_frame(App *app) {
    if (app->next_screen) {
        change_screen(app);
    }
    for (SDL_Event event; !app->next_screen && SDL_PollEvent(&event);) {
        handle(app, &event);
    }

    const double now = progress_now();
    const double seconds = app->resting ? 0 : now - app->last_frame;
    app->last_frame = now;
    app->resting = false;

    Canvas *canvas = app->canvas;
    canvas_begin(canvas);
    app->screen->frame(app->screen, seconds);
    if (app->fade > 0) {
        shape_fill(canvas, (SDL_Rect){0, 0, canvas->frame.w, canvas->frame.h},
                   faded(INK, app->fade));
        app->fade -= (float)SDL_clamp(seconds, 0.016, 0.05) / FADE_SECONDS;
    }
    draw_trouble(app, now);
    SDL_RenderPresent(canvas->renderer);

    app->failed |= problems_errors(app->problems) > 0;
    problems_flush(app->problems);
    wait_for_frame(app);
    return !app->quitting;
}
