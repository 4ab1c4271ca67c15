#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *block) {
    if (!block) {
        fputs("flitter: error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_new(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *items, size_t count, size_t size) {
    const size_t bytes = count * size;
    return or_exit(realloc(items, bytes ? bytes : 1));
}

void *memory_append(void *items, size_t count, size_t size) {
    const int full = (count & (count - 1)) == 0;
    char *grown = full ? memory_resize(items, count ? 2 * count : 1, size) : items;
    memset(grown + count * size, 0, size);
    return grown;
}

char *memory_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return or_exit(length < 0 ? NULL : text);
}

FILE *memory_file_open(MemoryFile *memory) {
    memory->file = or_exit(open_memstream(&memory->text, &memory->size));
    return memory->file;
}

char *memory_file_close(MemoryFile *memory) {
    const int status = fclose(memory->file);
    return or_exit(status == 0 ? memory->text : NULL);
}
