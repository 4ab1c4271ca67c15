// One line of a scenario's [expect] section: `SUBJECT [WHEN] = VALUE`.
#pragma once

#include "base/ini_file.h"
#include "game/game.h"

typedef enum {
    SUBJECT_COUNT,  // firefly live
    SUBJECT_FATE,   // firefly 46,2
    SUBJECT_SLOT,   // firefly 46,2 slot
    SUBJECT_FIGURE, // hearts
    SUBJECT_RESULT,
    SUBJECT_TICKS,
    SUBJECT_CAMERA,
    SUBJECT_HASH,
} Subject;

enum { COUNT_LIVE, COUNT_PEAK, COUNT_REFUSED, COUNT_SPAWNED, COUNT_RECYCLED, COUNT_CAPACITY };

// What can become of an object. `recycled` stands for all from `left` on.
enum { IS_UNSPAWNED, IS_LIVE, IS_REFUSED, IS_LEFT, IS_EATEN, IS_KILLED, IS_RECYCLED, IS_COUNT };

extern const char *const EXPECTED_FATES[IS_COUNT];
extern const Quantity EXPECTED_CAMERA;

typedef enum { WHEN_TICK, WHEN_COLUMN, WHEN_CAMERA, WHEN_ALWAYS, WHEN_END } When;

typedef struct {
    Place place;
    Phrase text; // as it was written
    Subject subject;
    int32_t kind;
    int32_t which; // of the counts or the figures
    When when;
    int64_t moment;
    int64_t least, most; // what is allowed
    bool done;

    // For an expectation of one object.
    Placement object;
    int64_t fate, slot;
} Expectation;

// In expectation_read.c. The game is one that has not yet started. False after a message.
bool expectation_read(Expectation *expectation, const IniEntry *entry, const Game *game,
                      Problems *problems);

// Follows the object that an expectation is about.
void expectation_notice(Expectation *expectation, const Notice *notice);

// To be called at every tick, and then once with `ended`. False, with a message, if it fails or
// its moment never came.
bool expectation_check(Expectation *expectation, const Game *game, bool ended, Problems *problems);
