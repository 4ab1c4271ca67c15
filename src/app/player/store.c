#include "app/player/store.h"

#include "base/memory.h"
#include "base/output.h"
#include "base/paths.h"
#include "base/quantity.h"
#include "base/text_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <unistd.h>

#define OWN_SECTION "file"

// inih sees only the start of a line, so a far longer key might not be read back.
enum { KEY_LIMIT_BYTES = 128 };

static const Quantity FORMAT = {"format", QUANTITY_WHOLE, 0, 1, INT32_MAX, NULL};

typedef struct {
    Store *store;
    char *section;  // NULL under a heading that cannot be read
    int64_t format; // 0 until it is met
    Problems faults;
} Reading;

static StoreEntry *find(const Store *store, const char *section, Text key) {
    for (int32_t i = 0; i < store->count; i++) {
        StoreEntry *entry = &store->entries[i];
        if (strcasecmp(entry->section, section) == 0 && text_is(key, entry->key)) {
            return entry;
        }
    }
    return NULL;
}

static void put(Store *store, const char *section, Text key, Text value, bool unsaved) {
    StoreEntry *entry = find(store, section, key);
    if (!entry) {
        *APPEND(store->entries, store->count) =
            (StoreEntry){text_copy(text_of(section)), text_copy(key), text_copy(value), unsaved};
        return;
    }

    char *offered = text_copy(value);
    const bool wins = store->form->only_rises
                          ? strtoll(offered, NULL, 10) > strtoll(entry->value, NULL, 10)
                          : unsaved || !entry->unsaved;
    free(wins ? entry->value : offered);
    if (wins) {
        entry->value = offered;
        entry->unsaved = unsaved;
    }
}

// A crash of the whole machine can leave a stretch of zero bytes.
static bool claim_garbage(void *context, const Line *line) {
    Reading *reading = context;
    const bool garbage = text_find(line->text, '\0') >= 0;
    if (garbage) {
        problems_error(&reading->faults, line_place(line, line->text.start), "this is not text");
    }
    return garbage;
}

static void read_heading(void *context, const Line *line, Text name, Bookmark body) {
    (void)body;
    Reading *reading = context;
    free(reading->section);
    reading->section = claim_garbage(context, line) ? NULL : text_copy(name);
}

static void read_entry(void *context, const IniEntry *entry) {
    Reading *reading = context;
    if (!reading->section) {
        return;
    }
    const StoreForm *form = reading->store->form;
    const Text section = text_of(reading->section);
    if (text_is(section, OWN_SECTION) && text_is(entry->key, FORMAT.name)) {
        quantity_read(&FORMAT, entry->value, ini_value_place(entry), &reading->faults,
                      &reading->format);
    } else if (entry->key.length > KEY_LIMIT_BYTES) {
        problems_error(&reading->faults, ini_key_place(entry), "a key has at most %d bytes",
                       KEY_LIMIT_BYTES);
    } else if (reading->format <= form->format &&
               form->is_sound(section, entry, &reading->faults)) {
        put(reading->store, reading->section, entry->key, entry->value, false);
    }
}

static void leave_alone(Store *store, const char *why, Problems *problems) {
    problems_warn(problems, NOWHERE,
                  "%s %s, so it is left as it is and nothing will be saved in it",
                  store->form->name, why);
    free(store->path);
    store->path = NULL;
}

static void set_aside(Store *store, const Problem *fault, Problems *problems) {
    char *aside = NULL;
    for (int32_t number = 1; !aside || access(aside, F_OK) == 0; number++) {
        free(aside);
        aside = memory_print("%s.damaged-%d", store->path, number);
    }

    if (rename(store->path, aside) == 0) {
        problems_warn(problems, NOWHERE, "%s was damaged (line %d: %s), and is kept as %s",
                      store->form->name, fault->line, fault->message, path_name(aside));
        for (int32_t i = 0; i < store->count; i++) {
            store->entries[i].unsaved = true;
        }
    } else {
        leave_alone(store, "is damaged and cannot be moved", problems);
    }
    free(aside);
}

