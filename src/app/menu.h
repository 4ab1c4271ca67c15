// A column of buttons, worked by keyboard or mouse.
#pragma once

#include "view/canvas.h"

enum { MENU_ITEM_LIMIT = 64, MENU_NOTHING = -1 };

#define MENU_BUTTON_COLOUR RGB(0x1d2848)

typedef struct {
    int32_t id;
    const char *name;
    const char *hint; // at the button's right end, or NULL
} MenuItem;

typedef struct {
    SDL_FRect first; // the top button, in units
    int32_t rows;    // shown at once; a longer menu scrolls
    MenuItem items[MENU_ITEM_LIMIT];
    int32_t count, selected, top;
} Menu;

void menu_add(Menu *menu, int32_t id, const char *name, const char *hint);

// Gives the id of the item that the event chooses, or MENU_NOTHING. Mouse positions are in the
// frame's pixels.
int32_t menu_handle(Menu *menu, const Canvas *canvas, const SDL_Event *event);

void menu_draw(const Menu *menu, Canvas *canvas, float opacity);

// In units.
float menu_height(const Menu *menu);
SDL_FRect menu_item_box(const Menu *menu, int32_t index);

// The way that an arrow key, or W, A, S or D, points as it is pressed or repeats.
SDL_Point menu_direction(const SDL_Event *event);

// Whether the event is a press of Enter or Space.
bool menu_accepts(const SDL_Event *event);

// Beside a list that is `count` rows long, unless all of them are shown.
void menu_draw_scroll_bar(Canvas *canvas, SDL_FRect list, int32_t top, int32_t shown,
                          int32_t count);

// The dark, rounded card that menus and results stand on.
void menu_draw_card(Canvas *canvas, SDL_FRect box, float opacity);
