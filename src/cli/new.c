// flitter new
#include "cli/stage.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool write_copy(Source *starter, const char *path, Problems *problems) {
    FILE *file = fopen(path, "wbx");
    if (!file) {
        problems_error(problems, NOWHERE, "cannot create '%s': %s", path,
                       errno == EEXIST ? "it exists already, and is never overwritten"
                                       : strerror(errno));
        return false;
    }
    source_copy_bytes(starter, 0, INT64_MAX, file);
    const bool written = !ferror(file);
    if (fclose(file) != 0 || !written) {
        problems_error(problems, NOWHERE, "cannot write '%s': %s", path, strerror(errno));
        remove(path);
        return false;
    }
    return true;
}

static void print_next_steps(const char *path) {
    static const char *const STEPS[] = {"play", "check --solve"};
    printf("Wrote %s. Next:\n", path);
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        printf("  flitter %s ", STEPS[i]);
        escape_shell(stdout, path);
        putchar('\n');
    }
}

static ExitStatus new_command(const Call *call) {
    const Vocabulary *mode = stage_mode(call);
    if (!mode) {
        return EXIT_USAGE;
    }
    char *starter_path = home_starter_path(call->home, mode);
    Source *starter = text_file_open(call->problems, starter_path, SOURCE_IN_PLACE, NOWHERE);
    const char *path = call->operands[0];
    if (starter && write_copy(starter, path, call->problems)) {
        print_next_steps(path);
    }
    source_close(starter);
    free(starter_path);
    return EXIT_DONE;
}

const CliCommand NEW_COMMAND = {
    "new",          "FILE",      1, 1, "Writes a commented starter level. It never overwrites.",
    {&MODE_OPTION}, new_command,
};
