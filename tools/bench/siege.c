// Siege's whole tick: beside Box2D, with a million zombies, and with an army on the march. Then the
// quality of the crowd that was timed.
#include "bench.h"

#include "base/memory.h"
#include "base/progress.h"
#include "crowd/sight.h"
#include "game/game.h"
#include "modes/siege/siege.h"
#include "town.h"

#include <math.h>
#include <stdlib.h>

// Before timing, a scattered crowd leaves its tiles' middles, and a packed one presses in.
static const int32_t LEAD_IN_TICKS[] = {
    [TOWN_SCATTERED] = SECONDS(5), [TOWN_PACKED] = SECONDS(60), [TOWN_MARCH] = 0};
enum { TIMED_TICKS = SECONDS(3), MARCH_TICKS = SECONDS(20) };

static const double FRAME_SECONDS = 0.0167;
static const char *const TOWN_NAMES[] = {[TOWN_SCATTERED] = "scattered", [TOWN_PACKED] = "packed"};

typedef struct {
    Level *level;
    Game *game;
} Battle;

static Battle begin(const Bench *bench, Town town, int32_t side, int32_t zombies, int32_t threads) {
    town_write("town.level", town, side, zombies);
    Setup setup = setup_default();
    setup.threads = threads;
    Battle battle = {bench_open_level(bench, "town.level"), NULL};
    battle.game = game_new(battle.level, &setup);
    game_start(battle.game);
    for (int32_t tick = 0; tick < LEAD_IN_TICKS[town]; tick++) {
        game_step(battle.game, (Command){0});
    }
    return battle;
}

static void end(Battle battle) {
    game_free(battle.game);
    level_close(battle.level);
}

// The order is given in the first tick.
static double time_ticks(Game *game, Command order, int32_t ticks, double (*now)(void),
                         double quantile) {
    Samples samples = {0};
    for (int32_t tick = 0; tick < ticks; tick++) {
        const double before = now();
        game_step(game, tick == 0 ? order : (Command){0});
        samples_add(&samples, now() - before);
    }
    const double seconds = samples_quantile(&samples, quantile);
    samples_free(&samples);
    return seconds;
}

static double time_box2d(const Bench *bench, const SiegeState *state) {
    MemoryFile scene;
    FILE *out = memory_file_open(&scene);
    fprintf(out, "%d %d\n", state->terrain.width, state->terrain.height);
    for (int32_t tile = 0; tile < terrain_tile_count(&state->terrain); tile++) {
        const uint32_t word = state->terrain.words[tile];
        fprintf(out, "%d %g %g\n", (word & TILE_ROCK) != 0, (double)terrain_flow(word).x,
                (double)terrain_flow(word).y);
    }
    for (int32_t body = 0; body < state->horde.next_count; body++) {
        fprintf(out, "%g %g\n", (double)state->horde.next.x[body],
                (double)state->horde.next.y[body]);
    }
    bench_write("town.scene", "%s", memory_file_close(&scene));
    free(scene.text);

    char *program = memory_print("%s/box2d", bench->build);
    command_run(WORDS(program, "town.scene"), 0);
    free(program);
    return command_reported("seconds");
}

static double share_stacked(const Crowd *horde) {
    int32_t stacked = 0;
    for (int32_t body = 0; body < horde->count; body++) {
        Sweep sweep = sweep_round(horde, crowd_position(&horde->bodies, body), CROWD_RADIUS);
        sweep_next(&sweep); // one is itself
        stacked += sweep_next(&sweep) != NOBODY;
    }
    return (double)stacked / horde->count;
}

// Every step counts, so shivering on the spot is drift too.
static double mean_speed(Game *game) {
    const Crowd *horde = &siege_state(&game->world)->horde;
    double tiles = 0;
    for (int32_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
        game_step(game, (Command){0});
        for (int32_t body = 0; body < horde->count; body++) {
            tiles += sqrt((double)square_between(crowd_position(&horde->bodies, body),
                                                 crowd_position(&horde->next, body)));
        }
    }
    return tiles / horde->count;
}

static void report_quality(Game *game, bool settled) {
    Phrase fault;
    const Placement *culprit;
    if (!SIEGE_MODE.audit(&game->world, &fault, &culprit)) {
        bench_fail("a unit %s", fault.text);
    }
    table_row(100 * share_stacked(&siege_state(&game->world)->horde), AT_MOST(UNIT_PLAIN, 0.1),
              "Percent of them closer than a radius to another");
    if (settled) {
        table_row(mean_speed(game), AT_MOST(UNIT_PLAIN, 0.1),
                  "Their mean drift, in tiles a second");
    }
}

static void race_box2d(const Bench *bench, Town town) {
    const Battle battle = begin(bench, town, 512, 100000, 1);
    const double theirs = time_box2d(bench, battle.game->world.state);
    const double ours = time_ticks(battle.game, (Command){0}, TIMED_TICKS, bench_cpu_now, 0.5);
    table_row(theirs / ours, AT_LEAST(UNIT_TIMES, 30),
              "100,000 %s, one thread: Box2D's %s a tick over the game's %s", TOWN_NAMES[town],
              table_amount(UNIT_SECONDS, theirs).text, table_amount(UNIT_SECONDS, ours).text);
    report_quality(battle.game, town == TOWN_PACKED);
    end(battle);
}

static void time_million(const Bench *bench, Town town) {
    const Battle battle = begin(bench, town, 1024, 1000000, 2);
    table_row(time_ticks(battle.game, (Command){0}, TIMED_TICKS, progress_now, 0.5),
              AT_MOST(UNIT_SECONDS, FRAME_SECONDS), "1,000,000 %s, two threads: the median tick",
              TOWN_NAMES[town]);
    table_row(time_ticks(battle.game, (Command){0}, TIMED_TICKS, progress_now, 0.99),
              NO_TARGET(UNIT_SECONDS), "99 ticks in 100");
    report_quality(battle.game, false);
    end(battle);
    table_row(command_peak_bytes(WORDS(bench->flitter, "run", "town.level", "--ticks", "120"), 0),
              AT_MOST(UNIT_BYTES, 256e6), "The peak memory of `flitter run`");
}

static void time_march(const Bench *bench) {
    const Battle battle = begin(bench, TOWN_MARCH, 512, 100000, 1);
    const Command order = {.order = ORDER_MOVE, .arguments = {MILLI(500), MILLI(500)}};
    table_row(time_ticks(battle.game, order, MARCH_TICKS, bench_cpu_now, 1),
              AT_MOST(UNIT_SECONDS, FRAME_SECONDS),
              "1,000 soldiers sent across 512 x 512 through 100,000 zombies: the slowest tick");
    end(battle);
}

void bench_siege(const Bench *bench) {
    race_box2d(bench, TOWN_SCATTERED);
    race_box2d(bench, TOWN_PACKED);
    time_million(bench, TOWN_SCATTERED);
    time_million(bench, TOWN_PACKED);
    time_march(bench);
}
