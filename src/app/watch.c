#include "app/watch.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

// Any write moves the status time, even one that puts the modification time back.
static uint64_t state_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    return hash_add(hash_pair((int64_t)status.st_ino, status.st_size),
                    hash_pair(status.st_ctim.tv_sec, status.st_ctim.tv_nsec));
}

static Watched *find(const Watch *watch, const char *path) {
    for (int32_t i = 0; i < watch->count; i++) {
        if (strcmp(watch->files[i].path, path) == 0) {
            return &watch->files[i];
        }
    }
    return NULL;
}

void watch_add(Watch *watch, const char *path) {
    if (!find(watch, path)) {
        const uint64_t state = state_of(path);
        *APPEND(watch->files, watch->count) = (Watched){text_copy(text_of(path)), state, state};
    }
}

void watch_drop(Watch *watch, const char *path) {
    Watched *file = find(watch, path);
    if (file) {
        free(file->path);
        *file = watch->files[--watch->count];
    }
}

void watch_add_level(Watch *watch, const Level *level) {
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Level *part = level_layer(level, layer);
        for (int32_t i = 0; i < part->source_count; i++) {
            watch_add(watch, part->sources[i]->path);
        }
    }
}

bool watch_has_news(Watch *watch, double now) {
    if (watch->news || now - watch->looked_at < WATCH_INTERVAL_SECONDS) {
        return watch->news;
    }
    watch->looked_at = now;

    bool changed = false;
    bool steady = true;
    for (int32_t i = 0; i < watch->count; i++) {
        Watched *file = &watch->files[i];
        const uint64_t state = state_of(file->path);
        changed |= state != file->known;
        steady &= state == file->seen;
        file->seen = state;
    }
    watch->news = changed && steady;
    return watch->news;
}

void watch_catch_up(Watch *watch) {
    for (int32_t i = 0; i < watch->count; i++) {
        watch->files[i].known = watch->files[i].seen = state_of(watch->files[i].path);
    }
    watch->news = false;
}

void watch_clear(Watch *watch) {
    for (int32_t i = 0; i < watch->count; i++) {
        free(watch->files[i].path);
    }
    free(watch->files);
    *watch = (Watch){0};
}
