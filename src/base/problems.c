#include "base/problems.h"

#include "base/escape.h"
#include "base/fixed.h"
#include "base/memory.h"
#include "base/progress.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { QUOTE_CHARACTERS = 120, QUOTE_LEAD = 80, MESSAGE_BYTES = 1024 };

// Keeps a file's stray bytes away from the terminal, one character for one.
static void make_printable(char *string) {
    Text rest = text_of(string);
    for (int32_t bad; (bad = text_find_unprintable(rest)) >= 0; rest = text_tail(rest, bad + 1)) {
        string[rest.start - string + bad] = '?';
    }
    for (char *tab = string; (tab = strchr(tab, '\t')) != NULL;) {
        *tab = ' ';
    }
}

static Text skip_characters(Text text, int32_t count) {
    for (; count > 0 && text.length > 0; count--) {
        uint32_t character;
        text = text_tail(text, max32(text_decode(text, &character), 1));
    }
    return text;
}

static void quote_line(Problem *problem, Place place) {
    Source *source = place.source;
    LineReader *reader = memory_new(1, sizeof *reader);
    line_reader_seek(reader, source,
                     source->quoted.line <= place.line ? source->quoted : source->start);

    for (Line line; line_reader_next(reader, &line);) {
        if (line.mark.line == place.line) {
            const int32_t hidden = place.column > QUOTE_CHARACTERS ? place.column - QUOTE_LEAD : 0;
            const Text rest = skip_characters(line.text, hidden);
            const int32_t shown = rest.length - skip_characters(rest, QUOTE_CHARACTERS).length;
            problem->quote = text_copy(text_head(rest, shown));
            problem->caret = place.column - 1 - hidden;
            make_printable(problem->quote);
            source->quoted = line.mark;
            break;
        }
    }
    free(reader);
}

static Problem *add(Problems *problems, Severity severity, const char *path, const char *message) {
    if (!problems || ++problems->found[severity] > PROBLEM_LIMIT) {
        return NULL;
    }
    Problem *problem = APPEND(problems->list, problems->count);
    problem->severity = severity;
    problem->path = path ? text_copy(text_of(path)) : NULL;
    problem->message = text_copy(text_of(message));
    make_printable(problem->message);
    return problem;
}

void problems_add(Problems *problems, Severity severity, Place place, const char *format, ...) {
    char message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    Problem *problem = add(problems, severity, place.source ? place.source->path : NULL, message);
    if (problem && place.source) {
        problem->line = place.line;
        problem->column = place.column;
        quote_line(problem, place);
    }
}

void problems_blame_file(Problems *problems, const char *path, bool at_start, const char *message) {
    Problem *problem = add(problems, SEVERITY_ERROR, path, message);
    if (problem && at_start) {
        problem->line = problem->column = 1;
    }
}

const char *problems_comment_advice(Text text) {
    while (text.length > 0) {
        const Text word = text_take_word(&text, "");
        if (text_starts(word, "#") || text_starts(word, "//") || text_starts(word, ";")) {
            return "; a comment starts with a space and ';'";
        }
    }
    return NULL;
}

void problems_unknown(Problems *problems, Place place, const char *what, const Spelling *spelling) {
    const Text word = spelling->word;
    const Phrase choices = spelling_advice(spelling);
    const char *comment = problems_comment_advice(word);
    problems_error(problems, place, "unknown %s '%.*s'%s%s", what, TEXT_ARGS(word),
                   text_point_out(word).text, comment ? comment : choices.text);
}

bool problems_claim(Problems *problems, Place *first, Place place, const char *what, Text name) {
    if (!first->source) {
        *first = place;
        return true;
    }
    problems_error(problems, place, "%s '%.*s' is given twice; the first is at %s:%d:%d", what,
                   TEXT_ARGS(name), first->source->path, first->line, first->column);
    return false;
}

