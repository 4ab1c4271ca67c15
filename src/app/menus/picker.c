// The levels of each mode, as a grid of cards. The last card starts a new level in the editor.
#include "app/screens.h"

#include "app/editor/editor.h"
#include "app/gallery.h"
#include "app/input/events.h"
#include "app/menus/dial.h"
#include "app/menus/poster.h"
#include "app/plates.h"
#include "app/player/shelf.h"
#include "app/widgets.h"
#include "game/modes.h"

static const Gallery CARDS = {{1.6F, 2.4F, 5.44F, 3.94F}, .gap = 0.4F, .columns = 5, .rows = 3};

// Under the details and the hints, in units.
static const SDL_FRect FOOT = {0, 15.3F, FRAME_WIDTH_UNITS, FRAME_HEIGHT_UNITS - 15.3F};

typedef struct {
    Screen screen;
    App *app;
    Tabs tabs;
    Shelf shelf;
    Gallery cards;
    Dial dial;
    char *edited; // the path that was last given to the editor
} Picker;

static const Vocabulary *mode_shown(const Picker *picker) {
    return MODE_VOCABULARIES[picker->tabs.selected];
}

// NULL on the card for a new level.
static const ShelfItem *item_at(const Picker *picker, int32_t card) {
    return card < picker->shelf.count ? &picker->shelf.items[card] : NULL;
}

static void fill_shelf(Picker *picker, const char *selected) {
    const App *app = picker->app;
    Shelf shelf = shelf_list(app->home, mode_shown(picker));
    int32_t card = selected && !selected[0]
                       ? shelf.count
                       : shelf_tally(app->home, mode_shown(picker), &app->progress).next;
    for (int32_t i = 0; selected && i < shelf.count; i++) {
        card = path_is_same_file(shelf.items[i].path, selected) ? i : card;
    }
    shelf_free(&picker->shelf);
    picker->shelf = shelf;
    picker->cards = CARDS;
    picker->cards.count = shelf.count + 1;
    gallery_select(&picker->cards, card);
}

static bool select_under(Picker *picker, const SDL_Event *event) {
    const int32_t card = gallery_find(&picker->cards, picker->app->canvas, event_point(event));
    if (card != GALLERY_NOTHING) {
        gallery_select(&picker->cards, card);
    }
    return card != GALLERY_NOTHING;
}

static void edit(Picker *picker) {
    App *app = picker->app;
    const ShelfItem *item = item_at(picker, picker->cards.selected);
    free(picker->edited);
    picker->edited =
        item ? text_copy(text_of(item->path)) : shelf_new_path(mode_shown(picker), app->problems);
    if (picker->edited) {
        app_push(app, item ? editor_screen(app, item->path)
                           : editor_screen_for_new(app, picker->edited, mode_shown(picker)));
    }
}

static void choose(Picker *picker, int64_t seed) {
    const ShelfItem *item = item_at(picker, picker->cards.selected);
    sound_play_menu(picker->app->sound, SOUND_CHOOSE);
    if (item && !item->fault.text[0]) {
        app_show(picker->app, play_screen_for(picker->app, item->path, seed));
    } else {
        edit(picker);
    }
}

static void handle_grid(Picker *picker, const SDL_Event *event) {
    Gallery *cards = &picker->cards;
    const int32_t before = cards->selected;
    const SDL_Point way = event_direction(event);
    const int32_t rows = event->type == SDL_MOUSEWHEEL ? -clamp32(event->wheel.y, -1, 1) : way.y;
    const int32_t row = before / cards->columns + rows;
    if (event->type == SDL_MOUSEMOTION) {
        select_under(picker, event);
    } else if (row >= 0 && row < gallery_row_count(cards)) {
        gallery_select(cards, before + way.x + rows * cards->columns);
    }

    if (event_accepts(event) ||
        (event->type == SDL_MOUSEBUTTONDOWN && select_under(picker, event))) {
        choose(picker, ANY_SEED);
    } else if (cards->selected != before) {
        sound_play_menu(picker->app->sound, SOUND_MOVE);
    }
}

