// Turns an SVG file into pixels of any width.
//
// Rasterising a level's art takes a sixth of a second, so the build does it once, at the size that
// each file declares, and keeps the result as runs of one colour: the file's master. Shrinking a
// master costs little more than writing the pixels. The SVG itself is rasterised for a picture too
// large to be cut from its master, and when it has been edited since the build.
#pragma once

#include "base/problems.h"
#include "view/runs.h"

// A slice of the art at `width`, as ARGB pixels. The SVG can only be rasterised whole, and then
// `slice` is widened to say so. NULL after a message.
SDL_Surface *art_render(const char *svg_path, const char *master_path, int32_t width, Slice *slice,
                        Problems *problems);

bool art_save_master(const char *svg_path, const char *master_path, Problems *problems);
