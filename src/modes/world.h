// All that a mode's rules can see and change, and the table through which they are called.
//
// The rules never meet the streamer. Before each step someone fills the pools and says which panel
// the player is in: the streamer in play, or a list of the whole level in `run --verify`.
#pragma once

#include "crowd/crowd.h"
#include "stream/objects.h"

enum { EVENT_LIMIT = 64, BUTTON_LIMIT = 7, FIGURE_LIMIT = 8 };

typedef enum { RESULT_RUNNING, RESULT_WON, RESULT_LOST, RESULT_COUNT } Result;

enum { ORDER_LIMIT = 12, ARGUMENT_LIMIT = 4, NO_ORDER = 0 };

// One tick's input: the buttons that are down, and at most one order, such as where to go.
typedef struct {
    uint8_t buttons; // bit n is the mode's nth button
    uint8_t order;   // an index into the mode's orders
    int32_t arguments[ARGUMENT_LIMIT];
} Command;

// How an order is written in a replay.
typedef struct {
    const char *name;
    Quantity arguments[ARGUMENT_LIMIT];
} OrderForm;

// The last bit belongs to every mode: go back to the last checkpoint.
enum { COMMAND_RETRY = 1 << BUTTON_LIMIT };

// Something that the last tick did, for picture and sound. The rules never read these, so any past
// the limit can be dropped.
typedef struct {
    int32_t type; // the mode's own
    int32_t kind;
    Point at;
    int32_t detail; // as the type has it
} Event;

typedef struct {
    const char *name;
    int64_t value;
} Figure;

// Where an object is now, in the columns of its layer.
typedef struct {
    Point centre;
    Box drawn; // all that is drawn of it, glow included
} Extent;

// Where play begins.
typedef struct {
    int64_t col;
    int32_t row;   // -1 if the level marks none there
    int32_t thing; // the level's mark, even if play begins elsewhere; -1 if it has none
    Place place;   // of that mark
} Start;

typedef struct Mode Mode;

typedef struct {
    const Mode *mode;
    const Level *level;
    int64_t length; // in columns, or ENDLESS
    bool ghost;
    bool invincible; // the game goes on as usual, but nothing can end it in a loss
    Dice dice;
    int32_t threads; // the most to use, which never changes the game; 0 for one to a core

    Fixed camera;
    const Column *column; // under the player; set before each step
    Result result;
    bool at_checkpoint; // set by the step that reaches one
    Objects objects;
    void *state; // the mode's own, of `state_size` bytes
    Crowd crowd; // room to work in, which holds nothing from one tick to the next

    Event events[EVENT_LIMIT];
    int32_t event_count;
} World;

struct Mode {
    Vocabulary vocabulary;
    int32_t rules; // raised whenever old replays could play differently
    const char *buttons[BUTTON_LIMIT];
    OrderForm orders[ORDER_LIMIT]; // from 1
    size_t state_size;

    // Called with the pools filled.
    void (*start)(World *world, const Start *start);
    void (*step)(World *world, Command command);
    // Readies the player in a world that has just gone back to a checkpoint.
    void (*resume)(World *world);
    // Gives the player, in a world that has just started where `before` is, what they had there.
    // NULL for a field.
    void (*carry_over)(World *world, const World *before);
    uint64_t (*hash)(const World *world);
    // `state` may be NULL for an object that nothing has touched.
    Extent (*extent)(const Level *level, const Placement *placement, const void *state,
                     Fixed camera);
    int32_t (*figures)(const World *world, Figure figures[FIGURE_LIMIT]);

    // The rest are for a field, and otherwise NULL. Its state owns memory, and holds where its
    // objects are. `release` leaves that state zeroed.
    void (*copy)(World *world, const World *original);
    void (*release)(World *world);
    // The centres of a kind's objects, by their indexes.
    void (*locate)(const World *world, int32_t kind, Point *centres);
    // Checks what must hold after every tick. False, with the fault, and its object if it has one.
    bool (*audit)(const World *world, Phrase *fault, const Placement **culprit);
};

// A vocabulary is the start of its mode.
static inline const Mode *mode_of_vocabulary(const Vocabulary *vocabulary) {
    return (const Mode *)(const void *)vocabulary;
}

static inline const Mode *mode_of(const Level *level) {
    return mode_of_vocabulary(level->vocabulary);
}

// `world` is zeroed, or has served another level. It keeps its pools.
void world_load(World *world, const Level *level, const PoolSize *sizes);
void world_free(World *world);

// Runs the rules for one tick, unless the game is over.
void world_step(World *world, Command command, const Column *column);

void world_emit(World *world, Event event);

void world_copy(World *world, const World *original);

// Goes back to a copy made at the start or at a checkpoint.
void world_return_to(World *world, const World *checkpoint);

// A field has no checkpoints, and starts afresh rather than keep a copy of a million units.
void world_restart_field(World *world);

// Of the player's progress alone, and so the same whatever the window holds.
uint64_t world_play_hash(const World *world);

// Of that and every live object.
uint64_t world_hash(const World *world);

const char *world_result_name(Result result);

static inline Extent world_extent(const World *world, int32_t kind, int32_t index) {
    return world->mode->extent(world->level, objects_placement(&world->objects, kind, index),
                               objects_state(&world->objects, kind, index), world->camera);
}

// The centres of a kind's objects, by their indexes, for the caller to free.
Point *world_centres(const World *world, int32_t kind);

// Adds to a tally that must not wrap however long the game.
static inline void tally_add(int32_t *tally, int32_t amount) {
    *tally = (int32_t)min64((int64_t)*tally + amount, INT32_MAX);
}

// The column that the player is in.
static inline int64_t world_player_col(const World *world) {
    return fixed_tile(world->camera) + world->mode->vocabulary.player_column;
}
