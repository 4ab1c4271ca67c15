#include "level/field.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Level *level;
    Problems *problems;
    LineReader reader;
    Panel panel;
} Scan;

// The settings above the map are read as any panel's are. False if they have a mistake.
static bool read_settings(Scan *scan, const Piece *map) {
    const int64_t errors = problems_errors(scan->problems);
    line_reader_seek(&scan->reader, scan->level->sources[0], map->body);
    panel_read(&scan->panel, &scan->reader, scan->problems);
    scan->level->field.say = scan->panel.settings.say;
    return problems_errors(scan->problems) == errors;
}

// Finds the map's size and the line of each row. False if it cannot be held.
static bool measure(Scan *scan, const Piece *map) {
    Field *field = &scan->level->field;
    const int32_t limit = FIELD_LIMIT_TILES / field->scale;
    const Phrase scaled =
        field->scale > 1 ? phrase_print(" at scale %d", field->scale) : (Phrase){""};
    bool ended = false;

    line_reader_seek(&scan->reader, scan->level->sources[0], map->body);
    for (Line line; line_reader_next(&scan->reader, &line);) {
        const MapLine type = panel_classify(line.text);
        const int32_t width = panel_row_text(line.text).length;
        const Place place = {line.source, line.mark.line, 1};
        if (type == MAP_LINE_HEADING) {
            break;
        }
        if (type == MAP_LINE_SETTINGS && field->height > 0) {
            problems_warn(scan->problems, place,
                          "this has no effect: a '>' line goes above the map");
        }
        if (type != MAP_LINE_ROW) {
            ended |= type != MAP_LINE_COMMENT && field->height > 0;
        } else if (ended) {
            problems_error(
                scan->problems, place,
                "a %s map is one panel, but this begins a second: take out the blank line "
                "above, or put a dot on it for a row of open ground",
                scan->level->vocabulary->name);
            return false;
        } else if (width > limit || field->height == limit) {
            problems_error(scan->problems,
                           (Place){line.source, line.mark.line, width > limit ? limit + 1 : 1},
                           "a map is at most %d characters each way%s", limit, scaled.text);
            return false;
        } else {
            field->width = max32(field->width, width);
            *APPEND(field->lines, field->height) = line.mark.line;
        }
    }
    return true;
}

static void read_row(const Scan *scan, const Line *line, int32_t y, int64_t uses[SYMBOL_COUNT]) {
    Level *level = scan->level;
    const Text row = panel_row_text(line->text);
    uint8_t *symbols = level->field.symbols + (int64_t)y * level->field.width;
    memset(symbols, '.', (size_t)level->field.width);

    for (int32_t x = 0; x < min32(row.length, level->field.width); x++) {
        const Place place = {line->source, line->mark.line, x + 1};
        if (!legend_knows(&level->legend, row.start[x])) {
            legend_report_unknown(&level->legend, row, x, place, scan->problems);
            continue;
        }
        symbols[x] = (uint8_t)row.start[x];
        Symbol *symbol = &level->legend.symbols[symbols[x]];
        for (int32_t nth = 0; !symbol->used && nth < symbol->thing_count; nth++) {
            Peak *peak =
                &level->peaks[level->legend.things[legend_thing_index(symbols[x], nth)].kind];
            peak->place = peak->place.source ? peak->place : place;
        }
        symbol->used = true;
        uses[symbols[x]]++;
    }
}

// Ground makes no objects, and what is built on it makes one for each tile.
static void count_objects(Level *level, const int64_t uses[SYMBOL_COUNT], Problems *problems) {
    int64_t total = 0;
    for (int32_t index = legend_next_used(&level->legend, -1); index >= 0;
         index = legend_next_used(&level->legend, index)) {
        const Thing *thing = &level->legend.things[index];
        const int32_t each =
            thing->traits & KIND_FILLS ? level->field.scale * level->field.scale : thing->count;
        const int64_t count =
            thing->traits & KIND_GROUND ? 0 : uses[index / THINGS_PER_SYMBOL] * each;
        Peak *peak = &level->peaks[thing->kind];
        if ((total += count) > FIELD_OBJECT_LIMIT) {
            problems_error(problems, peak->place,
                           "with these, the map holds more than the limit of %d units",
                           FIELD_OBJECT_LIMIT);
            return;
        }
        peak->count += (int32_t)count;
        peak->bound |= thing->chance < MILLI_ONE;
    }
}

