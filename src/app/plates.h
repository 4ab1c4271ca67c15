// The grounds that the words and buttons of every screen stand on, the editor's included.
#pragma once

#include "view/label.h"
#include "view/shapes.h"

#define PLATE_RIM_COLOUR RGB(0x2c3a64)

// Lays a colour over the whole frame.
void plate_veil(const Canvas *canvas, SDL_Color colour);

// Draws art that is as wide as the frame. The names are those of a SpriteArt.
void plate_layer(Canvas *canvas, const char *folder, const char *name);

// Multiplies the light of what has been drawn in a box, by a gain from 0 to 2.
void plate_expose(const Canvas *canvas, SDL_Rect box, float gain);

// A dark, rounded card. The box is in units.
void plate_card(Canvas *canvas, SDL_FRect box, float opacity);

// Words on a rounded ground of their own size, kept within the frame. Gives the box that it filled.
SDL_Rect plate_pill(Canvas *canvas, SDL_Point at, Style style, SDL_Color ground, const char *words);

// One line of words on a card of their own width, in the middle of a line that is `y` units down.
void plate_banner(Canvas *canvas, float y, SDL_Color colour, const char *words);

// For a list that is `count` rows long, unless all of them are shown. The bar is in units.
void plate_scroll_bar(Canvas *canvas, SDL_FRect bar, int32_t top, int32_t shown, int32_t count);

static inline SDL_Point rect_middle(SDL_Rect box) {
    return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline SDL_Rect rect_grown(SDL_Rect box, int32_t by) {
    return (SDL_Rect){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}
