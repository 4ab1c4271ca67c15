// The editor's menus: its own, and the list of pieces and files.
#include "app/editor/state.h"

// The answers that are no action, and no piece.
enum { CARRY_ON = ACTION_COUNT, LEAVE };
enum { NEW_PIECE = 1 << 20, GO_BACK, FIRST_INCLUDE };

enum { LISTED_PIECES = 40 };

static void settle_main(Editor *editor, int32_t answer) {
    if (answer == LEAVE) {
        saving_leave(editor, LEAVE_BACK, NULL);
    } else if (answer != CARRY_ON) {
        action_do(editor, (EditorAction)answer);
    }
}

bool menus_take_shortcut(Editor *editor, const SDL_Event *event) {
    if (editor->question.settle != settle_main || event->type != SDL_KEYDOWN) {
        return false;
    }
    const EditorAction action = action_of_key(&event->key);
    const bool taken = action >= ACTION_PLAY && action < ACTION_COUNT && action != ACTION_MENU;
    if (taken) {
        editor->question.settle = NULL;
        action_do(editor, action);
    }
    return taken;
}

void menus_main(Editor *editor) {
    static const EditorAction OFFERED[] = {ACTION_SAVE,   ACTION_SAVE_AS, ACTION_PLAY_ALL,
                                           ACTION_HEADER, ACTION_RESIZE,  ACTION_HELP};
    Question *question = &editor->question;
    question_open(question, editor->work.sample->name, editor->files.storage.path, settle_main);
    question_add(question, CARRY_ON, "Carry on editing", "Esc");
    for (int32_t i = 0; i < COUNT_OF(OFFERED); i++) {
        question_add(question, (int32_t)OFFERED[i], action_name(OFFERED[i]),
                     action_key_name(OFFERED[i]).text);
    }
    question_add(question, LEAVE, "Leave the editor", "");
}

static void settle_pieces(Editor *editor, int32_t answer) {
    const PathList *visited = &editor->files.visited;
    if (answer == NEW_PIECE) {
        forms_new_piece(editor);
    } else if (answer == GO_BACK) {
        saving_leave(editor, LEAVE_FOR_FILE, visited->paths[visited->count - 1]);
    } else if (answer >= FIRST_INCLUDE) {
        saving_leave(editor, LEAVE_FOR_FILE,
                     editor->work.sample->sources[answer - FIRST_INCLUDE]->path);
    } else {
        editor_choose_piece(editor, answer);
    }
}

void menus_pieces(Editor *editor) {
    const Work *work = &editor->work;
    Question *question = &editor->question;
    question_open(question, "Pieces and files", "", settle_pieces);

    const int32_t first = max32(work->piece - LISTED_PIECES / 2, 0);
    for (int32_t piece = first; piece < min32(work_piece_count(work), first + LISTED_PIECES);
         piece++) {
        question_add(question, piece, work_piece_name(work, piece).text,
                     phrase_print("line %d", work_chapter(work, piece)->line).text);
    }
    question->menu.selected = work->piece - first;
    question->menu.top = max32(question->menu.selected - question->menu.rows + 1, 0);

    if (!level_is_field(work->sample)) {
        question_add(question, NEW_PIECE, "Add a piece", "");
    }
    const PathList *visited = &editor->files.visited;
    if (visited->count > 0) {
        question_add(question, GO_BACK, path_name(visited->paths[visited->count - 1]), "back");
    }
    for (int32_t i = 1; i < work->sample->source_count; i++) {
        question_add(question, FIRST_INCLUDE + i, path_name(work->sample->sources[i]->path),
                     "included");
    }
    if (question->menu.count == 0) {
        question->settle = NULL;
    }
}
