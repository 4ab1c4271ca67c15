#include "base/spelling.h"

#include "base/fixed.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_WORD = 40, LONGEST_LIST = 200 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// How many letters must be added, dropped, changed or swapped with a neighbour.
static int32_t edit_distance(Text a, Text b) {
    if (a.length > LONGEST_WORD || b.length > LONGEST_WORD) {
        return INT32_MAX;
    }

    int32_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int32_t i = 0; i <= a.length; i++) {
        for (int32_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min32(min32(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !same_letter(a.start[i - 1], b.start[j - 1]));
            if (i > 1 && j > 1 && same_letter(a.start[i - 1], b.start[j - 2]) &&
                same_letter(a.start[i - 2], b.start[j - 1])) {
                cost[i][j] = min32(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.length][b.length];
}

Spelling spelling_of(Text word) {
    // A longer word may be further off and still be recognised.
    return (Spelling){.word = word, .distance = 2 + word.length / 4};
}

void spelling_offer(Spelling *spelling, const char *candidate) {
    const int32_t distance = edit_distance(spelling->word, text_of(candidate));
    if (distance < spelling->distance) {
        spelling->distance = distance;
        spelling->nearest = candidate;
    }

    const size_t used = strlen(spelling->choices.text);
    if (used + strlen(candidate) + 2 > LONGEST_LIST) {
        spelling->overflowed = true;
        return;
    }
    snprintf(spelling->choices.text + used, sizeof spelling->choices.text - used, "%s%s",
             used ? ", " : "", candidate);
}

Phrase spelling_advice(const Spelling *spelling) {
    if (spelling->nearest) {
        return phrase_print("; did you mean '%s'?", spelling->nearest);
    }
    const bool listed = spelling->choices.text[0] && !spelling->overflowed;
    return listed ? phrase_print("; choose from: %s", spelling->choices.text) : (Phrase){""};
}
