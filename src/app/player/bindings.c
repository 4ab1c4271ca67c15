#include "app/player/bindings.h"

#include "game/modes.h"
#include "view/view.h"

static const char *const SECTIONS[DEVICE_COUNT] = {"keys", "controller"};

static const Action RETRY = {"retry", "Retry", .usual = {KEY(R), PAD(Y)}};

// For any mode that has a button of this name.
static const Action BUTTONS[] = {
    {"climb", "Climb", {KEY(SPACE), PAD(A)}, {KEY(UP), KEY(W)}, SDL_BUTTON_LEFT, .is_held = true},
    {"sonar", "Sonar", {KEY(X), PAD(X)}, {KEY(RIGHT), KEY(D)}, .mouse_button = SDL_BUTTON_RIGHT},
    {"left", "Slide left", {KEY(LEFT), PAD(DPAD_LEFT)}, {KEY(A)}, .is_held = true},
    {"right", "Slide right", {KEY(RIGHT), PAD(DPAD_RIGHT)}, {KEY(D)}, .is_held = true},
};

// For any mode that is played with a pointer.
static const Action POINTER[] = {
    {"click", "Select soldiers", {KEY(UNKNOWN), PAD(A)}, .mouse_button = SDL_BUTTON_LEFT},
    {"right_click", "Send them", {KEY(UNKNOWN), PAD(B)}, .mouse_button = SDL_BUTTON_RIGHT},
    {"wheel_up", "Zoom in at the pointer", {KEY(UNKNOWN), PAD_RIGHT_TRIGGER}, .wheel = 1},
    {"wheel_down", "Zoom out from the pointer", {KEY(UNKNOWN), PAD_LEFT_TRIGGER}, .wheel = -1},
};

// For those of its shortcuts that have these names.
static const struct {
    const char *name;
    int32_t button;
} SHORTCUT_BUTTONS[] = {
    {"all", PAD(X)},
    {"build", PAD(LEFTSHOULDER)},
    {"ping", PAD(RIGHTSHOULDER)},
    {"freeze", PAD(BACK)},
    {"map", PAD(DPAD_UP)},
    {"hold", PAD(DPAD_DOWN)},
    {"slower", PAD(DPAD_LEFT)},
    {"faster", PAD(DPAD_RIGHT)},
    {"centre", PAD(LEFTSTICK)},
    {"heat", PAD(RIGHTSTICK)},
};

static const char *const PAD_NAMES[PAD_BUTTON_COUNT] = {
    "A",           "B",        "X",        "Y",        "Back",     "Guide", "Start", "Left stick",
    "Right stick", "LB",       "RB",       "Up",       "Down",     "Left",  "Right", "Share",
    "Paddle 1",    "Paddle 2", "Paddle 3", "Paddle 4", "Touchpad", "LT",    "RT",
};

static bool is_reserved(Device device, int32_t input) {
    return device == DEVICE_PAD
               ? input == PAD(START) || input == PAD(GUIDE)
               : input == KEY(ESCAPE) || input == KEY(RETURN) || input == KEY(F3) ||
                     input == KEY(F11) || !SDL_GetScancodeName((SDL_Scancode)input)[0];
}

// The file names a key by its place on an American keyboard, as SDL does.
static const char *written_name(Device device, int32_t input) {
    return device == DEVICE_KEYS ? SDL_GetScancodeName((SDL_Scancode)input)
           : input == PAD_NONE   ? "none"
                                 : PAD_NAMES[input];
}

static bool read_input(Device device, Text name, int32_t *input) {
    const int32_t end = device == DEVICE_KEYS ? SDL_NUM_SCANCODES : PAD_BUTTON_COUNT;
    for (int32_t tried = device == DEVICE_KEYS ? 0 : PAD_NONE; tried < end; tried++) {
        if (text_is(name, written_name(device, tried)) && !is_reserved(device, tried)) {
            *input = tried;
            return true;
        }
    }
    return false;
}

bool bindings_entry_is_sound(Text section, const IniEntry *entry, Problems *problems) {
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        if (text_is(section, SECTIONS[device]) &&
            !read_input(device, entry->value, &(int32_t){0})) {
            problems_error(problems, ini_value_place(entry), "'%.*s' cannot be bound",
                           TEXT_ARGS(entry->value));
            return false;
        }
    }
    return true;
}

static Phrase written_key(const Action *action) {
    return action->mode ? phrase_print("%s.%s", action->mode->vocabulary.name, action->name)
                        : phrase_print("%s", action->name);
}

static void add(Bindings *bindings, Action action, const Mode *mode, const Store *settings) {
    action.mode = mode;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const char *chosen = store_get(settings, SECTIONS[device], written_key(&action).text);
        action.bound[device] = action.usual[device];
        if (chosen) {
            read_input(device, text_of(chosen), &action.bound[device]);
        }
    }
    bindings->actions[bindings->count++] = action;
}

static int32_t usual_button(const Shortcut *shortcut) {
    for (int32_t i = 0; i < COUNT_OF(SHORTCUT_BUTTONS); i++) {
        if (strcmp(SHORTCUT_BUTTONS[i].name, shortcut->name) == 0) {
            return SHORTCUT_BUTTONS[i].button;
        }
    }
    return PAD_NONE;
}

