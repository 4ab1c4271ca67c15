// The keys of a [level] section.
#pragma once

#include "level/level.h"

typedef enum {
    KEY_NAME,
    KEY_AUTHOR,
    KEY_MODE,
    KEY_PLACE,
    KEY_INCLUDE,
    KEY_BACKDROP,
    KEY_FORMAT,
    KEY_HEIGHT,
    KEY_SPEED,
    KEY_TOP_SPEED,
    KEY_RAMP,
    KEY_PARALLAX,
    KEY_SCALE,
    KEY_DAWN,
    KEY_BARRICADES,
    KEY_COUNT,
} HeaderKey;

typedef struct {
    const IniEntry *entries[KEY_COUNT]; // NULL where a key is not given or is wrong
    int64_t numbers[KEY_COUNT];
    const Vocabulary *vocabulary;
    int32_t place;
} Header;

bool header_entry_is(const IniEntry *entry, HeaderKey key);

// `fallback` is the mode of a file that names none. False if the rest of the file cannot be
// understood, because its format or mode is not one of ours.
bool header_read(Header *header, const IniEntries *entries, const Vocabulary *const *vocabularies,
                 const Vocabulary *fallback, Problems *problems);

void header_apply(const Header *header, Level *level, Problems *problems);
