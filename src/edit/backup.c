#include "edit/backup.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/paths.h"
#include "edit/storage.h"

#include <inttypes.h>
#include <stdlib.h>

#define BASIS_COMMENT "\n; Unsaved changes to version "

enum { BASIS_DIGITS = 16, FOOTER_BYTES = sizeof BASIS_COMMENT - 1 + BASIS_DIGITS };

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

void backup_open(Backup *backup, const char *folder, const char *level_path) {
    *backup = (Backup){0};
    if (folder) {
        backup->path = memory_print("%s%016" PRIx64 ".level", folder, identify(level_path));
    }
}

void backup_close(Backup *backup) {
    errand_wait(&backup->errand);
    problems_clear(&backup->problems);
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
    const Phrase digits =
        phrase_print("%.*s", BASIS_DIGITS, footer.start + FOOTER_BYTES - BASIS_DIGITS);
    document_replace(document, span, text_of(""));
    return strtoull(digits.text, NULL, 16);
}

bool backup_read(const Backup *backup, Document *document, uint64_t *basis) {
    Problems ignored = {0};
    *document = (Document){0};
    const bool found = backup->path && storage_read(backup->path, document, &ignored);
    problems_clear(&ignored);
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
