// INI files through inih, with places for messages and room for what is not INI.
//
// inih reads `key = value` lines. Headings, comments and any lines that the caller claims (a map,
// where `####` is rock and no comment) never reach it. Values may be longer than its buffer.
#pragma once

#include "base/problems.h"

typedef struct {
    Line line;
    Text key;
    Text value; // without its comment and quotes
} IniEntry;

typedef struct {
    void *context;
    // `name` is the text between the brackets, and `body` the line after them.
    void (*heading)(void *context, const Line *line, Text name, Bookmark body);
    // Sees every line that is no heading, `;` comment or blank. True keeps the line from inih.
    bool (*claim)(void *context, const Line *line);
    void (*entry)(void *context, const IniEntry *entry);
} IniHandlers;

// False if reading stopped early, at a merge conflict or after too many errors.
bool ini_file_read(Source *source, const IniHandlers *handlers, Problems *problems);

// Reads a claimed line whose key inih would misread. False if no '=' follows the key.
bool ini_split(const Line *line, int32_t key_length, IniEntry *entry);

// Entries kept to be read after the file. Starts zeroed.
typedef struct {
    IniEntry *list;
    char **texts;
    int32_t count, text_count;
} IniEntries;

void ini_entries_add(IniEntries *entries, const IniEntry *entry);
void ini_entries_clear(IniEntries *entries);

static inline Place ini_key_place(const IniEntry *entry) {
    return line_place(&entry->line, entry->key.start);
}

static inline Place ini_value_place(const IniEntry *entry) {
    return line_place(&entry->line, entry->value.start);
}
