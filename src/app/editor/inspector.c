// Keeps inspections coming as the text changes, and never waits for one.
#include "app/editor/state.h"

// A piece of no more columns is always followed whole.
enum { SHORT_COLUMNS = 800, RUN_UP_COLUMNS = 150 };

static void retire(Editor *editor, Inspection **slot, Inspection *successor) {
    Inspector *inspector = &editor->inspector;
    Inspection *old = *slot;
    *slot = successor;
    if (old != inspector->near && old != inspector->field) {
        inspection_free(old);
    }
}

static void collect(Editor *editor) {
    Inspector *inspector = &editor->inspector;
    if (inspector->coming_near && inspection_is_done(inspector->coming_near)) {
        retire(editor, &inspector->near, inspector->coming_near);
        inspector->coming_near = NULL;
        if (inspector->near->game) {
            art_drop_view(&editor->art);
            retire(editor, &inspector->field, inspector->near);
        }
    }

    Inspection *whole = inspector->coming_whole;
    if (whole && !inspection_is_of(whole, &editor->work)) {
        inspection_cancel(whole);
    }
    if (inspector_has_news(inspector)) {
        inspector->coming_whole = NULL;
        if (atomic_load(&whole->reachable.cancelled)) {
            inspection_free(whole);
        } else {
            retire(editor, &inspector->whole, whole);
        }
    }
}

static bool near_is_wanted(const Editor *editor) {
    const Inspector *inspector = &editor->inspector;
    const Area visible = viewport_visible(&editor->viewport);
    if (!inspection_is_of(inspector->near, &editor->work)) {
        return true;
    }
    return inspector->near->reachable.slices &&
           !inspection_is_of(inspector->whole, &editor->work) &&
           !reach_covers(&inspector->near->reachable, visible.left, visible.right);
}

bool inspector_tend(Editor *editor) {
    Inspector *inspector = &editor->inspector;
    const Work *work = &editor->work;
    const int32_t width = work->board.grid.width;
    collect(editor);

    if (!inspector->coming_near && near_is_wanted(editor)) {
        const Area visible = viewport_visible(&editor->viewport);
        const int32_t margin = width <= SHORT_COLUMNS ? width : RUN_UP_COLUMNS;
        inspector->coming_near = inspection_start(work, max32(visible.left - margin, 0),
                                                  min32(visible.right + margin, width));
    }
    if (!inspector->coming_near && !inspector->coming_whole && !inspector_has_verdict(editor) &&
        editor->tools.gesture == GESTURE_NONE) {
        inspector->coming_whole = inspection_start(work, 0, width);
    }
    return inspector->coming_near != NULL;
}

bool inspector_has_news(const Inspector *inspector) {
    return inspector->coming_whole && inspection_is_done(inspector->coming_whole);
}

bool inspector_has_verdict(const Editor *editor) {
    const Reachable *reach = inspector_reach(editor);
    return inspection_is_of(editor->inspector.near, &editor->work) &&
           (!reach || reach_covers(reach, 0, editor->work.board.grid.width));
}

void inspector_clear(Inspector *inspector) {
    inspection_free(inspector->coming_near);
    inspection_free(inspector->coming_whole);
    inspection_free(inspector->whole);
    inspection_free(inspector->field == inspector->near ? NULL : inspector->field);
    inspection_free(inspector->near);
    *inspector = (Inspector){0};
}

const Reachable *inspector_reach(const Editor *editor) {
    const Inspector *inspector = &editor->inspector;
    const Inspection *best =
        inspection_is_of(inspector->whole, &editor->work) ? inspector->whole : inspector->near;
    return best && best->piece == editor->work.piece && best->reachable.slices ? &best->reachable
                                                                               : NULL;
}

const Problem *inspector_mistake(const Editor *editor) {
    const Inspection *near = editor->inspector.near;
    return near ? problems_first_error(&near->problems) : NULL;
}

bool inspector_locate(const Editor *editor, const Problem *problem, Cell *cell) {
    return problem->path && strcmp(problem->path, editor->work.path) == 0 &&
           board_find_place(&editor->work.board, problem->line, problem->column, cell);
}
