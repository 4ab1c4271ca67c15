// Finds the files that a level names, and keeps it from naming any but its own and the game's.
#pragma once

#include "level/level.h"

typedef struct {
    const char *level_path; // of the file that the user named
    const char *library;    // the game's own levels folder, or NULL
    const char *mode;
} Lookup;

// The file that an `include` or `backdrop` line names, or NULL after a message. It is looked for
// beside the file that names it, then among the game's own levels of this mode and then, if the
// naming file is a link, beside its original.
char *lookup_named_file(const Lookup *lookup, const IniEntry *entry, Problems *problems);
