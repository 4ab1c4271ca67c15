// The heap. Running out ends the program with a message, so no caller checks for NULL.
#pragma once

#include <stddef.h>
#include <stdio.h>

// Zeroed room for `count` items.
__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);

__attribute__((returns_nonnull)) void *memory_resize(void *items, size_t count, size_t size);

// Makes room for one zeroed item after the first `count`, in an array that only this function has
// ever grown. The array's capacity follows from its count, so none is stored.
__attribute__((returns_nonnull)) void *memory_append(void *items, size_t count, size_t size);

// Adds a zeroed item to an array and gives its address.
#define APPEND(items, count)                                                                       \
    ((items) = memory_append((items), (size_t)(count), sizeof *(items)), &(items)[(count)++])

// sprintf into a new string.
__attribute__((format(printf, 1, 2), returns_nonnull)) char *memory_print(const char *format, ...);

// Gathers what is written to a FILE. Once it is closed, `text` is the caller's to free.
typedef struct {
    FILE *file;
    char *text;
    size_t size;
} MemoryFile;

FILE *memory_file_open(MemoryFile *memory);
char *memory_file_close(MemoryFile *memory);
