#include "game/replay.h"

#include "base/memory.h"
#include "base/text_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

static const Quantity TICK = {"the tick", QUANTITY_WHOLE, 0, 0, REPLAY_TICK_LIMIT, NULL};
static const Quantity VERSION = {"the version", QUANTITY_WHOLE, 1, 1, INT32_MAX, NULL};

typedef enum { FACT_FORMAT, FACT_LEVEL, FACT_FINGERPRINT, FACT_RULES, FACT_COUNT } Fact;

static const char *const FACTS[FACT_COUNT] = {REPLAY_HEADING, "level", "fingerprint", "rules"};

const char *replay_cue_name(CueType type) {
    static const char *const NAMES[CUE_ORDER] = {"hold", "release", "tap", "check", "end"};
    return NAMES[type];
}

const char *replay_button_name(const Mode *mode, int32_t button) {
    return button == BUTTON_LIMIT ? "retry" : mode->buttons[button];
}

static uint32_t read_button(const Mode *mode, const Line *line, Text name, Problems *problems) {
    Spelling spelling = spelling_of(name);
    for (int32_t button = 0; button <= BUTTON_LIMIT; button++) {
        const char *candidate = replay_button_name(mode, button);
        if (candidate && spelling_is(&spelling, candidate)) {
            return UINT32_C(1) << button;
        }
    }
    problems_unknown(problems, line_place(line, name.start), "button", &spelling);
    return 0;
}

static void read_arguments(Cue *cue, const OrderForm *form, const Line *line, Text rest,
                           Problems *problems) {
    int32_t count = 0;
    for (; count < ARGUMENT_LIMIT && form->arguments[count].name; count++) {
        const Place place = line_place(line, rest.start);
        int64_t number = 0;
        quantity_read(&form->arguments[count], text_take_word(&rest, ""), place, problems, &number);
        cue->arguments[count] = (int32_t)number;
    }
    if (rest.length > 0) {
        problems_error(problems, line_place(line, rest.start), "'%s' takes %d number%s", form->name,
                       count, count == 1 ? "" : "s");
    }
}

// Sets the cue's type and, for an order, its value.
static bool read_verb(Cue *cue, const Mode *mode, const Line *line, Text verb, Problems *problems) {
    Spelling spelling = spelling_of(verb);
    for (; cue->type < CUE_ORDER; cue->type++) {
        if (spelling_is(&spelling, replay_cue_name(cue->type))) {
            return true;
        }
    }
    for (cue->value = 1; cue->value < ORDER_LIMIT && mode->orders[cue->value].name; cue->value++) {
        if (spelling_is(&spelling, mode->orders[cue->value].name)) {
            return true;
        }
    }
    problems_unknown(problems, line_place(line, verb.start), "action", &spelling);
    return false;
}

// The order that is already given for the tick of this cue, or NULL.
static const Cue *find_order(const Replay *replay, const Cue *cue) {
    for (int32_t i = replay->cue_count - 1; i >= 0 && replay->cues[i].tick == cue->tick; i--) {
        if (replay->cues[i].type == CUE_ORDER) {
            return &replay->cues[i];
        }
    }
    return NULL;
}

static void read_cue_value(Cue *cue, const Mode *mode, const Line *line, Text rest,
                           Problems *problems) {
    const Place place = line_place(line, rest.start);
    if (cue->type == CUE_ORDER) {
        read_arguments(cue, &mode->orders[cue->value], line, rest, problems);
    } else if (cue->type == CUE_CHECK) {
        uint64_t hash;
        quantity_read_hex(rest, 8, place, problems, &hash);
        cue->value = (uint32_t)hash;
    } else if (cue->type == CUE_END && rest.length > 0) {
        problems_error(problems, place, "nothing follows 'end'");
    } else {
        cue->value = rest.length == 0; // the first button needs no naming
        while (rest.length > 0) {
            cue->value |= read_button(mode, line, text_take_word(&rest, ""), problems);
        }
        if ((cue->value & COMMAND_RETRY) && cue->type != CUE_TAP) {
            problems_error(problems, place, "retry can only be tapped");
        }
    }
}

void replay_read_cue(Replay *replay, const Mode *mode, const Line *line, Problems *problems) {
    Text rest = text_uncomment(text_trim(line->text));
    const Place place = line_place(line, rest.start);
    Cue cue = {.line = line->mark.line};
    if (!problems_check_length(problems, line) ||
        !quantity_read(&TICK, text_take_word(&rest, "=:"), place, problems, &cue.tick)) {
        return;
    }
    if (!text_take(&rest, '=')) {
        text_take(&rest, ':');
    }

    if (!read_verb(&cue, mode, line, text_take_word(&rest, ""), problems)) {
        return;
    }
    read_cue_value(&cue, mode, line, rest, problems);

    const Cue *last = replay->cue_count > 0 ? &replay->cues[replay->cue_count - 1] : NULL;
    if (last && last->type == CUE_END) {
        problems_error(problems, place, "the input has already ended, on line %d", last->line);
    } else if (last && cue.type == CUE_ORDER && find_order(replay, &cue)) {
        problems_error(problems, place, "a tick takes one order, and line %d gives this tick's",
                       find_order(replay, &cue)->line);
    } else if (last && cue.tick < last->tick) {
        problems_error(problems, place,
                       "ticks go in order, but tick %" PRId64 " on line %d comes before this",
                       last->tick, last->line);
    } else {
        *APPEND(replay->cues, replay->cue_count) = cue;
        if (cue.type == CUE_TAP && (cue.value & COMMAND_RETRY)) {
            replay->last_retry = cue.tick + 1;
        }
    }
}

