// Turns a scenario's text into a run with expectations.
#include "check/scenario.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/text_file.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    SECTION_SCENARIO,
    SECTION_INPUT,
    SECTION_EXPECT,
    SECTION_OTHER,
    SECTION_NONE
} Section;

static const char *const OWN_SECTIONS[] = {"scenario", "input", "expect", NULL};
static const char *const LEVEL_SECTIONS[] = {"level", "legend", "map", "piece", "route"};

typedef enum { KEY_NAME, KEY_LEVEL, KEY_REPLAY, KEY_TICKS, KEY_COUNT } Key;

static const char *const KEYS[KEY_COUNT] = {"name", "level", "replay", "ticks"};

typedef struct {
    Scenario *scenario;
    Section section;
} Scan;

static void take_heading(void *context, const Line *line, Text name, Bookmark body) {
    (void)body;
    Scan *scan = context;
    Scenario *scenario = scan->scenario;
    const Place place = line_place(line, name.start);
    Spelling spelling = spelling_of(name);
    for (scan->section = 0; scan->section < SECTION_OTHER; scan->section++) {
        if (spelling_is(&spelling, OWN_SECTIONS[scan->section])) {
            return;
        }
    }

    const Text word = text_take_word(&name, "");
    for (int32_t i = 0; i < COUNT_OF(LEVEL_SECTIONS); i++) {
        if (text_is(word, LEVEL_SECTIONS[i])) {
            scenario->map_place = scenario->map_place.source ? scenario->map_place : place;
            return;
        }
        spelling_offer(&spelling, LEVEL_SECTIONS[i]);
    }
    problems_unknown(&scenario->problems, place, "section", &spelling);
}

static bool claim_line(void *context, const Line *line) {
    Scan *scan = context;
    const Text text = text_trim(line->text);
    if (text.start[0] != '#' && scan->section == SECTION_NONE) {
        problems_error(&scan->scenario->problems, line_place(line, text.start),
                       "this line is in no section; put [scenario] above it");
        scan->section = SECTION_OTHER;
    } else if (text.start[0] != '#' && scan->section == SECTION_INPUT) {
        ini_entries_add(&scan->scenario->input, &(IniEntry){*line, text, text});
    }
    return scan->section != SECTION_SCENARIO && scan->section != SECTION_EXPECT;
}

static void take_entry(void *context, const IniEntry *entry) {
    const Scan *scan = context;
    Scenario *scenario = scan->scenario;
    ini_entries_add(scan->section == SECTION_EXPECT ? &scenario->expected : &scenario->settings,
                    entry);
}

static const IniEntry *find_setting(const Scenario *scenario, Key key) {
    for (int32_t i = 0; i < scenario->settings.count; i++) {
        if (text_is(scenario->settings.list[i].key, KEYS[key])) {
            return &scenario->settings.list[i];
        }
    }
    return NULL;
}

Scenario *scenario_open(const char *path) {
    Scenario *scenario = memory_new(1, sizeof *scenario);
    scenario->source = text_file_open(&scenario->problems, path, SOURCE_IN_PLACE, NOWHERE);
    if (scenario->source) {
        Scan scan = {scenario, SECTION_NONE};
        const IniHandlers handlers = {&scan, take_heading, claim_line, take_entry};
        ini_file_read(scenario->source, &handlers, &scenario->problems);
    }
    const IniEntry *name = find_setting(scenario, KEY_NAME);
    scenario->name = name && name->value.length > 0 ? text_copy(name->value) : path_stem(path);
    return scenario;
}

static bool open_level(Scenario *scenario, const LevelOptions *options) {
    Problems *problems = &scenario->problems;
    const IniEntry *level = find_setting(scenario, KEY_LEVEL);
    const IniEntry *replay = find_setting(scenario, KEY_REPLAY);
    char *named = NULL;
    if (replay) {
        char *path = path_beside(scenario->source->path, replay->value);
        replay_open(&scenario->replay, path, ini_value_place(replay), &named, problems);
        free(path);
    }

    char *path = NULL;
    LevelOptions own = *options;
    if (level && scenario->map_place.source) {
        problems_error(problems, scenario->map_place,
                       "this scenario names a level on line %d, so it cannot hold one too",
                       level->line.mark.line);
    } else if (scenario->map_place.source) {
        own.foreign_sections = OWN_SECTIONS;
        path = text_copy(text_of(scenario->source->path));
    } else if (level) {
        path = level_locate(level->value, ini_value_place(level), options->library, problems);
    } else if (named) {
        path =
            level_locate(text_of(named), scenario->replay.level_place, options->library, problems);
    } else if (problems_errors(problems) == 0) {
        problems_error(
            problems, (Place){scenario->source, 1, 1},
            "this scenario has no level: give 'level = FILE' under [scenario], or a [map]");
    }

    scenario->level = path ? level_open(path, &own, problems) : NULL;
    free(path);
    free(named);
    return scenario->level && problems_errors(problems) == 0;
}

