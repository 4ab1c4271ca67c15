// Lists of `key=value`, as they follow a kind, a `>` or a piece's name.
#pragma once

#include "base/quantity.h"

enum { ASSIGNMENT_KEY_LIMIT = 8 };

typedef struct {
    const char *what; // what messages call a key
    const Quantity *numbers;
    int32_t number_count;
    const char *text_key; // a key that takes quoted text, or NULL
} AssignmentKeys;

// Starts zeroed, and may gather several lists.
typedef struct {
    int64_t numbers[ASSIGNMENT_KEY_LIMIT];
    Place places[ASSIGNMENT_KEY_LIMIT + 1]; // where each was given; the text's comes last
    Text text;                              // points into the line
} Assignments;

// Reads from `rest`, a part of `line`, up to its end or a '+'. False if there was a mistake.
bool assignments_read(Assignments *given, const AssignmentKeys *keys, const Line *line, Text *rest,
                      Problems *problems);

// The number given for a key, or else its default.
int64_t assignments_number(const Assignments *given, const AssignmentKeys *keys, int32_t key);
