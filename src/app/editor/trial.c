// Plays the text as it stands, saved or not, and follows any save that another program makes.
#include "app/editor/state.h"

#include "app/screens.h"

// The level is the trial's own, so its start can simply be moved. With the mouse off the board, as
// it is on the button, play begins at the left of the view, or the start if that is later.
static void move_start(Piece *piece, const Editor *editor) {
    const Grid *grid = &editor->work.board.grid;
    const bool points = SDL_PointInRect(&editor->widgets.mouse, &editor->viewport.box);
    const int32_t left = viewport_visible(&editor->viewport).left;
    if (!points && left <= piece->start_col) {
        return;
    }
    const Cell cell = points
                          ? (Cell){clamp32(editor->cursor.x, 0, grid->width - 1), editor->cursor.y}
                          : (Cell){left, -1};
    const bool is_open = area_holds(grid_area(grid), cell) &&
                         !(work_symbol(&editor->work, grid_at(grid, cell))->traits & KIND_SOLID);
    if (!piece->start.source) {
        piece->start = piece->place;
        piece->start_thing = -1;
    }
    piece->start_col = cell.x;
    piece->start_row = is_open ? cell.y : -1;
}

// NULL, with a problem, if there is nothing sound to play.
static Level *open_trial(Editor *editor, Problems *problems) {
    const Work *work = &editor->work;
    Level *level =
        work_compile(work->path, document_text(&work->document), work->options, problems);
    if (!level) {
        problems_sort(problems);
        return NULL;
    }

    const Chapter *chapter = work_chapter(work, work->piece);
    const bool alone = chapter && !level_is_field(level) &&
                       (editor->tries_from_cursor || level->route.step_count == 0);
    if (alone) {
        const int32_t piece = work_find_piece(level, chapter->line);
        work_single_out(level, piece);
        if (editor->tries_from_cursor) {
            move_start(&level->route.pieces[piece], editor);
        }
    }
    if (level->route.step_count == 0) {
        problems_error(problems, NOWHERE, "this file has nothing to play");
        level_close(level);
        return NULL;
    }
    editor->trail_piece = alone || (chapter && chapter->type == SECTION_MAP) ? work->piece : -1;
    return level;
}

static Level *open_again(void *owner, Problems *mistakes) {
    if (files_follow_outside(owner) == OUTSIDE_CONFLICT) {
        problems_error(mistakes, NOWHERE,
                       "the file was changed outside, and the editor has unsaved changes; go back "
                       "to choose between them");
        return NULL;
    }
    return open_trial(owner, mistakes);
}

void trial_play(Editor *editor, bool from_cursor) {
    editor->tries_from_cursor = from_cursor;
    Problems problems = {0};
    Level *level = open_trial(editor, &problems);
    if (!level) {
        editor_complain(editor, &problems);
        return;
    }
    problems_clear(&problems);

    files_back_up_now(editor);
    trail_clear(&editor->trail);
    const Setup setup = setup_default();
    const Trial trial = {&editor->trail, &editor->files.watch, open_again, editor};
    app_push(editor->app, trial_screen(editor->app, level, &setup, trial));
}
