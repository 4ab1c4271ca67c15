#include "level/header.h"

#include "base/paths.h"
#include "level/panel.h"

#include <inttypes.h>

enum { TITLE_LIMIT_BYTES = 1000 };

// A key with no range takes text. `speed` shares its range with panels.
static const Quantity KEYS[KEY_COUNT] = {
    [KEY_NAME] = {.name = "name"},
    [KEY_AUTHOR] = {.name = "author"},
    [KEY_MODE] = {.name = "mode"},
    [KEY_PLACE] = {.name = "place"},
    [KEY_INCLUDE] = {.name = "include"},
    [KEY_BACKDROP] = {.name = "backdrop"},
    [KEY_FORMAT] = {"format", QUANTITY_WHOLE, LEVEL_FORMAT, 1, INT32_MAX, NULL},
    [KEY_HEIGHT] = {"height", QUANTITY_WHOLE, PANEL_HEIGHT_LIMIT, PANEL_LEAST_HEIGHT,
                    PANEL_HEIGHT_LIMIT, NULL},
    [KEY_SPEED] = {.name = "speed"},
    [KEY_TOP_SPEED] = {.name = "top_speed"},
    [KEY_RAMP] = {"ramp", QUANTITY_WHOLE, 2000, 1, 1000000000, NULL},
    [KEY_PARALLAX] = {"parallax", QUANTITY_DECIMAL, MILLI(0.5), 0, MILLI(1.5), NULL},
    [KEY_SCALE] = {"scale", QUANTITY_WHOLE, 1, 1, 64, NULL},
    [KEY_DAWN] = {"dawn", QUANTITY_WHOLE, 0, 1, 86400, NULL},
    [KEY_BARRICADES] = {"barricades", QUANTITY_WHOLE, 12, 0, 2000, NULL},
};

typedef enum { FOR_ALL, FOR_SCROLLING, FOR_FIELDS } Scope;

static const Scope SCOPES[KEY_COUNT] = {
    [KEY_SPEED] = FOR_SCROLLING, [KEY_TOP_SPEED] = FOR_SCROLLING, [KEY_RAMP] = FOR_SCROLLING,
    [KEY_SCALE] = FOR_FIELDS,    [KEY_DAWN] = FOR_FIELDS,         [KEY_BARRICADES] = FOR_FIELDS,
};

bool header_entry_is(const IniEntry *entry, HeaderKey key) {
    return text_is(entry->key, KEYS[key].name);
}

static HeaderKey find_key(const IniEntry *entry, Problems *problems) {
    Spelling spelling = spelling_of(entry->key);
    for (HeaderKey key = 0; key < KEY_COUNT; key++) {
        if (spelling_is(&spelling, KEYS[key].name)) {
            return key;
        }
    }
    problems_unknown(problems, ini_key_place(entry), "key", &spelling);
    return KEY_COUNT;
}

static bool read_value(Header *header, HeaderKey key, const IniEntry *entry, Problems *problems) {
    Quantity quantity = key == KEY_SPEED || key == KEY_TOP_SPEED ? PANEL_SPEED : KEYS[key];
    quantity.name = KEYS[key].name;
    if (quantity.most > 0) {
        return quantity_read(&quantity, entry->value, ini_value_place(entry), problems,
                             &header->numbers[key]);
    }

    const int32_t bad = text_find_unprintable(entry->value);
    if (bad >= 0) {
        problems_error(problems, line_place(&entry->line, entry->value.start + bad),
                       "the %s holds %s; save the file as plain UTF-8", quantity.name,
                       text_describe_character(text_tail(entry->value, bad)).text);
    } else if (entry->value.length > TITLE_LIMIT_BYTES) {
        problems_error(problems, ini_value_place(entry), "the %s is longer than %d bytes",
                       quantity.name, TITLE_LIMIT_BYTES);
    }
    return bad < 0;
}

// Comes before all else, since a newer format's keys would only look like mistakes.
static bool check_format(const IniEntries *entries, Problems *problems) {
    for (int32_t i = 0; i < entries->count; i++) {
        const IniEntry *entry = &entries->list[i];
        int64_t format = 0;
        if (header_entry_is(entry, KEY_FORMAT) &&
            quantity_read(&KEYS[KEY_FORMAT], entry->value, NOWHERE, NULL, &format) &&
            format > LEVEL_FORMAT) {
            problems_error(problems, ini_value_place(entry),
                           "this level is in format %" PRId64 ", which is newer than this version "
                           "of the game; it reads format %d",
                           format, LEVEL_FORMAT);
            return false;
        }
    }
    return true;
}

static int32_t find_place(const IniEntry *entry, const char *const *places, Problems *problems) {
    Spelling spelling = spelling_of(entry->value);
    for (int32_t place = 0; places[place]; place++) {
        if (spelling_is(&spelling, places[place])) {
            return place;
        }
    }
    problems_unknown(problems, ini_value_place(entry), "place", &spelling);
    return 0;
}

