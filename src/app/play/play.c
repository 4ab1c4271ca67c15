// A game in the player's hands: waiting for the first press, playing, paused or over.
#include "app/screens.h"

#include "app/input/controls.h"
#include "app/input/events.h"
#include "app/pacer.h"
#include "app/play/cards.h"
#include "app/play/mistakes.h"
#include "app/player/settings.h"
#include "app/widgets.h"

// Resuming gives the player a moment to see what the pause card hid. A press cuts it short.
typedef enum { PHASE_READY, PHASE_RESUMING, PHASE_PLAYING, PHASE_PAUSED, PHASE_OVER } Phase;

typedef enum { DO_RESUME, DO_RETRY, DO_RESTART, DO_NEXT, DO_ENDING, DO_SETTINGS, DO_LEAVE } Deed;

enum { RESUME_TICKS = 40, RESULT_RESTS_TICKS = SECONDS(5) };

typedef struct {
    Screen screen;
    Session session;

    Phase phase, paused_from;
    int32_t phase_ticks;
    Controls controls;
    Pacer pacer;
    Menu menu;
    Phrase retry_key, back_key;
} Play;

static bool is_in_menu(const Play *play) {
    return play->phase == PHASE_PAUSED || play->phase == PHASE_OVER;
}

static void fill_menu(Play *play) {
    const Session *session = &play->session;
    const bool won = session->game->world.result == RESULT_WON;
    const bool at_checkpoint = game_has_checkpoint(session->game);
    const bool random = route_has_choices(&session->level->route) && !session->is_trial;
    Menu *menu = &play->menu;
    *menu = (Menu){.rows = MENU_ITEM_LIMIT};

    if (play->phase == PHASE_PAUSED) {
        menu_add(menu, DO_RESUME, "Carry on", play->back_key.text);
    }
    if (won && session->number > 0) {
        menu_add(menu, session->next_path ? DO_NEXT : DO_ENDING,
                 session->next_path ? "Next level" : "Watch the sun come up", NULL);
    }
    if (won) {
        menu_add(menu, DO_RESTART, "Play it again", play->retry_key.text);
    } else {
        menu_add(menu, DO_RETRY,
                 at_checkpoint ? "Retry from the checkpoint"
                 : random      ? "Retry this seed"
                               : "Retry",
                 play->retry_key.text);
        if (at_checkpoint || random) {
            menu_add(menu, DO_RESTART, random ? "Try a new seed" : "Start again", NULL);
        }
        menu_add(menu, DO_SETTINGS, "Settings", NULL);
    }

    menu_add(menu, DO_LEAVE, play->screen.below ? "Back to the editor" : "Choose a level",
             play->phase == PHASE_OVER ? play->back_key.text : NULL);
}

static void enter(Play *play, Phase phase) {
    play->phase = phase;
    play->phase_ticks = 0;
    play->controls.mode = mode_of(play->session.level);
    play->screen.pad_use.playing = is_in_menu(play) ? NULL : play->controls.mode;
    sound_pause(play->session.app->sound, phase == PHASE_PAUSED);
    fill_menu(play);
}

static void leave(Play *play) {
    App *app = play->session.app;
    const Level *level = play->session.level;
    if (play->screen.below) {
        app_back(app);
    } else {
        app_show(app, picker_screen(app, level->vocabulary, level->sources[0]->path));
    }
}

static void act(Play *play, Deed deed) {
    App *app = play->session.app;
    controls_unlatch(&play->controls);
    switch (deed) {
    case DO_RESUME:
        enter(play, play->paused_from == PHASE_READY ? PHASE_READY : PHASE_RESUMING);
        break;
    case DO_RETRY:
    case DO_RESTART:
        (deed == DO_RETRY ? session_retry : session_restart)(&play->session);
        enter(play, PHASE_READY);
        break;
    case DO_NEXT:
        app_show(app, play_screen_for(app, play->session.next_path, ANY_SEED));
        break;
    case DO_ENDING:
        app_show(app, ending_screen(app, play->session.level->vocabulary));
        break;
    case DO_SETTINGS:
        app_push(app, options_screen(app));
        break;
    case DO_LEAVE:
        leave(play);
        break;
    }
}

static int32_t result_ticks(const Play *play) {
    return play->phase_ticks - play->session.view->mode->ending_ticks;
}

