// flitter, and flitter play
#include "cli/stage.h"

#include "app/screens.h"
#include "app/window.h"
#include "level/locate.h"

static const Option FROM_LINE = {"from-line", "N[:COL]", "start at this place in the level's text",
                                 0};

// Text editors give the cursor as LINE, or as LINE:COLUMN.
static bool start_at_cursor(const Call *call, Stage *stage) {
    static const Quantity CURSOR[2] = {{"the line", QUANTITY_WHOLE, 1, 1, INT32_MAX, NULL},
                                       {"the column", QUANTITY_WHOLE, 1, 0, INT32_MAX, NULL}};
    const Level *level = stage->level;
    int64_t cursor[2] = {1, 1};
    if (strchr(call_value(call, &FROM_LINE), ':')
            ? !call_pair(call, &FROM_LINE, ":", CURSOR, cursor)
            : !call_number(call, &FROM_LINE, CURSOR, cursor)) {
        return false;
    }
    if (call_value(call, &SETUP_OPTIONS[SETUP_FROM]) || call_value(call, &REPLAY_OPTION)) {
        problems_error(call->problems, NOWHERE,
                       "--from-line goes with neither --from nor --replay");
        return false;
    }
    if (level_is_field(level)) {
        return true; // it has one start, and one key in a text editor should serve for every level
    }

    const int64_t col = locate_column(level, setup_dice(&stage->setup).seed, (int32_t)cursor[0],
                                      (int32_t)cursor[1]);
    if (col == NEVER_PLAYED) {
        problems_error(call->problems, (Place){level->sources[0], (int32_t)cursor[0], 1},
                       "the route does not come to this piece%s",
                       route_has_choices(&level->route) ? "; try another --seed" : "");
    } else if (col > setup_start(&stage->setup, level).col) {
        stage->setup.numbers[SETUP_FROM] = col;
    }
    return col != NEVER_PLAYED;
}

static Screen *first_screen(App *app, const Call *call, Stage *stage, const Output *record) {
    if (!stage->level) {
        return title_screen(app, NULL);
    }
    if (stage->replay.source) {
        return replay_screen(app, stage->level, &stage->setup, &stage->replay);
    }
    char *name = record->file ? stage_name_level(stage, call, record) : NULL;
    Screen *screen = play_screen(app, stage->level, &stage->setup, record->file, name);
    stage->level = NULL;
    free(name);
    return screen;
}

static ExitStatus open_window(const Call *call, Stage *stage, Output *record) {
    App app = {0};
    const bool opened =
        window_find_display(call->problems) && app_open(&app, call->home, call->problems);
    app_run(&app, opened ? first_screen(&app, call, stage, record) : NULL);
    return opened && output_finish(record, call->problems) && !app.failed ? EXIT_DONE : EXIT_FAILED;
}

static ExitStatus play_command(const Call *call) {
    if (call_value(call, &REPLAY_OPTION) && call_value(call, &RECORD_OPTION)) {
        problems_error(call->problems, NOWHERE,
                       "a replay is only watched here; 'run' can record one");
        return EXIT_USAGE;
    }

    Stage stage = {0};
    Output record = {0};
    const bool titled = call->operand_count == 0 && call->given_count == 0;
    ExitStatus status = titled ? EXIT_DONE : stage_open(&stage, call, SOURCE_PRIVATE_COPY);
    if (status == EXIT_DONE && stage.level && call_value(call, &FROM_LINE) &&
        !start_at_cursor(call, &stage)) {
        status = EXIT_USAGE;
    }
    if (status == EXIT_DONE) {
        status = stage_open_output(&stage, call, &RECORD_OPTION, &record)
                     ? open_window(call, &stage, &record)
                     : EXIT_FAILED;
    }
    output_abandon(&record);
    stage_close(&stage);
    return status;
}

const CliCommand PLAY_COMMAND = {
    "play",
    "[LEVEL]",
    0,
    1,
    "Opens the game: at its title, in a level, or on a replay.",
    {EVERY_SETUP_OPTION, &FROM_LINE, &REPLAY_OPTION, &RECORD_OPTION, &THREADS_OPTION},
    play_command,
};
