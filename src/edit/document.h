// A file's text as it is being edited, with every change that was ever made to it. It knows nothing
// of levels: whatever is not replaced stays, byte for byte.
//
// Replacements gather into one step of the history until it is ended.
#pragma once

#include "base/text.h"

// Offsets into the text.
typedef struct {
    int32_t from, to;
} Stretch;

// Holds the bytes that are not in the text at present, so making it twice undoes it.
typedef struct {
    Stretch span;
    char *other;
    int32_t other_size;
    bool ends_step;
} Change;

typedef struct {
    char *bytes;
    int32_t size;
    int64_t version; // rises whenever the text changes
    int32_t touched; // where it last changed

    Change *changes;
    int32_t change_count;
    int32_t made; // the changes after so many have been undone
} Document;

void document_init(Document *document, Text text);
void document_free(Document *document);

static inline Text document_text(const Document *document) {
    return (Text){document->bytes, document->size};
}

static inline Text span_text(Text text, Stretch span) {
    return (Text){text.start + span.from, span.to - span.from};
}

// Only the bytes that differ are remembered, and if none do, nothing has happened.
void document_replace(Document *document, Stretch span, Text text);

__attribute__((format(printf, 3, 4))) void document_print(Document *document, Stretch span,
                                                          const char *format, ...);

void document_end_step(Document *document);

// Takes back the step that is under way, and leaves nothing to redo.
void document_drop_step(Document *document);

static inline bool document_can_undo(const Document *document) {
    return document->made > 0;
}

static inline bool document_can_redo(const Document *document) {
    return document->made < document->change_count;
}

void document_undo(Document *document);
void document_redo(Document *document);

bool document_is_same(const Document *first, const Document *second);

// Takes the other's text, as one whole step.
void document_become(Document *document, const Document *other);
