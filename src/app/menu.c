#include "app/menu.h"

#include "app/input/controls.h"
#include "view/label.h"
#include "view/shapes.h"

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

SDL_Point menu_direction(const SDL_Event *event) {
    const SDL_Scancode key = event->type == SDL_KEYDOWN ? event->key.keysym.scancode : 0;
    return (SDL_Point){(key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_D) -
                           (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_A),
                       (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_S) -
                           (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W)};
}

bool menu_accepts(const SDL_Event *event) {
    const SDL_Scancode key = controls_pressed_key(event);
    return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_SPACE;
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
    if (menu_direction(event).y != 0) {
        move(menu, menu_direction(event).y);
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        move(menu, event->wheel.y > 0 ? -1 : 1);
    } else if (event->type == SDL_MOUSEMOTION) {
        select_under(menu, canvas, (SDL_Point){event->motion.x, event->motion.y});
    } else if (menu_accepts(event) ||
               (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT &&
                select_under(menu, canvas, (SDL_Point){event->button.x, event->button.y}))) {
        return menu->items[menu->selected].id;
    }
    return MENU_NOTHING;
}

void menu_draw_scroll_bar(Canvas *canvas, SDL_FRect list, int32_t top, int32_t shown,
                          int32_t count) {
    if (count <= shown) {
        return;
    }
    SDL_FRect bar = {list.x + list.w + 0.45F, list.y, 0.16F, list.h};
    shape_rounded(canvas, canvas_rect(canvas, bar), canvas_pixels(canvas, bar.w / 2),
                  faded(MIST, 0.25F));
    bar.y += list.h * (float)top / (float)count;
    bar.h *= (float)shown / (float)count;
    shape_rounded(canvas, canvas_rect(canvas, bar), canvas_pixels(canvas, bar.w / 2), MIST);
}

void menu_draw(const Menu *menu, Canvas *canvas, float opacity) {
    const SDL_FRect list = {menu->first.x, menu->first.y, menu->first.w, menu_height(menu)};
    menu_draw_scroll_bar(canvas, list, menu->top, menu->rows, menu->count);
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

void menu_draw_card(Canvas *canvas, SDL_FRect box, float opacity) {
    const SDL_Rect outer = canvas_rect(canvas, box);
    const int32_t radius = canvas_pixels(canvas, 0.8F);
    const int32_t rim = max32(canvas_pixels(canvas, 0.04F), 1);
    shape_rounded(canvas, outer, radius, faded(RGB(0x2c3a64), opacity * opacity * opacity));
    shape_rounded(canvas,
                  (SDL_Rect){outer.x + rim, outer.y + rim, outer.w - 2 * rim, outer.h - 2 * rim},
                  radius - rim, faded(RGB(0x0a0f24), opacity));
}
