#include "edit/backup.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/quantity.h"
#include "edit/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define BASIS_COMMENT "\n; Unsaved changes to version "

enum { BASIS_DIGITS = 16, FOOTER_BYTES = sizeof BASIS_COMMENT - 1 + BASIS_DIGITS };

enum { EDITOR_LIMIT = 64 }; // of one level at a time

// The same before the file is first saved and after.
static uint64_t identify(const char *level_path) {
    char *real = realpath(level_path, NULL);
    const char *path = real ? real : level_path;
    char *folder = path_folder(path);
    char *real_folder = realpath(folder, NULL);
    const uint64_t hash =
        hash_text(hash_text(0, real_folder ? real_folder : folder), path_name(path));
    free(real_folder);
    free(folder);
    free(real);
    return hash;
}

// False if another editor holds it. A folder that allows no lock at all does not stop the copy.
static bool take_lock(Backup *backup, const char *path) {
    const int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (lock < 0) {
        return true;
    }
    // An editor that is closing may have removed the file since it was opened here.
    struct stat status;
    if ((flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
        fstat(lock, &status) != 0 || status.st_nlink == 0) {
        close(lock);
        return false;
    }
    backup->lock = lock;
    backup->lock_path = text_copy(text_of(path));
    return true;
}

static void try_copy(Backup *backup, const char *folder, uint64_t level, int32_t number,
                     bool must_exist) {
    const Phrase name = number == 1 ? phrase_print("%016" PRIx64, level)
                                    : phrase_print("%016" PRIx64 "-%d", level, number);
    char *path = memory_print("%s%s.level", folder, name.text);
    char *lock_path = memory_print("%s.%s.lock", folder, name.text);
    if ((!must_exist || path_is_file(path)) && take_lock(backup, lock_path)) {
        backup->path = path;
    } else {
        free(path);
    }
    free(lock_path);
}

void backup_open(Backup *backup, const char *folder, const char *level_path) {
    *backup = (Backup){0};
    if (!folder) {
        return;
    }
    path_make_folders(folder);

    const uint64_t level = identify(level_path);
    for (int32_t number = 1; !backup->path && number <= EDITOR_LIMIT; number++) {
        try_copy(backup, folder, level, number, true);
    }
    for (int32_t number = 1; !backup->path && number <= EDITOR_LIMIT; number++) {
        try_copy(backup, folder, level, number, false);
    }
}

void backup_close(Backup *backup) {
    errand_wait(&backup->errand);
    if (backup->lock_path) {
        remove(backup->lock_path);
        close(backup->lock);
    }
    problems_clear(&backup->problems);
    free(backup->lock_path);
    free(backup->path);
}

static uint64_t take_footer(Document *document) {
    if (document->size < FOOTER_BYTES) {
        return 0;
    }
    const Stretch span = {document->size - FOOTER_BYTES, document->size};
    const Text footer = span_text(document_text(document), span);
    if (!text_starts(footer, BASIS_COMMENT)) {
        return 0;
    }
    uint64_t basis;
    quantity_read_hex(text_tail(footer, FOOTER_BYTES - BASIS_DIGITS), BASIS_DIGITS, NOWHERE, NULL,
                      &basis);
    document_replace(document, span, text_of(""));
    return basis;
}

bool backup_read(const Backup *backup, Document *document, uint64_t *basis) {
    *document = (Document){0};
    const bool found = backup->path && storage_read(backup->path, document, NULL);
    *basis = found ? take_footer(document) : 0;
    return found;
}

static void write_copy(void *opaque) {
    Backup *backup = opaque;
    storage_write(backup->path, document_text(&backup->copy), &backup->problems);
    document_free(&backup->copy);
}

void backup_keep(Backup *backup, const Document *document, uint64_t basis, Problems *problems) {
    if (!backup->path || errand_is_busy(&backup->errand)) {
        return;
    }
    problems_absorb(problems, &backup->problems);
    if (backup->version != document->version) {
        backup->version = document->version;
        document_init(&backup->copy, document_text(document));
        document_print(&backup->copy, (Stretch){document->size, document->size},
                       BASIS_COMMENT "%016" PRIx64, basis);
        errand_start(&backup->errand, write_copy, backup);
    }
}

void backup_discard(Backup *backup) {
    errand_wait(&backup->errand);
    if (backup->path) {
        remove(backup->path);
    }
    backup->version = 0;
}
