// Paints the live rock. Each column is painted once, as it comes into view, into a strip that is
// used again for a later column, and repainted only if the rock round it changes.
#pragma once

#include "modes/world.h"
#include "view/lens.h"

typedef struct RockPainter RockPainter;

// For lenses of this one's scale and width. `rim` is the colour of the lit edge.
RockPainter *rock_new(Canvas *canvas, int32_t height, const Lens *lens, SDL_Color rim);
void rock_free(RockPainter *painter);

void rock_draw(RockPainter *painter, const World *world, const Lens *lens);

// Draws only the edge of the rock last drawn, each tile of it as brightly as `brightness` says.
void rock_draw_outline(RockPainter *painter, const Lens *lens,
                       float (*brightness)(const void *context, Point centre), const void *context);
