#include "base/paths.h"

#include "base/fixed.h"
#include "base/memory.h"

#include <errno.h>
#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINK_DEPTH_LIMIT = 40 };

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_stem(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return text_copy(dot && dot > name ? (Text){name, (int32_t)(dot - name)} : text_of(name));
}

char *path_folder(const char *path) {
    return path_beside(path, text_of("."));
}

char *path_beside(const char *beside, Text name) {
    const int folder = text_starts(name, "/") ? 0 : (int)(path_name(beside) - beside);
    char *path = memory_print("%.*s%.*s", folder, beside, name.length, name.start);
    for (char *slash = path + folder; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
    return path;
}

char *path_follow_links(const char *path) {
    char *target = text_copy(text_of(path));
    char link[PATH_MAX];
    ssize_t length;
    for (int32_t depth = 0;
         depth < LINK_DEPTH_LIMIT && (length = readlink(target, link, sizeof link)) > 0; depth++) {
        const int folder = link[0] == '/' ? 0 : (int)(path_name(target) - target);
        char *next = memory_print("%.*s%.*s", folder, target, (int)length, link);
        free(target);
        target = next;
    }
    return target;
}

void path_make_folders(const char *path) {
    char *folder = text_copy(text_of(path));
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(folder, 0777);
        *slash = '/';
    }
    free(folder);
}

bool path_is_under(const char *path, const char *folder) {
    char *real_path = realpath(path, NULL);
    char *real_folder = realpath(folder, NULL);
    const size_t length = real_folder ? strlen(real_folder) : 0;
    const bool under = real_path && real_folder && strncmp(real_path, real_folder, length) == 0 &&
                       (real_path[length] == '/' || length == 1);
    free(real_path);
    free(real_folder);
    return under;
}

bool path_would_be_under(const char *path, const char *beside) {
    char *home = path_folder(beside);
    char *folder = path_folder(path);
    const bool under = path_exists(path)
                           ? path_is_under(path, home)
                           : path_is_same_file(folder, home) || path_is_under(folder, home);
    free(home);
    free(folder);
    return under;
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool path_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_same_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool path_is_same_target(const char *first, const char *second) {
    char *targets[] = {path_follow_links(first), path_follow_links(second)};
    char *folders[] = {path_folder(targets[0]), path_folder(targets[1])};
    const bool same = path_is_same_file(first, second) ||
                      (strcmp(path_name(targets[0]), path_name(targets[1])) == 0 &&
                       path_is_same_file(folders[0], folders[1]));
    for (int32_t i = 0; i < COUNT_OF(targets); i++) {
        free(targets[i]);
        free(folders[i]);
    }
    return same;
}

static int compare_names(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && text_is(text_of(dot), extension);
}

void path_list_gather(PathList *list, const char *path, const char *extension, Problems *problems) {
    char *roots[] = {text_copy(text_of(path)), NULL};
    const int options = FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR;
    FTS *walk = path_is_folder(path) ? fts_open(roots, options, compare_names) : NULL;
    if (!walk) {
        *APPEND(list->paths, list->count) = roots[0];
        return;
    }

    for (FTSENT *entry; (entry = fts_read(walk)) != NULL;) {
        if (entry->fts_level > 0 && entry->fts_name[0] == '.') {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR) {
            problems_error(problems, NOWHERE, "cannot read '%s': %s", entry->fts_path,
                           strerror(entry->fts_errno));
        } else if ((entry->fts_info == FTS_F || entry->fts_info == FTS_SL) &&
                   path_has_extension(entry->fts_name, extension)) {
            *APPEND(list->paths, list->count) = text_copy(text_of(entry->fts_path));
        }
    }
    fts_close(walk);
    free(roots[0]);
}

void path_list_clear(PathList *list) {
    for (int32_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (PathList){0};
}