bool problems_check_length(Problems *problems, const Line *line) {
    const Text text = text_trim(line->text);
    const bool whole = !line->cut || text_uncomment(text).length < text.length;
    if (!whole) {
        problems_error(problems, line_place(line, text.start),
                       "this line is longer than the limit of %d bytes", LINE_BUFFER_BYTES);
    }
    return whole;
}

const Problem *problems_first_error(const Problems *problems) {
    for (int32_t i = 0; i < problems->count; i++) {
        if (problems->list[i].severity == SEVERITY_ERROR) {
            return &problems->list[i];
        }
    }
    return NULL;
}

static bool same_file(const Problem *a, const Problem *b) {
    return a->path && b->path && strcmp(a->path, b->path) == 0;
}

static bool comes_after(const Problem *a, const Problem *b) {
    return a->line != b->line ? a->line > b->line : a->column > b->column;
}

void problems_sort(Problems *problems) {
    Problem *list = problems->list;
    for (int32_t i = 1; i < problems->count; i++) {
        const Problem moved = list[i];
        int32_t to = i;
        while (to > 0 && !same_file(&list[to - 1], &moved)) {
            to--;
        }
        if (to == 0) {
            continue;
        }
        while (to > 0 && same_file(&list[to - 1], &moved) && comes_after(&list[to - 1], &moved)) {
            to--;
        }
        memmove(&list[to + 1], &list[to], (size_t)(i - to) * sizeof *list);
        list[to] = moved;
    }
}

static const char *severity_name(Severity severity) {
    static const char *const NAMES[SEVERITY_COUNT] = {"error", "warning", "note"};
    return NAMES[severity];
}

void problems_print(const Problems *problems, FILE *out) {
    int64_t shown[SEVERITY_COUNT] = {0};
    for (int32_t i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->list[i];
        shown[problem->severity]++;
        fputs(problem->path ? problem->path : "flitter", out);
        if (problem->line > 0) {
            fprintf(out, ":%d:%d", problem->line, problem->column);
        }
        fprintf(out, ": %s: %s\n", severity_name(problem->severity), problem->message);
        if (problem->quote) {
            fprintf(out, "%s\n%*s^\n", problem->quote, problem->caret, "");
        }
    }
    for (Severity severity = 0; severity < SEVERITY_COUNT; severity++) {
        if (problems->found[severity] > shown[severity]) {
            fprintf(out, "flitter: note: only the first %" PRId64 " %ss are shown\n",
                    shown[severity], severity_name(severity));
        }
    }
}

void problems_print_json(const Problems *problems, FILE *out) {
    fputc('[', out);
    for (int32_t i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->list[i];
        fputs(i > 0 ? ",{\"file\":" : "{\"file\":", out);
        escape_json(out, problem->path ? problem->path : "");
        fprintf(out, ",\"line\":%d,\"col\":%d,\"severity\":\"%s\",\"message\":", problem->line,
                problem->column, severity_name(problem->severity));
        escape_json(out, problem->message);
        fputc('}', out);
    }
    fputc(']', out);
}

void problems_flush(Problems *problems) {
    progress_clear();
    fflush(stdout);
    problems_sort(problems);
    problems_print(problems, stderr);
    problems_clear(problems);
}

void problems_clear(Problems *problems) {
    for (int32_t i = 0; i < problems->count; i++) {
        free(problems->list[i].path);
        free(problems->list[i].message);
        free(problems->list[i].quote);
    }
    free(problems->list);
    *problems = (Problems){0};
}

void problems_absorb(Problems *problems, Problems *more) {
    if (!problems) {
        problems_clear(more);
        return;
    }
    problems_sort(more);
    for (int32_t i = 0; i < more->count; i++) {
        *APPEND(problems->list, problems->count) = more->list[i];
    }
    for (Severity severity = 0; severity < SEVERITY_COUNT; severity++) {
        problems->found[severity] += more->found[severity];
    }
    more->count = 0;
    problems_clear(more);
}
