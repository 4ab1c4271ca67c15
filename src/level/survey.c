#include "level/survey.h"

#include "base/hash.h"
#include "base/memory.h"
#include "level/census.h"
#include "level/panel.h"

#include <stdlib.h>
#include <string.h>

// What the pass over the tiles does with each byte.
typedef struct {
    uint64_t hash; // of the things that bear on play
    uint8_t kinds[THINGS_PER_SYMBOL];
    int32_t counts[THINGS_PER_SYMBOL];
    uint8_t kind_count; // of things that make an object on every tile
    uint8_t prizes;
    bool rare; // not met before, unknown, or in need of more than counting
} Tile;

typedef struct {
    Level *level;
    Problems *problems;
    Piece *piece;
    Source *source;
    bool kinds_met[KIND_LIMIT];
    Tile tiles[UINT8_MAX + 1];
    Census censuses[KIND_LIMIT];
    int32_t counts[KIND_LIMIT][PANEL_WIDTH_LIMIT]; // objects in each column of the panel
    uint64_t hashes[PANEL_WIDTH_LIMIT];
    Panel panel;
    LineReader reader;
} Survey;

static const uint32_t RARE_TRAITS = KIND_JOINS | KIND_LANDMARK | KIND_START;

static Place tile_place(const Survey *survey, int32_t x, int32_t row) {
    const Text before = {survey->panel.rows[row], x};
    return (Place){survey->source, survey->panel.lines[row], text_count_characters(before) + 1};
}

static const Thing *thing_of(const Survey *survey, int32_t symbol, int32_t nth) {
    return &survey->level->legend.things[legend_thing_index(symbol, nth)];
}

static bool is_sure_prize(const Thing *thing) {
    return (thing->traits & KIND_PRIZE) && thing->chance == MILLI_ONE;
}

static void meet_symbol(Survey *survey, int32_t symbol_index, Place place) {
    Symbol *symbol = &survey->level->legend.symbols[symbol_index];
    Tile *tile = &survey->tiles[symbol_index];
    symbol->used = true;
    tile->rare = symbol->traits & RARE_TRAITS;

    for (int32_t nth = 0; nth < symbol->thing_count; nth++) {
        const Thing *thing = thing_of(survey, symbol_index, nth);
        if (!(thing->traits & KIND_SCENERY)) {
            tile->hash += thing->hash;
            if (survey->level->is_backdrop) {
                problems_error(survey->problems, place,
                               "a backdrop holds only scenery, but '%c' is %s", symbol_index,
                               survey->level->vocabulary->kinds[thing->kind]->name);
            }
        }
        if (!(thing->traits & (KIND_JOINS | KIND_START))) {
            tile->counts[tile->kind_count] = thing->count;
            tile->kinds[tile->kind_count++] = (uint8_t)thing->kind;
            tile->prizes = (uint8_t)(tile->prizes + is_sure_prize(thing));
        }
        survey->kinds_met[thing->kind] = true;
    }
}

static void note_landmark(Level *level, int64_t col) {
    int32_t at = level->landmark_count;
    while (at > 0 && level->landmarks[at - 1] > col) {
        at--;
    }
    if (level->landmark_count < LANDMARK_LIMIT && (at == 0 || level->landmarks[at - 1] != col)) {
        memmove(&level->landmarks[at + 1], &level->landmarks[at],
                (size_t)(level->landmark_count++ - at) * sizeof col);
        level->landmarks[at] = col;
    }
}

