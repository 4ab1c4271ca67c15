#include "edit/storage.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/paths.h"
#include "base/text_file.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { LARGEST_BYTES = 256 << 20 };

// Empty if the file cannot be read, whatever it holds.
static Document read_bytes(const char *path) {
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    Source *source = path_is_file(path) ? source_open(path, SOURCE_IN_PLACE) : NULL;
    if (source) {
        source_copy_bytes(source, 0, LARGEST_BYTES + 1, out);
    }
    source_close(source);

    char *bytes = memory_file_close(&memory);
    Document document;
    document_init(&document, (Text){bytes, (int32_t)memory.size});
    free(bytes);
    return document;
}

bool storage_read(const char *path, Document *document, Problems *problems) {
    *document = read_bytes(path);
    Source *source = text_file_open(problems, path, SOURCE_IN_PLACE, NOWHERE);
    const bool fits = document->size > 0 && document->size <= LARGEST_BYTES;
    if (source && !fits) {
        problems_error(problems, NOWHERE,
                       "cannot edit '%s': the editor takes ordinary files of up to %d MB", path,
                       LARGEST_BYTES >> 20);
    }
    const bool sound = source && fits;
    source_close(source);
    return sound;
}

bool storage_write(const char *path, Text text, Problems *problems) {
    path_make_folders(path);
    Output output;
    if (!output_open(&output, path, problems)) {
        return false;
    }
    fwrite(text.start, 1, (size_t)text.length, output.file);
    return output_finish(&output, problems);
}

static uint64_t hash_contents(const Document *contents) {
    uint64_t hash = 1;
    for (int32_t i = 0; i < contents->size; i++) {
        hash = hash_add(hash, (uint8_t)contents->bytes[i]);
    }
    return hash;
}

void storage_open(Storage *storage, const char *path) {
    *storage = (Storage){text_copy(text_of(path)), .known = read_bytes(path)};
    storage->basis = hash_contents(&storage->known);
}

void storage_close(Storage *storage) {
    free(storage->path);
    document_free(&storage->known);
}

static void learn(Storage *storage, const Document *contents) {
    document_free(&storage->known);
    document_init(&storage->known, document_text(contents));
    storage->basis = hash_contents(contents);
}

// A file that was gone for a moment, as some editors save, is compared with what it held before.
Outside storage_follow(Storage *storage, Document *document) {
    Document now = read_bytes(storage->path);
    Outside outside = OUTSIDE_CONFLICT;
    if (document_is_same(&now, &storage->known)) {
        outside = OUTSIDE_SAME;
    } else if (now.size == 0 || now.size > LARGEST_BYTES) {
        outside = OUTSIDE_GONE;
    } else if (document_is_same(&storage->known, document) || document_is_same(&now, document)) {
        outside = OUTSIDE_TAKEN;
        document_become(document, &now);
        learn(storage, &now);
    }
    storage->gone = outside == OUTSIDE_GONE;
    document_free(&now);
    return outside;
}

void storage_take(Storage *storage, Document *document) {
    Document now = read_bytes(storage->path);
    if (now.size > 0) {
        document_become(document, &now);
        learn(storage, &now);
    }
    document_free(&now);
}

Saved storage_save(Storage *storage, const Document *document, bool overwrite, Problems *problems) {
    Document now = read_bytes(storage->path);
    const bool clashes =
        now.size > 0 && hash_contents(&now) != storage->basis && !document_is_same(&now, document);
    document_free(&now);
    if (clashes && !overwrite) {
        return SAVE_CONFLICT;
    }

    struct stat status;
    if (stat(storage->path, &status) == 0 && !(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))) {
        problems_error(problems, NOWHERE, "cannot write '%s': it is read-only", storage->path);
        return SAVE_FAILED;
    }
    if (!storage_write(storage->path, document_text(document), problems)) {
        return SAVE_FAILED;
    }
    learn(storage, document);
    storage->gone = false;
    return SAVE_DONE;
}
