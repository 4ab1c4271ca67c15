#include "base/source.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "base/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 8192 };

// Keeps a device that never ends from filling the disk.
static const int64_t LARGEST_COPY_BYTES = INT64_C(1) << 30;

// Closes `original`. Of what is not text it copies only enough to show that.
static FILE *copy_privately(FILE *original) {
    FILE *copy = tmpfile();
    char block[LINE_BUFFER_BYTES];
    int64_t total = 0;
    bool sound = copy != NULL;
    bool is_text = true;
    for (size_t size; sound && is_text && (size = fread(block, 1, sizeof block, original)) > 0;) {
        is_text =
            total > 0 || !memchr(block, '\0', (size_t)min64((int64_t)size, SOURCE_HEAD_BYTES));
        total += (int64_t)size;
        errno = EFBIG;
        sound = total <= LARGEST_COPY_BYTES && fwrite(block, 1, size, copy) == size;
    }
    sound = sound && !ferror(original) && fflush(copy) == 0;

    const int cause = errno;
    fclose(original);
    if (!sound && copy) {
        fclose(copy);
    }
    errno = cause;
    return sound ? copy : NULL;
}

static ssize_t read_at(const Source *source, char *buffer, size_t room, int64_t offset) {
    if (source->file) {
        return pread(fileno(source->file), buffer, room, offset);
    }
    offset = min64(offset, source->size);
    const int64_t size = min64((int64_t)room, source->size - offset);
    memcpy(buffer, source->bytes + offset, (size_t)size);
    return (ssize_t)size;
}

static Source *begin(Source contents, const char *path) {
    char head[LINE_BUFFER_BYTES];
    const ssize_t size = read_at(&contents, head, sizeof head, 0);
    const Text start = {head, size > 0 ? (int32_t)size : 0};

    Source *source = memory_new(1, sizeof *source);
    *source = contents;
    source->path = text_copy(text_of(path));
    source->line_end = text_line_end(start);
    source->line_break = source->line_end[strlen(source->line_end) - 1];
    source->start = (Bookmark){.offset = text_mark_size(start), .line = 1};
    source->quoted = source->start;
    return source;
}

Source *source_open(const char *path, SourceAccess access) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return NULL;
    }
    struct stat status;
    if (access == SOURCE_PRIVATE_COPY || fstat(fileno(file), &status) != 0 ||
        !S_ISREG(status.st_mode)) {
        file = copy_privately(file);
        if (!file) {
            return NULL;
        }
    }

    return begin((Source){.file = file}, path);
}

Source *source_of_text(const char *path, Text text) {
    return begin((Source){.bytes = text_copy(text), .size = text.length}, path);
}

void source_close(Source *source) {
    if (source) {
        if (source->file) {
            fclose(source->file);
        }
        free(source->bytes);
        free(source->path);
        free(source);
    }
}

bool source_is_file(const Source *source, const char *path) {
    return path_is_same_file(source->path, path);
}

void source_copy_bytes(const Source *source, int64_t from, int64_t to, FILE *out) {
    char block[BLOCK_BYTES];
    for (ssize_t size;
         from < to &&
         (size = read_at(source, block, (size_t)min64(to - from, sizeof block), from)) > 0;
         from += size) {
        fwrite(block, 1, (size_t)size, out);
    }
}

int64_t source_end_of_line_before(const Source *source, Bookmark next) {
    char last[2];
    const bool both = next.offset >= 2 && read_at(source, last, 2, next.offset - 2) == 2 &&
                      memcmp(last, "\r\n", 2) == 0;
    return next.offset - (both ? 2 : 1);
}

void line_reader_seek(LineReader *reader, Source *source, Bookmark mark) {
    if (reader->source != source) {
        reader->buffered = 0;
    }
    reader->source = source;
    reader->next = mark;
}

// What the buffer holds from the next line on.
static Text unread(const LineReader *reader) {
    const int64_t skipped = reader->next.offset - reader->buffered_from;
    const Text all = {reader->buffer, reader->buffered};
    return skipped < 0 || skipped > all.length ? text_head(all, 0)
                                               : text_tail(all, (int32_t)skipped);
}

static void refill(LineReader *reader) {
    const ssize_t size =
        read_at(reader->source, reader->buffer, sizeof reader->buffer, reader->next.offset);
    reader->buffered_from = reader->next.offset;
    reader->buffered = size > 0 ? (int32_t)size : 0;
}

// Moves past the rest of a line that fills the buffer. True if more than blanks were passed.
static bool skip_overflow(LineReader *reader) {
    bool lost = false;
    char block[BLOCK_BYTES];
    for (ssize_t size;
         (size = read_at(reader->source, block, sizeof block, reader->next.offset)) > 0;) {
        const Text text = {block, (int32_t)size};
        const int32_t end = text_find(text, reader->source->line_break);
        const Text skipped = end < 0 ? text : text_head(text, end);
        lost = lost || text_trim(skipped).length > 0;
        reader->next.offset += skipped.length;
        if (end >= 0) {
            break;
        }
    }
    return lost;
}

bool line_reader_next(LineReader *reader, Line *line) {
    Text text = unread(reader);
    int32_t end = text_find(text, reader->source->line_break);
    if (end < 0) {
        refill(reader);
        text = unread(reader);
        end = text_find(text, reader->source->line_break);
    }
    if (text.length == 0 || reader->next.line == INT32_MAX) {
        return false;
    }

    text = end < 0 ? text : text_head(text, end);
    *line = (Line){.source = reader->source, .mark = reader->next, .text = text_trim_end(text)};
    reader->next.offset += text.length;
    line->cut = text.length == LINE_BUFFER_BYTES && skip_overflow(reader);
    reader->next.offset++;
    reader->next.line++;
    return true;
}

Place line_place(const Line *line, const char *character) {
    const Text before = text_head(line->text, (int32_t)(character - line->text.start));
    return (Place){line->source, line->mark.line, text_count_characters(before) + 1};
}
