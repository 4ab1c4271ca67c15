#include "edit/entries.h"

#include "base/memory.h"
#include "level/panel.h"

#include <stdlib.h>

typedef struct {
    Lines line;     // that has the key
    Text value;     // with its quotes; its start is NULL if no line has the key
    int32_t append; // the end of the section's last line that says anything, or -1
} Entry;

// A symbol may be any character, and its case counts.
static bool take_key(Text *rest, Section type, const char *key) {
    if (type == SECTION_LEVEL) {
        return text_is(text_take_word(rest, "=:"), key);
    }
    return text_take(rest, key[0]);
}

static Entry find(const Layout *layout, Section type, const char *key, int32_t nth) {
    Entry entry = {.append = -1};
    for (int32_t i = 0; i < layout->chapter_count; i++) {
        const Chapter *chapter = &layout->chapters[i];
        if (chapter->type != type) {
            continue;
        }
        entry.append = layout_end_of_line(layout, chapter->heading);
        for (entry.line = lines_of(layout, chapter); lines_next(&entry.line);) {
            Text rest = text_trim(entry.line.text);
            if (rest.length == 0 || panel_classify(rest) == MAP_LINE_COMMENT) {
                continue;
            }
            entry.append = layout_end_of_line(layout, entry.line.span.from);
            if (take_key(&rest, type, key) && (text_take(&rest, '=') || text_take(&rest, ':')) &&
                (type == SECTION_LEVEL || !text_starts(rest, "=")) && nth-- == 0) {
                entry.value = text_uncomment(rest);
                return entry;
            }
        }
    }
    return entry;
}

Text entries_value(const Layout *layout, Section type, const char *key, int32_t nth) {
    const Text value = find(layout, type, key, nth).value;
    return value.start ? text_unquote(value) : text_of("");
}

static void add_line(Document *document, const Layout *layout, Section type, int32_t append,
                     const char *line) {
    const char *end = layout->line_end;
    const char *heading = SECTION_NAMES[type];
    const int32_t header_end = find(layout, SECTION_LEVEL, "=", 0).append; // no key is "="
    if (append >= 0) {
        document_print(document, (Stretch){append, append}, "%s%s", end, line);
    } else if (header_end >= 0) {
        document_print(document, (Stretch){header_end, header_end}, "%s%s[%s]%s%s", end, end,
                       heading, end, line);
    } else {
        const int32_t first = layout->chapter_count > 0 ? layout->chapters->heading : layout->start;
        document_print(document, (Stretch){first, first}, "[%s]%s%s%s%s", heading, end, line, end,
                       end);
    }
}

static void remove_line(Document *document, const Layout *layout, const Entry *entry) {
    const Stretch line = entry->line.span;
    const Text comment = text_trim(
        span_text(layout->text, (Stretch){layout_span(layout, entry->value).to, line.to}));
    const int32_t end =
        comment.length > 0 ? layout_span(layout, comment).from : entry->line.rest.from;
    document_replace(document, (Stretch){line.from, end}, text_of(""));
}

void entries_set(Document *document, const Layout *layout, Section type, const char *key,
                 int32_t nth, Text value) {
    const Entry entry = find(layout, type, key, nth);
    const Text bare = text_trim(value);
    const char *quote = text_uncomment(bare).length < bare.length ? "\"" : "";
    char *written = memory_print("%s%.*s%s", quote, bare.length, bare.start, quote);

    if (entry.value.start && bare.length == 0) {
        remove_line(document, layout, &entry);
    } else if (entry.value.start) {
        const Stretch span = layout_span(layout, entry.value);
        const bool meets_comment = entry.value.length == 0 && span.to < entry.line.span.to;
        document_print(document, span, "%s%s", written, meets_comment ? " " : "");
    } else if (bare.length > 0) {
        char *line = memory_print("%s = %s", key, written);
        add_line(document, layout, type, entry.append, line);
        free(line);
    }
    free(written);
}
