// The system's Quicksand, and whichever of its other fonts have the characters that that one lacks.
#pragma once

#include <SDL.h>

typedef struct Fonts Fonts;

// NULL if the system has no font at all.
Fonts *fonts_new(void);
void fonts_free(Fonts *fonts);

// One line of white text, as high as a line of Quicksand. NULL for an empty string.
SDL_Surface *fonts_render(Fonts *fonts, const char *text, int32_t pixels);