static void read_settings(Scenario *scenario, Setup *setup, int64_t *ticks) {
    Problems *problems = &scenario->problems;
    Place keys_given[KEY_COUNT] = {{0}};
    Place settings_given[SETUP_KEY_COUNT] = {{0}};
    for (int32_t i = 0; i < scenario->settings.count; i++) {
        const IniEntry *entry = &scenario->settings.list[i];
        const Place place = ini_key_place(entry);
        Spelling spelling = spelling_of(entry->key);
        const int32_t key = spelling_find(&spelling, KEYS, KEY_COUNT);
        const SetupKey setting = setup_find_key(&spelling);

        if (key >= 0) {
            if (problems_claim(problems, &keys_given[key], place, "key", entry->key) &&
                key == KEY_TICKS) {
                quantity_read(&RUN_TICKS, entry->value, ini_value_place(entry), problems, ticks);
            }
        } else if (setting == SETUP_KEY_COUNT) {
            problems_unknown(problems, place, "key", &spelling);
        } else if (setting == SETUP_POOL ||
                   problems_claim(problems, &settings_given[setting], place, "key", entry->key)) {
            setup_read(setup, setting, entry->value, ini_value_place(entry), scenario->level,
                       problems);
        }
    }
    setup_check(setup, scenario->level, settings_given[SETUP_FROM], problems);
}

static void read_input(Scenario *scenario, Setup *setup) {
    Problems *problems = &scenario->problems;
    if (scenario->replay.source && scenario->input.count > 0) {
        problems_error(problems, ini_key_place(&scenario->input.list[0]),
                       "input comes from a replay or from [input], not both");
    } else if (scenario->replay.source) {
        if (replay_read(&scenario->replay, scenario->level, setup, problems)) {
            replay_matches(&scenario->replay, scenario->level, problems);
        }
    } else {
        scenario->replay.source = scenario->source;
        for (int32_t i = 0; i < scenario->input.count; i++) {
            replay_read_cue(&scenario->replay, mode_of(scenario->level),
                            &scenario->input.list[i].line, problems);
        }
    }
}

// `verify = holds`, or `verify = fails` with any words that its message must hold.
static void read_verify(Scenario *scenario, const IniEntry *entry) {
    static const char *const WISHES[] = {"holds", "fails"};
    Problems *problems = &scenario->problems;
    if (!problems_claim(problems, &scenario->verify_place, ini_key_place(entry), "expectation",
                        entry->key)) {
        return;
    }
    Text rest = entry->value;
    Spelling spelling = spelling_of(text_take_word(&rest, ":"));
    const int32_t wish = spelling_find(&spelling, WISHES, COUNT_OF(WISHES));
    text_take(&rest, ':');
    scenario->verify = (VerifyWish)(wish + 1);
    scenario->verify_words = text_unquote(rest);
    if (wish < 0 || (scenario->verify == VERIFY_HOLDS && rest.length > 0)) {
        spelling.word = entry->value;
        problems_unknown(problems, ini_value_place(entry), "outcome", &spelling);
    }
}

// `trace [KIND] = FILE`. Since --update writes that file, it is kept to what is surely a golden.
static void read_trace(Scenario *scenario, const IniEntry *entry, Text kind_name, bool update,
                       Place *given) {
    Problems *problems = &scenario->problems;
    const int32_t kind = kind_name.length == 0
                             ? EVERY_KIND
                             : kind_find(scenario->level->vocabulary, kind_name,
                                         line_place(&entry->line, kind_name.start), problems);
    if ((kind < 0 && kind_name.length > 0) ||
        !problems_claim(problems, &given[kind + 1], ini_key_place(entry), "expectation",
                        entry->key)) {
        return;
    }

    char *path = path_beside(scenario->source->path, entry->value);
    if (!path_has_extension(path, ".trace") || !path_would_be_under(path, scenario->source->path)) {
        problems_error(
            problems, ini_value_place(entry),
            "a golden is a *.trace file in the scenario's folder, or one that exists under it");
    } else {
        Golden *golden = golden_open(path, kind, update, ini_value_place(entry), problems);
        scenario->goldens[scenario->golden_count] = golden;
        scenario->golden_count += golden != NULL;
    }
    free(path);
}

static void read_expectations(Scenario *scenario, bool update) {
    Place traces[KIND_LIMIT + 1] = {{0}};
    for (int32_t i = 0; i < scenario->expected.count; i++) {
        const IniEntry *entry = &scenario->expected.list[i];
        Text rest = entry->key;
        if (text_is(entry->key, "verify")) {
            read_verify(scenario, entry);
        } else if (text_is(text_take_word(&rest, ""), "trace")) {
            read_trace(scenario, entry, rest, update, traces);
        } else {
            expectation_read(APPEND(scenario->expectations, scenario->expectation_count), entry,
                             scenario->run.game, &scenario->problems);
        }
    }
    if (scenario->expected.count == 0) {
        problems_error(
            &scenario->problems, (Place){scenario->source, 1, 1},
            "this scenario expects nothing, so it could never fail; add an [expect] section");
    }
}

bool scenario_prepare(Scenario *scenario, const LevelOptions *options, bool update) {
    if (problems_errors(&scenario->problems) > 0 || !open_level(scenario, options)) {
        return false;
    }
    Setup setup = setup_default();
    int64_t ticks = RUN_UNTIL_OVER;
    read_input(scenario, &setup);
    read_settings(scenario, &setup, &ticks);
    run_init(&scenario->run, scenario->level, &setup, &scenario->replay, ticks,
             &scenario->problems);
    read_expectations(scenario, update);
    return problems_errors(&scenario->problems) == 0;
}