static void survey_rare_tile(Survey *survey, int32_t x, int32_t row) {
    const char character = survey->panel.rows[row][x];
    if (!legend_knows(&survey->level->legend, character)) {
        legend_report_unknown(
            &survey->level->legend, (Text){survey->panel.rows[row], survey->panel.widths[row]}, x,
            (Place){survey->source, survey->panel.lines[row], 1}, survey->problems);
        return;
    }
    const int32_t index = (unsigned char)character;
    const Symbol *symbol = &survey->level->legend.symbols[index];
    if (!symbol->used) {
        meet_symbol(survey, index, tile_place(survey, x, row));
    }

    Piece *piece = survey->piece;
    piece->traits |= symbol->traits & RARE_TRAITS;
    if ((symbol->traits & KIND_START) &&
        problems_claim(survey->problems, &piece->start, tile_place(survey, x, row), "the start",
                       (Text){&character, 1})) {
        piece->start_col = piece->width + x;
        piece->start_row = row;
        piece->start_thing = legend_thing_index(index, 0);
        while (!(survey->level->legend.things[piece->start_thing].traits & KIND_START)) {
            piece->start_thing++;
        }
    }
    if ((symbol->traits & KIND_LANDMARK) && !piece->name) {
        note_landmark(survey->level, piece->width + x);
    }
    if (row == 0 || panel_symbol(&survey->panel, x, row - 1) != character) {
        for (int32_t nth = 0; nth < symbol->thing_count; nth++) {
            const Thing *thing = thing_of(survey, index, nth);
            if (thing->traits & KIND_JOINS) {
                survey->counts[thing->kind][x]++;
                piece->prizes += is_sure_prize(thing);
            }
        }
    }
}

static void survey_row(Survey *survey, int32_t row) {
    const char *symbols = survey->panel.rows[row];
    const int32_t width = survey->panel.widths[row];
    const uint64_t row_key = hash_pair(row, 0) | 1;
    int64_t prizes = 0;

    for (int32_t x = 0; x < width; x++) {
        if (symbols[x] == '.') {
            continue;
        }
        const Tile *tile = &survey->tiles[(unsigned char)symbols[x]];
        if (tile->rare) {
            survey_rare_tile(survey, x, row);
        }
        for (int32_t i = 0; i < tile->kind_count; i++) {
            survey->counts[tile->kinds[i]][x] += tile->counts[i];
        }
        survey->hashes[x] += tile->hash * row_key;
        prizes += tile->prizes;
    }
    survey->piece->prizes += prizes;
}

static void check_height(Survey *survey) {
    const Panel *panel = &survey->panel;
    Level *level = survey->level;
    if (level->height == 0) {
        level->height = panel_fit_height(panel->height);
    }
    if (panel->height == level->height) {
        return;
    }

    const Phrase other_way =
        panel->height == panel_fit_height(panel->height)
            ? phrase_print(", or set 'height = %d' under [level]", panel->height)
            : (Phrase){""};
    problems_error(survey->problems, (Place){survey->source, panel->lines[0], 1},
                   "this panel has %d row%s but the level's height is %d: %s%s", panel->height,
                   panel->height == 1 ? "" : "s", level->height,
                   panel->height < level->height
                       ? "add rows (a row of air needs a dot, since a blank line ends the panel)"
                       : "delete rows, or put a blank line between two panels",
                   other_way.text);
}

// The place of the first object of a kind in a column.
static Place find_in_column(const Survey *survey, int32_t kind, int32_t x) {
    for (int32_t row = 0; row < min32(survey->panel.height, PANEL_HEIGHT_LIMIT); row++) {
        const char symbol = panel_symbol(&survey->panel, x, row);
        const Legend *legend = &survey->level->legend;
        for (int32_t nth = 0;
             legend_knows(legend, symbol) && nth < legend->symbols[(int32_t)symbol].thing_count;
             nth++) {
            if (thing_of(survey, symbol, nth)->kind == kind) {
                return tile_place(survey, x, row);
            }
        }
    }
    return NOWHERE;
}

static void count_panel(Survey *survey) {
    const int32_t width = survey->panel.width;
    for (int32_t kind = 0; kind < survey->level->vocabulary->kind_count; kind++) {
        Census *census = &survey->censuses[kind];
        if (!survey->kinds_met[kind]) {
            census->col += width;
            continue;
        }
        const int32_t x =
            survey->piece->used ? census_add(census, survey->counts[kind], width) : -1;
        if (x >= 0) {
            survey->level->peaks[kind].place = find_in_column(survey, kind, x);
        }
        memset(survey->counts[kind], 0, (size_t)width * sizeof(int32_t));
    }
}

static void survey_panel(Survey *survey) {
    const Panel *panel = &survey->panel;
    check_height(survey);
    for (int32_t row = 0; row < min32(panel->height, PANEL_HEIGHT_LIMIT); row++) {
        survey_row(survey, row);
    }
    count_panel(survey);

    // A sum, so that the columns need not wait for each other.
    Piece *piece = survey->piece;
    const uint64_t settings = hash_pair(panel->settings.speed, 0);
    for (int32_t x = 0; x < panel->width; x++) {
        piece->fingerprint += hash_add((uint64_t)(piece->width + x), survey->hashes[x] + settings);
        survey->hashes[x] = 0;
    }
    piece->width += panel->width;
}

