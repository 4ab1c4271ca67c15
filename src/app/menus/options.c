// The settings, and after them a page of controls for each mode.
#include "app/screens.h"

#include "app/input/events.h"
#include "app/player/settings.h"
#include "app/widgets.h"
#include "game/modes.h"
#include "view/label.h"
#include "view/meters.h"
#include "view/shapes.h"

// A setting's item has its name for an id, and an action's has its index.
enum { ITEM_RESET = ACTION_LIMIT, SHOWN_ROWS = 11 };

// In units.
static const SDL_FRect FIRST_ROW = {5.5F, 3.1F, 21, 0.9F};
static const float SLIDER_LEFT = 18.2F;
static const float SLIDER_WIDTH = 6;
static const float INPUT_COLUMNS[DEVICE_COUNT] = {20.6F, 24.4F};

typedef struct {
    Screen screen;
    App *app;
    Tabs tabs;
    Menu menu;
    Action *awaited; // whose new key or button is to be pressed
    bool refused;
} Options;

// NULL on the page of settings.
static const Mode *mode_shown(const Options *options) {
    const int32_t page = options->tabs.selected;
    return page > 0 ? mode_of_vocabulary(MODE_VOCABULARIES[page - 1]) : NULL;
}

static void fill_menu(Options *options) {
    const Bindings *bindings = &options->app->bindings;
    const Mode *mode = mode_shown(options);
    Menu *menu = &options->menu;
    *menu = (Menu){FIRST_ROW, .rows = SHOWN_ROWS};
    for (SettingName name = 0; !mode && name < SETTING_COUNT; name++) {
        menu_add(menu, (int32_t)name, SETTINGS[name].title, NULL);
    }
    if (!mode) {
        return;
    }
    for (int32_t i = 1; i <= bindings->count; i++) { // the one that all modes share comes last
        const int32_t index = i % bindings->count;
        if (action_is_in(&bindings->actions[index], mode)) {
            menu_add(menu, index, bindings->actions[index].meaning, NULL);
        }
    }
    menu_add(menu, ITEM_RESET, "Go back to the usual controls", NULL);
}

static int32_t value_clicked(const Canvas *canvas, SettingName name, int32_t x) {
    const Quantity *range = &SETTINGS[name].quantity;
    const float share = ((float)x / canvas->unit - SLIDER_LEFT) / SLIDER_WIDTH;
    return (int32_t)lroundf(mix((float)range->least, (float)range->most, share) /
                            SETTING_STEP_PERCENT) *
           SETTING_STEP_PERCENT;
}

// Choosing a percentage steps it on, and round. The mouse can also drag it.
static int32_t value_wanted(const Options *options, SettingName name, const SDL_Event *event,
                            bool chosen) {
    const Canvas *canvas = options->app->canvas;
    const Quantity *range = &SETTINGS[name].quantity;
    const int32_t value = settings_get(&options->app->settings, name);
    const int32_t way = event_direction(event).x;
    if (setting_is_switch(name)) {
        return chosen || (way != 0 && !event->key.repeat) ? !value : value;
    }

    const bool dragged = event->type == SDL_MOUSEMOTION && (event->motion.state & SDL_BUTTON_LMASK);
    if (dragged || (chosen && event->type == SDL_MOUSEBUTTONDOWN)) {
        const int32_t x = event_point(event).x;
        return x > canvas_pixels(canvas, SLIDER_LEFT - 0.6F) ? value_clicked(canvas, name, x)
                                                             : value;
    }
    return chosen && value == range->most ? (int32_t)range->least
                                          : value + (way + chosen) * SETTING_STEP_PERCENT;
}

static void handle_setting(Options *options, const SDL_Event *event) {
    App *app = options->app;
    const bool chosen = widget_choose(app, &options->menu, event) != MENU_NOTHING;
    const SettingName name = (SettingName)options->menu.selected;
    const int32_t before = settings_get(&app->settings, name);
    const int32_t wanted = value_wanted(options, name, event, chosen);
    if (wanted != before) {
        settings_set(&app->settings, name, wanted);
        app_obey_settings(app);
        sound_play_menu(app->sound,
                        settings_get(&app->settings, name) != before ? SOUND_ADJUST : SOUND_REFUSE);
    }
}

static void await(Options *options, Action *action) {
    options->awaited = action;
    options->refused = false;
    options->screen.pad_use.raw = action != NULL;
}

static void handle_awaited(Options *options, const SDL_Event *event) {
    App *app = options->app;
    const bool on_pad = event->type == SDL_CONTROLLERBUTTONDOWN;
    const int32_t input = on_pad ? event->cbutton.button : (int32_t)event_key(event);
    if (widget_goes_back(app, event) || event->type == SDL_MOUSEBUTTONDOWN ||
        (on_pad && input == SDL_CONTROLLER_BUTTON_START)) {
        await(options, NULL);
    } else if (on_pad || input != SDL_SCANCODE_UNKNOWN) {
        options->refused =
            !bindings_change(&app->bindings, options->awaited, on_pad ? DEVICE_PAD : DEVICE_KEYS,
                             input, &app->settings);
        sound_play_menu(app->sound, options->refused ? SOUND_REFUSE : SOUND_ADJUST);
        if (!options->refused) {
            await(options, NULL);
        }
    }
}

static void handle_action(Options *options, const SDL_Event *event) {
    App *app = options->app;
    const int32_t chosen = widget_choose(app, &options->menu, event);
    if (chosen == ITEM_RESET) {
        bindings_reset(&app->bindings, mode_shown(options), &app->settings);
    } else if (chosen != MENU_NOTHING) {
        await(options, &app->bindings.actions[chosen]);
    }
}

