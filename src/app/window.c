#include "app/window.h"

#include "base/memory.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, USUAL_HERTZ = 60 };

bool window_find_display(Problems *problems) {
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

static SDL_Window *create_window(const Home *home) {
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

SDL_Window *window_open(const Home *home, SDL_Renderer **renderer) {
    SDL_Window *window = create_window(home);
    *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (*renderer && is_emulated(*renderer) && !SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
        SDL_DestroyRenderer(*renderer);
        SDL_DestroyWindow(window);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        window = create_window(home);
        *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    }
    return window;
}

double window_frame_seconds(SDL_Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_HERTZ);
}
