#include "app/menu.h"

#include "app/input/events.h"
#include "app/plates.h"
#include "base/fixed.h"

static const float GAP = 0.2F;

void menu_add(Menu *menu, int32_t id, const char *name, const char *hint) {
    if (menu->count < MENU_ITEM_LIMIT) {
        menu->items[menu->count++] = (MenuItem){id, name, hint};
    }
}

static int32_t shown_rows(const Menu *menu) {
    return min32(menu->count, menu->rows);
}

float menu_height(const Menu *menu) {
    return (float)shown_rows(menu) * (menu->first.h + GAP) - GAP;
}

SDL_FRect menu_item_box(const Menu *menu, int32_t index) {
    SDL_FRect box = menu->first;
    box.y += (float)(index - menu->top) * (box.h + GAP);
    return box;
}

static SDL_Rect row_box(const Menu *menu, const Canvas *canvas, int32_t row) {
    return canvas_rect(canvas, menu_item_box(menu, menu->top + row));
}

static bool select_under(Menu *menu, const Canvas *canvas, SDL_Point point) {
    for (int32_t row = 0; row < shown_rows(menu); row++) {
        const SDL_Rect box = row_box(menu, canvas, row);
        if (SDL_PointInRect(&point, &box)) {
            menu->selected = menu->top + row;
            return true;
        }
    }
    return false;
}

static void move(Menu *menu, int32_t step) {
    menu->selected = (menu->selected + step + menu->count) % menu->count;
    menu->top = clamp32(menu->top, menu->selected - shown_rows(menu) + 1, menu->selected);
}

int32_t menu_handle(Menu *menu, const Canvas *canvas, const SDL_Event *event) {
    if (event_direction(event).y != 0) {
        move(menu, event_direction(event).y);
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        move(menu, event->wheel.y > 0 ? -1 : 1);
    } else if (event->type == SDL_MOUSEMOTION) {
        select_under(menu, canvas, event_point(event));
    } else if (event_accepts(event) || (event_clicks(event, SDL_BUTTON_LEFT) &&
                                        select_under(menu, canvas, event_point(event)))) {
        return menu->items[menu->selected].id;
    }
    return MENU_NOTHING;
}

void menu_draw(const Menu *menu, Canvas *canvas, float opacity) {
    const SDL_FRect bar = {menu->first.x + menu->first.w + 0.45F, menu->first.y, 0.16F,
                           menu_height(menu)};
    plate_scroll_bar(canvas, bar, menu->top, menu->rows, menu->count);
    for (int32_t row = 0; row < shown_rows(menu); row++) {
        const MenuItem *item = &menu->items[menu->top + row];
        const bool selected = menu->top + row == menu->selected;
        const SDL_Rect box = row_box(menu, canvas, row);
        shape_rounded(canvas, box, box.h / 2, faded(selected ? CYAN : MENU_BUTTON_COLOUR, opacity));

        const int32_t middle = box.y + box.h / 2;
        const Style name = {0.55F, faded(selected ? INK : PAPER, opacity),
                            .width = menu->first.w - (item->hint ? 3.4F : 1.2F)};
        label_draw(canvas, (SDL_Point){box.x + box.h / 2, middle}, name, item->name);
        if (item->hint) {
            const Style hint = {0.4F, faded(selected ? RGB(0x1f5068) : MIST, opacity),
                                .align = ALIGN_RIGHT};
            label_draw(canvas, (SDL_Point){box.x + box.w - box.h / 2, middle}, hint, item->hint);
        }
    }
}
