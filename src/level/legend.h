// What each symbol of a map stands for: up to four things, each a kind with its properties.
#pragma once

#include "base/ini_file.h"
#include "pool/kind.h"

enum { SYMBOL_COUNT = 128, THINGS_PER_SYMBOL = 4, THING_LIMIT = SYMBOL_COUNT * THINGS_PER_SYMBOL };

typedef struct {
    int32_t kind; // an index into the vocabulary
    uint32_t traits;
    int32_t values[PROPERTY_LIMIT]; // in the order of the kind's properties
    Milli chance;
    int32_t count; // of the objects that one tile makes
    Reach reach;
    uint64_t hash; // of the kind and its values, and so the same however it was spelt
} Thing;

typedef struct {
    bool known;
    bool used; // by some panel
    int32_t thing_count;
    uint32_t traits; // of all its things
    uint32_t leads;  // bit n is set if one of its things reaches n tiles left
    Place place;     // of its definition, unless it is built in
} Symbol;

typedef struct {
    Symbol symbols[SYMBOL_COUNT];
    Thing things[THING_LIMIT];
} Legend;

// The property that every kind has.
extern const Quantity LEGEND_CHANCE;

// A kind's properties and then `chance`. NULL past the last.
const Quantity *legend_property(const Kind *kind, int32_t nth);

// Whether the character can be a tile: it is printable ASCII that means nothing else in a map.
bool legend_allows(char tile);

// Fills the legend with the built-in symbols.
void legend_init(Legend *legend, const Vocabulary *vocabulary);

// Reads one `SYMBOL = kind key=value + kind ...` line.
void legend_define(Legend *legend, const Vocabulary *vocabulary, const IniEntry *entry,
                   Problems *problems);

// Says what is wrong with the character at `x` in a row of a map. `place` is the row's.
void legend_report_unknown(const Legend *legend, Text row, int32_t x, Place place,
                           Problems *problems);

// An index into `things`.
static inline int32_t legend_thing_index(int32_t symbol, int32_t nth) {
    return symbol * THINGS_PER_SYMBOL + nth;
}

// The thing that stands for objects which the rules make. These take the room of the control
// characters, which no map can hold.
static inline int32_t legend_made_thing(int32_t kind) {
    return kind;
}

_Static_assert(KIND_LIMIT <= ' ' * THINGS_PER_SYMBOL, "room for a made thing of each kind");

// The index of the next thing after `thing` whose symbol some panel holds, or -1. Start from -1.
int32_t legend_next_used(const Legend *legend, int32_t thing);

static inline bool legend_knows(const Legend *legend, char symbol) {
    return (unsigned char)symbol < SYMBOL_COUNT && legend->symbols[(unsigned char)symbol].known;
}