static void read_file(Store *store, Problems *problems) {
    if (access(store->path, R_OK) != 0) {
        if (errno != ENOENT) {
            leave_alone(store, "cannot be read", problems);
        }
        return;
    }

    Reading reading = {store, .section = text_copy(text_of(""))};
    Source *source = text_file_open(&reading.faults, store->path, SOURCE_IN_PLACE, NOWHERE);
    if (source) {
        ini_file_read(source, &(IniHandlers){&reading, read_heading, claim_garbage, read_entry},
                      &reading.faults);
    }
    if (source && reading.format == 0) {
        problems_error(&reading.faults, (Place){source, 1, 1}, "it names no format");
    }

    if (reading.format > store->form->format) {
        leave_alone(store, "is from a newer version of the game", problems);
    } else if (problems_errors(&reading.faults) > 0) {
        set_aside(store, reading.faults.list, problems);
    }
    source_close(source);
    problems_clear(&reading.faults);
    free(reading.section);
}

static int compare_entries(const void *first, const void *second) {
    const StoreEntry *a = first;
    const StoreEntry *b = second;
    const int order = strcasecmp(a->section, b->section);
    return order != 0 ? order : strcasecmp(a->key, b->key);
}

// Whether, written bare, some of it would be read as a comment or as padding.
static bool needs_quotes(const char *value) {
    return text_uncomment(text_trim(text_of(value))).length != text_of(value).length;
}

static void write_file(Store *store, Problems *problems) {
    Output output;
    if (!output_open(&output, store->path, problems)) {
        return;
    }
    fprintf(output.file, "; Flittermouse rewrites this file, and keeps no comments.\n");
    fprintf(output.file, "[" OWN_SECTION "]\nformat = %d\n", store->form->format);

    qsort(store->entries, (size_t)store->count, sizeof *store->entries, compare_entries);
    for (int32_t i = 0; i < store->count; i++) {
        const StoreEntry *entry = &store->entries[i];
        if (i == 0 || strcasecmp(entry->section, entry[-1].section) != 0) {
            fprintf(output.file, "\n[%s]\n", entry->section);
        }
        fprintf(output.file, needs_quotes(entry->value) ? "%s = \"%s\"\n" : "%s = %s\n", entry->key,
                entry->value);
    }

    const bool written = output_finish(&output, problems);
    for (int32_t i = 0; written && i < store->count; i++) {
        store->entries[i].unsaved = false;
    }
}

static bool has_changes(const Store *store) {
    bool changed = false;
    for (int32_t i = 0; i < store->count; i++) {
        changed |= store->entries[i].unsaved;
    }
    return changed && store->path;
}

// The lock is on the folder, since each save replaces the file.
static void meet_file(Store *store, Problems *problems) {
    char *folder = path_folder(store->path);
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    read_file(store, problems);
    if (has_changes(store)) {
        write_file(store, problems);
    }
    close(lock);
    free(folder);
}

Store store_open(const StoreForm *form, const char *folder, Problems *problems) {
    Store store = {.form = form};
    if (folder) {
        store.path = memory_print("%s%s", folder, form->name);
        meet_file(&store, problems);
    }
    return store;
}

void store_close(Store *store) {
    for (int32_t i = 0; i < store->count; i++) {
        free(store->entries[i].section);
        free(store->entries[i].key);
        free(store->entries[i].value);
    }
    free(store->entries);
    free(store->path);
    *store = (Store){0};
}

const char *store_get(const Store *store, const char *section, const char *key) {
    const StoreEntry *entry = find(store, section, text_of(key));
    return entry ? entry->value : NULL;
}

int64_t store_number(const Store *store, const char *section, const char *key, int64_t fallback) {
    const char *value = store_get(store, section, key);
    return value ? strtoll(value, NULL, 10) : fallback;
}

void store_set(Store *store, const char *section, const char *key, const char *value) {
    put(store, section, text_of(key), text_of(value), true);
}

void store_save(Store *store, Problems *problems) {
    if (has_changes(store)) {
        meet_file(store, problems);
    }
}
