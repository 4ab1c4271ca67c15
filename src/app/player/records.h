// The player's progress: the medals and the best score of each level. What was won with the game
// made easier is kept apart, so that it is marked and never displaces the rest.
#pragma once

#include "app/home.h"
#include "app/player/campaign.h"
#include "app/player/store.h"

enum { NO_SCORE = -1 };

typedef struct {
    uint32_t medals; // a bit for each
    int64_t score;   // or NO_SCORE
    uint64_t seed;   // of that score
} Feat;

typedef struct {
    Feat unaided, assisted;
} Record;

extern const StoreForm PROGRESS_FORM;

// What progress calls a level. One of the game's goes by its name. Any other goes by what is in it,
// so it keeps its medals when it is moved, and loses them when it is changed.
Phrase records_key(const Home *home, const Level *level);

Record records_get(const Store *progress, const char *key);
void records_add(Store *progress, const char *key, Feat feat, bool assisted);

static inline uint32_t record_medals(const Record *record) {
    return record->unaided.medals | record->assisted.medals;
}

// The best to show, and to race against.
static inline const Feat *record_best(const Record *record) {
    return record->unaided.score != NO_SCORE ? &record->unaided : &record->assisted;
}
