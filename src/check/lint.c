#include "check/lint.h"

#include "base/memory.h"
#include "level/panel.h"

#include <stdlib.h>

enum { SLIP_COLUMNS = 3 }; // a row that is off by no more than this was probably miscounted

typedef struct {
    const Level *level;
    Source *source;
    Problems *problems;
    Panel panel;
    LineReader reader;
} Lint;

static bool is_solid(const Lint *lint, char symbol) {
    const Legend *legend = &lint->level->legend;
    return legend_knows(legend, symbol) && (legend->symbols[(int32_t)symbol].traits & KIND_SOLID);
}

// A top or bottom row of nothing but rock.
static bool is_wall(const Lint *lint, int32_t row) {
    const Panel *panel = &lint->panel;
    bool solid = row == 0 || row == panel->height - 1;
    for (int32_t x = 0; solid && x < panel->widths[row]; x++) {
        solid = is_solid(lint, panel->rows[row][x]);
    }
    return solid;
}

// The width that the rows were meant to have, or 0 if they are ragged by design. A lone dot is a
// row of air at any width, and has no say.
static int32_t find_intended_width(const Lint *lint) {
    const Panel *panel = &lint->panel;
    int32_t voters = 0;
    int32_t most = 0;
    int32_t width = 0;
    for (int32_t row = 0; row < panel->height; row++) {
        int32_t votes = 0;
        for (int32_t other = 0; other < panel->height; other++) {
            votes += panel->widths[other] == panel->widths[row];
        }
        voters += panel->widths[row] > 1;
        if (panel->widths[row] > 1 &&
            (votes > most || (votes == most && panel->widths[row] > width))) {
            most = votes;
            width = panel->widths[row];
        }
    }
    if (2 * most >= voters && most > 1 &&
        (width >= panel->width - SLIP_COLUMNS || most >= voters - 1)) {
        return width;
    }
    const int32_t last = panel->height - 1;
    return is_wall(lint, 0) && is_wall(lint, last) ? max32(panel->widths[0], panel->widths[last])
                                                   : 0;
}

static bool is_slip(const Lint *lint, int32_t row, int32_t intended, bool spaced) {
    const Panel *panel = &lint->panel;
    const int32_t width = panel->widths[row];
    if (width == intended || width == 1) {
        return false;
    }
    if (width > intended) {
        return true;
    }
    // Where air is written as spaces, any row may stop short, and only a gap in a wall stands out.
    return intended - width <= SLIP_COLUMNS && (!spaced || is_wall(lint, row));
}

static void warn_of_slip(const Lint *lint, int32_t line, int32_t width, int32_t intended) {
    problems_warn(lint->problems, (Place){lint->source, line, min32(width, intended) + 1},
                  "this row is %d columns wide but its neighbours are %d, so %s in air", width,
                  intended, width < intended ? "it ends" : "they end");
}

// A field is too tall for a Panel. Its rows are judged only if nearly all are of one width.
static void lint_field(Lint *lint) {
    const Field *field = &lint->level->field;
    int32_t *widths = memory_new((size_t)field->height + 1, sizeof *widths);
    int32_t *votes = memory_new((size_t)field->width + 1, sizeof *votes);
    int32_t intended = 0;
    Line line;
    for (int32_t y = 0; y < field->height && line_reader_next(&lint->reader, &line);) {
        if (line.mark.line == field->lines[y]) {
            const int32_t width = min32(panel_row_text(line.text).length, field->width);
            widths[y++] = width;
            intended = ++votes[width] > votes[intended] ? width : intended;
        }
    }
    for (int32_t y = 0;
         intended > 1 && 4 * votes[intended] >= 3 * field->height && y < field->height; y++) {
        if (widths[y] != intended && widths[y] > 1 && widths[y] >= intended - SLIP_COLUMNS) {
            warn_of_slip(lint, field->lines[y], widths[y], intended);
        }
    }
    free(widths);
    free(votes);
}

static void lint_panel(const Lint *lint) {
    const Panel *panel = &lint->panel;
    bool even = true;
    for (int32_t row = 0; row < panel->height; row++) {
        even &= panel->widths[row] == panel->width;
    }
    const int32_t intended = even ? 0 : find_intended_width(lint);

    bool spaced = false;
    for (int32_t row = 0; intended > 0 && row < panel->height; row++) {
        spaced |= text_find((Text){panel->rows[row], panel->widths[row]}, ' ') >= 0;
    }
    for (int32_t row = 0; intended > 0 && row < panel->height; row++) {
        const int32_t width = panel->widths[row];
        if (is_slip(lint, row, intended, spaced)) {
            warn_of_slip(lint, panel->lines[row], width, intended);
        }
    }
}

static void lint_rows(const Level *level, Problems *problems) {
    Lint *lint = memory_new(1, sizeof *lint);
    lint->level = level;
    lint->problems = problems;
    for (int32_t i = 0; i < level->route.piece_count; i++) {
        const Piece *piece = &level->route.pieces[i];
        lint->source = level->sources[piece->source];
        line_reader_seek(&lint->reader, lint->source, piece->body);
        if (level_is_field(level)) {
            lint_field(lint);
            continue;
        }
        while (panel_read(&lint->panel, &lint->reader, NULL)) {
            if (lint->panel.height == level->height) {
                lint_panel(lint);
            }
        }
    }
    free(lint);
}

// What an included file offers need not all be taken up, so only the level's own file is judged.
static void lint_unused(const Level *level, Problems *problems) {
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        const Symbol *symbol = &level->legend.symbols[i];
        if (symbol->place.source == level->sources[0] && !symbol->used) {
            problems_warn(problems, symbol->place, "symbol '%c' is unused: no panel holds it", i);
        }
    }
    for (int32_t i = 0; i < level->route.piece_count; i++) {
        const Piece *piece = &level->route.pieces[i];
        if (!piece->used && piece->source == 0) {
            problems_warn(problems, piece->place, "piece '%s' is unused: no route line names it",
                          piece->name);
        }
    }
}

void lint_note_peaks(const Level *level, Problems *problems) {
    for (int32_t kind = 0; kind < level->vocabulary->kind_count; kind++) {
        int32_t total = 0;
        bool bound = false;
        const Peak *highest = &level->peaks[kind];
        for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
            const Peak *peak = &level_layer(level, layer)->peaks[kind];
            bound |= peak->bound || (total > 0 && peak->count > 0);
            total += peak->count;
            highest = peak->count > highest->count ? peak : highest;
        }
        if (total > 0) {
            problems_note(
                problems, highest->place.source ? highest->place : level->route.pieces[0].place,
                level_is_field(level) ? "the %s pool holds %d"
                : bound ? "the %s pool's peak is at most %d; it is fullest as this one spawns"
                        : "the %s pool's peak is %d, reached as this one spawns",
                level->vocabulary->kinds[kind]->name, total);
        }
    }
}

void lint_text(const Level *level, Problems *problems) {
    lint_rows(level, problems);
    // In a file of parts, who uses what is up to the levels that include it.
    if (level->route.step_count > 0) {
        lint_unused(level, problems);
    }
}
