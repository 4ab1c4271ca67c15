// The order in which a level's pieces are played. A plain [map] is a route of one nameless piece.
//
// A choice is a hash of the seed and the column where it is made, so a cursor is all the state
// there is, and an endless route is the same however it is reached. Where a step's pieces are of
// one width, the piece at any column is found without making the choices before it.
#pragma once

#include "base/ini_file.h"

enum {
    PIECE_LIMIT = 4096,
    ROUTE_CHOICE_LIMIT = 100000, // names over all of a route's lines
    ROUTE_REPEAT_LIMIT = 1000000,
    ROUTE_PICK_LIMIT = 10000000, // over all of a route's lines
    DIFFICULTY_LIMIT = 10,
    VARIED_LEAST_PIECES = 3, // so that one is left between any two neighbours
    ROUTE_END = -1,
};

// Columns past this are never reached by playing, and cannot be started at.
#define COLUMN_LIMIT INT64_C(10000000000)
#define ENDLESS INT64_MAX

typedef struct {
    char *name; // NULL for a [map]
    Place place;
    int32_t source; // an index into the level's sources
    Bookmark body;
    int32_t weight, difficulty;
    bool used;

    // Filled in by the survey.
    int64_t width;
    uint32_t traits; // of its starts, landmarks and runs
    int64_t prizes;  // that are sure to appear
    Place start;     // of its `@`, if it has one
    int64_t start_col;
    int32_t start_row, start_thing;
    uint64_t fingerprint;
} Piece;

typedef enum { ROUTE_PLAY, ROUTE_PICK, ROUTE_FOREVER } RouteVerb;

typedef struct {
    int32_t piece;
    int64_t from_col;       // where it is first on offer
    uint32_t weight_so_far; // with those before it
} Choice;

typedef struct {
    RouteVerb verb;
    bool varied;     // no piece follows itself
    int64_t plays;   // of single pieces
    Choice *choices; // in order of play, or of difficulty where there is a choice
    int32_t choice_count;
    int64_t cycle_plays, cycle_width; // so many plays always cover so many columns; 0 if none do
    Place place;
} RouteStep;

typedef struct {
    Piece *pieces;
    int32_t piece_count;
    RouteStep *steps;
    int32_t step_count;
} Route;

typedef struct {
    int32_t step;
    int32_t piece;  // or ROUTE_END
    int64_t played; // in this step, before this piece
    int64_t col;    // where the piece starts, or the route ended
} RouteCursor;

// Building, in route_read.c.

// The piece of this name, in any letter case, or -1.
int32_t route_find_piece(const Route *route, Text name);
void route_read(Route *route, const IniEntries *lines, int64_t ramp, Problems *problems);
// In place of any steps that it has.
void route_play_only(Route *route, int32_t piece);
// To be called once the pieces' widths are known.
void route_measure(Route *route, Problems *problems);
void route_free(Route *route);

// Walking.

RouteCursor route_begin(const Route *route, uint64_t seed);
void route_advance(const Route *route, uint64_t seed, RouteCursor *cursor);

// Moves on to the piece that holds `col`, or to the end.
void route_skip_to(const Route *route, uint64_t seed, RouteCursor *cursor, int64_t col);

bool route_is_endless(const Route *route);

// Whether the seed can change the order.
bool route_has_choices(const Route *route);

// The piece that the route first plays after this one, if no choice decides it. Else ROUTE_END.
int32_t route_sure_follower(const Route *route, int32_t piece);

// In columns, or ENDLESS.
int64_t route_length(const Route *route, uint64_t seed);

// The last column to which a cursor may skip. Where `forever` picks among pieces of unequal widths,
// every pick on the way has to be made, so there is a limit. Otherwise it is ENDLESS.
int64_t route_furthest_jump(const Route *route, uint64_t seed);
