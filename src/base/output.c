#include "base/output.h"

#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(Output *output, Problems *problems) {
    problems_error(problems, NOWHERE, "cannot write '%s': %s", output->path, strerror(errno));
    output_abandon(output);
    return false;
}

static bool is_standard_output(const struct stat *status) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == status->st_dev &&
           standard.st_ino == status->st_ino;
}

// `old` is the file to be replaced, if there is one.
static FILE *open_scratch(Output *output, const struct stat *old) {
    output->target = old ? realpath(output->path, NULL) : text_copy(text_of(output->path));
    if (!output->target || (old && access(output->target, W_OK) != 0)) {
        return NULL;
    }
    output->scratch = memory_print("%s.%ld.part", output->target, (long)getpid());
    FILE *file = fopen(output->scratch, "wbx");
    if (file && old) {
        fchmod(fileno(file), old->st_mode & 07777);
    }
    return file;
}

bool output_open(Output *output, const char *path, Problems *problems) {
    *output = (Output){.path = text_copy(text_of(path))};
    struct stat status;
    const bool exists = stat(path, &status) == 0;

    if (strcmp(path, "-") == 0 || (exists && is_standard_output(&status))) {
        output->file = stdout;
    } else if (exists && !S_ISREG(status.st_mode)) {
        output->file = fopen(path, "wb");
    } else {
        output->file = open_scratch(output, exists ? &status : NULL);
    }
    return output->file || fail(output, problems);
}

bool output_finish(Output *output, Problems *problems) {
    if (!output->file) {
        return true;
    }
    if (fflush(output->file) != 0 || ferror(output->file)) {
        return fail(output, problems);
    }
    if (output->scratch &&
        (fsync(fileno(output->file)) != 0 || rename(output->scratch, output->target) != 0)) {
        return fail(output, problems);
    }
    free(output->scratch);
    output->scratch = NULL;
    output_abandon(output);
    return true;
}

void output_abandon(Output *output) {
    if (output->file && output->scratch) {
        remove(output->scratch);
    }
    if (output->file && output->file != stdout) {
        fclose(output->file);
    }
    free(output->path);
    free(output->target);
    free(output->scratch);
    *output = (Output){0};
}
