// The player's choices of comfort and sound. One table serves to read, check and show them.
#pragma once

#include "app/player/store.h"
#include "base/quantity.h"

typedef enum {
    SETTING_SPEED,
    SETTING_INVINCIBLE,
    SETTING_GHOST,
    SETTING_BRIGHTNESS,
    SETTING_SHAKE,
    SETTING_FLASH,
    SETTING_FULL_SCREEN,
    SETTING_AUTO_PAUSE,
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_COUNT,
} SettingName;

// A switch, from 0 to 1, or else a percentage that moves in tens.
typedef struct {
    const char *title;
    Quantity quantity;
} Setting;

enum { SETTING_STEP_PERCENT = 10 };

extern const Setting SETTINGS[SETTING_COUNT];

// Of the file that holds these, and the bindings.
extern const StoreForm SETTINGS_FORM;

int32_t settings_get(const Store *settings, SettingName name);

// Keeps the value within its range.
void settings_set(Store *settings, SettingName name, int32_t value);

// Whether they make the game easier.
bool settings_assist(const Store *settings);

static inline bool setting_is_switch(SettingName name) {
    return SETTINGS[name].quantity.most == 1;
}
