#include "check/expectation.h"

#include "check/report.h"
#include "level/field.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { COUNT_LIVE, COUNT_PEAK, COUNT_REFUSED, COUNT_SPAWNED, COUNT_RECYCLED, COUNT_CAPACITY };
static const char *const COUNTS[] = {"live", "peak", "refused", "spawned", "recycled", "capacity"};

// `recycled` stands for all from `left` on.
enum { IS_UNSPAWNED, IS_LIVE, IS_REFUSED, IS_LEFT, IS_EATEN, IS_KILLED, IS_RECYCLED };
static const char *const FATES[] = {"unspawned", "live",   "refused", "left",
                                    "eaten",     "killed", "recycled"};

static const char *const GAME_SUBJECTS[] = {"result", "ticks", "camera", "hash"};
static const char *const MOMENTS[] = {"tick", "column", "camera"};

static const Quantity WHOLE = {"this", QUANTITY_WHOLE, 0, 0, INT64_MAX, NULL};
static const Quantity POSITION = {"the camera", QUANTITY_DECIMAL,        0,
                                  MILLI(-100),  COLUMN_LIMIT *MILLI_ONE, NULL};

enum { LISTED_OBJECTS = 12 };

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
    return take_number(parser, when == WHEN_CAMERA ? &POSITION : &WHOLE, "<>",
                       &expectation->moment);
}

static bool read_range(Parser *parser, Text value, bool at_most, bool at_least) {
    Expectation *expectation = parser->expectation;
    const Quantity *quantity = expectation->subject == SUBJECT_CAMERA ? &POSITION : &WHOLE;
    const char *dots = memmem(value.start, (size_t)value.length, "..", 2);
    const Text first = dots ? text_trim(text_head(value, (int32_t)(dots - value.start))) : value;
    const Text last = dots ? text_trim(text_tail(value, (int32_t)(dots - value.start) + 2)) : value;
    if (!quantity_read(quantity, first, place_of(parser, first), parser->problems,
                       &expectation->least) ||
        !quantity_read(quantity, last, place_of(parser, last), parser->problems,
                       &expectation->most)) {
        return false;
    }
    expectation->least = at_most ? INT64_MIN : expectation->least;
    expectation->most = at_least ? INT64_MAX : expectation->most;
    return true;
}

