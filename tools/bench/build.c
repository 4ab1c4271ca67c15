// A build from nothing, with the Makefile's own compiler and flags.
#include "bench.h"

#include <stdlib.h>

void bench_build(const Bench *bench) {
    static const char *const INHERITED[] = {"MAKEFLAGS", "MAKELEVEL", "BUILD", "CC", "CFLAGS"};
    for (int32_t i = 0; i < COUNT_OF(INHERITED); i++) {
        unsetenv(INHERITED[i]);
    }

    static const char *const NEEDED[] = {"Makefile", "assets", "src", "tools"};
    for (int32_t i = 0; i < COUNT_OF(NEEDED); i++) {
        command_run(WORDS("cp", "-R", phrase_print("%s/%s", bench->root, NEEDED[i]).text, "."), 0);
    }

    const Cost cost = command_run(WORDS("make"), 0);
    table_row(cost.seconds, AT_MOST(UNIT_SECONDS, 30), "`make` from nothing (%s of processor time)",
              table_amount(UNIT_SECONDS, cost.cpu_seconds).text);
}
