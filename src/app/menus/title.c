// The title: the logo and the way to everything else, over a flight that plays itself.
#include "app/screens.h"

#include "app/input/events.h"
#include "app/menus/attract.h"
#include "app/plates.h"
#include "app/player/shelf.h"
#include "app/widgets.h"
#include "game/modes.h"
#include "view/meters.h"

// A mode's item has its index for an id.
enum { ITEM_PLAY = MENU_ITEM_LIMIT, ITEM_EDITOR, ITEM_SETTINGS, ITEM_QUIT };

// In units.
static const SDL_FRect FIRST_BUTTON = {18.3F, 6.55F, 9.4F, 1.02F};

typedef struct {
    Screen screen;
    App *app;
    Attract *attract;
    Menu menu;
    Phrase tallies[MENU_ITEM_LIMIT];
    char *next_path; // of the first level that is still to be won, or else of the first
    bool unwatched;  // another window has the focus
} Title;

static void add_play_item(Title *title) {
    const App *app = title->app;
    PathList levels = shelf_campaign(app->home, MODE_VOCABULARIES[0]);
    const int32_t next = shelf_tally(app->home, MODE_VOCABULARIES[0], &app->progress).next;
    if (levels.count > 0) {
        title->next_path = text_copy(text_of(levels.paths[next]));
        title->tallies[0] = phrase_print("level %d", next + 1);
        menu_add(&title->menu, ITEM_PLAY, next > 0 ? "Carry on" : "Play",
                 next > 0 ? title->tallies[0].text : NULL);
    }
    path_list_clear(&levels);
}

static void fill_menu(Title *title, const Vocabulary *selected) {
    title->menu = (Menu){FIRST_BUTTON, .rows = MENU_ITEM_LIMIT};
    add_play_item(title);
    for (int32_t mode = 0; MODE_VOCABULARIES[mode]; mode++) {
        const Tally tally =
            shelf_tally(title->app->home, MODE_VOCABULARIES[mode], &title->app->progress);
        Phrase *words = &title->tallies[mode + 1];
        *words = phrase_print("%d / %d medals", tally.medals, tally.levels * MEDAL_COUNT);
        if (MODE_VOCABULARIES[mode] == selected) {
            title->menu.selected = title->menu.count;
        }
        menu_add(&title->menu, mode, view_of_mode(MODE_VOCABULARIES[mode])->title,
                 tally.medals > 0 ? words->text : NULL);
    }
    menu_add(&title->menu, ITEM_EDITOR, "Make a level", NULL);
    menu_add(&title->menu, ITEM_SETTINGS, "Settings", NULL);
    menu_add(&title->menu, ITEM_QUIT, "Quit", NULL);
}

static void choose(Title *title, int32_t item) {
    App *app = title->app;
    if (item == ITEM_PLAY) {
        app_show(app, play_screen_for(app, title->next_path, ANY_SEED));
    } else if (item == ITEM_EDITOR) {
        app_show(app, picker_screen(app, MODE_VOCABULARIES[0], NEW_LEVEL));
    } else if (item == ITEM_SETTINGS) {
        app_push(app, options_screen(app));
    } else if (item == ITEM_QUIT) {
        app_quit(app);
    } else {
        app_show(app, picker_screen(app, MODE_VOCABULARIES[item], NULL));
    }
}

static void handle(Screen *screen, const SDL_Event *event) {
    Title *title = (Title *)screen;
    const int32_t chosen = widget_choose(title->app, &title->menu, event);
    if (chosen != MENU_NOTHING) {
        choose(title, chosen);
    } else if (event_key(event) == SDL_SCANCODE_ESCAPE &&
               title->app->bindings.in_hand == DEVICE_KEYS) {
        title->menu.selected = title->menu.count - 1;
    } else if (event->type == SDL_WINDOWEVENT &&
               (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)) {
        title->unwatched = event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    }
}

static const char *pitch_of(int32_t item) {
    switch (item) {
    case ITEM_PLAY:
        return campaign_of(MODE_VOCABULARIES[0])->pitch;
    case ITEM_EDITOR:
        return "Draw your own, or change one of the game's";
    case ITEM_SETTINGS:
        return "Speed, sound, comfort and controls";
    case ITEM_QUIT:
        return "Your progress is saved as you play";
    default:
        return campaign_of(MODE_VOCABULARIES[item])->pitch;
    }
}

static void frame(Screen *screen, double seconds) {
    Title *title = (Title *)screen;
    Canvas *canvas = title->app->canvas;
    title->app->resting = title->unwatched;
    if (title->attract) {
        attract_draw(title->attract, seconds);
    } else {
        widget_draw_backdrop(canvas, MODE_VOCABULARIES[0]);
    }

    const SDL_FRect first = FIRST_BUTTON;
    const float middle = first.x + first.w / 2;
    const float height = menu_height(&title->menu);
    meter_icon(canvas, "hud", "logo", 1, 0, (SDL_FPoint){middle, 3.2F}, 15, 1);
    plate_card(canvas, (SDL_FRect){first.x - 0.6F, first.y - 0.6F, first.w + 1.2F, height + 1.9F},
               1);
    menu_draw(&title->menu, canvas, 1);
    label_draw(canvas, canvas_point(canvas, middle, first.y + height + 0.66F),
               (Style){0.4F, MIST, ALIGN_CENTRE, .width = first.w},
               pitch_of(title->menu.items[title->menu.selected].id));
}

static void close_title(Screen *screen) {
    Title *title = (Title *)screen;
    attract_free(title->attract);
    free(title->next_path);
    free(title);
}

Screen *title_screen(App *app, const Vocabulary *selected) {
    Title *title = memory_new(1, sizeof *title);
    title->screen = (Screen){handle, frame, .close = close_title};
    title->app = app;
    title->attract = attract_new(app->home, app->canvas, app->problems);
    fill_menu(title, selected);
    sound_play_music(app->sound, NULL);
    return &title->screen;
}
