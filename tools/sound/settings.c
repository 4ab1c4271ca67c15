#include "settings.h"

#include "base/quantity.h"

static const char *const WAVE_NAMES[WAVE_COUNT] = {"sine", "triangle", "saw", "square", "noise"};

#define SETTING(name, fallback, least, most, meaning)                                              \
    { name, QUANTITY_DECIMAL, MILLI(fallback), MILLI(least), MILLI(most), meaning }

static const Quantity LAYER_SETTINGS[LAYER_SETTING_COUNT] = {
    [LAYER_GAIN] = SETTING("gain", 0, -80, 30, "decibels"),
    [LAYER_PAN] = SETTING("pan", 0, -1, 1, "from left to right"),
    [LAYER_WET] = SETTING("wet", 0.3, 0, 4, "how much goes to the room"),
    [LAYER_DELAY] = SETTING("delay", 0, 0, 4, "seconds late"),
    [LAYER_TIMES] = SETTING("times", 1, 0.01, 40, "the note's frequency"),
    [LAYER_BEND] = SETTING("bend", 0, -60, 60, "semitones off at the start"),
    [LAYER_GLIDE] = SETTING("glide", 0.05, 0.001, 4, "seconds in which most of the bend goes"),
    [LAYER_VIBRATO] = SETTING("vibrato", 0, 0, 12, "semitones"),
    [LAYER_WOBBLE] = SETTING("wobble", 5.3, 0.1, 100, "the vibrato's hertz"),
    [LAYER_FM] = SETTING("fm", 0, 0, 20, "the depth of modulation at the start"),
    [LAYER_RATIO] = SETTING("ratio", 1, 0.01, 20, "of the modulator's frequency to the layer's"),
    [LAYER_DRIVE] = SETTING("drive", 0, 0, 50, "distortion"),
    [LAYER_LOW] = SETTING("low", 14000, 20, 14000, "hertz that the low-pass filter settles at"),
    [LAYER_HIGH] = SETTING("high", 20, 20, 12000, "hertz of the high-pass filter"),
    [LAYER_RESONANCE] = SETTING("resonance", 0.7, 0.5, 20, "the low-pass filter's Q"),
    [LAYER_SWEEP] = SETTING("sweep", 0, -8, 8, "octaves that the low-pass starts above that"),
    [LAYER_MELLOW] = SETTING("mellow", 0.2, 0.001, 60, "seconds in which most sweep and fm go"),
    [LAYER_ATTACK] = SETTING("attack", 0.003, 0.001, 8, "seconds to full volume"),
    [LAYER_DECAY] = SETTING("decay", 0, 0, 30, "seconds to die away; 0 holds"),
    [LAYER_GATE] = SETTING("gate", 1, 0, 1, "the share of its written length that it is held"),
    [LAYER_RELEASE] =
        SETTING("release", 0, 0, 8, "seconds to stop after that; 0 lets a decay ring out"),
};

static const Quantity PIECE_SETTINGS[PIECE_SETTING_COUNT] = {
    [PIECE_BAR] = SETTING("bar", 1, 0.01, 10, "seconds"),
    [PIECE_ROOM] = SETTING("room", 0.5, 0.05, 8, "seconds for the reverberation to die away"),
    [PIECE_PEAK] = SETTING("peak", -12, -60, -1, "decibels of the loudest sample"),
};

static void read_settings(const Quantity *forms, int32_t count, float *values, const Line *line,
                          Text rest, Problems *problems) {
    for (int32_t i = 0; i < count; i++) {
        values[i] = (float)forms[i].fallback / MILLI_ONE;
    }

    while (rest.length > 0) {
        const Place place = line_place(line, rest.start);
        Spelling key = spelling_of(text_take_word(&rest, "="));
        if (!text_take(&rest, '=')) {
            problems_error(problems, place, "expected 'key=value', not '%.*s'",
                           TEXT_ARGS(key.word));
            return;
        }

        const Text number = text_take_word(&rest, "");
        int32_t found = 0;
        while (found < count && !spelling_is(&key, forms[found].name)) {
            found++;
        }
        int64_t value;
        if (found == count) {
            problems_unknown(problems, place, "setting", &key);
        } else if (quantity_read(&forms[found], number, place, problems, &value)) {
            values[found] = (float)value / MILLI_ONE;
        }
    }
}

Layer settings_read_layer(const Line *line, Text text, Problems *problems) {
    const Place place = line_place(line, text.start);
    Spelling name = spelling_of(text_take_word(&text, ""));
    const int32_t wave = spelling_find(&name, WAVE_NAMES, WAVE_COUNT);
    if (wave < 0) {
        problems_unknown(problems, place, "wave", &name);
    }

    Layer layer = {.wave = (Wave)max32(wave, 0)};
    read_settings(LAYER_SETTINGS, LAYER_SETTING_COUNT, layer.settings, line, text, problems);
    return layer;
}

void settings_read_piece(Piece *piece, const Line *line, Text text, Problems *problems) {
    read_settings(PIECE_SETTINGS, PIECE_SETTING_COUNT, piece->settings, line, text, problems);
}
