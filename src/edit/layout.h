// Where the sections and lines of a level's text lie. It reads any text, sound or not, and judges
// none of it.
#pragma once

#include "edit/document.h"
#include "level/section.h"

// One section, as it lies in the text.
typedef struct {
    Section type;
    int32_t heading; // the offset of that line
    int32_t line;    // its number
    Stretch name;    // of a piece
    Stretch body;
} Chapter;

// Starts zeroed. It holds only while the text does not change.
typedef struct {
    Text text;
    int32_t start;        // after any byte-order mark
    const char *line_end; // as the first line has it
    Chapter *chapters;
    int32_t chapter_count;
} Layout;

void layout_read(Layout *layout, Text text);
void layout_free(Layout *layout);

// The first of its type, or NULL.
const Chapter *layout_find(const Layout *layout, Section type);

static inline bool chapter_has_panels(const Chapter *chapter) {
    return chapter->type == SECTION_MAP || chapter->type == SECTION_PIECE;
}

// Goes through lines: for (Lines lines = lines_of(...); lines_next(&lines);)
typedef struct {
    const Layout *layout;
    Stretch rest;
    Stretch span; // of the line, without its end and its trailing blanks
    Text text;    // the same
    int32_t number;
} Lines;

static inline Lines lines_of(const Layout *layout, const Chapter *chapter) {
    return (Lines){layout, chapter->body, .number = chapter->line};
}

static inline Lines lines_of_all(const Layout *layout) {
    return (Lines){layout, {layout->start, layout->text.length}, .number = 0};
}

bool lines_next(Lines *lines);

// Where the line that holds an offset ends, before its line end but after any blanks.
int32_t layout_end_of_line(const Layout *layout, int32_t offset);

// The span of a part of the text.
static inline Stretch layout_span(const Layout *layout, Text part) {
    const int32_t from = (int32_t)(part.start - layout->text.start);
    return (Stretch){from, from + part.length};
}
