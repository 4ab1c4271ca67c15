#include "app/editor/widgets.h"

#include "base/fixed.h"

// As shares of the text's size.
static const float LETTER_WIDTH = 0.52F, LINE_PITCH = 1.35F;

static const float CARD_MARGIN = 0.7F, CARD_TITLE_HEIGHT = 1.5F;

const Sprite *widgets_action_icons(Canvas *canvas, int32_t pixels) {
    return sprite_of_art(canvas, (SpriteArt){"editor", "actions", ICON_COUNT, .width = pixels});
}

const Sprite *widgets_tool_icons(Canvas *canvas, int32_t pixels) {
    return sprite_of_art(canvas,
                         (SpriteArt){"editor", "tools", ACTION_SELECT + 1, .width = pixels});
}

void widgets_add_spot(Widgets *widgets, SDL_Rect box, EditorAction action) {
    if (widgets->spot_count < BUTTON_SPOT_LIMIT) {
        widgets->spots[widgets->spot_count++] = (ButtonSpot){box, action};
    }
}

void widgets_button(Widgets *widgets, SDL_FRect units, Button button) {
    Canvas *canvas = widgets->canvas;
    const SDL_Rect box = canvas_rect(canvas, units);
    const bool chosen = button.state == BUTTON_CHOSEN;
    const bool hovered = SDL_PointInRect(&widgets->mouse, &box) && button.state != BUTTON_IDLE;
    const SDL_Color ground = mix_colours(chosen ? CYAN : BUTTON_COLOUR, WHITE, hovered ? 0.14F : 0);
    const SDL_Color ink = chosen ? INK : faded(PAPER, button.state == BUTTON_IDLE ? 0.3F : 0.92F);
    shape_rounded(canvas, box, canvas_pixels(canvas, 0.18F), ground);
    widgets_add_spot(widgets, box, button.action);

    SDL_Point middle = rect_middle(box);
    const float icon_room = button.icons ? units.h * 0.7F : 0;
    if (button.icons) {
        const SDL_Point at = {button.words ? box.x + box.h * 11 / 20 : middle.x, middle.y};
        sprite_draw(canvas, button.icons, button.icon, at, ink);
    }
    if (button.words) {
        middle.x += canvas_pixels(canvas, icon_room / 2);
        label_draw(canvas, middle,
                   (Style){PLAIN_TEXT, ink, ALIGN_CENTRE, .width = units.w - icon_room - 0.3F},
                   button.words);
    }
}

const ButtonSpot *widgets_hovered(const Widgets *widgets) {
    for (int32_t i = 0; i < widgets->spot_count; i++) {
        if (SDL_PointInRect(&widgets->mouse, &widgets->spots[i].box)) {
            return &widgets->spots[i];
        }
    }
    return NULL;
}

void widgets_draw_tip(Widgets *widgets) {
    const ButtonSpot *spot = widgets_hovered(widgets);
    if (!spot) {
        return;
    }
    Canvas *canvas = widgets->canvas;
    SDL_Point at = rect_middle(spot->box);
    const int32_t away = spot->box.h / 2 + canvas_pixels(canvas, 0.5F);
    at.y += at.y < canvas->frame.h / 2 ? away : -away;
    plate_pill(
        canvas, at, (Style){SMALL_TEXT, INK, .align = ALIGN_CENTRE}, PAPER,
        phrase_print("%s  ·  %s", action_name(spot->action), action_key_name(spot->action).text)
            .text);
}

SDL_FRect widgets_card(Canvas *canvas, float width, float inner_height, const char *title) {
    const float height = CARD_TITLE_HEIGHT + inner_height + CARD_MARGIN;
    const SDL_FRect card = {(FRAME_WIDTH_UNITS - width) / 2, (FRAME_HEIGHT_UNITS - height) / 2,
                            width, height};
    plate_veil(canvas, faded(INK, 0.6F));
    plate_card(canvas, card, 1);

    const SDL_FRect inside = {card.x + CARD_MARGIN, card.y + CARD_TITLE_HEIGHT,
                              width - 2 * CARD_MARGIN, inner_height};
    label_draw(canvas, canvas_point(canvas, inside.x, card.y + 0.85F),
               (Style){0.58F, PAPER, .width = inside.w}, title);
    return inside;
}

float widgets_paragraph(Canvas *canvas, SDL_FPoint at, Style style, const char *words) {
    const int32_t room = (int32_t)(style.width / (style.size * LETTER_WIDTH));
    float height = 0;
    for (Text rest = text_trim(text_of(words)); rest.length > 0;) {
        Text line = text_clip(rest, room);
        for (int32_t end = line.length; line.length < rest.length && end > room / 3; end--) {
            if (rest.start[end] == ' ' || rest.start[end - 1] == '/') {
                line.length = end;
                break;
            }
        }
        if (canvas) {
            label_print(canvas, canvas_point(canvas, at.x, at.y + height + style.size / 2), style,
                        "%.*s", line.length, line.start);
        }
        rest = text_trim(text_tail(rest, line.length));
        height += style.size * LINE_PITCH;
    }
    return height;
}

void widgets_glyph(Canvas *canvas, SDL_Point centre, float size, SDL_Color colour, char symbol) {
    const char text[] = {(char)(symbol >= ' ' && symbol <= '~' ? symbol : '?'), '\0'};
    label_draw(canvas, centre, (Style){size, colour, .align = ALIGN_CENTRE}, text);
}
