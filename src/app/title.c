// The title: the game's name and its levels, over the start of the one that is selected.
#include "app/screens.h"

#include "app/controls.h"
#include "app/menu.h"
#include "app/pacer.h"
#include "base/memory.h"
#include "view/label.h"
#include "view/shapes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { ITEM_QUIT = MENU_ITEM_LIMIT, SHOWN_ROWS = 6 };

typedef struct {
    Screen screen;
    App *app;
    Menu menu;
    Level *levels[MENU_ITEM_LIMIT];
    Phrase lengths[MENU_ITEM_LIMIT];
    int32_t level_count;
    Game *game; // waiting at its start, behind the menu
    View *view;
    Pacer pacer;
} Title;

PathList title_list_levels(const Home *home) {
    PathList all = {0};
    PathList shipped = {0};
    char *folder = memory_print("%s/flight", home->levels);
    path_list_gather(&all, folder, ".level", NULL);
    for (int32_t i = 0; i < all.count; i++) {
        // Backdrops and pieces are kept in folders further down.
        if (path_name(all.paths[i]) == all.paths[i] + strlen(folder) + 1) {
            *APPEND(shipped.paths, shipped.count) = text_copy(text_of(all.paths[i]));
        }
    }
    path_list_clear(&all);
    free(folder);
    return shipped;
}

static void handle(Screen *screen, const SDL_Event *event) {
    Title *title = (Title *)screen;
    const int32_t chosen = menu_handle(&title->menu, title->app->canvas, event);
    if (chosen == ITEM_QUIT) {
        title->app->quitting = true;
    } else if (chosen != MENU_NOTHING) {
        app_show(title->app, play_screen_for(title->app, title->levels[chosen]->sources[0]->path));
    } else if (controls_pressed_key(event) == SDL_SCANCODE_ESCAPE) {
        title->menu.selected = title->menu.count - 1;
        title->menu.top = max32(title->menu.count - SHOWN_ROWS, 0);
    }
}

static void show_selected(Title *title) {
    const int32_t id = title->menu.items[title->menu.selected].id;
    if (id == ITEM_QUIT || (title->game && title->game->world.level == title->levels[id])) {
        return;
    }
    view_free(title->view);
    game_free(title->game);
    const Setup setup = setup_default();
    title->game = game_new(title->levels[id], &setup);
    game_start(title->game);
    title->view = view_new(title->game, title->app->canvas);
}

static void frame(Screen *screen, double seconds) {
    Title *title = (Title *)screen;
    Canvas *canvas = title->app->canvas;
    SDL_ShowCursor(SDL_ENABLE);
    show_selected(title);
    if (title->view) {
        for (int32_t ticks = pacer_advance(&title->pacer, seconds, 1); ticks > 0; ticks--) {
            view_wait(title->view);
        }
        view_draw(title->view, SHOW_WORLD_ONLY, (float)title->pacer.owed);
    } else {
        shape_fill(canvas, (SDL_Rect){0, 0, canvas->frame.w, canvas->frame.h}, INK);
    }

    const SDL_FRect first = title->menu.first;
    const float middle = first.x + first.w / 2;
    shape_round(canvas, ROUND_GLOW, canvas_point(canvas, middle, 4.2F), canvas_pixels(canvas, 4),
                RGB(0x30285a));
    label_draw(canvas, canvas_point(canvas, middle, 4.1F),
               (Style){2.3F, GOLD, ALIGN_CENTRE, .shadowed = true}, "Flittermouse");
    const float height = menu_height(&title->menu);
    menu_draw_card(canvas,
                   (SDL_FRect){first.x - 0.7F, first.y - 0.7F, first.w + 1.4F, height + 2.2F}, 1);
    menu_draw(&title->menu, canvas, 1);
    label_print(canvas, canvas_point(canvas, middle, first.y + height + 0.75F),
                (Style){0.38F, MIST, .align = ALIGN_CENTRE}, "Hold %s to climb  ·  F11 full screen",
                controls_key_name(KEY_CLIMB));
}

static void close_title(Screen *screen) {
    Title *title = (Title *)screen;
    view_free(title->view);
    game_free(title->game);
    for (int32_t i = 0; i < title->level_count; i++) {
        level_close(title->levels[i]);
    }
    free(title);
}

static void add_level(Title *title, Level *level) {
    const int32_t index = title->level_count++;
    title->levels[index] = level;
    const int64_t length = route_length(&level->route, 1);
    Phrase *hint = &title->lengths[index];
    if (length == ENDLESS) {
        *hint = phrase_print("endless");
    } else {
        *hint = phrase_print("%" PRId64 " m", length);
    }
    menu_add(&title->menu, index, level->name, hint->text);
}

Screen *title_screen(App *app, const char *selected) {
    Title *title = memory_new(1, sizeof *title);
    title->screen = (Screen){handle, frame, close_title};
    title->app = app;
    title->menu = (Menu){.first = {16, 7, 10, 1.05F}, .rows = SHOWN_ROWS};

    PathList list = title_list_levels(app->home);
    const LevelOptions options = home_level_options(app->home, SOURCE_PRIVATE_COPY);
    for (int32_t i = 0; i < list.count && title->level_count < MENU_ITEM_LIMIT - 1; i++) {
        Level *level = level_open(list.paths[i], &options, app->problems);
        if (level && selected && source_is_file(level->sources[0], selected)) {
            title->menu.selected = title->level_count;
            title->menu.top = max32(title->level_count - SHOWN_ROWS + 1, 0);
        }
        if (level) {
            add_level(title, level);
        }
    }
    path_list_clear(&list);
    menu_add(&title->menu, ITEM_QUIT, "Quit", NULL);
    return &title->screen;
}