static void survey_piece(Survey *survey, Piece *piece) {
    survey->piece = piece;
    survey->source = survey->level->sources[piece->source];
    line_reader_seek(&survey->reader, survey->source, piece->body);
    while (!problems_full(survey->problems) &&
           panel_read(&survey->panel, &survey->reader, survey->problems)) {
        survey_panel(survey);
    }

    if (piece->width == 0) {
        problems_error(survey->problems, piece->place, "this %s has no panels, so nothing to play",
                       piece->name ? "piece" : "map");
    }
    for (int32_t kind = 0; kind < survey->level->vocabulary->kind_count; kind++) {
        if (!piece->used) {
            survey->censuses[kind].col = 0;
        }
        census_end_piece(&survey->censuses[kind]);
    }
}

static void widen_window(Survey *survey, const Thing *thing) {
    const Level *level = survey->level;
    // A pack that fills the level's height trails up it, at two or so to a tile.
    const int32_t trail = thing->count / (2 * max32(level->height, 1));
    const int32_t window = level->vocabulary->view_columns + 1 + thing->reach.left +
                           thing->reach.right + 2 * WINDOW_SLACK_TILES + trail;
    Census *census = &survey->censuses[thing->kind];
    census->window = clamp32(window, census->window, CENSUS_SPAN - 1);
}

static void size_windows(Survey *survey) {
    const Legend *legend = &survey->level->legend;
    for (int32_t kind = 0; kind < survey->level->vocabulary->kind_count; kind++) {
        widen_window(survey, &legend->things[legend_made_thing(kind)]);
    }
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        for (int32_t nth = 0; nth < legend->symbols[symbol].thing_count; nth++) {
            widen_window(survey, thing_of(survey, symbol, nth));
        }
    }
}

static uint64_t fingerprint(const Level *level) {
    const Route *route = &level->route;
    uint64_t hash = hash_text(hash_pair(level->height, level->speed), level->vocabulary->name);
    if (level->top_speed != level->speed) {
        hash = hash_add(hash, hash_pair(level->top_speed, level->ramp));
    }
    for (int32_t i = 0; i < route->step_count; i++) {
        const RouteStep *step = &route->steps[i];
        hash = hash_add(hash, hash_pair(step->verb, step->plays));
        hash = step->varied ? hash_add(hash, 1) : hash;
        for (const Choice *choice = step->choices; choice < step->choices + step->choice_count;
             choice++) {
            hash = hash_add(hash, route->pieces[choice->piece].fingerprint +
                                      hash_pair(choice->from_col, choice->weight_so_far));
        }
    }
    return hash;
}

void survey_level(Level *level, Problems *problems) {
    Survey *survey = memory_new(1, sizeof *survey);
    survey->level = level;
    survey->problems = problems;
    for (int32_t byte = 0; byte < COUNT_OF(survey->tiles); byte++) {
        survey->tiles[byte].rare = true;
    }
    size_windows(survey);

    Route *route = &level->route;
    for (int32_t piece = 0; piece < route->piece_count; piece++) {
        survey_piece(survey, &route->pieces[piece]);
    }
    route_measure(route, problems);

    const bool joins = level->is_backdrop || route->step_count != 1 || route->steps[0].plays > 1;
    for (int32_t kind = 0; kind < level->vocabulary->kind_count; kind++) {
        const Census *census = &survey->censuses[kind];
        const Kind *described = level->vocabulary->kinds[kind];
        Peak *peak = &level->peaks[kind];
        peak->count = joins ? census_joined_peak(census) : census->peak;
        peak->bound = peak->count > census->peak || (described->traits & KIND_WALKS);
        if (peak->count > PEAK_LIMIT) {
            problems_error(problems, peak->place,
                           "by here, up to %d of kind %s are alive at once; the limit is %d",
                           peak->count, described->name, PEAK_LIMIT);
        }
    }
    level->fingerprint = fingerprint(level);
    level->surveyed = true;
    free(survey);
}
