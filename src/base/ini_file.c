#include "base/ini_file.h"

#include "base/memory.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#define BLANK_TO_INIH_ALONE "\v\f"

typedef struct {
    const IniHandlers *handlers;
    Problems *problems;
    Line line;
    bool awaited; // inih has the line and has not yet called back
    bool stopped;
    LineReader reader;
} IniFile;

static bool is_conflict_marker(Text text) {
    return (text.start[0] == '<' && text_starts(text, "<<<<<<< ")) ||
           (text.start[0] == '=' && text_is(text, "=======")) ||
           (text.start[0] == '>' && text_starts(text, ">>>>>>>"));
}

static void read_heading(IniFile *file, Text text) {
    const Line *line = &file->line;
    const int32_t close = text_find(text, ']');
    const Text inside = close < 0 ? text_uncomment(text) : text_head(text, close);
    const Text after = text_trim(text_tail(text, close < 0 ? text.length : close + 1));
    if (close < 0) {
        problems_error(file->problems, line_place(line, text.start), "this heading lacks its ']'");
    } else if (after.length > 0 && after.start[0] != ';' && after.start[0] != '#') {
        problems_error(file->problems, line_place(line, after.start),
                       "a heading stands on a line of its own, but %s follows this one",
                       text_describe_character(after).text);
    }
    file->handlers->heading(file->handlers->context, line, text_trim(text_tail(inside, 1)),
                            file->reader.next);
}

// True if the line is for inih.
static bool sort_line(IniFile *file) {
    const Line *line = &file->line;
    const Text text = text_trim(line->text);
    if (line->source->line_break == '\r' && text_find(text, '\n') >= 0) {
        problems_error(file->problems, line_place(line, text.start),
                       "some lines end in CR and this one in LF; save the file with one kind of "
                       "line end");
        file->stopped = true;
        return false;
    }
    if (text.length == 0 || text.start[0] == ';') {
        return false;
    }
    if (is_conflict_marker(line->text)) {
        problems_error(file->problems, line_place(line, text.start),
                       "a merge conflict marker: keep one side of the conflict and delete the "
                       "marker lines");
        file->stopped = true;
        return false;
    }
    if (text.start[0] == '[') {
        problems_check_length(file->problems, line);
        read_heading(file, text);
        return false;
    }
    if (file->handlers->claim(file->handlers->context, line) || text.start[0] == '#') {
        return false;
    }
    return problems_check_length(file->problems, line);
}

static char *feed_inih(char *buffer, int size, void *context) {
    IniFile *file = context;
    if (file->awaited) {
        const Text text = text_trim(file->line.text);
        problems_error(file->problems, line_place(&file->line, text.start),
                       "expected 'key = value', not '%.*s'%s", TEXT_ARGS(text),
                       text_point_out(text).text);
        file->awaited = false;
    }

    while (!file->stopped && line_reader_next(&file->reader, &file->line)) {
        file->stopped = problems_full(file->problems);
        if (!file->stopped && sort_line(file)) {
            // Unindented, or inih would take it for more of the value before.
            const Text text = text_clip(text_trim(file->line.text), size - 2);
            snprintf(buffer, (size_t)size, "%.*s", text.length, text.start);
            for (char *odd = buffer; (odd = strpbrk(odd, BLANK_TO_INIH_ALONE)) != NULL;) {
                *odd = '?';
            }
            file->awaited = true;
            return buffer;
        }
    }
    return NULL;
}

bool ini_split(const Line *line, int32_t key_length, IniEntry *entry) {
    const Text text = text_trim(line->text);
    Text rest = text_trim(text_tail(text, key_length));
    if (!text_take(&rest, '=') && !text_take(&rest, ':')) {
        return false;
    }
    *entry = (IniEntry){*line, text_head(text, key_length), text_unquote(text_uncomment(rest))};
    return true;
}

static int take_entry(void *context, const char *section, const char *key, const char *value) {
    (void)section;
    (void)value; // inih's copy may be cut short, and ends at a ';' even between quotes
    IniFile *file = context;
    IniEntry entry;
    if (ini_split(&file->line, (int32_t)strlen(key), &entry)) {
        file->awaited = false;
        file->handlers->entry(file->handlers->context, &entry);
    }
    return 1;
}

bool ini_file_read(Source *source, const IniHandlers *handlers, Problems *problems) {
    IniFile *file = memory_new(1, sizeof *file);
    file->handlers = handlers;
    file->problems = problems;
    line_reader_seek(&file->reader, source, source->start);
    ini_parse_stream(feed_inih, file, take_entry, file);

    const bool finished = !file->stopped;
    free(file);
    return finished;
}

void ini_entries_add(IniEntries *entries, const IniEntry *entry) {
    const Text line = entry->line.text;
    char *copy = text_copy(line);

    IniEntry *kept = APPEND(entries->list, entries->count);
    *kept = *entry;
    kept->line.text.start = copy;
    kept->key.start = copy + (entry->key.start - line.start);
    kept->value.start = copy + (entry->value.start - line.start);
    *APPEND(entries->texts, entries->text_count) = copy;
}

void ini_entries_clear(IniEntries *entries) {
    for (int32_t i = 0; i < entries->text_count; i++) {
        free(entries->texts[i]);
    }
    free(entries->texts);
    free(entries->list);
    *entries = (IniEntries){0};
}
