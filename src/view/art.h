// Turns an SVG file into pixels of any width.
//
// Rasterising a level's art takes a sixth of a second, so the build does it once, at the size that
// each file declares, and keeps the result as runs of one colour: the file's master. Shrinking a
// master costs little more than writing the pixels. The SVG itself is rasterised for a picture too
// large to be cut from its master, and when it has been edited since the build.
#pragma once

#include "base/problems.h"

#include <SDL.h>

// ARGB pixels, in the art's own proportions. NULL after a message.
SDL_Surface *art_render(const char *svg_path, const char *master_path, int32_t width,
                        Problems *problems);

bool art_save_master(const char *svg_path, const char *master_path, Problems *problems);
