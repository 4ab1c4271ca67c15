#include "edit/inspection.h"

#include "base/memory.h"

#include <stdlib.h>

static void inspect(void *opaque) {
    Inspection *inspection = opaque;
    Level *level = work_compile(inspection->path, document_text(&inspection->text),
                                inspection->options, &inspection->problems);
    inspection->level = level;
    problems_sort(&inspection->problems);
    const int32_t piece = level ? work_find_piece(level, inspection->line) : -1;
    if (piece < 0) {
        return;
    }

    if (level_is_field(level)) {
        Setup setup = setup_default();
        setup.threads = 1;
        inspection->game = game_new(level, &setup);
        game_start(inspection->game);
    } else {
        work_single_out(level, piece);
        reach_follow(&inspection->reachable, level);
    }
}

Inspection *inspection_start(const Work *work, int32_t first_col, int32_t end_col) {
    const Chapter *chapter = work_chapter(work, work->piece);
    Inspection *inspection = memory_new(1, sizeof *inspection);
    inspection->version = work->version;
    inspection->piece = work->piece;
    inspection->line = chapter ? chapter->line : 0;
    inspection->path = text_copy(text_of(work->path));
    inspection->options = work->options;
    inspection->reachable.first_col = first_col;
    inspection->reachable.end_col = end_col;
    document_init(&inspection->text, document_text(&work->document));
    errand_start(&inspection->errand, inspect, inspection);
    return inspection;
}

void inspection_cancel(Inspection *inspection) {
    atomic_store(&inspection->reachable.cancelled, true);
}

void inspection_free(Inspection *inspection) {
    if (!inspection) {
        return;
    }
    inspection_cancel(inspection);
    errand_wait(&inspection->errand);
    free(inspection->reachable.slices);
    game_free(inspection->game);
    level_close(inspection->level);
    problems_clear(&inspection->problems);
    document_free(&inspection->text);
    free(inspection->path);
    free(inspection);
}
