#include "app/play/session.h"

#include "app/player/ghost.h"
#include "app/player/settings.h"
#include "app/screens.h"
#include "base/hash.h"
#include "base/paths.h"
#include "base/progress.h"
#include "game/carry.h"

#include <time.h>

static bool is_fair(const Session *session) {
    Setup usual = setup_default();
    const Setup *setup = &session->game->setup;
    usual.numbers[SETUP_SEED] = setup->numbers[SETUP_SEED];
    usual.numbers[SETUP_INVINCIBLE] = setup->numbers[SETUP_INVINCIBLE];
    return !session->is_trial && !session->carried &&
           memcmp(setup->numbers, usual.numbers, sizeof usual.numbers) == 0 &&
           memcmp(setup->sized, usual.sized, sizeof usual.sized) == 0;
}

static void haunt(Session *session) {
    const View *view = session->view;
    trail_clear(&session->ghost);
    if (view->mode->haunt) {
        if (is_fair(session) && settings_get(&session->app->settings, SETTING_GHOST)) {
            session->ghost =
                ghost_load(session->level, session->game->world.dice.seed, session->app->problems);
        }
        view->mode->haunt(view->scene, session->ghost.points, session->ghost.count);
    }
}

static void bind_shortcuts(const Session *session) {
    const Pointing *pointing = session->view->mode->pointing;
    for (int32_t i = 0; pointing && i < pointing->shortcut_count; i++) {
        const Action *action = bindings_named(&session->app->bindings, mode_of(session->level),
                                              text_of(pointing->shortcuts[i].name));
        pointing->bind(session->view->scene, i, (SDL_Scancode)action->bound[DEVICE_KEYS]);
    }
}

static void show_game(Session *session) {
    session->view = view_new(session->game, session->app->canvas);
    bind_shortcuts(session);
    haunt(session);
    sound_play_music(session->app->sound, session->level);
}

static void begin_game(Session *session, Setup setup) {
    setup.numbers[SETUP_INVINCIBLE] = settings_get(&session->app->settings, SETTING_INVINCIBLE);
    session->game = game_new(session->level, &setup);
    game_start(session->game);
    session->assisted = session->rewound = session->unrecorded = session->carried = false;
    trail_clear(&session->trail);
    show_game(session);
}

static void end_recording(Session *session) {
    journal_close(&session->journal, session->game, session->app->problems);
    recorder_end(&session->copy, session->game);
    session->unrecorded = true;
}

static void end_game(Session *session) {
    end_recording(session);
    view_free(session->view);
    game_free(session->game);
}

// A win counts, and so does any distance in an endless level.
static void keep_records(Session *session) {
    App *app = session->app;
    const World *world = &session->game->world;
    const Phrase key = records_key(app->home, session->level);
    Outcome *outcome = &session->outcome;
    *outcome = (Outcome){is_fair(session),
                         {campaign_medals(session->game, session->rewound),
                          campaign_score(session->game), world->dice.seed},
                         .before = records_get(&app->progress, key.text)};
    outcome->after = outcome->before;
    if (!outcome->counts ||
        !(world->result == RESULT_WON || (world->length == ENDLESS && outcome->feat.score > 0))) {
        return;
    }

    records_add(&app->progress, key.text, outcome->feat, session->assisted);
    store_save(&app->progress, app->problems);
    outcome->after = records_get(&app->progress, key.text);
    const Feat *best = record_best(&outcome->after);
    const Feat *beaten = session->assisted ? &outcome->before.assisted : &outcome->before.unaided;
    outcome->is_best = (best == &outcome->after.assisted) == session->assisted &&
                       best->score == outcome->feat.score && best->score > beaten->score;
    if (outcome->is_best && session->view->mode->haunt) {
        ghost_save(session->level, world->dice.seed, &session->trail, app->problems);
    }
}

static void abandon_run(Session *session) {
    if (session->game->world.result == RESULT_RUNNING) {
        keep_records(session);
    }
}

static void find_place_in_campaign(Session *session) {
    PathList list = shelf_campaign(session->app->home, session->level->vocabulary);
    for (int32_t i = 0; i < list.count && session->number == 0; i++) {
        if (source_is_file(session->level->sources[0], list.paths[i])) {
            session->number = i + 1;
            session->next_path = i + 1 < list.count ? text_copy(text_of(list.paths[i + 1])) : NULL;
        }
    }
    session->campaign_length = list.count;
    path_list_clear(&list);
}

void session_open(Session *session, Level *level, const Setup *setup) {
    session->level = level;
    session->level_name = home_name_level(session->app->home, level->sources[0]->path);
    if (!session->is_trial && path_is_file(level->sources[0]->path)) {
        watch_add_level(&session->watch, level);
        find_place_in_campaign(session);
    }
    begin_game(session, *setup);
}