static bool read_value(Parser *parser, Text value) {
    Expectation *expectation = parser->expectation;
    const Subject subject = expectation->subject;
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
    if (numeric) {
        return read_range(parser, value, at_most, at_least);
    }

    if (subject == SUBJECT_HASH) {
        uint64_t hash;
        const bool sound =
            quantity_read_hex(value, 16, place_of(parser, value), parser->problems, &hash);
        expectation->least = expectation->most = (int64_t)hash;
        return sound;
    }
    const char *results[RESULT_COUNT];
    for (Result result = 0; result < RESULT_COUNT; result++) {
        results[result] = world_result_name(result);
    }
    expectation->most = subject == SUBJECT_FATE
                            ? choose(parser, value, "state", FATES, COUNT_OF(FATES))
                            : choose(parser, value, "result", results, RESULT_COUNT);
    expectation->least = expectation->most == IS_RECYCLED ? IS_LEFT : expectation->most;
    return expectation->most >= 0;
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

static bool is_about_object(const Expectation *expectation) {
    return expectation->subject == SUBJECT_FATE || expectation->subject == SUBJECT_SLOT;
}

void expectation_notice(Expectation *expectation, const Notice *notice) {
    static const int64_t AFTER[WHY_COUNT] = {[WHY_LEFT] = IS_LEFT,
                                             [WHY_EATEN] = IS_EATEN,
                                             [WHY_KILLED] = IS_KILLED,
                                             [WHY_RETRY] = IS_UNSPAWNED};
    if (is_about_object(expectation) && placement_equals(notice->placement, &expectation->object)) {
        expectation->slot = notice->type == NOTICE_SPAWN ? notice->slot : expectation->slot;
        expectation->fate = notice->type == NOTICE_SPAWN    ? IS_LIVE
                            : notice->type == NOTICE_REFUSE ? IS_REFUSED
                                                            : AFTER[notice->why];
    }
}

static int64_t camera_in_thousandths(const World *world) {
    const Fixed thousandth = fixed_from_milli(1);
    return floor_divide(world->camera + thousandth / 2, thousandth);
}

static int64_t measure(const Expectation *expectation, const Game *game) {
    const World *world = &game->world;
    const PoolCounts *pool = &world->objects.pools[expectation->kind].counts;
    const int64_t counts[] = {pool->live,    pool->peak,     pool->refused,
                              pool->spawned, pool->recycled, pool->capacity};
    Figure figures[FIGURE_LIMIT];
    switch (expectation->subject) {
    case SUBJECT_COUNT:
        return counts[expectation->which];
    case SUBJECT_FATE:
        return expectation->fate;
    case SUBJECT_SLOT:
        return expectation->slot;
    case SUBJECT_FIGURE:
        world->mode->figures(world, figures);
        return figures[expectation->which].value;
    case SUBJECT_RESULT:
        return world->result;
    case SUBJECT_TICKS:
        return game->tick;
    case SUBJECT_CAMERA:
        return camera_in_thousandths(world);
    default:
        return (int64_t)world_hash(world);
    }
}

static Phrase describe(const Expectation *expectation, int64_t value) {
    switch (expectation->subject) {
    case SUBJECT_FATE:
        return phrase_print("%s", FATES[value]);
    case SUBJECT_RESULT:
        return phrase_print("%s", world_result_name((Result)value));
    case SUBJECT_CAMERA:
        return quantity_print(&POSITION, value);
    case SUBJECT_HASH:
        return phrase_print("%016" PRIx64, (uint64_t)value);
    default:
        return value < 0 ? phrase_print("never spawned") : quantity_print(&WHOLE, value);
    }
}

static void point_at_objects(const Expectation *expectation, const World *world,
                             Problems *problems) {
    if (is_about_object(expectation)) {
        problems_note(problems, placement_place(&expectation->object, world->level),
                      "this is the %s", report_object(world->level, &expectation->object).text);
        return;
    }
    const int32_t live = objects_live(&world->objects, expectation->kind);
    const bool counts_live =
        expectation->subject == SUBJECT_COUNT && expectation->which == COUNT_LIVE;
    for (int32_t i = 0; counts_live && live <= LISTED_OBJECTS && i < live; i++) {
        const Placement *placement = objects_placement(&world->objects, expectation->kind, i);
        problems_note(problems, placement_place(placement, world->level),
                      "the %s is live, in slot %d", report_object(world->level, placement).text,
                      world->objects.pools[expectation->kind].slot_at[i]);
    }
}

// A column or camera position that the run starts beyond never comes.
static bool is_due(const Expectation *expectation, const Game *game, bool ended) {
    const int64_t now = expectation->when == WHEN_TICK     ? game->tick
                        : expectation->when == WHEN_COLUMN ? world_player_col(&game->world)
                                                           : camera_in_thousandths(&game->world);
    switch (expectation->when) {
    case WHEN_ALWAYS:
        return true;
    case WHEN_END:
        return ended;
    case WHEN_CAMERA:
        return now >= expectation->moment && now < expectation->moment + MILLI_ONE;
    default:
        return now == expectation->moment;
    }
}

bool expectation_check(Expectation *expectation, const Game *game, bool ended, Problems *problems) {
    if (expectation->done) {
        return true;
    }
    const World *world = &game->world;
    if (!is_due(expectation, game, ended)) {
        if (ended) {
            problems_error(problems, expectation->place,
                           "that moment never came: the run ended %s at tick %" PRId64
                           ", in column %" PRId64,
                           world_result_name(world->result), game->tick, world_player_col(world));
        }
        return !ended;
    }

    expectation->done = expectation->when != WHEN_ALWAYS;
    const int64_t value = measure(expectation, game);
    if (value >= expectation->least && value <= expectation->most) {
        return true;
    }
    problems_error(problems, expectation->place,
                   "expected '%s', but it is %s at tick %" PRId64 " (camera %s)",
                   expectation->text.text, describe(expectation, value).text, game->tick,
                   report_tiles(world->camera).text);
    point_at_objects(expectation, world, problems);
    return false;
}
