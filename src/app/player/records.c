#include "app/player/records.h"

#include "base/quantity.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SEED_WORD " seed "

// Without help, and with it.
static const char *const MEDAL_KEYS[2][MEDAL_COUNT] = {
    {"won", "flawless", "thorough"},
    {"assisted_won", "assisted_flawless", "assisted_thorough"},
};
static const char *const BEST_KEYS[2] = {"best", "assisted_best"};

static bool is_sound(Text section, const IniEntry *entry, Problems *problems) {
    static const Quantity NUMBER = {"a record", QUANTITY_WHOLE, 0, 0, INT64_MAX, NULL};
    (void)section;
    Text rest = entry->value;
    return quantity_read(&NUMBER, text_take_word(&rest, ""), ini_value_place(entry), problems,
                         &(int64_t){0});
}

const StoreForm PROGRESS_FORM = {"progress.ini", 1, true, is_sound};

Phrase records_key(const Home *home, const Level *level) {
    char *name = home_name_level(home, level->sources[0]->path);
    const bool shipped = name[0] != '/' && !name[strcspn(name, "[];\n")];
    const Phrase key =
        shipped ? phrase_print("%s", name)
                : phrase_print("%s %016" PRIx64, level->vocabulary->name, level->fingerprint);
    free(name);
    return key;
}

static Feat get_feat(const Store *progress, const char *key, bool assisted) {
    Feat feat = {.score = store_number(progress, key, BEST_KEYS[assisted], NO_SCORE)};
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        feat.medals |=
            store_number(progress, key, MEDAL_KEYS[assisted][medal], 0) > 0 ? 1U << medal : 0;
    }
    const char *best = store_get(progress, key, BEST_KEYS[assisted]);
    const char *seed = best ? strstr(best, SEED_WORD) : NULL;
    feat.seed = seed ? strtoull(seed + strlen(SEED_WORD), NULL, 10) : 0;
    return feat;
}

Record records_get(const Store *progress, const char *key) {
    return (Record){get_feat(progress, key, false), get_feat(progress, key, true)};
}

void records_add(Store *progress, const char *key, Feat feat, bool assisted) {
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        if (feat.medals >> medal & 1) {
            store_set(progress, key, MEDAL_KEYS[assisted][medal], "1");
        }
    }
    store_set(progress, key, BEST_KEYS[assisted],
              phrase_print("%" PRId64 SEED_WORD "%" PRIu64, feat.score, feat.seed).text);
}
