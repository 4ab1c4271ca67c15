// A golden trace: the spawns and recyclings that a scenario is known to make. It is compared event
// by event, so a run stops at the first difference. The "at" of each line is ignored.
#pragma once

#include "base/output.h"
#include "game/game.h"

enum { EVERY_KIND = -1 };

typedef struct {
    int32_t kind; // the only one that it holds, or EVERY_KIND
    Problems *problems;
    bool differs;

    Source *source; // when comparing
    LineReader reader;
    Output output; // when rewriting
    char line[512];
    FILE *line_writer;
} Golden;

// `named_at` is the expectation that names the file. NULL after a message.
Golden *golden_open(const char *path, int32_t kind, bool rewrite, Place named_at,
                    Problems *problems);

void golden_notice(Golden *golden, const Game *game, const Notice *notice);

// For a run that has reached its end: reports events that never came, or puts the new file in
// place.
void golden_finish(Golden *golden, const Game *game);

void golden_close(Golden *golden);
