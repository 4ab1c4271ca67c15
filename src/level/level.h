// A level that has been checked and is ready to stream.
//
// Opening one reads the header and passes once over the panels, in constant memory. What stays is
// the header, the legend, the bookmark of each piece and the figures that play needs. The panels
// stay in the file, for a Reader to fetch. A Level does not change once open, so games share it.
#pragma once

#include "level/legend.h"
#include "level/route.h"

enum {
    LEVEL_FORMAT = 1,
    BACKDROP_LIMIT = 8,
    LAYER_LIMIT = BACKDROP_LIMIT + 1,
    LEVEL_FILE_LIMIT = 255,
    INCLUDE_DEPTH_LIMIT = 16,
    LANDMARK_LIMIT = 64,
    PEAK_LIMIT = 1000000, // objects of one kind in the window
};

// The most objects of a kind that are live at once, and where.
typedef struct {
    int32_t count;
    bool bound; // reached only if pieces fall in the worst order and nothing walks off
    Place place;
} Peak;

// A map that is held whole. See field.h.
typedef struct {
    int32_t width, height; // in characters
    int32_t scale;         // tiles to a character, each way
    uint8_t *symbols;      // row by row
    int32_t *lines;        // of each row
    Bookmark say;
    int32_t dawn_seconds, barricades;
} Field;

struct Level {
    const Vocabulary *vocabulary;
    char *name, *author;
    int32_t place; // an index into the vocabulary's places
    int32_t height;
    Milli speed, top_speed;
    int64_t ramp; // columns over which speed and difficulty rise
    Milli parallax;
    bool is_backdrop;

    Legend legend;
    Route route;
    Field field;      // only where the vocabulary has fields
    Source **sources; // the level's own file, then its includes
    int32_t source_count;
    Level *backdrops[BACKDROP_LIMIT];
    int32_t backdrop_count;

    bool surveyed; // false only in a faulty level, whose panels were never reached
    Peak peaks[KIND_LIMIT];
    uint64_t fingerprint; // of all that bears on play: not spelling, panel breaks or scenery
    int64_t landmarks[LANDMARK_LIMIT]; // the columns of a [map]'s first landmarks
    int32_t landmark_count;
};

typedef struct {
    const Vocabulary *const *vocabularies; // the first is the default; ends with NULL
    const char *library;                   // the game's own levels folder, or NULL
    const char *const *foreign_sections;   // to pass over, in a file that is more than a level
    SourceAccess access;
    const Text *text; // stands in for the level's own file, or NULL
    bool keep_faulty; // give the level even if it has errors, to look for more; it cannot be played
    bool parts_suffice; // accept a file with nothing to play
} LevelOptions;

// NULL if there is any error. Every problem found is added to the list.
Level *level_open(const char *path, const LevelOptions *options, Problems *problems);
void level_close(Level *level);

// The path of the level that a replay or a scenario calls `name`. It is looked for from that file,
// then among the game's own levels, then by its bare name next to that file. NULL after a message.
char *level_locate(Text name, Place named_at, const char *library, Problems *problems);

static inline bool level_is_field(const Level *level) {
    return level->vocabulary->check_field != NULL;
}

// Layer 0 is the level itself, and its backdrops follow.
static inline const Level *level_layer(const Level *level, int32_t layer) {
    return layer == 0 ? level : level->backdrops[layer - 1];
}

static inline int32_t level_layer_count(const Level *level) {
    return level->backdrop_count + 1;
}

// Whether `path` is one of the files that the level is made from.
bool level_reads_file(const Level *level, const char *path);

// Whether it holds scenery and nothing else, as a backdrop does.
bool level_is_only_scenery(const Level *level);

// False after a message if the column is too far along a route, or a backdrop's, to jump to.
bool level_check_jump(const Level *level, uint64_t seed, int64_t col, Place place,
                      Problems *problems);

// The speed at a column whose panel sets none.
Milli level_speed_at(const Level *level, int64_t col);
