// The designers' and testers' commands, through the built program.
#include "bench.h"
#include "cave.h"

#include <sys/stat.h>

enum {
    FIVE_MINUTES_COLUMNS = 5 * 60 * CAVE_SPEED,
    USUAL_COLUMNS = 600, // as in a shipped level
    USUAL_SCENARIOS = 50,
    EXIT_IMPOSSIBLE = 4,
};

static void measure_solver(const Bench *bench) {
    cave_write("open.level", FIVE_MINUTES_COLUMNS, NO_WALL);
    cave_write("walled.level", FIVE_MINUTES_COLUMNS, 100);
    table_row(command_measure(WORDS(bench->flitter, "solve", "open.level"), 0).seconds,
              AT_MOST(UNIT_SECONDS, 3), "`solve`: a win in a five-minute cave");
    table_row(
        command_measure(WORDS(bench->flitter, "solve", "walled.level"), EXIT_IMPOSSIBLE).seconds,
        AT_MOST(UNIT_SECONDS, 1), "`solve`: a wall at column 100 of it");
}

static void compare(const char *what, const char *const *usual, const char *const *tenfold) {
    const double small = command_measure(usual, 0).cpu_seconds;
    table_growth(small, command_measure(tenfold, 0).cpu_seconds, what);
}

static void write_scenarios(const char *folder, int32_t count) {
    mkdir(folder, S_IRWXU);
    cave_write(phrase_print("%s/cave.level", folder).text, USUAL_COLUMNS, NO_WALL);
    for (int32_t i = 0; i < count; i++) {
        bench_write(phrase_print("%s/%d.scenario", folder, i).text,
                    "[scenario]\nlevel = cave.level\nghost = yes\nfrom = %d\nticks = 600\n"
                    "[expect]\nverify = holds\nfirefly refused always = 0\n",
                    i % USUAL_SCENARIOS);
    }
}

static void measure_growth(const Bench *bench) {
    const char *flitter = bench->flitter;
    cave_write("1.level", USUAL_COLUMNS, NO_WALL);
    cave_write("10.level", 10 * USUAL_COLUMNS, NO_WALL);
    compare("`check`, 600 columns", WORDS(flitter, "check", "1.level"),
            WORDS(flitter, "check", "10.level"));
    compare("`solve`, 600 columns", WORDS(flitter, "solve", "1.level"),
            WORDS(flitter, "solve", "10.level"));
    compare("`map`, 600 columns", WORDS(flitter, "map", "1.level", "-o", "map.png"),
            WORDS(flitter, "map", "10.level", "--columns", "0:5999", "-o", "map.png"));

    write_scenarios("1", USUAL_SCENARIOS);
    write_scenarios("10", 10 * USUAL_SCENARIOS);
    compare("`test`, 50 verified scenarios", WORDS(flitter, "test", "1"),
            WORDS(flitter, "test", "10"));
}

void bench_commands(const Bench *bench) {
    measure_solver(bench);
    const Phrase suite = phrase_print("%s/tests/scenarios", bench->root);
    table_row(command_measure(WORDS(bench->flitter, "test", suite.text), 0).seconds,
              AT_MOST(UNIT_SECONDS, 2), "`test`: all of `tests/scenarios`");
    measure_growth(bench);
}
