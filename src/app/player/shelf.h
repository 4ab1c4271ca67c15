// The levels that a player can choose from: the game's own, then those in the player's folder.
#pragma once

#include "app/home.h"
#include "app/player/store.h"
#include "base/paths.h"

typedef struct {
    char *path;
    Phrase name, author, key;
    Phrase fault;   // its first mistake, if it cannot be played
    int32_t number; // in its campaign, from 1; or 0
    bool own, endless, seeded;
} ShelfItem;

typedef struct {
    ShelfItem *items;
    int32_t count;
} Shelf;

Shelf shelf_list(const Home *home, const Vocabulary *mode);
void shelf_free(Shelf *shelf);

// A campaign is those of a mode's levels whose files are numbered, in that order.
PathList shelf_campaign(const Home *home, const Vocabulary *mode);

// How far the player has come in a campaign.
typedef struct {
    int32_t levels, medals;
    int32_t next; // the index of the first level that is still to be won, or else 0
} Tally;

Tally shelf_tally(const Home *home, const Vocabulary *mode, const Store *progress);

// A name that is free in the player's folder, for the caller to free. NULL after a message.
char *shelf_new_path(const Vocabulary *mode, Problems *problems);
