// The parts that the game's menus share. Measures are in units.
#pragma once

#include "app/app.h"
#include "app/menu.h"
#include "app/player/records.h"

#define WIDGET_MIDDLE (FRAME_WIDTH_UNITS / 2.0F)
#define WIDGET_HINT_LINE 17.1F

typedef struct {
    SDL_Scancode key;
    const char *words;
} Hint;

typedef struct {
    const char *names[8];
    int32_t count, selected;
} Tabs;

// menu_handle, with its sounds.
int32_t widget_choose(App *app, Menu *menu, const SDL_Event *event);

// Whether the event is Escape or a right click, which then makes its sound.
bool widget_goes_back(App *app, const SDL_Event *event);

// A still of a mode's world, dimmed, to fill the frame.
void widget_draw_backdrop(Canvas *canvas, const Vocabulary *mode);

// A row of keys and what they do, about a point. Each can be clicked.
void widget_draw_hints(App *app, SDL_FPoint at, const Hint *hints, int32_t count);

// Along the top of the frame. True if the event selects another.
bool widget_handle_tabs(App *app, Tabs *tabs, const SDL_Event *event);
void widget_draw_tabs(App *app, const Tabs *tabs);

// Gold if the record has it unaided, silver if only with help, and otherwise a shadow.
void widget_draw_medal(Canvas *canvas, const Record *record, int32_t medal, SDL_FPoint at,
                       float size, float opacity);

// "1200 m", with its seed if the level has one and a mark if it was assisted. Empty for none.
Phrase widget_describe_best(const Record *record, const Vocabulary *mode, bool endless,
                            bool seeded);
