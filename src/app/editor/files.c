// The file under the editor: opening it, backing up unsaved work, and following changes outside.
#include "app/editor/state.h"

#include "edit/entries.h"

// A backup is made when the changes pause, or at the latest this long after the last one.
static const double BACKUP_PAUSE_SECONDS = 0.4, BACKUP_LATEST_SECONDS = 5;

enum { RECOVER, DISCARD };

bool files_need_saving(const Editor *editor) {
    const Files *files = &editor->files;
    const Document *document = &editor->work.document;
    const bool is_new = files->storage.known.size == 0;
    return !files->given_up &&
           (files->storage.gone ||
            !document_is_same(document, is_new ? &files->origin : &files->storage.known));
}

static void settle_recovery(Editor *editor, int32_t answer) {
    Document kept = {0};
    uint64_t basis;
    if (answer == RECOVER && backup_read(&editor->files.backup, &kept, &basis)) {
        editor->files.storage.basis = basis;
        document_become(&editor->work.document, &kept);
        work_refresh(&editor->work);
        editor_say(editor, SAFE_COLOUR, "Recovered. Ctrl+Z goes back to what the file holds.");
    } else {
        backup_discard(&editor->files.backup);
    }
    editor->files.backup_waits = false;
    document_free(&kept);
}

static void offer_recovery(Editor *editor) {
    question_open(&editor->question, "Unsaved work was found",
                  "The editor ended before your last changes to this level were saved. Bringing "
                  "them back does not touch the file, and can be undone.",
                  settle_recovery);
    question_add(&editor->question, RECOVER, "Bring them back", "");
    question_add(&editor->question, DISCARD, "Throw them away", "");
}

static void attach(Editor *editor, const char *path) {
    Files *files = &editor->files;
    char *folder = home_user_path("unsaved");
    watch_add(&files->watch, path);
    storage_open(&files->storage, path);
    backup_open(&files->backup, folder, path);
    free(folder);
}

static void detach(Files *files) {
    storage_close(&files->storage);
    backup_close(&files->backup);
    watch_clear(&files->watch);
}

void files_retarget(Editor *editor, const char *path) {
    backup_discard(&editor->files.backup);
    detach(&editor->files);
    attach(editor, path);
    free(editor->files.opened_as);
    editor->files.opened_as = text_copy(text_of(path));
}

// Where a level that comes with the game is kept once it is edited. NULL for any other.
static char *find_copy(const Home *home, const char *path) {
    char *folder = path_is_under(path, home->levels) ? home_user_path("levels") : NULL;
    char *name = home_name_level(home, path);
    char *copy = folder ? memory_print("%s%s", folder, name) : NULL;
    free(name);
    free(folder);
    return copy;
}

static void adopt(Editor *editor, const Work *work, const Document *text, const char *target) {
    Files *files = &editor->files;
    if (editor->work.sample) {
        files_close(editor);
    }
    editor->work = *work;
    editor->fitted = files->given_up = false;
    editor->palette.sample_version = editor->palette.gallery.count = 0;
    editor->tools.selection = (Area){0};
    files->origin = *text;
    attach(editor, target);
    if (files->storage.known.size > 0) {
        document_become(&editor->work.document, &files->storage.known); // if saved just now
        work_refresh(&editor->work);
    }

    Document kept;
    uint64_t basis;
    files->backup_waits =
        backup_read(&files->backup, &kept, &basis) && !document_is_same(&kept, text);
    document_free(&kept);
}

// A copy that is yet to be saved is read as if it were, unless it includes its neighbours.
static bool open_work(Work *work, const Home *home, const Document *text, const char *path,
                      const char *copy, Problems *problems) {
    const LevelOptions options = home_level_options(home, SOURCE_PRIVATE_COPY);
    Problems ignored = {0};
    const bool stands_alone = copy &&
                              work_open(work, copy, document_text(text), &options, &ignored) &&
                              !work->lacks_includes;
    problems_clear(&ignored);
    if (!stands_alone) {
        work_close(work);
    }
    return stands_alone || work_open(work, path, document_text(text), &options, problems);
}

bool files_open(Editor *editor, const char *path, const char *starter, Problems *problems) {
    const Home *home = editor->app->home;
    char *copy = starter ? NULL : find_copy(home, path);
    const bool copied = copy && path_is_file(copy);
    const char *present = copied ? copy : path;

    Document text;
    Work work = {0};
    const bool opened = storage_read(starter ? starter : present, &text, problems) &&
                        open_work(&work, home, &text, present, copied ? NULL : copy, problems);
    if (opened) {
        adopt(editor, &work, &text, copy ? copy : path);
        editor->files.opened_as = text_copy(text_of(path));
    } else {
        work_close(&work);
        document_free(&text);
    }
    if (opened && copy) {
        editor_say(editor, PAPER,
                   copied ? "This is your own copy of the level: %s"
                          : "This level comes with the game, so it will be saved as a copy: %s",
                   copy);
    }
    free(copy);
    return opened;
}