static uint64_t fingerprint(const Level *level) {
    uint64_t meanings[SYMBOL_COUNT] = {0};
    for (int32_t index = legend_next_used(&level->legend, -1); index >= 0;
         index = legend_next_used(&level->legend, index)) {
        uint64_t *meaning = &meanings[index / THINGS_PER_SYMBOL];
        *meaning = hash_add(*meaning, level->legend.things[index].hash);
    }

    const Field *field = &level->field;
    const int32_t numbers[] = {field->width, field->height, field->scale, field->dawn_seconds,
                               field->barricades};
    uint64_t hash = hash_words(hash_text(0, level->vocabulary->name), numbers, sizeof numbers);
    for (int32_t i = 0; i < field->width * field->height; i++) {
        hash +=
            meanings[field->symbols[i]] ? hash_add(meanings[field->symbols[i]], (uint64_t)i) : 0;
    }
    return hash;
}

static void read_map(Scan *scan, Piece *map) {
    Level *level = scan->level;
    Field *field = &level->field;
    const int64_t errors = problems_errors(scan->problems);
    if (!measure(scan, map) || !read_settings(scan, map)) {
        return;
    }
    if (field->height == 0) {
        problems_error(scan->problems, map->place, "this map has no rows, so nothing to play");
        return;
    }

    int64_t uses[SYMBOL_COUNT] = {0};
    field->symbols = memory_new((size_t)field->height, (size_t)field->width);
    line_reader_seek(&scan->reader, level->sources[0], map->body);
    Line line;
    for (int32_t y = 0; y < field->height && !problems_full(scan->problems) &&
                        line_reader_next(&scan->reader, &line);) {
        if (line.mark.line == field->lines[y]) {
            read_row(scan, &line, y++, uses);
        }
    }

    map->width = (int64_t)field->width * field->scale;
    route_measure(&level->route, scan->problems);
    count_objects(level, uses, scan->problems);
    level->fingerprint = fingerprint(level);
    level->surveyed = true;
    if (problems_errors(scan->problems) == errors) {
        level->vocabulary->check_field(level, scan->problems);
    }
}

void field_read(Level *level, Problems *problems) {
    Route *route = &level->route;
    if (route->piece_count == 0) {
        level->surveyed = true; // a legend, for others to include
    } else if (route->pieces[0].name) {
        problems_error(problems, route->pieces[0].place,
                       "a %s level is one [map], with no pieces or route", level->vocabulary->name);
    } else if (route->step_count > 0) {
        Scan *scan = memory_new(1, sizeof *scan);
        scan->level = level;
        scan->problems = problems;
        read_map(scan, &route->pieces[0]);
        free(scan);
    }
}

int32_t field_place(const Level *level, Dice dice, int32_t x, int32_t y,
                    Placement placements[THINGS_PER_SYMBOL]) {
    const Field *field = &level->field;
    const int32_t symbol = field->symbols[(int64_t)y * field->width + x];
    int32_t count = 0;
    for (int32_t nth = 0; nth < level->legend.symbols[symbol].thing_count; nth++) {
        const int32_t thing = legend_thing_index(symbol, nth);
        if (dice_let_appear(dice, &level->legend.things[thing], x, y)) {
            placements[count++] = (Placement){
                .col = x * field->scale + field->scale / 2,
                .row = (uint16_t)(y * field->scale + field->scale / 2),
                .rows = 1,
                .line = field->lines[y],
                .x = (uint16_t)x,
                .thing = (uint16_t)thing,
            };
        }
    }
    return count;
}
