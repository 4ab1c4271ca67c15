// File names and folders. Every string returned is the caller's to free.
#pragma once

#include "base/problems.h"

// The last part of a path, inside it.
const char *path_name(const char *path);

// The name without its extension.
char *path_stem(const char *path);

// The folder that holds `path`.
char *path_folder(const char *path);

// `name` as seen from the file `beside`. Windows' backslashes separate folders too.
char *path_beside(const char *beside, Text name);

// The file that `path` leads to if it is a link, even one that does not exist yet. Else a copy.
char *path_follow_links(const char *path);

// Makes the folders that would hold `path`. If one cannot be made, writing there will say why.
void path_make_folders(const char *path);

// Whether `path`, with all links followed, lies under `folder`. Both must exist.
bool path_is_under(const char *path, const char *folder);

// Whether writing to `path`, which need not exist, would stay under the folder of the file
// `beside`.
bool path_would_be_under(const char *path, const char *beside);

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_file(const char *path);

// `extension` includes its dot, and matches in any letter case.
bool path_has_extension(const char *path, const char *extension);

// By whatever names and links. Both must exist.
bool path_is_same_file(const char *first, const char *second);

// Whether writing to either would replace the other. Neither need exist.
bool path_is_same_target(const char *first, const char *second);

// Starts zeroed.
typedef struct {
    char **paths;
    int32_t count;
} PathList;

// Adds `path` itself or, for a folder, the files under it that end in `extension`, in name order.
// Hidden files and links to folders are passed over.
void path_list_gather(PathList *list, const char *path, const char *extension, Problems *problems);
void path_list_clear(PathList *list);
