// A game in the player's hands: waiting for the first press, playing, paused or over.
#include "app/screens.h"

#include "app/cards.h"
#include "app/controls.h"
#include "app/journal.h"
#include "app/pacer.h"
#include "base/hash.h"
#include "base/memory.h"
#include "view/palette.h"

#include <stdlib.h>
#include <time.h>

// Resuming gives the player a moment to see what the pause card hid. A press cuts it short.
typedef enum { PHASE_READY, PHASE_RESUMING, PHASE_PLAYING, PHASE_PAUSED, PHASE_OVER } Phase;

typedef enum { DO_RESUME, DO_RETRY, DO_RESTART, DO_NEXT, DO_LEVELS } Action;

// The result comes in after a moment, and until then a press meant for the game chooses nothing.
enum { RESULT_FADE_TICKS = 12, RESUME_TICKS = 40, SEED_LIMIT = 1000000 };

typedef struct {
    Screen screen;
    App *app;
    Level *level;
    char *level_name; // in replays
    char *next_path;  // of the level that follows, or NULL
    Game *game;
    View *view;
    Journal journal;
    Recorder copy;

    Phase phase, paused_from;
    int32_t phase_ticks;
    Controls controls;
    Pacer pacer;
    Menu menu;
    Phrase retry_key;
} Play;

static void enter(Play *play, Phase phase) {
    play->phase = phase;
    play->phase_ticks = 0;
    play->menu = (Menu){.rows = MENU_ITEM_LIMIT};
    const bool won = play->game->world.result == RESULT_WON;
    const bool at_checkpoint = game_has_checkpoint(play->game);
    const bool random = route_has_choices(&play->level->route);

    if (phase == PHASE_PAUSED) {
        menu_add(&play->menu, DO_RESUME, "Carry on", "Esc");
    }
    if (won && play->next_path) {
        menu_add(&play->menu, DO_NEXT, "Next level", NULL);
    }
    if (won) {
        menu_add(&play->menu, DO_RESTART, "Play it again", play->retry_key.text);
    } else {
        menu_add(&play->menu, DO_RETRY, at_checkpoint ? "Retry from the checkpoint" : "Retry",
                 play->retry_key.text);
        if (at_checkpoint || random) {
            menu_add(&play->menu, DO_RESTART, random ? "Try a new route" : "Start again", NULL);
        }
    }
    menu_add(&play->menu, DO_LEVELS, "Choose a level", phase == PHASE_OVER ? "Esc" : NULL);
}

static void step(Play *play, Command command) {
    journal_note(&play->journal, play->game, command, play->level_name, play->app->problems);
    recorder_note(&play->copy, play->game, command);
    game_step(play->game, command);
    view_follow_step(play->view);
}

static void end_game(Play *play) {
    journal_close(&play->journal, play->game, play->app->problems);
    recorder_end(&play->copy, play->game);
    view_free(play->view);
}

static void begin_game(Play *play) {
    game_start(play->game);
    play->view = view_new(play->game, play->app->canvas);
    enter(play, PHASE_READY);
}

// A route with choices is different each time, and its seed is short enough to pass on.
static Setup with_fresh_seed(const Level *level, Setup setup) {
    if (route_has_choices(&level->route)) {
        setup.numbers[SETUP_SEED] =
            hash_below(hash_pair(time(NULL), (int64_t)SDL_GetPerformanceCounter()), SEED_LIMIT);
        setup.numbers[SETUP_FROM] = FROM_THE_START;
    }
    return setup;
}

static void restart(Play *play) {
    const Setup setup = with_fresh_seed(play->level, play->game->setup);
    end_game(play);
    game_load(play->game, play->level, &setup);
    begin_game(play);
}

static void act(Play *play, Action action) {
    App *app = play->app;
    controls_unlatch(&play->controls);
    switch (action) {
    case DO_RESUME:
        enter(play, play->paused_from == PHASE_READY ? PHASE_READY : PHASE_RESUMING);
        break;
    case DO_RETRY:
        if (play->game->tick > 0) {
            step(play, (Command){.buttons = COMMAND_RETRY});
        }
        enter(play, PHASE_READY);
        break;
    case DO_RESTART:
        restart(play);
        break;
    case DO_NEXT:
        app_show(app, play_screen_for(app, play->next_path));
        break;
    case DO_LEVELS:
        app_show(app, title_screen(app, play->level));
        break;
    }
}

static void handle_menu(Play *play, const SDL_Event *event, bool escape) {
    const bool over = play->phase == PHASE_OVER;
    if (over && play->phase_ticks < play->view->mode->ending_ticks + RESULT_FADE_TICKS) {
        return;
    }
    const int32_t chosen = menu_handle(&play->menu, play->app->canvas, event);
    if (chosen != MENU_NOTHING) {
        act(play, (Action)chosen);
    } else if (escape || (!over && controls_pressed_key(event) == SDL_SCANCODE_P)) {
        act(play, over ? DO_LEVELS : DO_RESUME);
    }
}

// Gives whether it was a click.
static bool follow_mouse(Play *play, const SDL_Event *event) {
    const bool clicked = event->type == SDL_MOUSEBUTTONDOWN;
    const ModeView *mode = play->view->mode;
    if (mode->point &&
        (clicked || (event->type == SDL_MOUSEMOTION && play->phase == PHASE_PLAYING))) {
        const SDL_Point at = clicked ? (SDL_Point){event->button.x, event->button.y}
                                     : (SDL_Point){event->motion.x, event->motion.y};
        play->controls.order = mode->point(play->view->scene, at);
    }
    return clicked;
}