static void add_mode(Bindings *bindings, const Vocabulary *vocabulary, const Store *settings) {
    const Mode *mode = mode_of_vocabulary(vocabulary);
    for (int32_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        for (int32_t button = 0; button < BUTTON_LIMIT && mode->buttons[button]; button++) {
            if (strcmp(mode->buttons[button], BUTTONS[i].name) == 0) {
                add(bindings, BUTTONS[i], mode, settings);
            }
        }
    }

    const Pointing *pointing = view_of_mode(vocabulary)->pointing;
    for (int32_t i = 0; pointing && i < COUNT_OF(POINTER); i++) {
        add(bindings, POINTER[i], mode, settings);
    }
    for (int32_t i = 0; pointing && i < pointing->shortcut_count; i++) {
        const Shortcut *shortcut = &pointing->shortcuts[i];
        const int32_t button = usual_button(shortcut);
        add(bindings,
            (Action){shortcut->name, shortcut->meaning, .usual = {(int32_t)shortcut->key, button}},
            mode, settings);
    }
}

void bindings_load(Bindings *bindings, const Store *settings) {
    *bindings = (Bindings){0};
    add(bindings, RETRY, NULL, settings);
    for (const Vocabulary *const *vocabulary = MODE_VOCABULARIES; *vocabulary; vocabulary++) {
        add_mode(bindings, *vocabulary, settings);
    }
}

static void bind(Action *action, Device device, int32_t input, Store *settings) {
    action->bound[device] = input;
    store_set(settings, SECTIONS[device], written_key(action).text, written_name(device, input));
}

// An action of all modes that is given another's old key may take that from a third.
static void swap_in(Bindings *bindings, Action *action, Device device, int32_t input,
                    Store *settings) {
    const int32_t old = action->bound[device];
    bind(action, device, input, settings);
    for (Action *other = bindings->actions; other < bindings->actions + bindings->count; other++) {
        if (other != action && other->bound[device] == input && input != old && input != PAD_NONE &&
            action_is_in(other, action->mode)) {
            swap_in(bindings, other, device, old, settings);
        }
    }
}

bool bindings_change(Bindings *bindings, Action *action, Device device, int32_t input,
                     Store *settings) {
    if (is_reserved(device, input) ||
        (device == DEVICE_KEYS && action->usual[device] == KEY(UNKNOWN))) {
        return false;
    }
    swap_in(bindings, action, device, input, settings);
    return true;
}

void bindings_reset(Bindings *bindings, const Mode *mode, Store *settings) {
    for (Action *action = bindings->actions; action < bindings->actions + bindings->count;
         action++) {
        for (Device device = 0; action_is_in(action, mode) && device < DEVICE_COUNT; device++) {
            bindings_change(bindings, action, device, action->usual[device], settings);
        }
    }
}

const Action *bindings_find(const Bindings *bindings, const Mode *mode, Device device,
                            int32_t input) {
    for (int32_t i = 0; i < bindings->count; i++) {
        if (action_is_in(&bindings->actions[i], mode) &&
            bindings->actions[i].bound[device] == input) {
            return &bindings->actions[i];
        }
    }
    return NULL;
}

const Action *bindings_named(const Bindings *bindings, const Mode *mode, Text name) {
    for (int32_t i = 0; i < bindings->count; i++) {
        if (action_is_in(&bindings->actions[i], mode) && text_is(name, bindings->actions[i].name)) {
            return &bindings->actions[i];
        }
    }
    return NULL;
}

Phrase bindings_input_name(Device device, int32_t input) {
    if (device == DEVICE_PAD) {
        return phrase_print("%s", written_name(device, input));
    }
    const char *name = input == KEY(ESCAPE)   ? "Esc"
                       : input == KEY(RETURN) ? "Enter"
                                              : view_key_name((SDL_Scancode)input);
    return phrase_print("%s", name);
}

Phrase bindings_action_name(const Action *action, Device device) {
    if (device == DEVICE_KEYS && action->usual[device] == KEY(UNKNOWN)) {
        return phrase_print("%s", action->wheel != 0                        ? "wheel"
                                  : action->mouse_button == SDL_BUTTON_LEFT ? "left click"
                                                                            : "right click");
    }
    return bindings_input_name(device, action->bound[device]);
}

// The text may be a level's, so braces that name no action stay as they are.
static Phrase spell(const void *opaque, const char *text) {
    const Bindings *bindings = opaque;
    Phrase spelt = {""};
    for (const char *open; (open = strchr(text, '{'));) {
        const Text name = {open + 1, (int32_t)strcspn(open + 1, "}")};
        const Action *action =
            name.start[name.length] ? bindings_named(bindings, NULL, name) : NULL;
        spelt = phrase_print("%s%.*s%s", spelt.text, (int)(open - text), text,
                             action ? bindings_action_name(action, bindings->in_hand).text : "{");
        text = action ? name.start + name.length + 1 : name.start;
    }
    return phrase_print("%s%s", spelt.text, text);
}

void bindings_lend(const Bindings *bindings, Canvas *canvas) {
    canvas->spell = spell;
    canvas->bindings = bindings;
}