// The result comes in after a moment, and until then a press meant for the game chooses nothing.
static void handle_menu(Play *play, const SDL_Event *event, bool toggles_pause) {
    const bool over = play->phase == PHASE_OVER;
    if (over && result_ticks(play) < CARD_FADE_TICKS) {
        return;
    }
    const int32_t chosen = widget_choose(play->session.app, &play->menu, event);
    if (chosen != MENU_NOTHING) {
        act(play, (Deed)chosen);
    } else if (over ? event_key(event) == SDL_SCANCODE_ESCAPE : toggles_pause) {
        act(play, over ? DO_LEAVE : DO_RESUME);
    }
}

// Gives whether it was a click.
static bool follow_mouse(Play *play, const SDL_Event *event) {
    const bool clicked = event->type == SDL_MOUSEBUTTONDOWN;
    const View *view = play->session.view;
    if (view->mode->point &&
        (clicked || (event->type == SDL_MOUSEMOTION && play->phase == PHASE_PLAYING))) {
        play->controls.order = view->mode->point(view->scene, event_point(event));
    }
    return clicked;
}

static void step(Play *play, Command command) {
    session_step(&play->session, command);
    if (play->session.game->world.result != RESULT_RUNNING) {
        enter(play, PHASE_OVER);
    }
}

// The press that starts or resumes a game is not also a shortcut. Releases always count, so that
// nothing is left held.
static void follow_pointing(Play *play, const SDL_Event *event) {
    const View *view = play->session.view;
    const Pointing *pointing = view->mode->pointing;
    const bool starts = play->phase != PHASE_PLAYING && event_accepts(event);
    if (!pointing || starts || (is_in_menu(play) && event->type != SDL_KEYUP)) {
        return;
    }
    pointing->handle(view->scene, event);
    for (Command order; (order = pointing->take_order(view->scene)).order != NO_ORDER &&
                        play->phase != PHASE_OVER;) {
        step(play, order);
    }
}

// The player has turned to another window, or their controller has come unplugged.
static bool is_interruption(const Play *play, const SDL_Event *event) {
    const bool unfocused = event->type == SDL_WINDOWEVENT &&
                           event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
                           settings_get(&play->session.app->settings, SETTING_AUTO_PAUSE);
    return (unfocused || event->type == SDL_CONTROLLERDEVICEREMOVED) && play->phase != PHASE_READY;
}

// The middle button is for a player with a mouse alone, where it has no other use.
static bool asks_for_pause(const Play *play, const SDL_Event *event) {
    const SDL_Scancode key = event_key(event);
    if (event_clicks(event, SDL_BUTTON_MIDDLE)) {
        return !play->session.view->mode->pointing;
    }
    return key == SDL_SCANCODE_ESCAPE ||
           (key == SDL_SCANCODE_P && !bindings_find(play->controls.bindings, play->controls.mode,
                                                    DEVICE_KEYS, SDL_SCANCODE_P));
}

static void handle(Screen *screen, const SDL_Event *event) {
    Play *play = (Play *)screen;
    const Session *session = &play->session;
    const Bindings *bindings = &session->app->bindings;
    const uint8_t pressed = controls_notice(&play->controls, event);
    const SDL_Scancode key = event_key(event);
    const bool toggles_pause = asks_for_pause(play, event);

    // Among so many shortcuts, a slip of the finger must not throw a long battle away.
    const bool may_retry = !session->view->mode->pointing || play->phase != PHASE_PLAYING;

    follow_pointing(play, event);
    if (session->is_trial && (key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_F5)) {
        leave(play);
    } else if (key == bindings_retry_key(bindings) && may_retry) {
        act(play, session->game->world.result == RESULT_WON ? DO_RESTART : DO_RETRY);
    } else if (is_in_menu(play)) {
        handle_menu(play, event, toggles_pause);
    } else if (toggles_pause || is_interruption(play, event)) {
        play->paused_from = play->phase;
        enter(play, PHASE_PAUSED);
    } else if ((follow_mouse(play, event) || pressed || event_accepts(event)) &&
               play->phase != PHASE_PLAYING) {
        enter(play, PHASE_PLAYING);
    }
}

static void tick(Play *play) {
    play->phase_ticks += play->phase_ticks < INT32_MAX;
    if (play->phase == PHASE_RESUMING && play->phase_ticks >= RESUME_TICKS) {
        enter(play, PHASE_PLAYING);
    }
    if (play->phase == PHASE_OVER && cards_award_at(&play->session, result_ticks(play))) {
        sound_play_menu(play->session.app->sound, SOUND_MEDAL);
    }
    if (play->phase == PHASE_PLAYING) {
        step(play, controls_take(&play->controls));
    } else {
        view_wait(play->session.view);
    }
}

