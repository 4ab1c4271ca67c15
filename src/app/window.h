// The game's window, and the fastest renderer that there is for it.
#pragma once

#include "app/home.h"

#include <SDL.h>

// False, with a message, if there is no display.
bool window_find_display(Problems *problems);

// The window is still hidden. `renderer` is NULL if none could be made.
SDL_Window *window_open(const Home *home, SDL_Renderer **renderer);

// How long the display shows each frame.
double window_frame_seconds(SDL_Window *window);
