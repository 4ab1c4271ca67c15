#include "level/legend.h"

#include "base/hash.h"
#include "level/assignment.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

const Quantity LEGEND_CHANCE = {
    "chance", QUANTITY_DECIMAL, MILLI_ONE, 0, MILLI_ONE, "how likely it is to appear, by the seed",
};

typedef struct {
    Quantity numbers[PROPERTY_LIMIT + 1];
    Phrase what;
    AssignmentKeys keys;
} Properties;

const Quantity *legend_property(const Kind *kind, int32_t nth) {
    const int32_t count = kind_property_count(kind);
    if (nth < count) {
        return &kind->properties[nth];
    }
    return nth == count && !(kind->traits & KIND_START) ? &LEGEND_CHANCE : NULL;
}

bool legend_allows(char tile) {
    return text_is_plain(tile) && !strchr(";[>=", tile);
}

static void list_properties(Properties *properties, const Kind *kind) {
    properties->what = phrase_print("%s property", kind->name);
    int32_t count = 0;
    for (const Quantity *property; (property = legend_property(kind, count)) != NULL;) {
        properties->numbers[count++] = *property;
    }
    properties->keys = (AssignmentKeys){properties->what.text, properties->numbers, count, NULL};
}

static Thing make_thing(const Vocabulary *vocabulary, int32_t kind_index,
                        const Assignments *given) {
    const Kind *kind = vocabulary->kinds[kind_index];
    Properties properties;
    list_properties(&properties, kind);

    Thing thing = {.kind = kind_index, .traits = kind->traits};
    const int32_t count = kind_property_count(kind);
    for (int32_t i = 0; i < count; i++) {
        thing.values[i] = (int32_t)assignments_number(given, &properties.keys, i);
    }
    thing.chance = legend_property(kind, count)
                       ? (Milli)assignments_number(given, &properties.keys, count)
                       : MILLI_ONE;
    thing.count = kind->traits & KIND_PACK ? thing.values[0] : 1;
    thing.reach = kind->reach ? kind->reach(kind, thing.values) : (Reach){0, 0};
    thing.hash = hash_words(hash_text((uint64_t)thing.chance, kind->name), thing.values,
                            sizeof thing.values);
    assert(thing.reach.left <= REACH_LIMIT_TILES && thing.reach.right <= REACH_LIMIT_TILES);
    return thing;
}

static void add_thing(Legend *legend, int32_t symbol_index, Thing thing) {
    Symbol *symbol = &legend->symbols[symbol_index];
    legend->things[legend_thing_index(symbol_index, symbol->thing_count++)] = thing;
    symbol->known = true;
    symbol->traits |= thing.traits;
    symbol->leads |= UINT32_C(1) << thing.reach.left;
}

void legend_init(Legend *legend, const Vocabulary *vocabulary) {
    memset(legend, 0, sizeof *legend);
    legend->symbols['.'].known = true;
    legend->symbols[' '].known = true;
    for (int32_t kind = 0; kind < vocabulary->kind_count; kind++) {
        const Thing usual = make_thing(vocabulary, kind, &(Assignments){0});
        legend->things[legend_made_thing(kind)] = usual;
        if (vocabulary->kinds[kind]->symbol) {
            add_thing(legend, vocabulary->kinds[kind]->symbol, usual);
        }
    }
}

static bool check_symbol(const IniEntry *entry, Problems *problems) {
    const Text key = entry->key;
    const Place place = ini_key_place(entry);
    if (key.length == 0) {
        problems_error(problems, place, "a symbol must come before the '=', and cannot be '='");
    } else if (!text_is_plain(key.start[0])) {
        problems_error(problems, place, "a symbol is a printable ASCII character, not %s",
                       text_describe_character(key).text);
    } else if (key.length > 1) {
        problems_error(problems, place, "a symbol is one character, not '%.*s'%s", TEXT_ARGS(key),
                       text_point_out(key).text);
    } else if (key.start[0] == '.' || !legend_allows(key.start[0])) {
        problems_error(problems, place, "'%c' cannot be a symbol: . ; [ > and = are taken",
                       key.start[0]);
    } else {
        return true;
    }
    return false;
}

