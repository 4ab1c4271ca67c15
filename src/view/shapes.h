// Smooth-edged shapes for panels, bars and overlays. All measures are in pixels.
#pragma once

#include "view/sprite.h"

void shape_fill(const Canvas *canvas, SDL_Rect box, SDL_Color colour);
void shape_outline(const Canvas *canvas, SDL_Rect box, int32_t width, SDL_Color colour);
void shape_rounded(Canvas *canvas, SDL_Rect box, int32_t radius, SDL_Color colour);
void shape_round(Canvas *canvas, Round round, SDL_Point centre, int32_t radius, SDL_Color colour);

// A line that is brightest along its middle and fades to nothing at its sides.
void shape_soft_line(const Canvas *canvas, SDL_FPoint from, SDL_FPoint to, float width,
                     SDL_Color colour);

// The same along an arc that opens to the right, `spread` radians either way, fading at its ends.
void shape_soft_arc(const Canvas *canvas, SDL_FPoint centre, float radius, float spread,
                    float width, SDL_Color colour);
