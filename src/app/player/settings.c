#include "app/player/settings.h"

#include "app/player/bindings.h"

#define SECTION "settings"
#define SWITCH(name, fallback, meaning)                                                            \
    { name, QUANTITY_WHOLE, fallback, 0, 1, meaning }
#define PERCENT(name, fallback, least, most, meaning)                                              \
    { name, QUANTITY_WHOLE, fallback, least, most, meaning }

const Setting SETTINGS[SETTING_COUNT] = {
    [SETTING_SPEED] =
        {"Game speed",
         PERCENT("speed", 100, 50, 100,
                 "The same game, with more time to react. Slower runs are marked as assisted.")},
    [SETTING_INVINCIBLE] = {"Invincible",
                            SWITCH("invincible", 0,
                                   "Nothing can end your game. Runs are marked as assisted.")},
    [SETTING_GHOST] = {"Ghost", SWITCH("ghost", 1, "A pale bat flies your best run beside you.")},
    [SETTING_BRIGHTNESS] = {"Brightness", PERCENT("brightness", 100, 70, 160,
                                                  "Raise it if dark caves are hard to see.")},
    [SETTING_SHAKE] = {"Screen shake", SWITCH("shake", 1, "The picture jolts on a hit.")},
    [SETTING_FLASH] = {"Screen flash",
                       SWITCH("flash", 1, "The screen's edges flash red on a hit.")},
    [SETTING_FULL_SCREEN] = {"Full screen", SWITCH("full_screen", 0, "F11 does this at any time.")},
    [SETTING_AUTO_PAUSE] = {"Pause on lost focus",
                            SWITCH("auto_pause", 1, "Pauses when you turn to another window.")},
    [SETTING_MUSIC] = {"Music", PERCENT("music", 80, 0, 100, "How loud the music is.")},
    [SETTING_EFFECTS] = {"Effects",
                         PERCENT("effects", 100, 0, 100, "How loud everything else is.")},
};

static bool is_sound(Text section, const IniEntry *entry, Problems *problems) {
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (text_is(section, SECTION) && text_is(entry->key, setting->quantity.name)) {
            return quantity_read(&setting->quantity, entry->value, ini_value_place(entry), problems,
                                 &(int64_t){0});
        }
    }
    return bindings_entry_is_sound(section, entry, problems);
}

const StoreForm SETTINGS_FORM = {"settings.ini", 1, .is_sound = is_sound};

int32_t settings_get(const Store *settings, SettingName name) {
    const Quantity *quantity = &SETTINGS[name].quantity;
    return (int32_t)store_number(settings, SECTION, quantity->name, quantity->fallback);
}

void settings_set(Store *settings, SettingName name, int32_t value) {
    const Quantity *quantity = &SETTINGS[name].quantity;
    value = clamp32(value, (int32_t)quantity->least, (int32_t)quantity->most);
    store_set(settings, SECTION, quantity->name, quantity_print(quantity, value).text);
}

bool settings_assist(const Store *settings) {
    return settings_get(settings, SETTING_SPEED) < 100 ||
           settings_get(settings, SETTING_INVINCIBLE);
}
