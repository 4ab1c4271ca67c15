// The levels of each mode, as a grid of cards. The last card starts a new level in the editor.
#include "app/screens.h"

#include "app/editor/editor.h"
#include "app/input/controls.h"
#include "app/menus/dial.h"
#include "app/menus/poster.h"
#include "app/player/shelf.h"
#include "app/widgets.h"
#include "game/modes.h"

enum { COLUMNS = 5, ROWS = 3 };

// In units.
static const SDL_FRect FIRST_CARD = {1.6F, 2.4F, 5.44F, 3.94F};
static const float CARD_GAP = 0.4F;

typedef struct {
    Screen screen;
    App *app;
    Tabs tabs;
    Shelf shelf;
    int32_t selected, top_row;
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

static void select_card(Picker *picker, int32_t card) {
    picker->selected = clamp32(card, 0, picker->shelf.count);
    const int32_t row = picker->selected / COLUMNS;
    picker->top_row = clamp32(picker->top_row, max32(row - ROWS + 1, 0), row);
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
    picker->top_row = 0;
    select_card(picker, card);
}

// Every card is of one size in pixels, which is that of its picture.
static SDL_Rect card_box(const Picker *picker, int32_t card) {
    const Canvas *canvas = picker->app->canvas;
    const int32_t row = card / COLUMNS - picker->top_row;
    const SDL_Point corner =
        canvas_point(canvas, FIRST_CARD.x + (float)(card % COLUMNS) * (FIRST_CARD.w + CARD_GAP),
                     FIRST_CARD.y + (float)row * (FIRST_CARD.h + CARD_GAP));
    return (SDL_Rect){corner.x, corner.y, canvas_pixels(canvas, FIRST_CARD.w),
                      canvas_pixels(canvas, FIRST_CARD.h)};
}

static int32_t end_of_page(const Picker *picker) {
    return min32((picker->top_row + ROWS) * COLUMNS, picker->shelf.count + 1);
}

static bool select_under(Picker *picker, SDL_Point point) {
    for (int32_t card = picker->top_row * COLUMNS; card < end_of_page(picker); card++) {
        const SDL_Rect box = card_box(picker, card);
        if (SDL_PointInRect(&point, &box)) {
            picker->selected = card;
            return true;
        }
    }
    return false;
}

static void edit(Picker *picker) {
    App *app = picker->app;
    const ShelfItem *item = item_at(picker, picker->selected);
    free(picker->edited);
    picker->edited =
        item ? text_copy(text_of(item->path)) : shelf_new_path(mode_shown(picker), app->problems);
    if (picker->edited) {
        app_push(app, item ? editor_screen(app, item->path)
                           : editor_screen_for_new(app, picker->edited, mode_shown(picker)));
    }
}

static void choose(Picker *picker, int64_t seed) {
    const ShelfItem *item = item_at(picker, picker->selected);
    sound_play_menu(picker->app->sound, SOUND_CHOOSE);
    if (item && !item->fault.text[0]) {
        app_show(picker->app, play_screen_for(picker->app, item->path, seed));
    } else {
        edit(picker);
    }
}

static void handle_grid(Picker *picker, const SDL_Event *event) {
    const int32_t before = picker->selected;
    const SDL_Point way = menu_direction(event);
    const int32_t rows = event->type == SDL_MOUSEWHEEL ? -clamp32(event->wheel.y, -1, 1) : way.y;
    const int32_t row = before / COLUMNS + rows;
    if (event->type == SDL_MOUSEMOTION) {
        select_under(picker, (SDL_Point){event->motion.x, event->motion.y});
    } else if (row >= 0 && row <= picker->shelf.count / COLUMNS) {
        select_card(picker, before + way.x + rows * COLUMNS);
    }

    if (menu_accepts(event) ||
        (event->type == SDL_MOUSEBUTTONDOWN &&
         select_under(picker, (SDL_Point){event->button.x, event->button.y}))) {
        choose(picker, ANY_SEED);
    } else if (picker->selected != before) {
        sound_play_menu(picker->app->sound, SOUND_MOVE);
    }
}

static void handle(Screen *screen, const SDL_Event *event) {
    Picker *picker = (Picker *)screen;
    App *app = picker->app;
    const ShelfItem *item = item_at(picker, picker->selected);
    const SDL_Scancode key = controls_pressed_key(event);
    if (picker->dial.state == DIAL_OPEN) {
        dial_handle(&picker->dial, app, event);
        if (picker->dial.state == DIAL_CHOSEN) {
            choose(picker, picker->dial.seed);
        }
    } else if (widget_goes_back(app, event)) {
        if (screen->below) {
            app_back(app);
        } else {
            app_show(app, title_screen(app));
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
    widget_draw_backdrop(app->canvas);
    widget_draw_tabs(app, &picker->tabs);
    previews_begin_frame(&app->previews);
    app->resting = true;
    for (int32_t card = picker->top_row * COLUMNS; card < end_of_page(picker); card++) {
        app->resting &= poster_draw(app, item_at(picker, card), card_box(picker, card),
                                    card == picker->selected);
    }
    menu_draw_scroll_bar(app->canvas,
                         (SDL_FRect){FRAME_WIDTH_UNITS - FIRST_CARD.x, FIRST_CARD.y, 0,
                                     ROWS * (FIRST_CARD.h + CARD_GAP) - CARD_GAP},
                         picker->top_row, ROWS, picker->shelf.count / COLUMNS + 1);

    const ShelfItem *item = item_at(picker, picker->selected);
    poster_draw_details(app, mode_shown(picker), item, FIRST_CARD.x);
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
