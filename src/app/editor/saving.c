// Saving and leaving, and the questions that come before anything could be lost.
#include "app/editor/state.h"

enum { STAY, SAVE, SAVE_ELSEWHERE, GIVE_UP, TAKE_THEIRS, OVERWRITE };

static void go(Editor *editor) {
    Files *files = &editor->files;
    const Leaving leaving = files->leaving;
    files->leaving = LEAVE_NOT;
    if (leaving == LEAVE_BACK) {
        app_back(editor->app);
    } else if (leaving == LEAVE_QUIT) {
        app_quit(editor->app);
    } else if (leaving == LEAVE_FOR_FILE) {
        Problems problems = {0};
        char *here = text_copy(text_of(files->opened_as));
        if (files_open(editor, files->next_path, NULL, &problems)) {
            *APPEND(files->visited.paths, files->visited.count) = here;
        } else {
            files->given_up = false;
            free(here);
        }
        editor_complain(editor, &problems);
    }
}

static void settle(Editor *editor, int32_t answer);

static void celebrate(Editor *editor) {
    backup_discard(&editor->files.backup);
    editor_say(editor, SAFE_COLOUR, "Saved %s", editor->work.path);
    editor->notice_says_saved = true;
}

static void move_work(Work *work, const char *path) {
    free(work->path);
    work->path = text_copy(text_of(path));
    work_reread_includes(work);
}

// The first save of a shipped file that includes its neighbours brings them all, or a level would
// meet some of them twice, as originals and as copies.
static bool bring_neighbours(Editor *editor, Problems *problems) {
    const char *copy = editor->files.storage.path;
    if (strcmp(editor->work.path, copy) == 0) {
        return true;
    }
    char *folder = path_folder(editor->work.path);
    PathList list = {0};
    path_list_gather(&list, folder, ".level", problems);
    for (int32_t i = 0; i < list.count; i++) {
        char *target = path_beside(copy, text_of(list.paths[i] + strlen(folder) + 1));
        Document text = {0};
        if (strcmp(target, copy) != 0 && !path_is_file(target) &&
            storage_read(list.paths[i], &text, problems)) {
            storage_write(target, document_text(&text), problems);
        }
        document_free(&text);
        free(target);
    }
    path_list_clear(&list);
    free(folder);
    if (problems->count == 0) {
        move_work(&editor->work, copy);
    }
    return problems->count == 0;
}

static void save(Editor *editor, bool overwrite) {
    Problems problems = {0};
    const Saved saved =
        bring_neighbours(editor, &problems)
            ? storage_save(&editor->files.storage, &editor->work.document, overwrite, &problems)
            : SAVE_FAILED;
    if (saved == SAVE_DONE) {
        celebrate(editor);
        go(editor);
    } else if (saved == SAVE_CONFLICT) {
        saving_ask_about_conflict(editor);
    } else {
        question_open(&editor->question, "The level was not saved",
                      phrase_print("Your work is still here, and the file is as it was: %s",
                                   problems.list[0].message)
                          .text,
                      settle);
        question_add(&editor->question, STAY, "Carry on editing", "Esc");
        question_add(&editor->question, SAVE, "Try again", "");
        question_add(&editor->question, SAVE_ELSEWHERE, "Save somewhere else", "");
        problems_flush(&problems);
    }
}

static void settle(Editor *editor, int32_t answer) {
    if (answer == SAVE || answer == OVERWRITE) {
        save(editor, answer == OVERWRITE);
    } else if (answer == SAVE_ELSEWHERE) {
        saving_save_as(editor);
    } else if (answer == GIVE_UP) {
        editor->files.given_up = true;
        go(editor);
    } else if (answer == TAKE_THEIRS) {
        storage_take(&editor->files.storage, &editor->work.document);
        work_refresh(&editor->work);
        editor_say(editor, PAPER, "Read again. Ctrl+Z brings your own version back.");
    }
}

void saving_ask_about_conflict(Editor *editor) {
    question_open(&editor->question, "The file was changed outside",
                  "Another program has saved it, and you have unsaved changes here.", settle);
    question_add(&editor->question, STAY, "Decide later", "Esc");
    question_add(&editor->question, TAKE_THEIRS, "Load the file's version", "");
    question_add(&editor->question, SAVE_ELSEWHERE, "Save mine somewhere else", "");
    question_add(&editor->question, OVERWRITE, "Overwrite the file with mine", "");
}

void saving_save(Editor *editor) {
    save(editor, false);
}

// No shell has read what is typed, and "-" is no file to the rest of the game.
static char *typed_path(const char *typed) {
    const Text path = text_unquote(text_trim(text_of(typed)));
    const char *home = getenv("HOME");
    if (home && text_starts(path, "~/")) {
        return memory_print("%s%.*s", home, path.length - 1, path.start + 1);
    }
    return text_copy(text_is(path, "-") ? text_of("./-") : path);
}

static bool save_as(Editor *editor, const char *path, Problems *problems) {
    if (!path[0] || path_is_file(path) || path_is_folder(path)) {
        problems_error(problems, NOWHERE, "give the name of a file that does not exist yet");
        return false;
    }
    if (!storage_write(path, document_text(&editor->work.document), problems)) {
        return false;
    }
    move_work(&editor->work, path);
    files_retarget(editor, path);
    celebrate(editor);
    go(editor);
    return true;
}

static bool submit_path(Editor *editor, const Form *form, Problems *problems) {
    char *path = typed_path(form->fields[0].value);
    const bool saved = save_as(editor, path, problems);
    free(path);
    return saved;
}

void saving_save_as(Editor *editor) {
    char *stem = path_stem(editor->files.storage.path);
    char *path =
        path_beside(editor->files.storage.path, text_of(phrase_print("%s-2.level", stem).text));
    form_open(&editor->form, "Save as", submit_path);
    form_add(&editor->form, "file", text_of(path), "The editor carries on with the new file.");
    free(path);
    free(stem);
}

void saving_leave(Editor *editor, Leaving leaving, const char *path) {
    Files *files = &editor->files;
    char *next = path ? text_copy(text_of(path)) : NULL;
    free(files->next_path);
    files->next_path = next;
    files->leaving = leaving;
    if (!files_need_saving(editor)) {
        go(editor);
        return;
    }
    form_close(&editor->form);
    question_open(
        &editor->question, "Save your changes?",
        phrase_print("%s has changes that are not saved.", path_name(editor->work.path)).text,
        settle);
    question_add(&editor->question, STAY, "Carry on editing", "Esc");
    question_add(&editor->question, SAVE, "Save and leave", "");
    question_add(&editor->question, GIVE_UP, "Leave without saving", "");
}
