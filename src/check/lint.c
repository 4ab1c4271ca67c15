#include "check/lint.h"

#include "check/slips.h"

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

// Over all of a level's layers. It is placed where the fullest of them is fullest.
static Peak sum_peaks(const Level *level, int32_t kind) {
    Peak sum = {.place = level->route.pieces[0].place};
    int32_t highest = 0;
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Peak *peak = &level_layer(level, layer)->peaks[kind];
        sum.bound |= peak->bound || (sum.count > 0 && peak->count > 0);
        sum.count += peak->count;
        if (peak->count > highest && peak->place.source) {
            highest = peak->count;
            sum.place = peak->place;
        }
    }
    return sum;
}

void lint_note_peaks(const Level *level, Problems *problems) {
    for (int32_t kind = 0; kind < level->vocabulary->kind_count; kind++) {
        const Peak peak = sum_peaks(level, kind);
        if (peak.count > 0) {
            problems_note(problems, peak.place,
                          level_is_field(level) ? "the %s pool holds %d"
                          : peak.bound
                              ? "the %s pool's peak is at most %d; it is fullest as this one spawns"
                              : "the %s pool's peak is %d, reached as this one spawns",
                          level->vocabulary->kinds[kind]->name, peak.count);
        }
    }
}

void lint_text(const Level *level, Problems *problems) {
    slips_report(level, problems);
    // In a file of parts, who uses what is up to the levels that include it.
    if (level->route.step_count > 0) {
        lint_unused(level, problems);
    }
}
