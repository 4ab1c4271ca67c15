// flitter fmt
#include "cli/stage.h"

#include "base/progress.h"
#include "edit/reflow.h"

#include <inttypes.h>

enum { USUAL_WIDTH = 80 };

static const Option WIDTH = {"width", "N",
                             "rewrap panels to N columns (80 if nothing else is asked)", 'w'};
static const Option INSERT = {"insert", "COL:N", "put N columns before COL, carrying on its rock",
                              0};
static const Option DELETE = {"delete", "COL:N", "take out N columns, from COL on", 0};
static const Option PIECE = {"piece", "NAME", "change this piece alone", 0};
static const Option OUTPUT = {"output", "F",
                              "write here, or - for stdout, and leave LEVEL as it is", 'o'};

static const Quantity WIDTHS = {"the width", QUANTITY_WHOLE, 0, 1, PANEL_WIDTH_LIMIT, NULL};
static const Quantity STRETCH[2] = {
    {"the column", QUANTITY_WHOLE, 0, 0, COLUMN_LIMIT, NULL},
    {"the count", QUANTITY_WHOLE, 0, 1, 1000000, NULL},
};

static bool read_options(const Call *call, Reflow *reflow) {
    int64_t width;
    int64_t inserted[2];
    int64_t deleted[2];
    if (!call_number(call, &WIDTH, &WIDTHS, &width) ||
        !call_pair(call, &INSERT, ":", STRETCH, inserted) ||
        !call_pair(call, &DELETE, ":", STRETCH, deleted)) {
        return false;
    }
    int32_t edits = 0;
    for (int32_t i = 0; i < call->given_count; i++) {
        edits += call->given[i].option == &INSERT || call->given[i].option == &DELETE;
    }
    if (edits > 1) {
        problems_error(call->problems, NOWHERE,
                       "give one --insert or --delete at a time, since each moves the columns");
        return false;
    }
    *reflow = (Reflow){
        .piece = EVERY_PIECE,
        .width = width == 0 && edits == 0 ? USUAL_WIDTH : (int32_t)width,
        .col = inserted[0] + deleted[0],
        .inserted = inserted[1],
        .deleted = deleted[1],
    };
    return true;
}

static bool find_named_piece(const Route *route, const char *name, Reflow *reflow,
                             Problems *problems) {
    Spelling spelling = spelling_of(text_of(name));
    for (reflow->piece = 0; reflow->piece < route->piece_count; reflow->piece++) {
        const Piece *piece = &route->pieces[reflow->piece];
        if (piece->source == 0 && piece->name && spelling_is(&spelling, piece->name)) {
            return true;
        }
    }
    problems_unknown(problems, NOWHERE, "piece", &spelling);
    return false;
}

// The file's map, or else the only piece that it has.
static bool find_sole_piece(const Route *route, Reflow *reflow, Problems *problems) {
    int32_t own = 0;
    for (int32_t i = 0; i < route->piece_count; i++) {
        if (route->pieces[i].source == 0) {
            reflow->piece = i;
            own++;
        }
    }
    // A map comes last.
    if (own == 0 || (own > 1 && route->pieces[reflow->piece].name)) {
        problems_error(problems, NOWHERE, "this file has no [map]; name a piece with --piece");
        return false;
    }
    return true;
}

// Columns are counted within one piece.
static bool choose_piece(const Call *call, const Level *level, Reflow *reflow) {
    const char *name = call_value(call, &PIECE);
    if (name) {
        return find_named_piece(&level->route, name, reflow, call->problems);
    }
    return reflow->inserted + reflow->deleted == 0 ||
           find_sole_piece(&level->route, reflow, call->problems);
}

static bool check_columns(const Level *level, const Reflow *reflow, Problems *problems) {
    if (reflow->piece == EVERY_PIECE) {
        return true;
    }
    const int64_t width = level->route.pieces[reflow->piece].width;
    if (reflow->col + reflow->deleted > width) {
        problems_error(problems, NOWHERE, "that is past the last column, which is %" PRId64,
                       width - 1);
        return false;
    }
    if (reflow->deleted == width) {
        problems_error(problems, NOWHERE, "that would delete every column");
        return false;
    }
    return true;
}

static void write_level(const Call *call, const Stage *stage, const Reflow *reflow) {
    const char *other = call_value(call, &OUTPUT);
    const bool in_place = !other || source_is_file(stage->level->sources[0], other);
    Output output;
    progress_catch_interrupt();
    if ((in_place || stage_may_write(stage, other, call->problems)) &&
        output_open(&output, other ? other : call->operands[0], call->problems)) {
        reflow_write(stage->level, reflow, output.file);
        if (!progress_interrupted()) {
            output_finish(&output, call->problems);
        }
        output_abandon(&output);
    }
}

static ExitStatus fmt_command(const Call *call) {
    Reflow reflow;
    if (!read_options(call, &reflow)) {
        return EXIT_USAGE;
    }
    LevelOptions options = home_level_options(call->home, SOURCE_PRIVATE_COPY);
    options.parts_suffice = true;
    const Stage stage = {.level = level_open(call->operands[0], &options, call->problems)};
    if (!stage.level) {
        return EXIT_FAILED;
    }

    ExitStatus status = EXIT_USAGE;
    if (level_is_field(stage.level)) {
        problems_error(call->problems, NOWHERE,
                       "a %s map is one panel, which fmt cannot rewrap or cut; it is unchanged",
                       stage.level->vocabulary->name);
    } else if (choose_piece(call, stage.level, &reflow) &&
               check_columns(stage.level, &reflow, call->problems)) {
        write_level(call, &stage, &reflow);
        status = EXIT_DONE;
    }
    level_close(stage.level);
    return status;
}

const CliCommand FMT_COMMAND = {
    "fmt",
    "LEVEL",
    1,
    1,
    "Rewraps a level's panels, or inserts or deletes columns, keeping its comments.",
    {&WIDTH, &INSERT, &DELETE, &PIECE, &OUTPUT},
    fmt_command,
};
