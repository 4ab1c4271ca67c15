// A build from nothing, with the Makefile's own compiler and flags.
#include "bench.h"

#include <stdlib.h>

void bench_build(const Bench *bench) {
    static const char *const INHERITED[] = {"MAKEFLAGS", "MAKELEVEL", "BUILD", "CC", "CFLAGS"};
    for (int32_t i = 0; i < COUNT_OF(INHERITED); i++) {
        unsetenv(INHERITED[i]);
    }

    const Phrase makefile = phrase_print("%s/Makefile", bench->root);
    const Phrase sources = phrase_print("%s/src", bench->root);
    const Phrase tools = phrase_print("%s/tools", bench->root);
    command_run(WORDS("cp", "-R", makefile.text, sources.text, tools.text, "."), 0);
    const Cost cost = command_run(WORDS("make"), 0);
    table_row(cost.seconds, AT_MOST(UNIT_SECONDS, 30), "`make` from nothing (%s of processor time)",
              table_amount(UNIT_SECONDS, cost.cpu_seconds).text);
}
