#include "app/menus/dial.h"

#include "app/input/events.h"
#include "app/plates.h"
#include "app/widgets.h"

#include <ctype.h>

static const SDL_FRect CARD = {9.5F, 5, 13, 7.6F};

static int32_t worth_of(int32_t digit) {
    return digit == SEED_DIGITS - 1 ? 1 : 10 * worth_of(digit + 1);
}

static SDL_FRect wheel_box(int32_t digit) {
    return (SDL_FRect){WIDGET_MIDDLE + 1.6F * ((float)digit - SEED_DIGITS / 2.0F) + 0.1F, 8.4F,
                       1.4F, 2};
}

static void turn(Dial *dial, int32_t step) {
    const int32_t worth = worth_of(dial->digit);
    const int32_t old = dial->seed / worth % 10;
    dial->seed += ((old + step + 10) % 10 - old) * worth;
    dial->typing = false;
}

static void type(Dial *dial, int32_t number) {
    dial->seed = ((dial->typing ? dial->seed : 0) * 10 + number) % SEED_LIMIT;
    dial->typing = true;
    dial->digit = SEED_DIGITS - 1;
}

// The number of a key in the top row or on the keypad, or -1.
static int32_t number_of(SDL_Scancode key) {
    const SDL_Scancode one = key >= SDL_SCANCODE_KP_1 ? SDL_SCANCODE_KP_1 : SDL_SCANCODE_1;
    return key >= one && key <= one + 9 ? (int32_t)(key - one + 1) % 10 : -1;
}

// The last number in the text, so that a whole "1200 m, seed 4711" can be pasted.
static void paste(Dial *dial) {
    char *text = SDL_GetClipboardText();
    dial->typing = false;
    for (const char *next = text; *next; next++) {
        if (isdigit((unsigned char)*next)) {
            type(dial, *next - '0');
        } else {
            dial->typing = false;
        }
    }
    SDL_free(text);
}

// A click on a wheel's upper half turns it up, and on its lower half down.
static void click(Dial *dial, const Canvas *canvas, SDL_Point at) {
    for (int32_t digit = 0; digit < SEED_DIGITS; digit++) {
        const SDL_Rect box = canvas_rect(canvas, wheel_box(digit));
        if (SDL_PointInRect(&at, &box)) {
            dial->digit = digit;
            turn(dial, at.y < box.y + box.h / 2 ? 1 : -1);
        }
    }
}

void dial_handle(Dial *dial, App *app, const SDL_Event *event) {
    const Dial before = *dial;
    const SDL_Scancode key = event_key(event);
    const SDL_Point way = event_direction(event);
    if (widget_goes_back(app, event)) {
        dial->state = DIAL_CLOSED;
    } else if (event_accepts(event)) {
        dial->state = DIAL_CHOSEN;
    } else if (key && event_letter(&event->key) == SDLK_v &&
               modifiers_have_control(event->key.keysym.mod)) {
        paste(dial);
    } else if (number_of(key) >= 0) {
        type(dial, number_of(key));
    } else if (key == SDL_SCANCODE_BACKSPACE) {
        dial->seed /= 10;
    } else if (way.y != 0) {
        turn(dial, -way.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        click(dial, app->canvas, event_point(event));
    }
    dial->digit = clamp32(dial->digit + way.x, 0, SEED_DIGITS - 1);
    if (dial->seed != before.seed || dial->digit != before.digit) {
        sound_play_menu(app->sound, SOUND_ADJUST);
    }
}

void dial_draw(const Dial *dial, App *app) {
    Canvas *canvas = app->canvas;
    plate_veil(canvas, faded(INK, 0.6F));
    plate_card(canvas, CARD, 1);
    label_draw(canvas, canvas_point(canvas, WIDGET_MIDDLE, CARD.y + 1.3F),
               (Style){1, PAPER, .align = ALIGN_CENTRE}, "Play a seed");
    label_draw(canvas, canvas_point(canvas, WIDGET_MIDDLE, CARD.y + 2.4F),
               (Style){0.44F, MIST, .align = ALIGN_CENTRE},
               "The same seed is the same route, for anyone");

    for (int32_t digit = 0; digit < SEED_DIGITS; digit++) {
        const SDL_Rect box = canvas_rect(canvas, wheel_box(digit));
        const bool selected = digit == dial->digit;
        shape_rounded(canvas, box, canvas_pixels(canvas, 0.3F),
                      selected ? CYAN : MENU_BUTTON_COLOUR);
        label_print(canvas, rect_middle(box),
                    (Style){1.3F, selected ? INK : PAPER, .align = ALIGN_CENTRE}, "%d",
                    dial->seed / worth_of(digit) % 10);
    }
    const Hint hints[] = {{SDL_SCANCODE_RETURN, "Play"}, {SDL_SCANCODE_ESCAPE, "Back"}};
    app->key_spot_count = 0;
    widget_draw_hints(app, (SDL_FPoint){WIDGET_MIDDLE, CARD.y + CARD.h - 1.05F}, hints,
                      COUNT_OF(hints));
}
