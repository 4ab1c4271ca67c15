// Turns a line of [expect] into an Expectation.
#include "check/expectation.h"

#include "level/field.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static const char *const COUNTS[] = {
    [COUNT_LIVE] = "live",       [COUNT_PEAK] = "peak",         [COUNT_REFUSED] = "refused",
    [COUNT_SPAWNED] = "spawned", [COUNT_RECYCLED] = "recycled", [COUNT_CAPACITY] = "capacity",
};

// From SUBJECT_RESULT on, and by When.
static const char *const GAME_SUBJECTS[] = {"result", "ticks", "camera", "hash"};
static const char *const MOMENTS[] = {"tick", "column", "camera"};

static const Quantity WHOLE = {"this", QUANTITY_WHOLE, 0, 0, INT64_MAX, NULL};

enum { HASH_DIGITS = 16 };

typedef struct {
    Expectation *expectation;
    const Line *line;
    Text rest; // of the key
    const Game *game;
    Problems *problems;
} Parser;

static Place place_of(const Parser *parser, Text text) {
    return line_place(parser->line, text.start);
}

// Reports a word that is none of these.
static int32_t choose(const Parser *parser, Text word, const char *what, const char *const *words,
                      int32_t count) {
    Spelling spelling = spelling_of(word);
    const int32_t found = spelling_find(&spelling, words, count);
    if (found < 0) {
        problems_unknown(parser->problems, place_of(parser, word), what, &spelling);
    }
    return found;
}

static bool take_number(Parser *parser, const Quantity *quantity, const char *stops,
                        int64_t *number) {
    const Text word = text_take_word(&parser->rest, stops);
    return quantity_read(quantity, word, place_of(parser, word), parser->problems, number);
}

static bool take_keyword(Parser *parser, const char *keyword) {
    Text rest = parser->rest;
    const bool found = text_is(text_take_word(&rest, "<>"), keyword);
    parser->rest = found ? rest : parser->rest;
    return found;
}

static int32_t list_placements(const Game *game, int64_t layer, int64_t col, int64_t row,
                               Placement *placements) {
    const Level *level = game->world.level;
    const Dice dice = game->stream.dice;
    if (level_is_field(level)) {
        const Field *field = &level->field;
        const bool on_map =
            layer == 0 && col / field->scale < field->width && row / field->scale < field->height;
        return on_map ? field_place(level, dice, (int32_t)col / field->scale,
                                    (int32_t)row / field->scale, placements)
                      : 0;
    }
    if (layer >= level_layer_count(level) || col > COLUMN_LIMIT) {
        return 0;
    }
    const Level *part = level_layer(level, (int32_t)layer);
    const Column column = reader_fetch(part, dice.seed, col);
    return column_place(&column, part, (int32_t)layer, dice, EVERY_LEAD, placements);
}

// An object that the level lacks would be `unspawned` for ever, and the test would prove nothing.
static bool find_object(Parser *parser, int64_t layer, int64_t col, int64_t row, Place place) {
    Expectation *expectation = parser->expectation;
    const Level *level = parser->game->world.level;
    if (layer < level_layer_count(level) &&
        !level_check_jump(level_layer(level, (int32_t)layer), parser->game->stream.dice.seed, col,
                          place, parser->problems)) {
        return false;
    }
    Placement placements[COLUMN_OBJECT_LIMIT];
    const int32_t count = list_placements(parser->game, layer, col, row, placements);
    for (const Placement *found = placements; found < placements + count; found++) {
        if (placement_thing(found, level)->kind == expectation->kind && row >= found->row &&
            row < found->row + found->rows) {
            expectation->object = *found;
            return true;
        }
    }
    problems_error(parser->problems, place,
                   "the level has no %s at column %" PRId64 ", row %" PRId64 "; both count from 0",
                   level->vocabulary->kinds[expectation->kind]->name, col, row);
    return false;
}

// `COL,ROW [backdrop N] [slot]`
static bool read_object(Parser *parser) {
    const Place place = place_of(parser, parser->rest);
    int64_t col;
    int64_t row;
    int64_t layer = 0;
    if (!take_number(parser, &WHOLE, ",", &col)) {
        return false;
    }
    if (!text_take(&parser->rest, ',')) {
        problems_error(parser->problems, place, "an object is given as COLUMN,ROW");
        return false;
    }
    if (!take_number(parser, &WHOLE, "<>", &row) ||
        (take_keyword(parser, "backdrop") && !take_number(parser, &WHOLE, "<>", &layer))) {
        return false;
    }
    parser->expectation->subject = take_keyword(parser, "slot") ? SUBJECT_SLOT : SUBJECT_FATE;
    return find_object(parser, layer, col, row, place);
}

