// The title: the game's name, its modes and their levels, over the start of the one that is
// selected.
#include "app/screens.h"

#include "app/controls.h"
#include "app/menu.h"
#include "app/pacer.h"
#include "base/memory.h"
#include "game/modes.h"
#include "view/label.h"
#include "view/shapes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { ITEM_QUIT = MENU_ITEM_LIMIT, SHOWN_ROWS = 6 };

// In units.
#define LIST_LEFT 18.3F
#define LIST_WIDTH 10.0F

typedef struct {
    Screen screen;
    App *app;
    int32_t mode, mode_count;
    Menu menu;
    Level *levels[MENU_ITEM_LIMIT];
    Phrase lengths[MENU_ITEM_LIMIT];
    int32_t level_count;
    Game *game; // waiting at its start, behind the menu
    View *view;
    Pacer pacer;
} Title;

PathList title_list_levels(const Home *home, const Vocabulary *mode) {
    PathList all = {0};
    PathList shipped = {0};
    char *folder = memory_print("%s/%s", home->levels, mode->name);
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

static void add_level(Title *title, Level *level) {
    const int32_t index = title->level_count++;
    title->levels[index] = level;
    const Setup setup = setup_default();
    const int64_t length = route_length(&level->route, setup_dice(&setup).seed);
    title->lengths[index] =
        length == ENDLESS ? phrase_print("endless")
                          : phrase_print("%" PRId64 " m", length - setup_start(&setup, level).col);
    menu_add(&title->menu, index, level->name, title->lengths[index].text);
}

static void close_levels(Title *title) {
    view_free(title->view);
    title->view = NULL;
    while (title->level_count > 0) {
        level_close(title->levels[--title->level_count]);
    }
}

// `selected` is the path of the level to start on, or NULL.
static void open_mode(Title *title, int32_t mode, const char *selected) {
    close_levels(title);
    title->mode = mode;
    title->menu = (Menu){.first = {LIST_LEFT, 7.9F, LIST_WIDTH, 1.05F}, .rows = SHOWN_ROWS};

    const Home *home = title->app->home;
    PathList list = title_list_levels(home, MODE_VOCABULARIES[mode]);
    const LevelOptions options = home_level_options(home, SOURCE_PRIVATE_COPY);
    for (int32_t i = 0; i < list.count && title->level_count < MENU_ITEM_LIMIT - 1; i++) {
        Level *level = level_open(list.paths[i], &options, title->app->problems);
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
}

static SDL_Rect tab_box(const Title *title, int32_t mode) {
    const float width = LIST_WIDTH / (float)title->mode_count;
    return canvas_rect(title->app->canvas,
                       (SDL_FRect){LIST_LEFT + width * (float)mode, 6.45F, width, 1.1F});
}

// The mode that the event asks for, which may be the present one.
static int32_t choose_mode(const Title *title, const SDL_Event *event) {
    for (int32_t mode = 0; event->type == SDL_MOUSEBUTTONDOWN && mode < title->mode_count; mode++) {
        const SDL_Rect box = tab_box(title, mode);
        if (SDL_PointInRect(&(SDL_Point){event->button.x, event->button.y}, &box)) {
            return mode;
        }
    }
    const SDL_Scancode key = controls_pressed_key(event);
    const int32_t step =
        (key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_D || key == SDL_SCANCODE_TAB) -
        (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_A);
    return (title->mode + step + title->mode_count) % title->mode_count;
}

static void draw_tabs(const Title *title) {
    Canvas *canvas = title->app->canvas;
    for (int32_t mode = 0; mode < title->mode_count; mode++) {
        const SDL_Rect box = tab_box(title, mode);
        const SDL_Color colour = mode == title->mode ? GOLD : MIST;
        const int32_t line = max32(canvas_pixels(canvas, mode == title->mode ? 0.09F : 0.03F), 1);
        label_draw(canvas, (SDL_Point){box.x + box.w / 2, box.y + box.h * 2 / 5},
                   (Style){0.68F, colour, .align = ALIGN_CENTRE},
                   view_of_mode(MODE_VOCABULARIES[mode])->title);
        shape_fill(canvas, (SDL_Rect){box.x, box.y + box.h - line, box.w, line},
                   faded(colour, mode == title->mode ? 1 : 0.4F));
    }
}

static void handle(Screen *screen, const SDL_Event *event) {
    Title *title = (Title *)screen;
    const int32_t chosen = menu_handle(&title->menu, title->app->canvas, event);
    const int32_t mode = choose_mode(title, event);
    if (mode != title->mode) {
        open_mode(title, mode, NULL);
    } else if (chosen == ITEM_QUIT) {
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
    if (id == ITEM_QUIT || (title->view && title->game->world.level == title->levels[id])) {
        return;
    }
    view_free(title->view);
    const Setup setup = setup_default();
    if (title->game) {
        game_load(title->game, title->levels[id], &setup);
    } else {
        title->game = game_new(title->levels[id], &setup);
    }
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
                   (SDL_FRect){first.x - 0.7F, first.y - 1.9F, first.w + 1.4F, height + 3.4F}, 1);
    draw_tabs(title);
    menu_draw(&title->menu, canvas, 1);
    label_draw(canvas, canvas_point(canvas, middle, first.y + height + 0.75F),
               (Style){0.38F, MIST, .align = ALIGN_CENTRE},
               "Left, Right mode  ·  Enter play  ·  F11 full screen");
}

static void close_title(Screen *screen) {
    Title *title = (Title *)screen;
    close_levels(title);
    game_free(title->game);
    free(title);
}

Screen *title_screen(App *app, const Level *selected) {
    Title *title = memory_new(1, sizeof *title);
    title->screen = (Screen){handle, frame, .close = close_title};
    title->app = app;

    int32_t mode = 0;
    for (; MODE_VOCABULARIES[title->mode_count]; title->mode_count++) {
        mode = selected && selected->vocabulary == MODE_VOCABULARIES[title->mode_count]
                   ? title->mode_count
                   : mode;
    }
    open_mode(title, mode, selected ? selected->sources[0]->path : NULL);
    return &title->screen;
}
