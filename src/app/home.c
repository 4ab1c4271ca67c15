#include "app/home.h"

#include "base/memory.h"
#include "base/paths.h"
#include "game/modes.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static char *real_or_same(char *path) {
    char *real = realpath(path, NULL);
    if (!real) {
        return path;
    }
    free(path);
    return real;
}

Home home_find(void) {
    char *program = SDL_GetBasePath();
    const char *folder = program ? program : "";
    const Home home = {real_or_same(memory_print("%sassets", folder)),
                       real_or_same(memory_print("%slevels", folder)),
                       memory_print("%ssound", folder)};
    SDL_free(program);
    return home;
}

void home_free(Home *home) {
    free(home->assets);
    free(home->levels);
    free(home->sounds);
}

char *home_user_path(const char *folder) {
    char *made =
        SDL_GetPrefPath(folder[0] ? "flittermouse" : "", folder[0] ? folder : "flittermouse");
    char *path = made ? text_copy(text_of(made)) : NULL;
    SDL_free(made);
    return path;
}

LevelOptions home_level_options(const Home *home, SourceAccess access) {
    return (LevelOptions){
        .vocabularies = MODE_VOCABULARIES, .library = home->levels, .access = access};
}

char *home_starter_path(const Home *home, const Vocabulary *mode) {
    return memory_print("%s/starters/%s.level", home->levels, mode->name);
}

char *home_name_level(const Home *home, const char *path) {
    char *name = real_or_same(text_copy(text_of(path)));
    if (path_is_under(name, home->levels)) {
        const char *within = name + strlen(home->levels) + 1;
        memmove(name, within, strlen(within) + 1);
    }
    return name;
}
