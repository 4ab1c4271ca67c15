#include "base/output.h"

#include "base/memory.h"
#include "base/paths.h"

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

// A killed process may have left the first name taken, and in a container ids come round quickly.
static FILE *create_scratch(Output *output) {
    for (long number = getpid();; number++) {
        free(output->scratch);
        output->scratch = memory_print("%s.%ld.part", output->target, number);
        FILE *file = fopen(output->scratch, "wbx");
        if (file || errno != EEXIST) {
            return file;
        }
    }
}

// `old` is the file to be replaced, if there is one.
static FILE *open_scratch(Output *output, const struct stat *old) {
    output->target = path_follow_links(output->path);
    if (old && access(output->target, W_OK) != 0) {
        return NULL;
    }
    FILE *file = create_scratch(output);
    if (file && old) {
        // Only root can give a file away, and anyone else has to overwrite it to keep its owner.
        output->in_place = old->st_nlink > 1 || fchown(fileno(file), old->st_uid, old->st_gid) != 0;
        fchmod(fileno(file), old->st_mode & 07777);
    }
    return file;
}

// What makes the file longer is written first, so a full disk still leaves the old bytes alone.
static bool overwrite(FILE *file, const Source *whole, off_t size) {
    fseeko(file, 0, SEEK_END);
    const off_t old_size = ftello(file);
    source_copy_bytes(whole, old_size, size, file);
    if (fflush(file) != 0 || ferror(file)) {
        const int cause = errno;
        errno = ftruncate(fileno(file), old_size) == 0 ? cause : errno;
        return false;
    }
    rewind(file);
    source_copy_bytes(whole, 0, old_size, file);
    return fflush(file) == 0 && !ferror(file) && ftruncate(fileno(file), size) == 0 &&
           fsync(fileno(file)) == 0;
}

static bool put_in_place(const Output *output) {
    if (!output->in_place) {
        return rename(output->scratch, output->target) == 0;
    }
    Source *whole = source_open(output->scratch, SOURCE_IN_PLACE);
    FILE *file = whole ? fopen(output->target, "r+b") : NULL;
    if (file) {
        setvbuf(file, NULL, _IONBF, 0);
    }
    const bool done =
        file && overwrite(file, whole, ftello(output->file)) && remove(output->scratch) == 0;
    const int cause = errno;
    if (file) {
        fclose(file);
    }
    source_close(whole);
    errno = cause;
    return done;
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
    if (output->scratch && (fsync(fileno(output->file)) != 0 || !put_in_place(output))) {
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
