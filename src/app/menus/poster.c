#include "app/menus/poster.h"

#include "app/plates.h"
#include "app/widgets.h"

static const float DETAIL_LINE = 15.85F; // in units

// In a corner of a poster's picture. Gives its box.
static SDL_Rect draw_badge(Canvas *canvas, SDL_Point corner, Align align, const char *words,
                           SDL_Color colour) {
    const SDL_Point at = {corner.x + canvas_pixels(canvas, align == ALIGN_LEFT ? 0.42F : -0.42F),
                          corner.y + canvas_pixels(canvas, 0.48F)};
    return plate_pill(canvas, at, (Style){0.36F, colour, .align = align}, faded(INK, 0.8F), words);
}

// The mouse could not reach the hints below without selecting another level on its way.
static void draw_buttons(App *app, const ShelfItem *item, SDL_Rect picture) {
    const SDL_Rect edit = draw_badge(app->canvas, (SDL_Point){picture.x + picture.w, picture.y},
                                     ALIGN_RIGHT, "Edit", CYAN);
    app_add_key_spot(app, edit, SDL_SCANCODE_E);
    if (item->seeded) {
        const SDL_Rect seed =
            draw_badge(app->canvas, (SDL_Point){edit.x, picture.y}, ALIGN_RIGHT, "Seed", CYAN);
        app_add_key_spot(app, seed, bindings_retry_key(&app->bindings));
    }
}

static void draw_winnings(const App *app, const ShelfItem *item, SDL_Rect picture) {
    Canvas *canvas = app->canvas;
    const Record record = records_get(&app->progress, item->key.text);
    const SDL_FPoint corner = {(float)(picture.x + picture.w) / canvas->unit,
                               (float)(picture.y + picture.h) / canvas->unit};
    if (item->endless || item->fault.text[0]) {
        return;
    }
    shape_rounded(canvas,
                  canvas_rect(canvas, (SDL_FRect){corner.x - 2.42F, corner.y - 0.94F, 2.28F, 0.8F}),
                  canvas_pixels(canvas, 0.4F), faded(INK, 0.8F));
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        widget_draw_medal(canvas, &record, medal,
                          (SDL_FPoint){corner.x - 1.96F + 0.68F * (float)medal, corner.y - 0.54F},
                          0.64F, 1);
    }
}

bool poster_draw(App *app, const ShelfItem *item, SDL_Rect box, bool selected) {
    Canvas *canvas = app->canvas;
    const SDL_Rect picture = {box.x, box.y, box.w,
                              (box.w * FRAME_HEIGHT_UNITS + FRAME_WIDTH_UNITS / 2) /
                                  FRAME_WIDTH_UNITS};
    const int32_t rim = selected ? canvas_pixels(canvas, 0.12F) : 0;
    const int32_t radius = canvas_pixels(canvas, 0.3F);

    shape_rounded(canvas, rect_grown(box, rim), radius + rim, selected ? CYAN : MENU_BUTTON_COLOUR);
    shape_rounded(canvas, picture, radius, RGB(0x0c1228));
    label_draw(canvas, (SDL_Point){box.x + box.w / 2, box.y + (picture.h + box.h + rim) / 2},
               (Style){0.46F, selected ? INK : PAPER, ALIGN_CENTRE,
                       .width = (float)box.w / canvas->unit - 0.4F},
               item ? item->name.text : "New level");
    if (!item || item->fault.text[0]) {
        label_draw(canvas, rect_middle(picture),
                   (Style){2, item ? RED : MIST, .align = ALIGN_CENTRE}, item ? "!" : "+");
        return true;
    }

    const bool whole = previews_draw(&app->previews, canvas, app->home, item, picture);
    draw_badge(canvas, (SDL_Point){box.x, box.y}, ALIGN_LEFT,
               item->own          ? "Yours"
               : item->endless    ? "Endless"
               : item->number > 0 ? phrase_print("%d", item->number).text
                                  : "Extra",
               item->own ? GOLD : PAPER);
    draw_winnings(app, item, picture);
    if (selected && app->bindings.in_hand == DEVICE_KEYS) {
        draw_buttons(app, item, picture);
    }
    return whole;
}

void poster_draw_details(const App *app, const Vocabulary *mode, const ShelfItem *item,
                         float margin) {
    Canvas *canvas = app->canvas;
    const float right = FRAME_WIDTH_UNITS - margin;
    const SDL_Point start = canvas_point(canvas, margin, DETAIL_LINE);
    if (!item || item->fault.text[0]) {
        label_draw(canvas, start, (Style){0.48F, item ? RED : PAPER, .width = right - margin},
                   item ? item->fault.text
                        : "Opens a starter level in the editor. It is saved in your own folder.");
        return;
    }

    const Record record = records_get(&app->progress, item->key.text);
    const Phrase best = widget_describe_best(&record, mode, item->endless, item->seeded);
    label_print(canvas, start,
                (Style){0.5F, best.text[0] ? GOLD : MIST, .width = item->endless ? 28 : 11},
                "%s%s%s",
                best.text[0]    ? phrase_print("Best: %s", best.text).text
                : item->endless ? "How far can you get?"
                                : "Not won yet",
                item->author.text[0] ? "  ·  by " : "", item->author.text);

    float x = right;
    for (int32_t medal = MEDAL_COUNT - 1; medal >= 0 && !item->endless; medal--) {
        const bool helped = (record_medals(&record) & ~record.unaided.medals) >> medal & 1;
        const SDL_Rect words =
            label_print(canvas, canvas_point(canvas, x, DETAIL_LINE),
                        (Style){0.42F, record_medals(&record) >> medal & 1 ? PAPER : MIST,
                                .align = ALIGN_RIGHT},
                        "%s%s", campaign_of(mode)->medals[medal], helped ? " (assisted)" : "");
        x = (float)words.x / canvas->unit - 0.5F;
        widget_draw_medal(canvas, &record, medal, (SDL_FPoint){x, DETAIL_LINE}, 0.64F, 1);
        x -= 0.9F;
    }
}
