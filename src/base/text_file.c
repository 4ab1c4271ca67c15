#include "base/text_file.h"

#include "base/memory.h"
#include "base/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Why the start of a file shows that it is not ours to read, or NULL.
static const char *find_flaw(const Source *source) {
    char bytes[SOURCE_HEAD_BYTES];
    const ssize_t size = pread(fileno(source->file), bytes, sizeof bytes, source->start.offset);
    const Text head = {bytes, size > 0 ? (int32_t)size : 0};
    const int32_t zero = text_find(head, '\0');

    if (head.length == 0) {
        return "the file is empty";
    }
    if (text_starts(head, "\xff\xfe") || text_starts(head, "\xfe\xff") ||
        (head.length > 3 && zero >= 0 && zero < 2 && bytes[zero + 2] == '\0' && bytes[1 - zero])) {
        return "the file is UTF-16; save it as UTF-8";
    }
    if (text_starts(head, "{\\rtf")) {
        return "the file is rich text (RTF); save it as plain text";
    }
    return zero >= 0 ? "the file is not text: it holds zero bytes" : NULL;
}

bool text_file_check_named(Problems *problems, const char *path, Place named_at) {
    const bool ordinary = path_is_file(path) || !path_exists(path);
    if (!ordinary) {
        problems_error(problems, named_at, "'%s' is not a file", path);
    }
    return ordinary;
}

Source *text_file_open(Problems *problems, const char *path, SourceAccess access, Place named_at) {
    if (named_at.source && !text_file_check_named(problems, path, named_at)) {
        return NULL;
    }
    Source *source = source_open(path, access);
    if (!source) {
        char *message = memory_print("cannot read '%s': %s", path, strerror(errno));
        if (named_at.source) {
            problems_error(problems, named_at, "%s", message);
        } else {
            problems_blame_file(problems, path, false, message);
        }
        free(message);
        return NULL;
    }

    const char *flaw = find_flaw(source);
    if (flaw) {
        problems_blame_file(problems, path, true, flaw);
        source_close(source);
        return NULL;
    }
    return source;
}
