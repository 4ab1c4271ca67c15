#include "base/spelling.h"

#include "base/fixed.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 40, LONGEST_LIST = 230 };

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
    Spelling spelling;
    spelling.word = word;
    spelling.count = 0;
    return spelling;
}

void spelling_offer(Spelling *spelling, const char *candidate) {
    if (spelling->count < SPELLING_CANDIDATE_LIMIT) {
        spelling->candidates[spelling->count++] = candidate;
    }
}

bool spelling_is(Spelling *spelling, const char *candidate) {
    const bool same = text_is(spelling->word, candidate);
    if (!same) {
        spelling_offer(spelling, candidate);
    }
    return same;
}

int32_t spelling_find(Spelling *spelling, const char *const *candidates, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (spelling_is(spelling, candidates[i])) {
            return i;
        }
    }
    return -1;
}

Phrase spelling_advice(const Spelling *spelling) {
    // A longer word may be further off and still be recognised.
    int32_t least = 2 + spelling->word.length / 4;
    const char *nearest = NULL;
    Phrase list = {""};
    for (int32_t i = 0; i < spelling->count; i++) {
        const char *candidate = spelling->candidates[i];
        const int32_t distance = edit_distance(spelling->word, text_of(candidate));
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
        list = phrase_print("%s%s%s", list.text, i > 0 ? ", " : "", candidate);
    }

    if (nearest) {
        return phrase_print("; did you mean '%s'?", nearest);
    }
    const bool listed = spelling->count > 0 && strlen(list.text) <= LONGEST_LIST;
    return listed ? phrase_print("; choose from: %s", list.text) : (Phrase){""};
}
