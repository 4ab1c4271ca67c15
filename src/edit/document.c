#include "edit/document.h"

#include "base/fixed.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void document_init(Document *document, Text text) {
    *document = (Document){.bytes = text_copy(text), .size = text.length, .version = 1};
}

static void forget_undone(Document *document) {
    while (document->change_count > document->made) {
        free(document->changes[--document->change_count].other);
    }
}

void document_free(Document *document) {
    document->made = 0;
    forget_undone(document);
    free(document->changes);
    free(document->bytes);
}

static void swap(Document *document, Change *change) {
    const Stretch span = change->span;
    const Text old = span_text(document_text(document), span);
    char *taken = text_copy(old);

    const int32_t end = span.from + change->other_size;
    const int32_t size = document->size - span.to + end;
    if (size != document->size) {
        document->bytes = memory_resize(document->bytes, (size_t)max32(size, document->size), 1);
        memmove(document->bytes + end, document->bytes + span.to, (size_t)(size - end));
    }
    memcpy(document->bytes + span.from, change->other, (size_t)change->other_size);
    free(change->other);

    *change = (Change){{span.from, end}, taken, old.length, change->ends_step};
    document->size = size;
    document->touched = span.from;
    document->version++;
}

void document_replace(Document *document, Stretch span, Text text) {
    while (span.from < span.to && text.length > 0 && document->bytes[span.from] == text.start[0]) {
        span.from++;
        text = text_tail(text, 1);
    }
    while (span.from < span.to && text.length > 0 &&
           document->bytes[span.to - 1] == text.start[text.length - 1]) {
        span.to--;
        text.length--;
    }
    if (span.from == span.to && text.length == 0) {
        return;
    }

    forget_undone(document);
    Change *change = APPEND(document->changes, document->change_count);
    *change = (Change){span, text_copy(text), text.length, false};
    swap(document, change);
    document->made++;
}

void document_print(Document *document, Stretch span, const char *format, ...) {
    MemoryFile memory;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(memory_file_open(&memory), format, arguments);
    va_end(arguments);

    char *text = memory_file_close(&memory);
    document_replace(document, span, text_of(text));
    free(text);
}

static bool is_between_steps(const Document *document) {
    return document->made == 0 || document->changes[document->made - 1].ends_step;
}

void document_end_step(Document *document) {
    if (document->made > 0) {
        document->changes[document->made - 1].ends_step = true;
    }
}

void document_drop_step(Document *document) {
    if (!is_between_steps(document)) {
        document_undo(document);
        forget_undone(document);
    }
}

void document_undo(Document *document) {
    document_end_step(document);
    for (bool more = document_can_undo(document); more; more = !is_between_steps(document)) {
        swap(document, &document->changes[--document->made]);
    }
}

void document_redo(Document *document) {
    for (bool more = document_can_redo(document); more; more = !is_between_steps(document)) {
        swap(document, &document->changes[document->made++]);
    }
}

bool document_is_same(const Document *first, const Document *second) {
    return first->size == second->size &&
           memcmp(first->bytes, second->bytes, (size_t)first->size) == 0;
}

void document_become(Document *document, const Document *other) {
    document_end_step(document);
    document_replace(document, (Stretch){0, document->size}, document_text(other));
    document_end_step(document);
}
