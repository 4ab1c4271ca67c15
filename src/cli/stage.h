// What the commands that play a level share: their options, and the level, setup and replay that
// those name.
#pragma once

#include "base/output.h"
#include "cli/cli.h"
#include "game/replay.h"

extern const Option SETUP_OPTIONS[SETUP_KEY_COUNT];
extern const Option REPLAY_OPTION, RECORD_OPTION, TICKS_OPTION, THREADS_OPTION, JSON_OPTION,
    BUDGET_OPTION, PICTURE_OPTION, MODE_OPTION;

#define EVERY_SETUP_OPTION                                                                         \
    &SETUP_OPTIONS[SETUP_FROM], &SETUP_OPTIONS[SETUP_SEED], &SETUP_OPTIONS[SETUP_GHOST],           \
        &SETUP_OPTIONS[SETUP_POOL], &SETUP_OPTIONS[SETUP_AHEAD], &SETUP_OPTIONS[SETUP_BEHIND]

typedef struct {
    Level *level;
    Setup setup; // the replay's, then the command line's
    Replay replay;
} Stage;

// The level is the call's operand, or else the one that the replay names. The stage is to be
// closed whatever this gives.
ExitStatus stage_open(Stage *stage, const Call *call, SourceAccess access);
void stage_close(Stage *stage);

// When a search that starts now must stop, by --budget. False after a message.
bool stage_deadline(const Call *call, double *deadline);

// The mode that --mode names, or the default. NULL after a message.
const Vocabulary *stage_mode(const Call *call);

// The path given with -o, or NULL after a message.
const char *stage_picture_path(const Call *call);

// Refuses a path that is one of the files being read.
bool stage_may_write(const Stage *stage, const char *path, Problems *problems);

// Opens the option's file, if it is given.
bool stage_open_output(const Stage *stage, const Call *call, const Option *option, Output *output);

// What a replay that is being written calls the level, for the caller to free. It is the path from
// the replay's folder where it can be, so that the two can be moved, committed or sent together.
char *stage_name_level(const Stage *stage, const Call *call, const Output *replay);
