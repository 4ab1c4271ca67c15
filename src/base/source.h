// A user's text file, read a line at a time from any bookmark, in constant memory.
//
// A Source is the open file. A LineReader is one position in it with a buffer, and any number of
// them can share a source.
#pragma once

#include "base/text.h"

#include <stdio.h>

enum {
    LINE_BUFFER_BYTES = 64 * 1024,
    SOURCE_HEAD_BYTES = 512, // a zero byte among the first so many shows that a file is not text
};

// The start of a line.
typedef struct {
    int64_t offset;
    int32_t line; // counted from 1
} Bookmark;

typedef struct {
    char *path; // as the user wrote it
    FILE *file; // NULL if it is held in memory
    char *bytes;
    int32_t size;
    const char *line_end; // as text_line_end has it
    char line_break;      // the last byte of that, which ends any line
    Bookmark start;       // after any byte-order mark
    Bookmark quoted;      // the line that a message last showed, from which the next is looked for
} Source;

// A place in a source. Line and column count from 1; the column counts characters.
typedef struct {
    Source *source; // NULL for the command line
    int32_t line, column;
} Place;

typedef struct {
    Source *source;
    Bookmark mark;
    Text text; // without its line end and trailing blanks; valid until the next read
    bool cut;  // longer than the buffer, so that `text` is only its start
} Line;

typedef struct {
    Source *source;
    Bookmark next;
    int64_t buffered_from;
    int32_t buffered;
    char buffer[LINE_BUFFER_BYTES];
} LineReader;

typedef enum {
    SOURCE_IN_PLACE,
    SOURCE_PRIVATE_COPY, // later changes to the file are not seen
} SourceAccess;

// NULL with errno set if the file cannot be read. A pipe is always copied.
Source *source_open(const char *path, SourceAccess access);

// A source that goes by `path`, but holds a copy of `text` whatever that file holds.
Source *source_of_text(const char *path, Text text);

void source_close(Source *source);

bool source_is_file(const Source *source, const char *path);

// Writes the bytes from offset `from` up to `to`, or the end.
void source_copy_bytes(const Source *source, int64_t from, int64_t to, FILE *out);

// The offset at which the line before `next` stops: after any blanks, and before its own line end.
int64_t source_end_of_line_before(const Source *source, Bookmark next);

// `reader` starts zeroed. Its buffer is kept if the bookmark lies inside it.
void line_reader_seek(LineReader *reader, Source *source, Bookmark mark);
bool line_reader_next(LineReader *reader, Line *line);

// The place of a character of the line.
Place line_place(const Line *line, const char *character);
