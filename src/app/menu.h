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