// What some keys mean depends on the mode, wherever that is given. NULL if it is unknown.
static const Vocabulary *peek_mode(const IniEntries *entries, const Vocabulary *const *vocabularies,
                                   const Vocabulary *fallback) {
    for (int32_t i = 0; i < entries->count; i++) {
        if (header_entry_is(&entries->list[i], KEY_MODE)) {
            return vocabulary_find(vocabularies, entries->list[i].value, NOWHERE, NULL);
        }
    }
    return fallback;
}

// Whether the entry is to be read in a level of this mode.
static bool check_scope(HeaderKey key, const IniEntry *entry, const Vocabulary *mode,
                        Problems *problems) {
    const bool is_field = mode->check_field != NULL;
    if (!is_field && SCOPES[key] == FOR_FIELDS) {
        problems_error(problems, ini_key_place(entry),
                       "'%s' is only for a level with 'mode = siege'", KEYS[key].name);
        return false;
    }
    if (is_field && SCOPES[key] == FOR_SCROLLING) {
        problems_warn(problems, ini_key_place(entry),
                      "'%s' has no effect: a %s map does not scroll", KEYS[key].name, mode->name);
    }
    return !is_field || key != KEY_HEIGHT; // a field is as high as its rows
}

static void read_entries(Header *header, const IniEntries *entries, const Vocabulary *mode,
                         Problems *problems) {
    Place places[KEY_COUNT] = {{0}};
    for (int32_t i = 0; i < entries->count; i++) {
        const IniEntry *entry = &entries->list[i];
        const HeaderKey key = find_key(entry, problems);
        const bool repeats = key == KEY_INCLUDE || key == KEY_BACKDROP;
        if (key == KEY_COUNT ||
            (!repeats &&
             !problems_claim(problems, &places[key], ini_key_place(entry), "key", entry->key)) ||
            (mode && !check_scope(key, entry, mode, problems))) {
            continue;
        }
        if (read_value(header, key, entry, problems)) {
            header->entries[key] = entry;
        } else if (key == KEY_HEIGHT) {
            header->numbers[key] = 0; // not known, so no panel is blamed for it
        }
    }
}

bool header_read(Header *header, const IniEntries *entries, const Vocabulary *const *vocabularies,
                 const Vocabulary *fallback, Problems *problems) {
    *header = (Header){.vocabulary = fallback};
    if (!check_format(entries, problems)) {
        return false;
    }
    for (HeaderKey key = 0; key < KEY_COUNT; key++) {
        header->numbers[key] = KEYS[key].fallback;
    }
    read_entries(header, entries, peek_mode(entries, vocabularies, fallback), problems);

    const IniEntry *mode = header->entries[KEY_MODE];
    if (mode) {
        header->vocabulary =
            vocabulary_find(vocabularies, mode->value, ini_value_place(mode), problems);
    }
    if (header->vocabulary && header->entries[KEY_PLACE]) {
        header->place =
            find_place(header->entries[KEY_PLACE], header->vocabulary->places, problems);
    }
    return header->vocabulary != NULL;
}

// Empty if it is not given. Text from a web page may have no-break spaces round it.
static Text title_of(const IniEntry *entry) {
    const Text space = text_of("\u00a0");
    Text title = entry ? entry->value : text_of("");
    while (text_starts(title, space.start)) {
        title = text_trim(text_tail(title, space.length));
    }
    while (title.length > space.length &&
           text_is(text_tail(title, title.length - space.length), space.start)) {
        title = text_trim(text_head(title, title.length - space.length));
    }
    return title;
}

void header_apply(const Header *header, Level *level, Problems *problems) {
    const IniEntry *const *entries = header->entries;
    const int64_t *numbers = header->numbers;
    const Text name = title_of(entries[KEY_NAME]);

    level->vocabulary = header->vocabulary;
    level->name = name.length > 0 ? text_copy(name) : path_stem(level->sources[0]->path);
    level->author = text_copy(title_of(entries[KEY_AUTHOR]));
    level->place = header->place;
    level->height = (int32_t)numbers[KEY_HEIGHT];
    level->speed = entries[KEY_SPEED] ? (Milli)numbers[KEY_SPEED] : header->vocabulary->speed;
    level->top_speed = entries[KEY_TOP_SPEED] ? (Milli)numbers[KEY_TOP_SPEED] : level->speed;
    level->ramp = numbers[KEY_RAMP];
    level->field.scale = (int32_t)numbers[KEY_SCALE];
    level->field.dawn_seconds = (int32_t)numbers[KEY_DAWN];
    level->field.barricades = (int32_t)numbers[KEY_BARRICADES];
    level->parallax = level->is_backdrop ? (Milli)numbers[KEY_PARALLAX] : MILLI_ONE;

    if (entries[KEY_TOP_SPEED] && level->top_speed < level->speed) {
        problems_error(problems, ini_value_place(entries[KEY_TOP_SPEED]),
                       "top_speed is below the level's speed of %s",
                       quantity_print(&PANEL_SPEED, level->speed).text);
    }
}
