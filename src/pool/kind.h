// The description of a kind of object: all that the reader, the streamer and the tools know of it.
// A mode embeds this at the start of its own, fuller description.
#pragma once

#include "base/quantity.h"

enum { KIND_LIMIT = 64, PROPERTY_LIMIT = 4, REACH_LIMIT_TILES = 24 };

typedef enum {
    KIND_SOLID = 1 << 0,    // forms the floors and roofs that other things stand on and hang from
    KIND_SCENERY = 1 << 1,  // has no part in the rules, and may stand in a backdrop
    KIND_JOINS = 1 << 2,    // a vertical run of one symbol is one object
    KIND_PRIZE = 1 << 3,    // counts towards the level's total
    KIND_LANDMARK = 1 << 4, // is marked on the progress bar
    KIND_START = 1 << 5,    // marks where play begins, and makes no object
    KIND_PACK = 1 << 6,     // its first property is how many objects one tile makes
    KIND_WALKS = 1 << 7,    // leaves its tile, and so leaves the window sooner or later than that
    KIND_FILLS = 1 << 8,    // in a field, covers every tile of its character's square
    KIND_GROUND = 1 << 9,   // in a field, is part of the ground, and makes no object
} KindTrait;

// How far beyond its own tile any part of an object can be seen, in whole tiles, with its glow and
// all its movement. The streamer spawns by the first and recycles by the second.
typedef struct {
    int32_t left, right;
} Reach;

typedef struct Kind Kind;
struct Kind {
    const char *name;
    char symbol; // built in, or 0 if a legend must give it one
    const char *summary;
    uint32_t traits;
    Quantity properties[PROPERTY_LIMIT];
    Reach (*reach)(const Kind *kind, const int32_t *values);
    int32_t made;      // the most that the rules make at one time. If any, no tile makes one
    size_t state_size; // if it needs more than the mode's other objects
};

typedef struct Level Level;

// The words and measures that one mode's levels are written in.
typedef struct {
    const char *name;
    const Kind *const *kinds;
    int32_t kind_count;
    const char *const *places; // the first is the default; ends with NULL
    Milli speed;
    int32_t view_columns;
    int32_t player_column; // within the view
    size_t object_size;    // of what the rules keep for each object: fields of four bytes alone

    // Set for a mode whose map is a field: one panel, seen from above and held whole. It reports
    // what only the mode can tell, and adds to the peaks.
    void (*check_field)(Level *level, Problems *problems);
} Vocabulary;

static inline size_t kind_state_size(const Vocabulary *vocabulary, int32_t kind) {
    const size_t own = vocabulary->kinds[kind]->state_size;
    return own > 0 ? own : vocabulary->object_size;
}

int32_t kind_property_count(const Kind *kind);

// The index of the kind with this name. Reports an unknown one and gives -1.
int32_t kind_find(const Vocabulary *vocabulary, Text name, Place place, Problems *problems);

// The one with this name, in a list that ends with NULL. Reports an unknown one and gives NULL.
const Vocabulary *vocabulary_find(const Vocabulary *const *vocabularies, Text name, Place place,
                                  Problems *problems);
