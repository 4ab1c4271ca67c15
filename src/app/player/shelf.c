#include "app/player/shelf.h"

#include "app/player/records.h"
#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Backdrops and pieces are kept in folders further down.
static PathList list_shipped(const Home *home, const Vocabulary *mode, bool numbered) {
    PathList all = {0};
    PathList shipped = {0};
    char *folder = memory_print("%s/%s", home->levels, mode->name);
    path_list_gather(&all, folder, ".level", NULL);
    for (int32_t i = 0; i < all.count; i++) {
        const char *name = path_name(all.paths[i]);
        if (name - all.paths[i] == (ptrdiff_t)strlen(folder) + 1 &&
            (isdigit((unsigned char)name[0]) != 0) == numbered) {
            *APPEND(shipped.paths, shipped.count) = text_copy(text_of(all.paths[i]));
        }
    }
    path_list_clear(&all);
    free(folder);
    return shipped;
}

PathList shelf_campaign(const Home *home, const Vocabulary *mode) {
    return list_shipped(home, mode, true);
}

Tally shelf_tally(const Home *home, const Vocabulary *mode, const Store *progress) {
    PathList levels = shelf_campaign(home, mode);
    Tally tally = {.levels = levels.count};
    for (int32_t i = levels.count - 1; i >= 0; i--) {
        char *name = home_name_level(home, levels.paths[i]);
        const Record record = records_get(progress, name);
        tally.medals += __builtin_popcount(record_medals(&record));
        tally.next = record_medals(&record) ? tally.next : i;
        free(name);
    }
    path_list_clear(&levels);
    return tally;
}

static Phrase first_error(const Problems *problems) {
    const Problem *problem = problems_first_error(problems);
    return problem ? phrase_print("Line %d: %s", problem->line, problem->message) : (Phrase){""};
}

// A level with mistakes is listed, so that it can be mended. A file of parts is not.
static void add(Shelf *shelf, const Home *home, const Vocabulary *mode, const char *path,
                ShelfItem item) {
    LevelOptions options = home_level_options(home, SOURCE_IN_PLACE);
    options.keep_faulty = options.parts_suffice = true;
    Problems problems = {0};
    Level *level = level_open(path, &options, &problems);
    const bool sound = problems_errors(&problems) == 0;

    if (level->vocabulary == mode &&
        (!sound || (level->route.step_count > 0 && !level_is_only_scenery(level)))) {
        item.path = text_copy(text_of(path));
        item.name = phrase_print("%s", level->name ? level->name : path_name(path));
        item.fault = first_error(&problems);
        if (sound) {
            item.author = phrase_print("%s", level->author);
            item.key = records_key(home, level);
            item.endless = route_is_endless(&level->route);
            item.seeded = route_has_choices(&level->route);
        }
        *APPEND(shelf->items, shelf->count) = item;
    }
    problems_clear(&problems);
    level_close(level);
}

Shelf shelf_list(const Home *home, const Vocabulary *mode) {
    enum { CAMPAIGN, EXTRAS, OWN, LIST_COUNT };
    PathList lists[LIST_COUNT] = {shelf_campaign(home, mode), list_shipped(home, mode, false)};
    char *folder = home_user_path("levels");
    if (folder) {
        path_list_gather(&lists[OWN], folder, ".level", NULL);
    }
    free(folder);

    Shelf shelf = {0};
    for (int32_t list = 0; list < LIST_COUNT; list++) {
        for (int32_t i = 0; i < lists[list].count; i++) {
            add(&shelf, home, mode, lists[list].paths[i],
                (ShelfItem){.number = list == CAMPAIGN ? i + 1 : 0, .own = list == OWN});
        }
        path_list_clear(&lists[list]);
    }
    return shelf;
}

void shelf_free(Shelf *shelf) {
    for (int32_t i = 0; i < shelf->count; i++) {
        free(shelf->items[i].path);
    }
    free(shelf->items);
    *shelf = (Shelf){0};
}

char *shelf_new_path(const Vocabulary *mode, Problems *problems) {
    char *folder = home_user_path("levels");
    if (!folder) {
        problems_error(problems, NOWHERE, "cannot make a folder for your levels");
        return NULL;
    }
    char *path = NULL;
    for (int32_t number = 1; !path || access(path, F_OK) == 0; number++) {
        free(path);
        path = memory_print("%smy-%s-%d.level", folder, mode->name, number);
    }
    free(folder);
    return path;
}