// Reads `kind key=value ...` off the front of `rest`.
static bool read_thing(Legend *legend, const Vocabulary *vocabulary, const IniEntry *entry,
                       Text *rest, Problems *problems) {
    const int32_t symbol = (unsigned char)entry->key.start[0];
    const Place place = line_place(&entry->line, rest->start);
    const Text name = text_take_word(rest, "+");
    if (name.length == 0) {
        problems_error(problems, place, "expected a kind here, such as 'rock'");
        return false;
    }
    if (text_is(name, "air") && rest->length == 0) {
        return true;
    }
    if (legend->symbols[symbol].thing_count == THINGS_PER_SYMBOL) {
        problems_error(problems, place, "a symbol holds at most %d things", THINGS_PER_SYMBOL);
        return false;
    }

    const int32_t kind = kind_find(vocabulary, name, place, problems);
    if (kind < 0) {
        return false;
    }
    if (vocabulary->kinds[kind]->made > 0 && !(vocabulary->kinds[kind]->traits & KIND_START)) {
        problems_error(problems, place, "a %s is made by the game, and cannot stand in a map",
                       vocabulary->kinds[kind]->name);
        return false;
    }
    Properties properties;
    list_properties(&properties, vocabulary->kinds[kind]);
    Assignments given = {0};
    if (!assignments_read(&given, &properties.keys, &entry->line, rest, problems)) {
        return false;
    }
    add_thing(legend, symbol, make_thing(vocabulary, kind, &given));
    return true;
}

void legend_define(Legend *legend, const Vocabulary *vocabulary, const IniEntry *entry,
                   Problems *problems) {
    if (!check_symbol(entry, problems)) {
        return;
    }
    Symbol *symbol = &legend->symbols[(unsigned char)entry->key.start[0]];
    if (!problems_claim(problems, &symbol->place, ini_key_place(entry), "symbol", entry->key)) {
        return;
    }

    // Known even if its definition has a mistake, which then is not reported at every use.
    *symbol = (Symbol){.known = true, .place = symbol->place};
    Text rest = entry->value;
    while (read_thing(legend, vocabulary, entry, &rest, problems) && text_take(&rest, '+')) {
    }
}

int32_t legend_next_used(const Legend *legend, int32_t thing) {
    for (thing++; thing < THING_LIMIT; thing++) {
        const Symbol *symbol = &legend->symbols[thing / THINGS_PER_SYMBOL];
        if (symbol->used && thing % THINGS_PER_SYMBOL < symbol->thing_count) {
            return thing;
        }
    }
    return -1;
}

void legend_report_unknown(const Legend *legend, Text row, int32_t x, Place place,
                           Problems *problems) {
    const Text rest = text_tail(row, x);
    const char symbol = rest.start[0];
    uint32_t character;
    const int32_t size = max32(text_decode(rest, &character), 1);
    const bool inside_character = text_continues(symbol) && x > 0 && (rest.start[-1] & 0x80);
    if (inside_character || memmem(row.start, (size_t)x, rest.start, (size_t)size)) {
        return; // once a row is enough
    }

    place.column = text_count_characters(text_head(row, x)) + 1;
    const Phrase name = text_describe_character(rest);
    const char other_case = (char)(symbol ^ ('a' - 'A'));
    if (symbol == '\t') {
        problems_error(problems, place,
                       "a tab in a row has no certain width; write dots or spaces");
    } else if (text_starts(rest, "…")) {
        problems_error(problems, place,
                       "%s is an ellipsis, which editors make out of three dots; write '...'",
                       name.text);
    } else if (!text_is_plain(symbol)) {
        problems_error(problems, place, "a row is plain ASCII, but this is %s", name.text);
    } else if (!legend_allows(symbol)) {
        problems_error(problems, place, "%s cannot stand in a row", name.text);
    } else if (isalpha(symbol) && legend_knows(legend, other_case)) {
        problems_error(problems, place, "unknown symbol %s; did you mean '%c'?", name.text,
                       other_case);
    } else {
        problems_error(problems, place,
                       "unknown symbol %s; give it a kind under [legend], as in '%c = rock'",
                       name.text, symbol);
    }
}