static bool read_subject(Parser *parser) {
    Expectation *expectation = parser->expectation;
    const World *world = &parser->game->world;
    const Text word = text_take_word(&parser->rest, "<>");
    Spelling spelling = spelling_of(word);
    const int32_t about_game = spelling_find(&spelling, GAME_SUBJECTS, COUNT_OF(GAME_SUBJECTS));
    if (about_game >= 0) {
        expectation->subject = (Subject)(SUBJECT_RESULT + about_game);
        return true;
    }

    Figure figures[FIGURE_LIMIT];
    const int32_t figure_count = world->mode->figures(world, figures);
    for (expectation->which = 0; expectation->which < figure_count; expectation->which++) {
        if (spelling_is(&spelling, figures[expectation->which].name)) {
            expectation->subject = SUBJECT_FIGURE;
            return true;
        }
    }

    const Vocabulary *vocabulary = world->level->vocabulary;
    for (; expectation->kind < vocabulary->kind_count; expectation->kind++) {
        if (!spelling_is(&spelling, vocabulary->kinds[expectation->kind]->name)) {
            continue;
        }
        if (parser->rest.length > 0 && isdigit((unsigned char)parser->rest.start[0])) {
            return read_object(parser);
        }
        expectation->which =
            choose(parser, text_take_word(&parser->rest, "<>"), "count", COUNTS, COUNT_OF(COUNTS));
        return expectation->which >= 0;
    }
    spelling_offer(&spelling, "verify");
    spelling_offer(&spelling, "trace");
    problems_unknown(parser->problems, place_of(parser, word), "expectation", &spelling);
    return false;
}

static bool read_when(Parser *parser) {
    Expectation *expectation = parser->expectation;
    if (!take_keyword(parser, "at")) {
        expectation->when = take_keyword(parser, "always") ? WHEN_ALWAYS : WHEN_END;
        return true;
    }
    const int32_t when =
        choose(parser, text_take_word(&parser->rest, ""), "moment", MOMENTS, COUNT_OF(MOMENTS));
    if (when < 0) {
        return false;
    }
    expectation->when = (When)when;
    return take_number(parser, when == WHEN_CAMERA ? &EXPECTED_CAMERA : &WHOLE, "<>",
                       &expectation->moment);
}

static bool read_range(Parser *parser, Text value, bool at_most, bool at_least) {
    Expectation *expectation = parser->expectation;
    const Quantity *quantity = expectation->subject == SUBJECT_CAMERA ? &EXPECTED_CAMERA : &WHOLE;
    const char *dots = memmem(value.start, (size_t)value.length, "..", 2);
    const Text first = dots ? text_trim(text_head(value, (int32_t)(dots - value.start))) : value;
    const Text last = dots ? text_trim(text_tail(value, (int32_t)(dots - value.start) + 2)) : value;
    if (!quantity_read(quantity, first, place_of(parser, first), parser->problems,
                       &expectation->least) ||
        !quantity_read(quantity, last, place_of(parser, last), parser->problems,
                       &expectation->most)) {
        return false;
    }

    // An object that has not spawned has no slot, which only `always` can overlook.
    const int64_t lowest = expectation->when == WHEN_ALWAYS ? INT64_MIN : quantity->least;
    expectation->least = at_most ? lowest : expectation->least;
    expectation->most = at_least ? quantity->most : expectation->most;
    return true;
}

static bool read_hash(const Parser *parser, Text value) {
    uint64_t hash = 0;
    const bool sound =
        quantity_read_hex(value, HASH_DIGITS, place_of(parser, value), parser->problems, &hash);
    parser->expectation->least = parser->expectation->most = (int64_t)hash;
    return sound;
}

static bool read_fate(const Parser *parser, Text value) {
    const int32_t fate = choose(parser, value, "state", EXPECTED_FATES, IS_COUNT);
    parser->expectation->least = fate == IS_RECYCLED ? IS_LEFT : fate;
    parser->expectation->most = fate;
    return fate >= 0;
}

static bool read_result(const Parser *parser, Text value) {
    const char *names[RESULT_COUNT];
    for (Result result = 0; result < RESULT_COUNT; result++) {
        names[result] = world_result_name(result);
    }
    const int32_t result = choose(parser, value, "result", names, RESULT_COUNT);
    parser->expectation->least = parser->expectation->most = result;
    return result >= 0;
}

static bool read_value(Parser *parser, Text value) {
    const Subject subject = parser->expectation->subject;
    const bool numeric =
        subject != SUBJECT_FATE && subject != SUBJECT_RESULT && subject != SUBJECT_HASH;
    const bool at_most = numeric && text_take(&parser->rest, '<');
    const bool at_least = numeric && !at_most && text_take(&parser->rest, '>');
    if (parser->rest.length > 0) {
        problems_error(
            parser->problems, place_of(parser, parser->rest),
            "expected 'at tick N', 'at column N', 'at camera N', 'always' or the '=', not '%.*s'",
            TEXT_ARGS(parser->rest));
        return false;
    }

    text_take(&value, '=');
    switch (subject) {
    case SUBJECT_HASH:
        return read_hash(parser, value);
    case SUBJECT_FATE:
        return read_fate(parser, value);
    case SUBJECT_RESULT:
        return read_result(parser, value);
    default:
        return read_range(parser, value, at_most, at_least);
    }
}

bool expectation_read(Expectation *expectation, const IniEntry *entry, const Game *game,
                      Problems *problems) {
    const Text written = text_uncomment(text_trim(entry->line.text));
    *expectation = (Expectation){
        .place = ini_key_place(entry),
        .text = phrase_print("%.*s", written.length, written.start),
        .slot = POOL_NONE,
    };
    Parser parser = {expectation, &entry->line, entry->key, game, problems};
    return read_subject(&parser) && read_when(&parser) && read_value(&parser, entry->value);
}
