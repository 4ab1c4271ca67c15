// Files that the program writes. Text goes to a scratch file that takes the real one's place only
// once it is whole, so a crash or a full disk leaves the old file as it was. Links and permissions
// are kept. "-" is standard output, and a device or pipe is written directly.
//
// A file with hard links, or another owner, would lose those to a rename. It is overwritten from
// the whole scratch file instead, which a crash at that moment leaves beside it.
#pragma once

#include "base/problems.h"

typedef struct {
    FILE *file; // NULL while closed
    char *path;
    char *target, *scratch; // NULL when written directly
    bool in_place;
} Output;

bool output_open(Output *output, const char *path, Problems *problems);

// Puts the file in place, or reports why not. Does nothing to a closed output.
bool output_finish(Output *output, Problems *problems);

// Leaves the old file as it was. Does nothing to a closed output.
void output_abandon(Output *output);
