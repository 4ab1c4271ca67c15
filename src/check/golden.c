#include "check/golden.h"

#include "base/memory.h"
#include "check/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

Golden *golden_open(const char *path, int32_t kind, bool rewrite, Place named_at,
                    Problems *problems) {
    Golden *golden = memory_new(1, sizeof *golden);
    golden->kind = kind;
    golden->problems = problems;
    if (rewrite && output_open(&golden->output, path, problems)) {
        return golden;
    }

    golden->source = rewrite ? NULL : source_open(path, SOURCE_IN_PLACE);
    golden->line_writer = golden->source ? fmemopen(golden->line, sizeof golden->line, "w") : NULL;
    if (golden->line_writer) {
        line_reader_seek(&golden->reader, golden->source, golden->source->start);
        return golden;
    }
    if (!rewrite) {
        problems_error(problems, named_at, "cannot read '%s': %s; --update writes it", path,
                       strerror(errno));
    }
    golden_close(golden);
    return NULL;
}

// The next event, up to its place or its closing brace.
static bool next_event(Golden *golden, Line *line) {
    while (line_reader_next(&golden->reader, line)) {
        Text *text = &line->text;
        const char *place = memmem(text->start, (size_t)text->length, ",\"at\":", 6);
        if (text->length > 0) {
            text->length = place ? (int32_t)(place - text->start) : text->length - 1;
            return true;
        }
    }
    return false;
}

static void compare(Golden *golden, const Game *game, const Notice *notice) {
    rewind(golden->line_writer);
    report_notice(game, notice, false, golden->line_writer);
    fflush(golden->line_writer);
    const Text got = {golden->line, (int32_t)ftell(golden->line_writer) - (int32_t)strlen("}\n")};

    Line line;
    const bool expected = next_event(golden, &line);
    int32_t same = 0;
    while (expected && same < min32(got.length, line.text.length) &&
           got.start[same] == line.text.start[same]) {
        same++;
    }
    if (expected && same == got.length && same == line.text.length) {
        return;
    }

    golden->differs = true;
    const Level *level = game->world.level;
    const Place place = expected ? line_place(&line, line.text.start + same)
                                 : (Place){golden->source, golden->reader.next.line, 1};
    problems_error(golden->problems, place,
                   "the trace %s at tick %" PRId64 ", where the game gives %.*s}",
                   expected ? "differs" : "has ended", game->tick, got.length, got.start);
    problems_note(golden->problems, placement_place(notice->placement, level),
                  "this is the %s that %s", report_object(level, notice->placement).text,
                  notice->type == NOTICE_SPAWN ? "was spawned" : "was recycled");
}

void golden_notice(Golden *golden, const Game *game, const Notice *notice) {
    if (golden->differs || notice->type == NOTICE_REFUSE ||
        (golden->kind != EVERY_KIND && golden->kind != notice->kind)) {
        return;
    }
    if (golden->output.file) {
        report_notice(game, notice, false, golden->output.file);
    } else {
        compare(golden, game, notice);
    }
}

void golden_finish(Golden *golden, const Game *game) {
    Line line;
    if (golden->output.file) {
        char *path = text_copy(text_of(golden->output.path));
        if (output_finish(&golden->output, golden->problems)) {
            problems_note(golden->problems, NOWHERE, "wrote '%s'", path);
        }
        free(path);
    } else if (next_event(golden, &line)) {
        problems_error(golden->problems, line_place(&line, line.text.start),
                       "this event never came: the run ended at tick %" PRId64, game->tick);
    }
}

void golden_close(Golden *golden) {
    if (golden->line_writer) {
        fclose(golden->line_writer);
    }
    source_close(golden->source);
    output_abandon(&golden->output);
    free(golden);
}