// The press that starts or resumes a game is not also a shortcut. Releases always count, so that
// nothing is left held.
static void follow_pointing(Play *play, const SDL_Event *event) {
    const Pointing *pointing = play->view->mode->pointing;
    const bool in_menu = play->phase == PHASE_PAUSED || play->phase == PHASE_OVER;
    const bool starts =
        play->phase != PHASE_PLAYING && controls_pressed_key(event) == SDL_SCANCODE_SPACE;
    if (!pointing || starts || (in_menu && event->type != SDL_KEYUP)) {
        return;
    }
    pointing->handle(play->view->scene, event);
    for (Command order; (order = pointing->take_order(play->view->scene)).order != NO_ORDER;) {
        step(play, order);
    }
}

static void handle(Screen *screen, const SDL_Event *event) {
    Play *play = (Play *)screen;
    const uint8_t pressed = controls_notice(&play->controls, event);
    const SDL_Scancode key = controls_pressed_key(event);
    const bool unfocused = event->type == SDL_WINDOWEVENT &&
                           event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
                           play->phase != PHASE_READY;

    // Among so many shortcuts, a slip of the finger must not throw a long battle away.
    const bool may_retry = !play->view->mode->pointing || play->phase != PHASE_PLAYING;

    follow_pointing(play, event);
    if (key == KEY_RETRY && may_retry) {
        act(play, play->game->world.result == RESULT_WON ? DO_RESTART : DO_RETRY);
    } else if (play->phase == PHASE_PAUSED || play->phase == PHASE_OVER) {
        handle_menu(play, event, key == SDL_SCANCODE_ESCAPE);
    } else if (key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_P || unfocused) {
        play->paused_from = play->phase;
        enter(play, PHASE_PAUSED);
    } else if ((follow_mouse(play, event) || pressed || key == SDL_SCANCODE_SPACE) &&
               play->phase != PHASE_PLAYING) {
        enter(play, PHASE_PLAYING);
    }
}

static void tick(Play *play) {
    play->phase_ticks += play->phase_ticks < INT32_MAX;
    if (play->phase == PHASE_RESUMING && play->phase_ticks >= RESUME_TICKS) {
        enter(play, PHASE_PLAYING);
    }
    if (play->phase != PHASE_PLAYING) {
        view_wait(play->view);
        return;
    }
    step(play, controls_take(&play->controls));
    if (play->game->world.result != RESULT_RUNNING) {
        enter(play, PHASE_OVER);
    }
}

static void frame(Screen *screen, double seconds) {
    Play *play = (Play *)screen;
    App *app = play->app;
    app->resting = play->phase == PHASE_PAUSED;
    int32_t ticks = app->resting ? 0 : pacer_advance(&play->pacer, seconds, view_pace(play->view));
    for (; ticks > 0; ticks--) {
        tick(play);
    }

    view_glide(play->view, seconds);
    SDL_ShowCursor(play->phase != PHASE_PLAYING || play->view->mode->pointing);
    view_draw(play->view, app_game_show(app), (float)play->pacer.owed);
    const float age = (float)play->phase_ticks;
    if (play->phase == PHASE_OVER) {
        cards_draw_result(
            play->view, &play->menu, play->journal.path,
            smooth(0, RESULT_FADE_TICKS, age - (float)play->view->mode->ending_ticks));
    } else if (app->xray) {
        return; // pausing is how the X-ray is studied, so nothing covers it
    } else if (play->phase == PHASE_PAUSED) {
        cards_draw_pause(play->view, &play->menu, play->journal.path);
    } else if (play->phase == PHASE_READY) {
        cards_draw_ready(play->view, smooth(0, RESULT_FADE_TICKS, age));
    }
}

static void close_play(Screen *screen) {
    Play *play = (Play *)screen;
    end_game(play);
    game_free(play->game);
    level_close(play->level);
    free(play->level_name);
    free(play->next_path);
    free(play);
}

static char *find_next(const Home *home, const Level *level) {
    PathList list = title_list_levels(home, level->vocabulary);
    char *next = NULL;
    for (int32_t i = 1; i < list.count && !next; i++) {
        if (source_is_file(level->sources[0], list.paths[i - 1])) {
            next = text_copy(text_of(list.paths[i]));
        }
    }
    path_list_clear(&list);
    return next;
}

Screen *play_screen(App *app, Level *level, const Setup *setup, FILE *record) {
    Play *play = memory_new(1, sizeof *play);
    play->screen = (Screen){handle, frame, .close = close_play};
    play->app = app;
    play->level = level;
    play->level_name = home_name_level(app->home, level->sources[0]->path);
    play->next_path = find_next(app->home, level);
    play->retry_key = phrase_print("%s", controls_key_name(KEY_RETRY));
    play->controls.mode = mode_of(level);
    play->game = game_new(level, setup);
    begin_game(play);
    if (record) {
        play->copy = recorder_begin(record, play->game, play->level_name);
    }
    return &play->screen;
}

Screen *play_screen_for(App *app, const char *path) {
    const LevelOptions options = home_level_options(app->home, SOURCE_PRIVATE_COPY);
    Level *level = level_open(path, &options, app->problems);
    if (!level) {
        return NULL;
    }
    const Setup setup = with_fresh_seed(level, setup_default());
    return play_screen(app, level, &setup, NULL);
}
