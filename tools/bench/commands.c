// The designers' and testers' commands, through the built program.
#include "bench.h"
#include "cave.h"
#include "road.h"
#include "town.h"

#include <math.h>
#include <sys/stat.h>

enum {
    FIVE_MINUTES_COLUMNS = 5 * 60 * CAVE_SPEED,
    USUAL_COLUMNS = 600, // as in a shipped level
    USUAL_SIDE = 96,
    USUAL_ZOMBIES = 2000,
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

// On 1.level and 10.level. The options follow the level's name.
#define COMPARE(what, command, ...)                                                                \
    compare(phrase_print("`%s`: %s", command, what).text,                                          \
            WORDS(bench->flitter, command, "1.level", __VA_ARGS__),                                \
            WORDS(bench->flitter, command, "10.level", __VA_ARGS__))

static void compare_level_commands(const Bench *bench, const char *what) {
    COMPARE(what, "check", NULL);
    COMPARE(what, "solve", NULL);
    COMPARE(what, "map", "--columns", "0:5999", "-o", "out.png");
    COMPARE(what, "run", "--verify", "--trace", "out.jsonl", "--ghost");
    COMPARE(what, "shot", "--ticks", "600", "--ghost", "-o", "out.png");
}

static void measure_growth(const Bench *bench) {
    cave_write("1.level", USUAL_COLUMNS, NO_WALL);
    cave_write("10.level", 10 * USUAL_COLUMNS, NO_WALL);
    compare_level_commands(bench, "a cave");
    COMPARE("a cave", "fmt", "-o", "out.level");

    road_write("1.level", USUAL_COLUMNS);
    road_write("10.level", 10 * USUAL_COLUMNS);
    compare_level_commands(bench, "a road");

    town_write("1.level", TOWN_NIGHT, USUAL_SIDE, USUAL_ZOMBIES);
    town_write("10.level", TOWN_NIGHT, (int32_t)(USUAL_SIDE * sqrt(10)), 10 * USUAL_ZOMBIES);
    compare_level_commands(bench, "a town");

    write_scenarios("1", USUAL_SCENARIOS);
    write_scenarios("10", 10 * USUAL_SCENARIOS);
    compare("`test`: 50 verified scenarios", WORDS(bench->flitter, "test", "1"),
            WORDS(bench->flitter, "test", "10"));
}

void bench_commands(const Bench *bench) {
    measure_solver(bench);
    const Phrase suite = phrase_print("%s/tests/scenarios", bench->root);
    table_row(command_measure(WORDS(bench->flitter, "test", suite.text), 0).seconds,
              AT_MOST(UNIT_SECONDS, 2), "`test`: all of `tests/scenarios`");
    table_row(command_measure(WORDS(bench->flitter, "kinds"), 0).seconds, NO_TARGET(UNIT_SECONDS),
              "`kinds`, which is little but starting the program");
    measure_growth(bench);
}
