// A level that is being edited: its text, and all that is worked out from that text.
//
// Every edit changes the document and then calls work_refresh, so nothing here can disagree with
// what would be saved. The text may have mistakes.
#pragma once

#include "edit/board.h"
#include "level/level.h"

typedef struct {
    Document document;
    char *path; // from which includes are found, and by which messages go
    LevelOptions options;

    int64_t version; // of the document, that the rest is for
    Layout layout;
    int32_t piece; // which of the sections with panels is on the board, counted from 0
    Board board;

    // A level with the last usable header and legend, and a map of nothing.
    Level *sample;
    int64_t sample_version; // rises whenever that is another
    uint64_t sample_hash;
    bool lacks_includes; // they have never been read, so the sample does without them
} Work;

// False, with messages, if the mode or the format is wrong. It is to be closed either way.
bool work_open(Work *work, const char *path, Text text, const LevelOptions *options,
               Problems *problems);
void work_close(Work *work);

void work_refresh(Work *work);

// For when a file that the level names has changed.
void work_reread_includes(Work *work);

// As entries_set does.
void work_set_entry(Work *work, Section type, const char *key, int32_t nth, Text value);

// The values of a key of the header that may repeat, as one string with commas between them. It is
// the caller's to free.
char *work_list(const Work *work, const char *key);
void work_set_list(Work *work, const char *key, const char *list);

int32_t work_piece_count(const Work *work);

// The section of a piece, or NULL if there are not so many.
const Chapter *work_chapter(const Work *work, int32_t piece);

Phrase work_piece_name(const Work *work, int32_t piece);

void work_choose_piece(Work *work, int32_t piece);

// Goes to the piece in which the text last changed. False if that was in none.
bool work_find_change(Work *work, Cell *cell);

// Opens a text as if it were saved at `path`. A file of parts alone is sound.
Level *work_compile(const char *path, Text text, LevelOptions options, Problems *problems);

// The index among a level's pieces of the one whose heading is on this line of its own file, or -1.
int32_t work_find_piece(const Level *level, int32_t line);

// Makes the level play that piece and nothing else.
void work_single_out(Level *level, int32_t piece);

// Ends the step that is under way. If it has brought new mistakes into the level, takes it back and
// gives false, with those mistakes.
bool work_end_step_if_sound(Work *work, Problems *problems);

// Anything unknown reads as air.
static inline const Symbol *work_symbol(const Work *work, char symbol) {
    const Legend *legend = &work->sample->legend;
    return &legend->symbols[legend_knows(legend, symbol) ? symbol : AIR];
}
