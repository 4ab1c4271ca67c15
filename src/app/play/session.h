// One level in the player's hands, through its retries and reloads: the game, its picture and
// sound, its replay, and what it earns.
#pragma once

#include "app/app.h"
#include "app/play/trial.h"
#include "app/player/journal.h"
#include "app/player/records.h"

// What a run that has ended came to.
typedef struct {
    bool counts; // it was the whole level, by the usual rules
    Feat feat;
    Record before, after;
    bool is_best;
} Outcome;

typedef struct {
    App *app;
    Level *level;
    char *level_name; // in replays
    Game *game;
    View *view;
    Journal journal;
    Recorder copy;
    Trail trail, ghost;
    bool is_trial;
    Trial trial;
    int32_t number, campaign_length; // the first is from 1, or 0 for a level of no campaign
    char *next_path;                 // of the level that follows, or NULL

    // Of the run under way.
    bool assisted, rewound;
    bool unrecorded; // something has happened to it that no replay can hold
    bool carried;    // into a new version of the level
    Outcome outcome;

    Watch watch;
    bool has_reloaded;
    Problems mistakes; // of the latest save, while the last good version is played
} Session;

// Takes the level over. The session starts zeroed, apart from `app` and any trial.
void session_open(Session *session, Level *level, const Setup *setup);
void session_close(Session *session);

void session_step(Session *session, Command command);

// From the last checkpoint.
void session_retry(Session *session);

// From the start, on a new route if the level has choices.
void session_restart(Session *session);

// Takes up a change of the settings or the bindings.
void session_obey_settings(Session *session);

// Whether the level's files have changed.
bool session_has_news(Session *session);

// Follows a change to the level's files. True if there was one, sound or not.
bool session_reload(Session *session);

// A seed of its own for a level whose route has choices, if `seed` is ANY_SEED.
Setup session_seeded(const Level *level, Setup setup, int64_t seed);
