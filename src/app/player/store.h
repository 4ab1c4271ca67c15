// One of the player's INI files, such as their settings or progress, which must never be lost.
//
// Saving takes a lock, reads the file again and lays only this game's changes over it, so two games
// at once keep each other's. A damaged file is set aside, and its sound lines are kept. A file from
// a newer version is left alone. A change that cannot be written is tried again with the next.
#pragma once

#include "base/ini_file.h"

typedef struct {
    const char *name; // of the file
    int32_t format;
    bool only_rises; // of two values for a key, the one that starts with the greater number stays
    // Reports a value that is wrong. A key that it does not know is sound, and is kept.
    bool (*is_sound)(Text section, const IniEntry *entry, Problems *problems);
} StoreForm;

typedef struct {
    char *section, *key, *value;
    bool unsaved;
} StoreEntry;

typedef struct {
    const StoreForm *form;
    char *path; // NULL once it is known that the file must not be written
    StoreEntry *entries;
    int32_t count;
} Store;

// `folder` ends with a slash. With NULL, nothing is read or ever written.
Store store_open(const StoreForm *form, const char *folder, Problems *problems);
void store_close(Store *store);

// NULL if it is not set.
const char *store_get(const Store *store, const char *section, const char *key);

// The number that the value starts with.
int64_t store_number(const Store *store, const char *section, const char *key, int64_t fallback);

void store_set(Store *store, const char *section, const char *key, const char *value);

// Does nothing if nothing has changed.
void store_save(Store *store, Problems *problems);