// It can be clicked, and keeps clear of a field's own buttons and map.
static void draw_way_out(const Session *session) {
    const SDL_FPoint at = {session->view->mode->pointing ? 22.5F : 29.6F, WIDGET_HINT_LINE};
    widget_draw_hints(session->app, at,
                      &(Hint){SDL_SCANCODE_ESCAPE, session->is_trial ? "Editor" : "Menu"}, 1);
}

static void draw_cards(Play *play) {
    const Session *session = &play->session;
    const Bindings *bindings = &session->app->bindings;
    play->retry_key = pads_name_key(bindings, play->screen.pad_use, bindings_retry_key(bindings));
    play->back_key = session->is_trial && play->phase == PHASE_PAUSED
                         ? (Phrase){""}
                         : pads_name_key(bindings, play->screen.pad_use, SDL_SCANCODE_ESCAPE);

    // Pausing is how the X-ray is studied, so then nothing covers it.
    if (play->phase == PHASE_OVER) {
        cards_draw_result(session, &play->menu, (float)result_ticks(play));
    } else if (play->phase == PHASE_PAUSED && !session->app->xray) {
        cards_draw_pause(session, &play->menu);
    } else if (play->phase == PHASE_READY && !session->app->xray) {
        cards_draw_ready(session, (float)play->phase_ticks);
    }
    if (!is_in_menu(play) && !session->app->xray &&
        (play->phase == PHASE_READY || session->view->mode->pointing)) {
        draw_way_out(session);
    }
    mistakes_draw(session->app->canvas, &session->mistakes);
}

static void frame(Screen *screen, double seconds) {
    Play *play = (Play *)screen;
    Session *session = &play->session;
    App *app = session->app;

    // No card is left to hide a change from its designer.
    if (session_reload(session) && session->game->world.result == RESULT_RUNNING &&
        (play->phase != PHASE_PLAYING || session->game->tick == 0)) {
        enter(play, PHASE_READY);
    }

    app->resting = play->phase == PHASE_PAUSED ||
                   (play->phase == PHASE_OVER && result_ticks(play) > RESULT_RESTS_TICKS);
    const float speed = (float)settings_get(&app->settings, SETTING_SPEED) / 100;
    const float pace = play->phase == PHASE_PLAYING ? speed * view_pace(session->view) : 1;
    int32_t ticks = app->resting ? 0 : pacer_advance(&play->pacer, seconds, pace);
    for (; ticks > 0; ticks--) {
        tick(play);
    }

    view_glide(session->view, seconds);
    app->hides_cursor = play->phase == PHASE_PLAYING && !session->view->mode->pointing;
    view_draw(session->view, app_game_show(app), (float)play->pacer.owed);
    draw_cards(play);
}

// Keys may have been let go, and settings changed.
static void reveal(Screen *screen) {
    Play *play = (Play *)screen;
    play->controls = (Controls){play->controls.mode, .bindings = play->controls.bindings};
    session_obey_settings(&play->session);
}

static bool has_news(Screen *screen) {
    return session_has_news(&((Play *)screen)->session);
}

static void close_play(Screen *screen) {
    Play *play = (Play *)screen;
    if (play->session.is_trial) {
        trail_clear(play->session.trial.trail);
        *play->session.trial.trail = play->session.trail;
        play->session.trail = (Trail){0};
    }
    if (screen->below) {
        sound_play_music(play->session.app->sound, NULL);
    }
    session_close(&play->session);
    free(play);
}

static Play *play_new(App *app, Level *level, const Setup *setup, const Trial *trial) {
    Play *play = memory_new(1, sizeof *play);
    play->screen = (Screen){handle, frame, close_play, reveal, .has_news = has_news};
    play->session = (Session){app, .is_trial = trial != NULL};
    if (trial) {
        play->session.trial = *trial;
    }
    play->controls.bindings = &app->bindings;
    session_open(&play->session, level, setup);
    enter(play, PHASE_READY);
    return play;
}

Screen *trial_screen(App *app, Level *level, const Setup *setup, Trial trial) {
    return &play_new(app, level, setup, &trial)->screen;
}

Screen *play_screen(App *app, Level *level, const Setup *setup, FILE *record, const char *name) {
    Play *play = play_new(app, level, setup, NULL);
    if (record) {
        play->session.copy = recorder_begin(record, play->session.game, name);
    }
    return &play->screen;
}

Screen *play_screen_for(App *app, const char *path, int64_t seed) {
    const LevelOptions options = home_level_options(app->home, SOURCE_PRIVATE_COPY);
    Level *level = level_open(path, &options, app->problems);
    if (!level) {
        return NULL;
    }
    const Setup setup = session_seeded(level, setup_default(), seed);
    return play_screen(app, level, &setup, NULL, NULL);
}
