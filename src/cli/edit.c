// flitter edit
#include "cli/stage.h"

#include "app/editor/editor.h"
#include "app/window.h"

#include <sys/stat.h>

static bool is_new(const char *path) {
    struct stat status;
    return stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0);
}

static ExitStatus edit_command(const Call *call) {
    const char *path = call->operands[0];
    const Vocabulary *mode = stage_mode(call);
    if (!mode) {
        return EXIT_USAGE;
    }

    App app = {0};
    Screen *screen = NULL;
    if (window_find_display(call->problems) && app_open(&app, call->home, call->problems)) {
        screen = is_new(path) ? editor_screen_for_new(&app, path, mode) : editor_screen(&app, path);
    }
    app_run(&app, screen);
    return app.failed ? EXIT_FAILED : EXIT_DONE;
}

const CliCommand EDIT_COMMAND = {
    "edit",
    "LEVEL",
    1,
    1,
    "Opens a level in the editor. A new or empty file begins as a starter level.",
    {&MODE_OPTION},
    edit_command,
};
