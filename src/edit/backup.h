// A copy of unsaved work, kept in a folder of its own so that it outlives a crash. It is written on
// another thread, so a slow disk holds up no frame. It ends with a comment that gives its `basis`,
// as a Storage has it, since the level may be saved by another program before the work is
// recovered.
//
// Several editors may have one level open. Each locks a numbered copy for as long as it runs, so a
// copy that can be locked was left by one that has ended.
#pragma once

#include "base/errand.h"
#include "base/problems.h"
#include "edit/document.h"

typedef struct {
    char *path;      // NULL if there is no folder for it
    char *lock_path; // NULL if no lock is held
    int lock;
    int64_t version; // of the document that it holds, or 0 if it holds none of ours
    Errand errand;
    Document copy;     // being written
    Problems problems; // of that
} Backup;

// `folder` ends with a slash, or is NULL. Takes over a copy that was left, if there is one,
// by whatever name its level was opened.
void backup_open(Backup *backup, const char *folder, const char *level_path);

// Leaves the copy where it is, for the next editor.
void backup_close(Backup *backup);

// Reads the copy that an earlier run left into a new document. False if there is none.
bool backup_read(const Backup *backup, Document *document, uint64_t *basis);

// Begins to write the document, unless it is there already or the last is still being written.
// Reports any earlier failure.
void backup_keep(Backup *backup, const Document *document, uint64_t basis, Problems *problems);

void backup_discard(Backup *backup);
