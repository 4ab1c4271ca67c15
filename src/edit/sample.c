#include "edit/sample.h"

#include "base/hash.h"
#include "base/memory.h"
#include "edit/entries.h"
#include "level/panel.h"

#include <stdlib.h>

// The sections that hold no panels and no route, each on the line where it was.
static void write_header(const Layout *layout, bool with_includes, FILE *out) {
    int32_t line = 1;
    for (int32_t i = 0; i < layout->chapter_count; i++) {
        const Chapter *chapter = &layout->chapters[i];
        if (chapter_has_panels(chapter) || chapter->type == SECTION_ROUTE) {
            continue;
        }
        for (Lines lines = {layout,
                            {chapter->heading, chapter->body.to},
                            .number = chapter->line - 1};
             lines_next(&lines);) {
            for (; line < lines.number; line++) {
                fputc('\n', out);
            }
            Text rest = text_trim(lines.text);
            if (with_includes || !text_is(text_take_word(&rest, "=:"), "include")) {
                fprintf(out, "%.*s", lines.text.length, lines.text.start);
            }
        }
    }
}

static int32_t first_panel_height(const Work *work) {
    Board board = {0};
    board_read(&board, lines_of(&work->layout, work_chapter(work, 0)), 0);
    const int32_t height = board.grid.height;
    board_free(&board);
    return height;
}

static char *write_sample(const Work *work, bool with_includes) {
    const Layout *layout = &work->layout;
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    write_header(layout, with_includes, out);

    static const Quantity HEIGHT = {"height", QUANTITY_WHOLE, 0, 1, PANEL_HEIGHT_LIMIT, NULL};
    const Text given = entries_value(layout, SECTION_LEVEL, HEIGHT.name, 0);
    int64_t height = PANEL_HEIGHT_LIMIT;
    if (given.length > 0) {
        quantity_read(&HEIGHT, given, NOWHERE, NULL, &height);
    } else if (!layout_find(layout, SECTION_MAP) && !layout_find(layout, SECTION_ROUTE) &&
               work_piece_count(work) > 0) {
        // Parts take the height of whatever includes them.
        height = panel_fit_height(first_panel_height(work));
        fprintf(out, "\n[level]\nheight = %d", (int32_t)height);
    }

    fputs("\n[map]\n", out);
    for (int64_t row = 0; row < height; row++) {
        fputs(".\n", out);
    }
    return memory_file_close(&memory);
}

// A wrong value or a faulty legend line leaves a level that will still do. An unknown mode or a
// missing include does not.
static Level *open_sample(const Work *work, const char *text, Problems *problems) {
    LevelOptions options = work->options;
    options.keep_faulty = true;
    Problems found = {0};
    Level *sample = work_compile(work->path, text_of(text), options, &found);
    const bool is_faulty = problems_errors(&found) > 0;
    while (is_faulty && sample->backdrop_count > 0) {
        level_close(sample->backdrops[--sample->backdrop_count]);
    }
    if (!sample->surveyed || sample->route.step_count == 0) {
        problems_absorb(problems, &found);
        level_close(sample);
        sample = NULL;
    }
    problems_clear(&found);
    return sample;
}

static bool try_sample(Work *work, bool with_includes, Problems *problems) {
    char *text = write_sample(work, with_includes);
    Level *sample = open_sample(work, text, problems);
    free(text);
    if (sample) {
        level_close(work->sample);
        work->sample = sample;
        work->sample_version++;
        work->lacks_includes = !with_includes;
    }
    return sample != NULL;
}

void sample_refresh(Work *work, Problems *problems) {
    char *text = write_sample(work, true);
    const uint64_t hash = hash_text(1, text);
    free(text);

    if (hash != work->sample_hash && !try_sample(work, true, NULL) &&
        (!work->sample || work->lacks_includes)) {
        try_sample(work, false, problems);
    }
    work->sample_hash = hash;
}
