// The editor's look: its measures, colours and buttons. Drawing a button notes where it is, and the
// next click is looked up among those notes.
#pragma once

#include "app/editor/actions.h"
#include "app/input/events.h"
#include "app/plates.h"

// In units.
#define TOP_BAR_HEIGHT 1.25F
#define SIDE_BAR_WIDTH 4.75F
#define RULER_HEIGHT 0.6F
#define OVERVIEW_HEIGHT 1.75F
#define STATUS_BAR_HEIGHT 0.9F
#define SMALL_TEXT 0.31F
#define PLAIN_TEXT 0.37F

#define BAR_COLOUR RGB(0x0e1428)
#define WELL_COLOUR RGB(0x070a16)
#define EDGE_COLOUR RGB(0x222d50)
#define BUTTON_COLOUR RGB(0x1a2342)
#define SAFE_COLOUR RGB(0x8cf5b8)

enum { BUTTON_SPOT_LIMIT = 32 };

typedef struct {
    SDL_Rect box;
    EditorAction action;
} ButtonSpot;

typedef struct {
    Canvas *canvas;
    SDL_Point mouse;
    ButtonSpot spots[BUTTON_SPOT_LIMIT];
    int32_t spot_count;
} Widgets;

typedef enum { BUTTON_PLAIN, BUTTON_CHOSEN, BUTTON_IDLE } ButtonState;

typedef struct {
    EditorAction action;
    const Sprite *icons; // or NULL
    int32_t icon;
    const char *words; // or NULL
    ButtonState state;
} Button;

// The frames of assets/editor/actions.svg. Those of tools.svg are the first actions.
typedef enum {
    ICON_MENU,
    ICON_UNDO,
    ICON_REDO,
    ICON_SAVE,
    ICON_HEADER,
    ICON_PIECES,
    ICON_OVERLAY,
    ICON_PLAY,
    ICON_HELP,
    ICON_COUNT,
} ActionIcon;

const Sprite *widgets_action_icons(Canvas *canvas, int32_t pixels);
const Sprite *widgets_tool_icons(Canvas *canvas, int32_t pixels);

void widgets_button(Widgets *widgets, SDL_FRect units, Button button);

// Makes a part of the frame act as a button, without drawing it.
void widgets_add_spot(Widgets *widgets, SDL_Rect box, EditorAction action);

// The button under the mouse, or NULL.
const ButtonSpot *widgets_hovered(const Widgets *widgets);

// Names the button under the mouse, and its key.
void widgets_draw_tip(Widgets *widgets);

// Dims the frame, and lays a card with a title in its middle. Gives the card's inside below the
// title. All in units.
SDL_FRect widgets_card(Canvas *canvas, float width, float inner_height, const char *title);

// Breaks words, or a path, into lines of `style.width`, from `at` down, and gives their height.
// With no canvas it only measures.
float widgets_paragraph(Canvas *canvas, SDL_FPoint at, Style style, const char *words);

// One character, whatever byte it is.
void widgets_glyph(Canvas *canvas, SDL_Point centre, float size, SDL_Color colour, char symbol);

// The width of a fine line, in pixels.
static inline int32_t widgets_hair(const Canvas *canvas) {
    return SDL_max(canvas_pixels(canvas, 0.025F), 1);
}
