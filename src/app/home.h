// Where the game's own files are. They are beside the program, so it runs from any folder. In a
// checkout, the build links them there.
#pragma once

#include "level/level.h"

typedef struct {
    char *assets, *levels, *sounds;
} Home;

Home home_find(void);
void home_free(Home *home);

// A folder of the player's own, which is made if need be, with a slash at its end: "levels",
// "replays", or "" for the one that holds those. NULL if it cannot be made.
char *home_user_path(const char *folder);

LevelOptions home_level_options(const Home *home, SourceAccess access);

// The level that a new one of a mode begins as, for the caller to free.
char *home_starter_path(const Home *home, const Vocabulary *mode);

// What a replay calls a level: its path within the game's levels, or else its full path.
char *home_name_level(const Home *home, const char *path);
