#include "app/player/journal.h"

#include "app/home.h"
#include "base/memory.h"
#include "base/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NAME_TRIES = 100, STEM_BYTES = 80 };

// Never overwrites: games that start within the same second are numbered.
static FILE *create_file(Journal *journal, const char *level_name) {
    char *folder = home_user_path("replays");
    if (!folder) {
        return NULL;
    }
    char date[32];
    struct tm local;
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &local));
    char *stem = path_stem(level_name);
    const Text name = text_clip(text_of(stem), STEM_BYTES);

    FILE *file = NULL;
    errno = EEXIST;
    for (int32_t count = 1; !file && errno == EEXIST && count <= NAME_TRIES; count++) {
        free(journal->path);
        journal->path =
            count == 1 ? memory_print("%s%s-%.*s.replay", folder, date, TEXT_ARGS(name))
                       : memory_print("%s%s-%.*s-%d.replay", folder, date, TEXT_ARGS(name), count);
        file = fopen(journal->path, "wx");
    }
    free(stem);
    free(folder);
    return file;
}

void journal_note(Journal *journal, const Game *game, Command command, const char *level_name,
                  Problems *problems) {
    if (!journal->begun) {
        journal->begun = true;
        FILE *file = create_file(journal, level_name);
        if (file) {
            journal->recorder = recorder_begin(file, game, level_name);
        } else {
            problems_warn(problems, NOWHERE, "this game will leave no replay: %s", strerror(errno));
            free(journal->path);
            journal->path = NULL;
        }
    }
    recorder_note(&journal->recorder, game, command);
    if (journal->recorder.out) {
        fflush(journal->recorder.out); // costs nothing when there is nothing new
    }
}

void journal_close(Journal *journal, const Game *game, Problems *problems) {
    FILE *file = journal->recorder.out;
    if (file) {
        recorder_end(&journal->recorder, game);
        const bool whole = !ferror(file);
        if (fclose(file) == 0 && whole) {
            printf("replay: %s\n", journal->path);
        } else {
            problems_warn(problems, NOWHERE, "the replay '%s' is cut short: %s", journal->path,
                          strerror(errno));
        }
    }
    free(journal->path);
    *journal = (Journal){0};
}