// Gives the next line that says anything, split after its first word.
static bool next_statement(LineReader *reader, Line *line, Text *key, Text *value) {
    while (line_reader_next(reader, line)) {
        *value = text_uncomment(text_trim(line->text));
        if (value->length > 0 && value->start[0] != '#') {
            *key = text_take_word(value, "=");
            text_take(value, '=');
            *value = text_unquote(*value);
            return true;
        }
    }
    return false;
}

static bool is_cue(Text key) {
    return key.length > 0 && (isdigit((unsigned char)key.start[0]) || key.start[0] == '-');
}

bool replay_open(Replay *replay, const char *path, Place named_at, char **level_path,
                 Problems *problems) {
    *replay = (Replay){.owns_source = true};
    *level_path = NULL;
    replay->source = text_file_open(problems, path, SOURCE_IN_PLACE, named_at);
    if (!replay->source) {
        return false;
    }

    LineReader reader = {0};
    line_reader_seek(&reader, replay->source, replay->source->start);
    Line line;
    for (Text key, value; next_statement(&reader, &line, &key, &value) && !is_cue(key);) {
        if (text_is(key, FACTS[FACT_LEVEL]) && !*level_path) {
            *level_path = text_copy(value);
            replay->level_place = line_place(&line, value.start);
        }
    }
    return true;
}

// False if the rest of the file cannot be understood.
static bool read_fact(Replay *replay, Fact fact, Text value, Place place, Problems *problems) {
    int64_t format = REPLAY_FORMAT;
    if (fact == FACT_FORMAT && quantity_read(&VERSION, value, place, problems, &format) &&
        format > REPLAY_FORMAT) {
        problems_error(problems, place,
                       "this replay is in format %" PRId64 ", which is newer than this version of "
                       "the game; it reads format %d",
                       format, REPLAY_FORMAT);
        return false;
    }
    if (fact == FACT_FINGERPRINT &&
        quantity_read_hex(value, 16, place, problems, &replay->fingerprint)) {
        replay->fingerprint_place = place;
    }
    if (fact == FACT_RULES && quantity_read(&VERSION, value, place, problems, &replay->rules)) {
        replay->rules_place = place;
    }
    return true;
}

bool replay_read(Replay *replay, const Level *level, Setup *setup, Problems *problems) {
    const int64_t errors = problems_errors(problems);
    Place given[FACT_COUNT + SETUP_KEY_COUNT] = {{0}};
    LineReader reader = {0};
    line_reader_seek(&reader, replay->source, replay->source->start);

    Line line;
    for (Text key, value;
         !problems_full(problems) && next_statement(&reader, &line, &key, &value);) {
        if (is_cue(key)) {
            replay_read_cue(replay, mode_of(level), &line, problems);
            continue;
        }
        if (!problems_check_length(problems, &line)) {
            continue;
        }

        Spelling spelling = spelling_of(key);
        const int32_t fact = spelling_find(&spelling, FACTS, FACT_COUNT);
        const SetupKey setting = setup_find_key(&spelling);
        const Place place = line_place(&line, key.start);
        const Place value_place = line_place(&line, value.start);
        if (fact >= 0) {
            if (problems_claim(problems, &given[fact], place, "key", key) &&
                !read_fact(replay, (Fact)fact, value, value_place, problems)) {
                return false;
            }
        } else if (setting == SETUP_KEY_COUNT) {
            problems_unknown(problems, place, "replay key", &spelling);
        } else if (setting == SETUP_POOL ||
                   problems_claim(problems, &given[FACT_COUNT + setting], place, "key", key)) {
            setup_read(setup, setting, value, value_place, level, problems);
        }
    }
    return problems_errors(problems) == errors;
}

bool replay_matches(const Replay *replay, const Level *level, Problems *problems) {
    if (replay->rules_place.source && replay->rules != mode_of(level)->rules) {
        problems_error(problems, replay->rules_place,
                       "this replay was recorded under other rules: it has rules %" PRId64
                       ", and this version of the game plays by rules %d",
                       replay->rules, mode_of(level)->rules);
        return false;
    }
    if (replay->fingerprint_place.source && replay->fingerprint != level->fingerprint) {
        problems_error(problems, replay->fingerprint_place,
                       "this replay was recorded on another level, or before '%s' was changed; "
                       "delete this line to play it all the same",
                       level->sources[0]->path);
        return false;
    }
    return true;
}

int64_t replay_end(const Replay *replay) {
    const Cue *last = replay->cue_count > 0 ? &replay->cues[replay->cue_count - 1] : NULL;
    return last && last->type == CUE_END ? last->tick : REPLAY_NO_END;
}

void replay_close(Replay *replay) {
    if (replay->owns_source) {
        source_close(replay->source);
    }
    free(replay->cues);
    *replay = (Replay){0};
}