static void handle(Screen *screen, const SDL_Event *event) {
    Picker *picker = (Picker *)screen;
    App *app = picker->app;
    const ShelfItem *item = item_at(picker, picker->cards.selected);
    const SDL_Scancode key = event_key(event);
    if (picker->dial.state == DIAL_OPEN) {
        dial_handle(&picker->dial, app, event);
        if (picker->dial.state == DIAL_CHOSEN) {
            choose(picker, picker->dial.seed);
        }
    } else if (widget_goes_back(app, event)) {
        if (screen->below) {
            app_back(app);
        } else {
            app_show(app, title_screen(app, mode_shown(picker)));
        }
    } else if (widget_handle_tabs(app, &picker->tabs, event)) {
        fill_shelf(picker, NULL);
    } else if (key == bindings_retry_key(&app->bindings) && item && item->seeded) {
        const Record record = records_get(&app->progress, item->key.text);
        picker->dial =
            (Dial){DIAL_OPEN, .seed = (int32_t)(record_best(&record)->seed % SEED_LIMIT)};
    } else if (key == SDL_SCANCODE_E) {
        edit(picker);
    } else {
        handle_grid(picker, event);
    }
}

static void frame(Screen *screen, double seconds) {
    (void)seconds;
    Picker *picker = (Picker *)screen;
    App *app = picker->app;
    widget_draw_backdrop(app->canvas, mode_shown(picker));
    shape_fill(app->canvas, canvas_rect(app->canvas, FOOT), faded(INK, 0.55F));
    widget_draw_tabs(app, &picker->tabs);
    const Gallery *cards = &picker->cards;
    app->resting = true;
    for (int32_t card = gallery_start(cards); card < gallery_end(cards); card++) {
        app->resting &= poster_draw(app, item_at(picker, card),
                                    gallery_box(cards, app->canvas, card), card == cards->selected);
    }
    gallery_draw_scroll_bar(cards, app->canvas, FRAME_WIDTH_UNITS - CARDS.first.x + 0.45F, 0.16F);

    const ShelfItem *item = item_at(picker, picker->cards.selected);
    poster_draw_details(app, mode_shown(picker), item, CARDS.first.x);
    Hint hints[4] = {{SDL_SCANCODE_RETURN, !item ? "Make" : item->fault.text[0] ? "Mend" : "Play"}};
    int32_t count = 1;
    if (item && item->seeded) {
        hints[count++] = (Hint){bindings_retry_key(&app->bindings), "Play a seed"};
    }
    if (item) {
        hints[count++] = (Hint){SDL_SCANCODE_E, "Edit"};
    }
    hints[count++] = (Hint){SDL_SCANCODE_ESCAPE, "Back"};
    widget_draw_hints(app, (SDL_FPoint){WIDGET_MIDDLE, WIDGET_HINT_LINE}, hints, count);
    if (picker->dial.state == DIAL_OPEN) {
        dial_draw(&picker->dial, app);
    }
}

// The editor may have changed a level, or made one.
static void reveal(Screen *screen) {
    Picker *picker = (Picker *)screen;
    fill_shelf(picker, picker->edited && path_is_file(picker->edited) ? picker->edited : NEW_LEVEL);
    previews_clear(&picker->app->previews);
    sound_play_music(picker->app->sound, NULL);
}

static void close_picker(Screen *screen) {
    Picker *picker = (Picker *)screen;
    shelf_free(&picker->shelf);
    free(picker->edited);
    free(picker);
}

Screen *picker_screen(App *app, const Vocabulary *mode, const char *selected) {
    Picker *picker = memory_new(1, sizeof *picker);
    picker->screen = (Screen){handle, frame, close_picker, .reveal = reveal};
    picker->app = app;
    for (Tabs *tabs = &picker->tabs; MODE_VOCABULARIES[tabs->count]; tabs->count++) {
        tabs->names[tabs->count] = view_of_mode(MODE_VOCABULARIES[tabs->count])->title;
        tabs->selected = MODE_VOCABULARIES[tabs->count] == mode ? tabs->count : tabs->selected;
    }
    fill_shelf(picker, selected);
    sound_play_music(app->sound, NULL);
    return &picker->screen;
}
