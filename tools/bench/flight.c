// Flight with no window, through the built program.
#include "bench.h"
#include "cave.h"

static void measure_pace(const Bench *bench, const char *level, const char *what) {
    const Cost cost = command_measure(WORDS(bench->flitter, "run", level, "--ghost", "--json"), 0);
    table_row(command_reported("ticks") / TICKS_PER_SECOND / cost.seconds,
              AT_LEAST(UNIT_TIMES, 20000), "`run` against real time: %s", what);
}

static void measure_first_tick(const Bench *bench) {
    cave_write("huge.level", 5000000, NO_WALL);
    const Cost md5 = command_measure(WORDS("md5sum", "huge.level"), 0);
    const Cost run = command_measure(WORDS(bench->flitter, "run", "huge.level", "--ticks", "1"), 0);
    table_row(run.cpu_seconds / md5.cpu_seconds, AT_MOST(UNIT_TIMES, 2),
              "5,000,000 columns to the first tick (%s) against `md5sum` (%s)",
              table_amount(UNIT_SECONDS, run.cpu_seconds).text,
              table_amount(UNIT_SECONDS, md5.cpu_seconds).text);
}

void bench_flight(const Bench *bench) {
    cave_write("cave.level", 100000, NO_WALL);
    measure_pace(bench, "cave.level", "a cave of 100,000 columns");
    measure_pace(bench, phrase_print("%s/flight/endless.level", bench->home.levels).text,
                 "an hour of the endless level");
    measure_first_tick(bench);
}
