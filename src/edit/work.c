#include "edit/work.h"

#include "base/memory.h"
#include "edit/entries.h"
#include "edit/sample.h"

#include <stdlib.h>

Level *work_compile(const char *path, Text text, LevelOptions options, Problems *problems) {
    options.text = &text;
    options.parts_suffice = true;
    return level_open(path, &options, problems);
}

int32_t work_piece_count(const Work *work) {
    int32_t count = 0;
    for (int32_t i = 0; i < work->layout.chapter_count; i++) {
        count += chapter_has_panels(&work->layout.chapters[i]);
    }
    return count;
}

const Chapter *work_chapter(const Work *work, int32_t piece) {
    for (int32_t i = 0; i < work->layout.chapter_count; i++) {
        if (chapter_has_panels(&work->layout.chapters[i]) && piece-- == 0) {
            return &work->layout.chapters[i];
        }
    }
    return NULL;
}

Phrase work_piece_name(const Work *work, int32_t piece) {
    const Chapter *chapter = work_chapter(work, piece);
    if (!chapter || chapter->type == SECTION_MAP) {
        return phrase_print("%s", chapter ? "The map" : "No pieces here");
    }
    return phrase_print("%.*s", TEXT_ARGS(span_text(work->layout.text, chapter->name)));
}

void work_choose_piece(Work *work, int32_t piece) {
    work->piece = max32(min32(piece, work_piece_count(work) - 1), 0);
    const Chapter *chapter = work_chapter(work, work->piece);
    board_read(&work->board, lines_of(&work->layout, chapter ? chapter : &(Chapter){0}),
               level_is_field(work->sample) ? 0 : work->sample->height);
}

bool work_open(Work *work, const char *path, Text text, const LevelOptions *options,
               Problems *problems) {
    *work = (Work){.path = text_copy(text_of(path)), .options = *options};
    document_init(&work->document, text);
    layout_read(&work->layout, document_text(&work->document));
    sample_refresh(work, problems);
    if (!work->sample) {
        return false;
    }

    work_refresh(work);
    for (int32_t piece = work_piece_count(work) - 1; piece > 0; piece--) {
        if (work_chapter(work, piece)->type == SECTION_MAP) {
            work_choose_piece(work, piece);
        }
    }
    return true;
}

void work_close(Work *work) {
    document_free(&work->document);
    layout_free(&work->layout);
    board_free(&work->board);
    level_close(work->sample);
    free(work->path);
    *work = (Work){0};
}

void work_refresh(Work *work) {
    if (work->version == work->document.version) {
        return;
    }
    work->version = work->document.version;
    layout_read(&work->layout, document_text(&work->document));
    sample_refresh(work, NULL);
    work_choose_piece(work, work->piece);
}

void work_reread_includes(Work *work) {
    work->sample_hash = 0;
    work->document.version++;
    work_refresh(work);
}

void work_set_entry(Work *work, Section type, const char *key, int32_t nth, Text value) {
    entries_set(&work->document, &work->layout, type, key, nth, value);
    work_refresh(work);
}

char *work_list(const Work *work, const char *key) {
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    Text value;
    for (int32_t nth = 0;
         (value = entries_value(&work->layout, SECTION_LEVEL, key, nth)).length > 0; nth++) {
        fprintf(out, "%s%.*s", nth > 0 ? ", " : "", value.length, value.start);
    }
    return memory_file_close(&memory);
}

void work_set_list(Work *work, const char *key, const char *list) {
    int32_t count = 0;
    for (Text rest = text_of(list); rest.length > 0; text_take(&rest, ',')) {
        const int32_t comma = text_find(rest, ',');
        const Text value = comma < 0 ? rest : text_head(rest, comma);
        if (text_trim(value).length > 0) {
            work_set_entry(work, SECTION_LEVEL, key, count++, value);
        }
        rest = text_tail(rest, value.length);
    }
    while (entries_value(&work->layout, SECTION_LEVEL, key, count).length > 0) {
        work_set_entry(work, SECTION_LEVEL, key, count, text_of(""));
    }
}

bool work_find_change(Work *work, Cell *cell) {
    const int32_t touched = work->document.touched;
    for (int32_t piece = 0; piece < work_piece_count(work); piece++) {
        const Stretch body = work_chapter(work, piece)->body;
        if (touched >= body.from && touched <= body.to) {
            if (piece != work->piece) {
                work_choose_piece(work, piece);
            }
            *cell = board_cell_at_offset(&work->board, touched);
            return true;
        }
    }
    return false;
}

int32_t work_find_piece(const Level *level, int32_t line) {
    int32_t piece = level->route.piece_count - 1;
    while (piece >= 0 && (level->route.pieces[piece].source != 0 ||
                          level->route.pieces[piece].place.line != line)) {
        piece--;
    }
    return piece;
}

void work_single_out(Level *level, int32_t piece) {
    route_play_only(&level->route, piece);
    route_measure(&level->route, NULL);
}

static void find_mistakes(const Work *work, Problems *problems) {
    level_close(work_compile(work->path, document_text(&work->document), work->options, problems));
}

bool work_end_step_if_sound(Work *work, Problems *problems) {
    Document *document = &work->document;
    Problems before = {0};
    Problems after = {0};
    find_mistakes(work, &after);

    bool sound = problems_errors(&after) == 0;
    if (!sound) {
        Document tried;
        document_init(&tried, document_text(document));
        document_drop_step(document);
        find_mistakes(work, &before);
        sound = problems_errors(&after) <= problems_errors(&before);
        if (sound) {
            document_replace(document, (Stretch){0, document->size}, document_text(&tried));
        } else {
            problems_absorb(problems, &after);
        }
        document_free(&tried);
    }

    document_end_step(document);
    work_refresh(work);
    problems_clear(&before);
    problems_clear(&after);
    return sound;
}
