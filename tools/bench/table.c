// Prints the figures as one table of Markdown, a row at a time.
#include "bench.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum { PREFIX_LIMIT = 4 };

typedef struct {
    double smallest; // each name after the first is a thousand times the one before
    const char *names[PREFIX_LIMIT];
} Scale;

static const Scale SCALES[] = {
    [UNIT_SECONDS] = {1e-9, {" ns", " µs", " ms", " s"}},
    [UNIT_BYTES] = {1e3, {" kB", " MB", " GB"}},
    [UNIT_TIMES] = {1, {"×"}},
    [UNIT_PLAIN] = {1, {""}},
};

static const char *group = "";
static int32_t met, missed;
static double load;

Phrase table_amount(Unit unit, double value) {
    const Scale *scale = &SCALES[unit];
    double number = value / scale->smallest;
    int32_t prefix = 0;
    for (; fabs(number) >= 999.5 && prefix + 1 < PREFIX_LIMIT && scale->names[prefix + 1];
         prefix++) {
        number /= 1000;
    }
    if (number < 999.5) {
        return phrase_print("%.3g%s", number, scale->names[prefix]);
    }
    return phrase_print("%.0f,000%s", number / 1000, scale->names[prefix]);
}

void table_begin(void) {
    getloadavg(&load, 1);
    puts("| Group | Measure | Result | Target | |\n|---|---|--:|--:|---|");
}

void table_group(const char *name) {
    group = name;
}

void table_row(double value, Target target, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("| %s | %s | %s |", group, phrase_print_list(format, arguments).text,
           table_amount(target.unit, value).text);
    va_end(arguments);
    group = "";

    if (target.bound == BOUND_NONE) {
        puts(" | |");
    } else {
        const bool at_most = target.bound == BOUND_AT_MOST;
        const bool good = at_most ? value <= target.limit : value >= target.limit;
        met += good;
        missed += !good;
        printf(" %s %s | %s |\n", at_most ? "≤" : "≥", table_amount(target.unit, target.limit).text,
               good ? "met" : "**MISSED**");
    }
    fflush(stdout);
}

// The target is "about ten times", which is taken to mean a tenth more at the most.
void table_growth(double usual, double tenfold, const char *what) {
    table_row(tenfold / usual, AT_MOST(UNIT_TIMES, 11), "%s, then ten times the input (%s, %s)",
              what, table_amount(UNIT_SECONDS, usual).text,
              table_amount(UNIT_SECONDS, tenfold).text);
}

void table_end(void) {
    printf("\n%d of %d targets met, on %ld cores with a load of %.1f at the start.\n", met,
           met + missed, sysconf(_SC_NPROCESSORS_ONLN), load);
}