void session_close(Session *session) {
    abandon_run(session);
    end_game(session);
    level_close(session->level);
    free(session->level_name);
    free(session->next_path);
    trail_clear(&session->trail);
    trail_clear(&session->ghost);
    watch_clear(&session->watch);
    problems_clear(&session->mistakes);
}

void session_step(Session *session, Command command) {
    Game *game = session->game;
    if (!session->unrecorded && !session->is_trial) {
        journal_note(&session->journal, game, command, session->level_name, session->app->problems);
        recorder_note(&session->copy, game, command);
    }
    game_step(game, command);
    view_follow_step(session->view);
    sound_follow_step(session->app->sound, game);

    session->assisted |= settings_assist(&session->app->settings);
    if (session->view->mode->player) {
        trail_add(&session->trail, session->view->mode->player(session->view->scene));
    }
    if (game->world.result != RESULT_RUNNING) {
        keep_records(session);
    }
}

static void start_afresh(Session *session, Setup setup) {
    end_game(session);
    begin_game(session, setup);
}

void session_retry(Session *session) {
    abandon_run(session);
    session->rewound = game_has_checkpoint(session->game);
    if (!session->rewound && session->unrecorded) {
        start_afresh(session, session->game->setup);
        return;
    }
    if (session->game->tick > 0) {
        session_step(session, (Command){.buttons = COMMAND_RETRY});
    }
    session->assisted &= session->rewound;
    trail_rewind(&session->trail);
    haunt(session);
    sound_play_music(session->app->sound, session->level);
}

Setup session_seeded(const Level *level, Setup setup, int64_t seed) {
    if (route_has_choices(&level->route)) {
        setup.numbers[SETUP_SEED] =
            seed != ANY_SEED
                ? seed
                : hash_below(hash_pair(time(NULL), (int64_t)SDL_GetPerformanceCounter()),
                             SEED_LIMIT);
        setup.numbers[SETUP_FROM] = FROM_THE_START;
    }
    return setup;
}

void session_restart(Session *session) {
    abandon_run(session);
    start_afresh(session, session->is_trial
                              ? session->game->setup
                              : session_seeded(session->level, session->game->setup, ANY_SEED));
}

void session_obey_settings(Session *session) {
    const bool invincible = settings_get(&session->app->settings, SETTING_INVINCIBLE);
    if (invincible != session->game->world.invincible) {
        if (session->game->tick > 0 || session->copy.out) {
            end_recording(session);
        }
        game_set_invincible(session->game, invincible);
    }
    bind_shortcuts(session);
    haunt(session);
}

// NULL if it has mistakes. Then its folder is watched too, for a file that it lacks.
static Level *open_again(Session *session) {
    watch_catch_up(&session->watch);
    LevelOptions options = home_level_options(session->app->home, SOURCE_PRIVATE_COPY);
    options.keep_faulty = true;
    Problems found = {0};
    Level *level = level_open(session->level->sources[0]->path, &options, &found);
    watch_add_level(&session->watch, level);

    problems_absorb(&session->mistakes, &found);
    problems_print(&session->mistakes, stderr);
    const bool sound = problems_errors(&session->mistakes) == 0;
    char *folder = path_folder(session->level->sources[0]->path);
    (sound ? watch_drop : watch_add)(&session->watch, folder);
    free(folder);
    if (!sound) {
        level_close(level);
    }
    return sound ? level : NULL;
}

bool session_has_news(Session *session) {
    return watch_has_news(session->is_trial ? session->trial.watch : &session->watch,
                          progress_now());
}

bool session_reload(Session *session) {
    const Trial *trial = &session->trial;
    if (!session_has_news(session)) {
        return false;
    }
    problems_clear(&session->mistakes);
    Level *level = session->is_trial ? trial->open_again(trial->owner, &session->mistakes)
                                     : open_again(session);
    session->has_reloaded = true;
    if (!level) {
        return true;
    }

    end_recording(session);
    Session old = *session;
    Game *game = game_carry_over(old.game, level);
    session->level = level;
    session->game = game;
    session->unrecorded = session->carried = game->tick > 0;
    if (game->tick == 0) {
        session->assisted = session->rewound = false;
        trail_clear(&session->trail);
    }
    show_game(session);
    if (session->view->mode == old.view->mode && old.view->mode->pointing) {
        old.view->mode->pointing->look_as(session->view->scene, old.view->scene);
    }
    end_game(&old);
    level_close(old.level);
    return true;
}
