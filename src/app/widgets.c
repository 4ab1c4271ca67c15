#include "app/widgets.h"

#include "app/input/events.h"
#include "app/plates.h"

#include <inttypes.h>

static const float TAB_WIDTH = 4.6F;
static const float TAB_LINE = 1.15F;

int32_t widget_choose(App *app, Menu *menu, const SDL_Event *event) {
    const int32_t before = menu->selected;
    const int32_t chosen = menu_handle(menu, app->canvas, event);
    if (chosen != MENU_NOTHING || menu->selected != before) {
        sound_play_menu(app->sound, chosen != MENU_NOTHING ? SOUND_CHOOSE : SOUND_MOVE);
    }
    return chosen;
}

bool widget_goes_back(App *app, const SDL_Event *event) {
    const bool back =
        event_key(event) == SDL_SCANCODE_ESCAPE || event_clicks(event, SDL_BUTTON_RIGHT);
    if (back) {
        sound_play_menu(app->sound, SOUND_BACK);
    }
    return back;
}

void widget_draw_backdrop(Canvas *canvas, const Vocabulary *mode) {
    const Campaign *campaign = campaign_of(mode);
    plate_veil(canvas, INK);
    for (int32_t i = 0; i < BACKDROP_LAYERS && campaign->backdrop[i]; i++) {
        plate_layer(canvas, campaign->backdrop_folder, campaign->backdrop[i]);
    }
    plate_veil(canvas, faded(RGB(0x070a1c), 0.62F));
}

static const Style CAP_STYLE = {0.38F, {0xee, 0xf6, 0xff, 0xff}, .align = ALIGN_CENTRE};
static const Style WORDS_STYLE = {0.44F, {0xb9, 0xc9, 0xe0, 0xff}, .shadowed = true};

static float width_of(Canvas *canvas, Style style, const char *text) {
    return (float)label_measure(canvas, (SDL_Point){0, 0}, style, text).w / canvas->unit;
}

// Gives its width, and draws it unless it is only being measured.
static float lay_hint(App *app, Hint hint, SDL_FPoint at, bool drawn) {
    Canvas *canvas = app->canvas;
    const Phrase name = pads_name_key(&app->bindings, app->screen->pad_use, hint.key);
    const SDL_FRect cap = {at.x, at.y - 0.35F,
                           SDL_max(width_of(canvas, CAP_STYLE, name.text) + 0.4F, 0.7F), 0.7F};
    const float width =
        cap.w + (hint.words[0] ? 0.22F + width_of(canvas, WORDS_STYLE, hint.words) : 0);
    if (drawn) {
        shape_rounded(canvas, canvas_rect(canvas, cap),
                      canvas_pixels(canvas, app->bindings.in_hand == DEVICE_PAD ? 0.35F : 0.16F),
                      PLATE_RIM_COLOUR);
        label_draw(canvas, canvas_point(canvas, cap.x + cap.w / 2, at.y), CAP_STYLE, name.text);
        label_draw(canvas, canvas_point(canvas, cap.x + cap.w + 0.22F, at.y), WORDS_STYLE,
                   hint.words);
        app_add_key_spot(
            app, canvas_rect(canvas, (SDL_FRect){at.x - 0.2F, at.y - 0.5F, width + 0.4F, 1}),
            hint.key);
    }
    return width;
}

void widget_draw_hints(App *app, SDL_FPoint at, const Hint *hints, int32_t count) {
    const float gap = 0.9F;
    at.x += gap / 2;
    for (int32_t i = 0; i < count; i++) {
        at.x -= (lay_hint(app, hints[i], at, false) + gap) / 2;
    }
    for (int32_t i = 0; i < count; i++) {
        at.x += lay_hint(app, hints[i], at, true) + gap;
    }
}

static SDL_FRect tab_box(const Tabs *tabs, int32_t tab) {
    return (SDL_FRect){WIDGET_MIDDLE + TAB_WIDTH * ((float)tab - (float)tabs->count / 2),
                       TAB_LINE - 0.7F, TAB_WIDTH, 1.4F};
}

bool widget_handle_tabs(App *app, Tabs *tabs, const SDL_Event *event) {
    const int32_t before = tabs->selected;
    const SDL_Scancode key = event_key(event);
    if (key == SDL_SCANCODE_TAB || key == SDL_SCANCODE_PAGEDOWN || key == SDL_SCANCODE_PAGEUP) {
        const bool back = key == SDL_SCANCODE_PAGEUP || (event->key.keysym.mod & KMOD_SHIFT);
        tabs->selected = (before + (back ? tabs->count - 1 : 1)) % tabs->count;
    }
    for (int32_t tab = 0; tab < tabs->count; tab++) {
        if (event_clicks_in(event, canvas_rect(app->canvas, tab_box(tabs, tab)))) {
            tabs->selected = tab;
        }
    }
    if (tabs->selected != before) {
        sound_play_menu(app->sound, SOUND_MOVE);
    }
    return tabs->selected != before;
}

void widget_draw_tabs(App *app, const Tabs *tabs) {
    Canvas *canvas = app->canvas;
    for (int32_t tab = 0; tab < tabs->count; tab++) {
        const bool selected = tab == tabs->selected;
        const SDL_FRect box = tab_box(tabs, tab);
        const float line = selected ? 0.1F : 0.04F;
        label_draw(canvas, canvas_point(canvas, box.x + box.w / 2, TAB_LINE - 0.05F),
                   (Style){0.8F, selected ? GOLD : MIST, .align = ALIGN_CENTRE}, tabs->names[tab]);
        shape_fill(canvas,
                   canvas_rect(canvas, (SDL_FRect){box.x, box.y + box.h - line, box.w, line}),
                   selected ? GOLD : faded(MIST, 0.35F));
    }

    const float reach = TAB_WIDTH * (float)tabs->count / 2 + 0.9F;
    widget_draw_hints(app, (SDL_FPoint){WIDGET_MIDDLE + reach, TAB_LINE},
                      &(Hint){SDL_SCANCODE_TAB, ""}, 1);
    if (app->bindings.in_hand == DEVICE_PAD) {
        widget_draw_hints(app, (SDL_FPoint){WIDGET_MIDDLE - reach, TAB_LINE},
                          &(Hint){SDL_SCANCODE_PAGEUP, ""}, 1);
    }
}

void widget_draw_medal(Canvas *canvas, const Record *record, int32_t medal, SDL_FPoint at,
                       float size, float opacity) {
    const SDL_Color haze = record->unaided.medals >> medal & 1    ? faded(WHITE, 0)
                           : record->assisted.medals >> medal & 1 ? faded(RGB(0x8fb4e8), 0.72F)
                                                                  : PLATE_RIM_COLOUR;
    const SpriteArt art = {"hud", "medals", MEDAL_COUNT, canvas_pixels(canvas, size), .haze = haze};
    sprite_draw(canvas, sprite_of_art(canvas, art), medal, canvas_point(canvas, at.x, at.y),
                faded(WHITE, opacity));
}

Phrase widget_describe_best(const Record *record, const Vocabulary *mode, bool endless,
                            bool seeded) {
    const Feat *best = record_best(record);
    if (best->score == NO_SCORE) {
        return (Phrase){""};
    }
    return phrase_print("%s%s%s", campaign_print_score(mode, endless, best->score).text,
                        seeded ? phrase_print(", seed %" PRIu64, best->seed).text : "",
                        best == &record->assisted ? " (assisted)" : "");
}