static void handle(Screen *screen, const SDL_Event *event) {
    Options *options = (Options *)screen;
    App *app = options->app;
    if (options->awaited) {
        handle_awaited(options, event);
    } else if (widget_goes_back(app, event)) {
        store_save(&app->settings, app->problems);
        app_back(app);
    } else if (widget_handle_tabs(app, &options->tabs, event)) {
        fill_menu(options);
    } else {
        (mode_shown(options) ? handle_action : handle_setting)(options, event);
    }
}

static void draw_setting(App *app, SettingName name, float y, bool selected) {
    Canvas *canvas = app->canvas;
    const Quantity *range = &SETTINGS[name].quantity;
    const int32_t value = settings_get(&app->settings, name);
    const float share = (float)(value - range->least) / (float)(range->most - range->least);
    const SDL_Color strong = selected ? INK : GOLD;
    const bool is_switch = setting_is_switch(name);

    const float end = SLIDER_LEFT + SLIDER_WIDTH;
    const SDL_FRect track = is_switch ? (SDL_FRect){end - 0.9F, y - 0.28F, 1.1F, 0.56F}
                                      : (SDL_FRect){SLIDER_LEFT, y - 0.07F, SLIDER_WIDTH, 0.14F};
    const float knob = is_switch ? track.x + mix(0.28F, 0.82F, share) : track.x + track.w * share;
    meter_bar(canvas, track, share, strong);
    shape_round(canvas, ROUND_DISC, canvas_point(canvas, knob, y), canvas_pixels(canvas, 0.21F),
                !is_switch ? strong
                : value    ? (selected ? CYAN : INK)
                : selected ? INK
                           : MIST);
    label_draw(canvas, canvas_point(canvas, FIRST_ROW.x + FIRST_ROW.w - 0.45F, y),
               (Style){0.46F, selected ? INK : PAPER, .align = ALIGN_RIGHT},
               is_switch ? (value ? "On" : "Off") : phrase_print("%d%%", value).text);
}

static void draw_action(const Options *options, const Action *action, float y, bool selected) {
    Canvas *canvas = options->app->canvas;
    const Style style = {0.46F, selected ? INK : GOLD, ALIGN_CENTRE, .width = 3.6F};
    if (action == options->awaited) {
        label_draw(canvas, canvas_point(canvas, (INPUT_COLUMNS[0] + INPUT_COLUMNS[1]) / 2, y),
                   (Style){0.46F, INK, .align = ALIGN_CENTRE},
                   action->usual[DEVICE_KEYS] ? "Press a key or a button" : "Press a button");
        return;
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        label_draw(canvas, canvas_point(canvas, INPUT_COLUMNS[device], y), style,
                   bindings_action_name(action, device).text);
    }
}

static const char *help_of(const Options *options) {
    if (!mode_shown(options)) {
        return SETTINGS[options->menu.selected].quantity.meaning;
    }
    return options->refused ? "That one cannot be used for this. Try another."
           : options->awaited
               ? "Esc or Start leaves it as it is."
               : "If you pick a key or button that is in use, the two change places.";
}

static void frame(Screen *screen, double seconds) {
    (void)seconds;
    Options *options = (Options *)screen;
    App *app = options->app;
    Canvas *canvas = app->canvas;
    const Menu *menu = &options->menu;
    const bool controls = mode_shown(options) != NULL;
    app->resting = true;

    widget_draw_backdrop(canvas, MODE_VOCABULARIES[0]);
    widget_draw_tabs(app, &options->tabs);
    menu_draw(menu, canvas, 1);
    for (int32_t i = menu->top; i < min32(menu->count, menu->top + menu->rows); i++) {
        const float y = menu_item_box(menu, i).y + FIRST_ROW.h / 2;
        if (!controls) {
            draw_setting(app, (SettingName)i, y, i == menu->selected);
        } else if (menu->items[i].id != ITEM_RESET) {
            draw_action(options, &app->bindings.actions[menu->items[i].id], y, i == menu->selected);
        }
    }
    for (Device device = 0; controls && device < DEVICE_COUNT; device++) {
        label_draw(canvas, canvas_point(canvas, INPUT_COLUMNS[device], FIRST_ROW.y - 0.45F),
                   (Style){0.4F, MIST, .align = ALIGN_CENTRE},
                   device == DEVICE_KEYS ? "Keyboard" : "Controller");
    }

    label_draw(canvas, canvas_point(canvas, WIDGET_MIDDLE, FIRST_ROW.y + menu_height(menu) + 0.8F),
               (Style){0.46F, options->refused ? RED : MIST, .align = ALIGN_CENTRE},
               help_of(options));
    const Hint hints[] = {{SDL_SCANCODE_RETURN, "Change"}, {SDL_SCANCODE_ESCAPE, "Back"}};
    widget_draw_hints(app, (SDL_FPoint){WIDGET_MIDDLE, WIDGET_HINT_LINE}, hints,
                      options->awaited ? 0 : COUNT_OF(hints));
}

Screen *options_screen(App *app) {
    Options *options = memory_new(1, sizeof *options);
    options->screen = (Screen){handle, frame, .close = app_free_screen};
    options->app = app;
    options->tabs = (Tabs){{"Settings"}, .count = 1};
    for (const Vocabulary *const *mode = MODE_VOCABULARIES; *mode; mode++) {
        options->tabs.names[options->tabs.count++] = view_of_mode(*mode)->title;
    }
    fill_menu(options);
    return &options->screen;
}
