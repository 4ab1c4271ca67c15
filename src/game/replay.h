// A replay as read from its text: which level, which setup, and cues in the order of their ticks.
//
// A cue for tick N is the input of the step from tick N to N + 1. A check for tick N is the state
// after N steps.
#pragma once

#include "game/setup.h"

enum { REPLAY_FORMAT = 1, REPLAY_TICK_LIMIT = 100000000, REPLAY_NO_END = -1 };

#define REPLAY_HEADING "flitter-replay"

typedef enum { CUE_HOLD, CUE_RELEASE, CUE_TAP, CUE_CHECK, CUE_END, CUE_ORDER } CueType;

typedef struct {
    int64_t tick;
    CueType type;
    uint32_t value; // buttons, an order, or a check's hash
    int32_t arguments[ARGUMENT_LIMIT];
    int32_t line;
} Cue;

// A zeroed replay holds no input.
typedef struct {
    Source *source; // that the cues' lines are in
    bool owns_source;
    Place level_place; // of the path on its `level` line
    Cue *cues;
    int32_t cue_count;
    int64_t last_retry; // plus one; 0 if there is none

    // What it was recorded with. Each counts only if its place is set.
    uint64_t fingerprint;
    int64_t rules;
    Place fingerprint_place, rules_place;
} Replay;

// Opens the file and reads no more than the path on its `level` line, which is NULL if it has none.
bool replay_open(Replay *replay, const char *path, Place named_at, char **level_path,
                 Problems *problems);

// Reads the rest of an open replay, with its settings into `setup`.
bool replay_read(Replay *replay, const Level *level, Setup *setup, Problems *problems);

// Adds one `TICK hold|release|tap [BUTTON...]`, `TICK ORDER NUMBER...`, `TICK check HASH` or
// `TICK end` line.
void replay_read_cue(Replay *replay, const Mode *mode, const Line *line, Problems *problems);

// Reports a replay that was recorded on another level or under other rules.
bool replay_matches(const Replay *replay, const Level *level, Problems *problems);

// The tick of its `end` line, or REPLAY_NO_END.
int64_t replay_end(const Replay *replay);

void replay_close(Replay *replay);

// An order goes by its own name instead.
const char *replay_cue_name(CueType type);

// The name of bit `button` of a command, or NULL.
const char *replay_button_name(const Mode *mode, int32_t button);

static inline uint32_t replay_check_of(const World *world) {
    return (uint32_t)(world_play_hash(world) >> 32);
}
