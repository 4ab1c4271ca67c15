// The player's settings and progress: read, used, changed, saved and read again. Whatever the file
// held, what the game writes must read back whole.
#include "harness.h"

#include "app/player/bindings.h"
#include "app/player/records.h"
#include "app/player/settings.h"

#include <string.h>

static void use_settings(Store *settings) {
    Bindings bindings = {0};
    bindings_load(&bindings, settings);
    for (int32_t i = 0; i < bindings.count; i++) {
        for (Device device = 0; device < DEVICE_COUNT; device++) {
            const Action *action = &bindings.actions[i];
            bindings_input_name(device, action->bound[device]);
            bindings_find(&bindings, action->mode, device, action->bound[device]);
        }
    }
    bindings_change(&bindings, &bindings.actions[0], DEVICE_KEYS, SDL_SCANCODE_SEMICOLON, settings);

    for (SettingName name = 0; name < SETTING_COUNT; name++) {
        const int32_t value = settings_get(settings, name);
        const Quantity *range = &SETTINGS[name].quantity;
        harness_require(value >= range->least && value <= range->most, "a setting is in its range",
                        &(Problems){0});
        settings_set(settings, name, value + SETTING_STEP_PERCENT);
    }
}

static void use_progress(Store *progress) {
    const char *level = progress->count > 0 ? progress->entries[0].section : "flight/endless.level";
    const Record record = records_get(progress, level);
    records_add(progress, level, (Feat){record_medals(&record) | 1, 100, 7}, false);
}

static void try_form(const StoreForm *form, void (*use)(Store *), const uint8_t *data,
                     size_t size) {
    harness_write_file(form->name, data, size);
    Problems problems = {0};
    Store store = store_open(form, "./", &problems);
    use(&store);
    store_save(&store, &problems);
    harness_report(&problems);

    if (store.path) {
        Store again = store_open(form, "./", &problems);
        harness_require(problems.count == 0, "a saved file is sound", &problems);
        for (const StoreEntry *entry = store.entries; entry < store.entries + store.count;
             entry++) {
            const char *value = store_get(&again, entry->section, entry->key);
            harness_require(value && strcmp(value, entry->value) == 0, "saving loses nothing",
                            &problems);
        }
        store_close(&again);
    }
    store_close(&store);
    remove(phrase_print("%s.damaged-1", form->name).text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_form(&SETTINGS_FORM, use_settings, data, size);
    try_form(&PROGRESS_FORM, use_progress, data, size);
    return 0;
}
