// Reads a level a column at a time, holding one panel.
//
// The Cursor is the whole position, and is plain data that a snapshot can copy. The Reader is only
// a cache: given a cursor from elsewhere, it fetches that panel again. It never allocates.
#pragma once

#include "level/column.h"

typedef struct {
    int64_t col;     // the next to be read
    int64_t lap_col; // where the route last began; a backdrop begins again when it runs out
    RouteCursor route;
    Bookmark panel;
    int64_t panel_col;
} Cursor;

typedef struct {
    const Level *level;
    uint64_t seed;
    bool failed; // the file is no longer what was checked, and reads as air

    const Source *held_source;
    int64_t held_offset;
    Bookmark after; // the held panel
    Panel panel;
    LineReader lines;
} Reader;

Reader *reader_new(const Level *level, uint64_t seed);

// A cursor from which `col` is read next. It may lie before or after the level.
Cursor reader_seek(Reader *reader, int64_t col);

void reader_next(Reader *reader, Cursor *cursor, Column *column);

// One column, for those who need no more than a few.
Column reader_fetch(const Level *level, uint64_t seed, int64_t col);

// How many prizes the level holds with this seed, or -1 if it is endless or too long to count.
int64_t reader_count_prizes(const Level *level, uint64_t seed);
