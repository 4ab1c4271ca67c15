// The file behind a document. It remembers what that file held when it was last read or written,
// and so can tell the editor's changes from anyone else's.
#pragma once

#include "base/problems.h"
#include "edit/document.h"

typedef struct {
    char *path;
    Document known; // empty if there was no file
    bool gone;      // since then
    uint64_t basis; // a hash of the contents on which the document builds, and so may replace
} Storage;

// Reads a text file into a new document. False, with a message, if it cannot.
bool storage_read(const char *path, Document *document, Problems *problems);
bool storage_write(const char *path, Text text, Problems *problems);

// The file need not exist.
void storage_open(Storage *storage, const char *path);
void storage_close(Storage *storage);

typedef enum {
    OUTSIDE_SAME,
    OUTSIDE_GONE,     // deleted, emptied or unreadable; the document stays
    OUTSIDE_TAKEN,    // the document had no changes of its own, and has followed, as one step
    OUTSIDE_CONFLICT, // both have changed, and neither was touched
} Outside;

Outside storage_follow(Storage *storage, Document *document);

// Makes the document what the file now holds, as one step that can be undone.
void storage_take(Storage *storage, Document *document);

typedef enum {
    SAVE_DONE,
    SAVE_FAILED,   // with a message; the file is as it was
    SAVE_CONFLICT, // the file has changed outside, and was not written
} Saved;

// Makes any folder that the path needs. A read-only file is refused, even to root. `overwrite` is
// for when the user has been asked.
Saved storage_save(Storage *storage, const Document *document, bool overwrite, Problems *problems);
