// flitter, and flitter play
#include "cli/stage.h"

#include "app/screens.h"

static Screen *first_screen(App *app, Stage *stage, FILE *record) {
    if (!stage->level) {
        return title_screen(app, NULL);
    }
    if (stage->replay.source) {
        return replay_screen(app, stage->level, &stage->setup, &stage->replay);
    }
    Level *level = stage->level;
    stage->level = NULL;
    return play_screen(app, level, &stage->setup, record);
}

static ExitStatus open_window(const Call *call, Stage *stage, Output *record) {
    App app;
    const bool opened = app_open(&app, call->home, call->problems);
    if (opened) {
        app_show(&app, first_screen(&app, stage, record->file));
        while (app_frame(&app)) {
        }
    }
    app_close(&app);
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
    {EVERY_SETUP_OPTION, &REPLAY_OPTION, &RECORD_OPTION, &THREADS_OPTION},
    play_command,
};
