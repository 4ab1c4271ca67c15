#include "level/lookup.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/text_file.h"

#include <stdlib.h>

enum { BESIDE_FILE, IN_LIBRARY, BESIDE_ORIGINAL, CANDIDATE_COUNT };

// The index of the first path that fits, or -1. Any of them may be NULL.
static int32_t find_first(char *const paths[CANDIDATE_COUNT], bool (*fits)(const char *path)) {
    for (int32_t i = 0; i < CANDIDATE_COUNT; i++) {
        if (paths[i] && fits(paths[i])) {
            return i;
        }
    }
    return -1;
}

// Frees all but that one, and all of them for -1.
static char *keep_only(char *paths[CANDIDATE_COUNT], int32_t kept) {
    for (int32_t i = 0; i < CANDIDATE_COUNT; i++) {
        if (i != kept) {
            free(paths[i]);
        }
    }
    return kept < 0 ? NULL : paths[kept];
}

static char *beside_original(const char *file, Text name) {
    char *original = path_follow_links(file);
    char *path = path_beside(original, name);
    free(original);
    return path;
}

static char *in_library(const Lookup *lookup, Text name) {
    if (!lookup->library) {
        return NULL;
    }
    char *shelf = memory_print("%s/%s/", lookup->library, lookup->mode);
    char *path = path_beside(shelf, name);
    free(shelf);
    return path;
}

static bool is_in_reach(const Lookup *lookup, const char *path) {
    char *original = path_follow_links(lookup->level_path);
    const bool in_reach = path_would_be_under(path, lookup->level_path) ||
                          path_would_be_under(path, original) ||
                          (lookup->library && path_is_under(path, lookup->library));
    free(original);
    return in_reach;
}

// `path` is NULL if there is no such file.
static bool check_found(const Lookup *lookup, const IniEntry *entry, const char *path,
                        Problems *problems) {
    const Place place = ini_value_place(entry);
    if (entry->value.length == 0) {
        problems_error(problems, place, "expected a file's name here");
    } else if (!path) {
        problems_error(
            problems, place,
            "cannot find '%.*s'%s; a path starts from the folder of the file that names it",
            TEXT_ARGS(entry->value), text_point_out(entry->value).text);
    } else if (!is_in_reach(lookup, path)) {
        problems_error(problems, place,
                       "'%.*s' is outside this level's folder and the game's levels; copy it in",
                       TEXT_ARGS(entry->value));
    } else {
        return text_file_check_named(problems, path, place);
    }
    return false;
}

char *lookup_named_file(const Lookup *lookup, const IniEntry *entry, Problems *problems) {
    const char *naming = entry->line.source->path;
    char *paths[CANDIDATE_COUNT] = {
        [BESIDE_FILE] = path_beside(naming, entry->value),
        [IN_LIBRARY] = in_library(lookup, entry->value),
        [BESIDE_ORIGINAL] = beside_original(naming, entry->value),
    };
    const int32_t found = find_first(paths, path_exists);
    if (found == IN_LIBRARY && path_exists(paths[BESIDE_ORIGINAL]) &&
        !path_is_same_file(paths[IN_LIBRARY], paths[BESIDE_ORIGINAL])) {
        problems_warn(problems, ini_value_place(entry),
                      "through this link, that is the game's own file and not '%s'; put a link to "
                      "that one beside this",
                      paths[BESIDE_ORIGINAL]);
    }
    const bool sound = check_found(lookup, entry, found < 0 ? NULL : paths[found], problems);
    return keep_only(paths, sound ? found : -1);
}

char *level_locate(Text name, Place named_at, const char *library, Problems *problems) {
    const char *naming = named_at.source->path;
    char *as_written = path_beside(naming, name);
    char *paths[CANDIDATE_COUNT] = {
        as_written,
        library ? memory_print("%s/%.*s", library, name.length, name.start) : NULL,
        path_beside(naming, text_of(path_name(as_written))),
    };
    // If there is none, opening the first says so.
    const int32_t found = max32(find_first(paths, path_is_file), 0);
    return keep_only(paths, text_file_check_named(problems, paths[found], named_at) ? found : -1);
}
