// Notices when files are saved, replaced, emptied or deleted. It looks at them every other frame
// or so, and speaks only once they have stopped changing, so that half a save is not read.
//
//     if (watch_has_news(&watch, progress_now())) {
//         watch_catch_up(&watch);
//         ... read the files again, and add any new ones ...
//     }
#pragma once

#include "level/level.h"

#define WATCH_INTERVAL_SECONDS 0.03

typedef struct {
    char *path;
    uint64_t known, seen; // its state when it was last read, and when it was last looked at
} Watched;

// Starts zeroed.
typedef struct {
    Watched *files;
    int32_t count;
    double looked_at;
    bool news;
} Watch;

// The file, or folder, need not exist. One that is watched already stays as it is.
void watch_add(Watch *watch, const char *path);

void watch_drop(Watch *watch, const char *path);

// The level's own file, its includes and its backdrops. It may be a faulty level.
void watch_add_level(Watch *watch, const Level *level);

// Cheap enough for every frame. Stays true until watch_catch_up.
bool watch_has_news(Watch *watch, double now);

// Takes the files as they are now for known: just before reading them, or after writing one.
void watch_catch_up(Watch *watch);

void watch_clear(Watch *watch);
