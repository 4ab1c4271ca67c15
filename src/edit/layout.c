#include "edit/layout.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "level/panel.h"

#include <stdlib.h>

// The offset of the character that ends the line, or of the text's end.
static int32_t find_break(const Layout *layout, int32_t offset) {
    const char last = layout->line_end[layout->line_end[1] != '\0'];
    const int32_t length = text_find(text_tail(layout->text, offset), last);
    return length < 0 ? layout->text.length : offset + length;
}

int32_t layout_end_of_line(const Layout *layout, int32_t offset) {
    const int32_t end = find_break(layout, offset);
    return end - (end > offset && layout->text.start[end - 1] == '\r');
}

bool lines_next(Lines *lines) {
    if (lines->rest.from >= lines->rest.to) {
        return false;
    }
    const int32_t end = find_break(lines->layout, lines->rest.from);
    lines->text = text_trim_end(span_text(lines->layout->text, (Stretch){lines->rest.from, end}));
    lines->span = layout_span(lines->layout, lines->text);
    lines->rest.from = min32(end + 1, lines->rest.to);
    lines->number++;
    return true;
}

static Chapter read_heading(const Lines *lines) {
    Text rest = text_tail(text_trim(lines->text), 1);
    const Text word = text_take_word(&rest, "]");
    Section type = 0;
    while (type < SECTION_UNKNOWN && !text_is(word, SECTION_NAMES[type])) {
        type++;
    }
    return (Chapter){type, lines->span.from, lines->number,
                     layout_span(lines->layout, text_take_word(&rest, "]")), lines->rest};
}

void layout_read(Layout *layout, Text text) {
    layout->text = text;
    layout->start = text_mark_size(text);
    layout->line_end = text_line_end(text);
    layout->chapter_count = 0;
    for (Lines lines = lines_of_all(layout); lines_next(&lines);) {
        if (panel_classify(lines.text) != MAP_LINE_HEADING) {
            continue;
        }
        if (layout->chapter_count > 0) {
            layout->chapters[layout->chapter_count - 1].body.to = lines.span.from;
        }
        *APPEND(layout->chapters, layout->chapter_count) = read_heading(&lines);
    }
}

void layout_free(Layout *layout) {
    free(layout->chapters);
    *layout = (Layout){0};
}

const Chapter *layout_find(const Layout *layout, Section type) {
    for (int32_t i = 0; i < layout->chapter_count; i++) {
        if (layout->chapters[i].type == type) {
            return &layout->chapters[i];
        }
    }
    return NULL;
}
