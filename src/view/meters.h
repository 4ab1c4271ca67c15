// The parts that every mode's heads-up display is made of. Measures are in units.
#pragma once

#include "modes/world.h"
#include "view/label.h"
#include "view/sprite.h"

// A display keeps to one line, clear of the play, and begins this far in.
#define METER_LINE 0.72F
#define METER_SIDE 1.05F

void meter_icon(Canvas *canvas, const char *folder, const char *name, int32_t frames, int32_t frame,
                SDL_FPoint at, float size, float opacity);
void meter_bar(Canvas *canvas, SDL_FRect box, float share, SDL_Color colour);

// A dark ground on the line, so that nothing bright in the world strikes through what is on it.
void meter_plate(Canvas *canvas, float left, float right);

// Words on a plate of their own.
void meter_words(Canvas *canvas, float x, Style style, const char *words);

// A small bar under an icon or a word.
void meter_gauge(Canvas *canvas, float middle, float width, float share, SDL_Color colour);

// In the middle of the line: the level with its landmarks or, if it is endless, the distance.
void meter_progress(Canvas *canvas, const World *world, int64_t from_col, const Sprite *marker);

// Reddens the top and bottom of the screen, and leaves the middle clear to play by.
void meter_flash(const Canvas *canvas, float strength);
