// Messages about users' files. Readers add to a list and carry on, so that one pass finds every
// mistake; the caller then prints the list. A problem outlives the source that it speaks of.
#pragma once

#include "base/source.h"
#include "base/spelling.h"

// Errors past this many are counted but not kept, and so are other messages.
enum { PROBLEM_LIMIT = 500 };

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE, SEVERITY_COUNT } Severity;

typedef struct {
    Severity severity;
    char *path; // NULL if no file is to blame
    int32_t line, column;
    char *message;
    char *quote;   // the line, or the part of it round the column; NULL if there is none
    int32_t caret; // characters of the quote before the column
} Problem;

// Starts zeroed.
typedef struct {
    Problem *list;
    int32_t count;
    int64_t found[SEVERITY_COUNT];
} Problems;

#define NOWHERE ((Place){0})

// `problems` may be NULL where text that was already checked is read again.
__attribute__((format(printf, 4, 5))) void problems_add(Problems *problems, Severity severity,
                                                        Place place, const char *format, ...);

#define problems_error(problems, ...) problems_add((problems), SEVERITY_ERROR, __VA_ARGS__)
#define problems_warn(problems, ...) problems_add((problems), SEVERITY_WARNING, __VA_ARGS__)
#define problems_note(problems, ...) problems_add((problems), SEVERITY_NOTE, __VA_ARGS__)

// An error about a whole file, which quotes none of it. `at_start` places it at 1:1.
void problems_blame_file(Problems *problems, const char *path, bool at_start, const char *message);

// The end of a message about text that holds what other formats take for a comment, or else NULL.
const char *problems_comment_advice(Text text);

// "unknown key 'sped'; did you mean 'speed'?"
void problems_unknown(Problems *problems, Place place, const char *what, const Spelling *spelling);

// Records in `first` where something is given, or reports that it was given there already.
bool problems_claim(Problems *problems, Place *first, Place place, const char *what, Text name);

// False, with an error, if the line was too long to read whole and more than a comment is lost.
bool problems_check_length(Problems *problems, const Line *line);

static inline int64_t problems_errors(const Problems *problems) {
    return problems->found[SEVERITY_ERROR];
}

// NULL if there is none.
const Problem *problems_first_error(const Problems *problems);

// True once there is no use in looking for more errors.
static inline bool problems_full(const Problems *problems) {
    return problems_errors(problems) > PROBLEM_LIMIT;
}

// Puts the list in the order of the text: files as first met, then lines.
void problems_sort(Problems *problems);

// As `file:line:col: error: cause`, the line and a caret.
void problems_print(const Problems *problems, FILE *out);

// As a JSON array.
void problems_print_json(const Problems *problems, FILE *out);

// Sorts, prints to stderr and empties the list.
void problems_flush(Problems *problems);

void problems_clear(Problems *problems);

// Moves all of `more` to the end of the list, in the order of their text, or drops it for NULL.
void problems_absorb(Problems *problems, Problems *more);