void files_back_up_now(Editor *editor) {
    Files *files = &editor->files;
    if (files_need_saving(editor)) {
        errand_wait(&files->backup.errand);
        backup_keep(&files->backup, &editor->work.document, files->storage.basis,
                    editor->app->problems);
    }
}

// The window may be taken away with no chance to ask.
void files_close(Editor *editor) {
    Files *files = &editor->files;
    files_back_up_now(editor);
    if (!files_need_saving(editor) && !files->backup_waits) {
        backup_discard(&files->backup);
    }
    detach(files);
    document_free(&files->origin);
    free(files->opened_as);
    art_clear(&editor->art);
    overview_clear(&editor->overview);
    inspector_clear(&editor->inspector);
    trail_clear(&editor->trail);
    work_close(&editor->work);
}

// Until a shipped level is changed here, and so becomes a copy, it follows the original.
static bool follow_original(Editor *editor) {
    Files *files = &editor->files;
    Document *document = &editor->work.document;
    if (files->storage.known.size > 0 || !document_is_same(document, &files->origin)) {
        return false;
    }

    Problems ignored = {0};
    Document now;
    const bool changed =
        storage_read(files->opened_as, &now, &ignored) && !document_is_same(&now, document);
    if (changed) {
        document_become(document, &now);
        document_become(&files->origin, &now);
    }
    document_free(&now);
    problems_clear(&ignored);
    return changed;
}

Outside files_follow_outside(Editor *editor) {
    Files *files = &editor->files;
    files->leaving = LEAVE_NOT;
    watch_catch_up(&files->watch);
    const bool taken = follow_original(editor);
    const Outside outside = storage_follow(&files->storage, &editor->work.document);
    work_reread_includes(&editor->work);

    if (taken || outside == OUTSIDE_TAKEN) {
        editor_say(editor, PAPER, "The file was changed outside, and has been read again.");
    } else if (outside == OUTSIDE_GONE) {
        editor_say(editor, GOLD, "The file is gone or empty. Ctrl+S writes it again.");
    } else if (outside == OUTSIDE_CONFLICT) {
        saving_ask_about_conflict(editor);
    }
    return outside;
}

static void back_up(Editor *editor) {
    Files *files = &editor->files;
    const Document *document = &editor->work.document;
    if (files->backup.version != 0 && !files_need_saving(editor)) {
        backup_discard(&files->backup);
    } else if (files->backup.version != document->version && !files_need_saving(editor)) {
        files->backed_up_at = editor->now;
    } else if (editor->seen_version == document->version &&
               (editor->now > editor->changed_at + BACKUP_PAUSE_SECONDS ||
                editor->now > files->backed_up_at + BACKUP_LATEST_SECONDS)) {
        Problems problems = {0};
        backup_keep(&files->backup, document, files->storage.basis, &problems);
        files->backed_up_at = editor->now;
        if (problems.count > 0) {
            editor_say(editor, GOLD, "No backup of unsaved work: %s", problems.list[0].message);
        }
        problems_clear(&problems);
    }
}

// A file that the header names may be yet to come.
static void watch_named(Editor *editor, const char *key) {
    Text name;
    for (int32_t nth = 0;
         (name = entries_value(&editor->work.layout, SECTION_LEVEL, key, nth)).length > 0; nth++) {
        char *path = path_beside(editor->work.path, name);
        watch_add(&editor->files.watch, path);
        free(path);
    }
}

// Neither a half-drawn figure nor a form can have the text change under it.
void files_tend(Editor *editor) {
    Files *files = &editor->files;
    if (editor->tools.gesture != GESTURE_NONE) {
        return;
    }
    if (!files->backup_waits) {
        back_up(editor);
    }
    if (editor_has_dialog(editor)) {
        return;
    }

    watch_add(&files->watch, files->opened_as);
    watch_add_level(&files->watch, editor->work.sample);
    watch_named(editor, "include");
    watch_named(editor, "backdrop");
    if (files->backup_waits) {
        offer_recovery(editor);
    } else if (watch_has_news(&files->watch, editor->now)) {
        files_follow_outside(editor);
    }
}
