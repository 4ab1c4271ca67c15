// Streaming against loading everything, from a thousand columns to a million. Both play the real
// rules on the real pools; the second has every object of the level in them from the start.
#include "cave.h"
#include "plot.h"

#include "game/game.h"

#include <stdlib.h>

enum { STREAMED_TICKS = 2000000, WHOLE_TICKS = SECONDS(2) };

static double count_pool_bytes(const Objects *objects) {
    double bytes = 0;
    for (const Pool *pool = objects->pools; pool < objects->pools + objects->kind_count; pool++) {
        size_t each = sizeof *pool->slots + sizeof *pool->slot_at + sizeof *pool->queue;
        for (PoolField field = 0; field < FIELD_COUNT; field++) {
            each += pool_field_size(pool, field);
        }
        bytes += (double)each * pool->counts.capacity;
    }
    return bytes;
}

// A short level is flown many times over, so that every length gets as many ticks or more.
static void fly_streamed(const Level *level, const Setup *setup, double *seconds, double *bytes) {
    Game *game = game_new(level, setup);
    int64_t ticks = 0;
    *seconds = 0;
    while (ticks < STREAMED_TICKS) {
        game_load(game, level, setup);
        game_start(game);
        const double start = bench_cpu_now();
        while (game->world.result == RESULT_RUNNING) {
            game_step(game, (Command){0});
        }
        *seconds += bench_cpu_now() - start;
        ticks += game->tick;
    }
    *seconds /= (double)ticks;
    *bytes = count_pool_bytes(&game->world.objects);
    game_free(game);
}

static void spawn_everything(World *world) {
    Reader *reader = reader_new(world->level, world->dice.seed);
    for (Cursor cursor = reader_seek(reader, 0); cursor.col < world->length;) {
        Column column;
        reader_next(reader, &cursor, &column);
        Placement placements[COLUMN_OBJECT_LIMIT];
        const int32_t count =
            column_place(&column, world->level, 0, world->dice, EVERY_LEAD, placements);
        for (int32_t i = 0; i < count; i++) {
            objects_spawn(&world->objects, &placements[i], INT64_MAX);
        }
    }
    free(reader);
}

static void fly_whole(const Level *level, const Setup *setup, double *seconds, double *bytes) {
    World world = {0};
    const PoolSize growing[KIND_LIMIT] = {{0}};
    world_load(&world, level, growing);
    setup_place_world(setup, &world);
    spawn_everything(&world);
    const Start beginning = setup_start(setup, level);
    world.mode->start(&world, &beginning);

    const Column column = {.settings.speed = level->speed};
    const double start = bench_cpu_now();
    for (int32_t tick = 0; tick < WHOLE_TICKS; tick++) {
        world_step(&world, (Command){0}, &column);
    }
    *seconds = (bench_cpu_now() - start) / WHOLE_TICKS;
    *bytes = count_pool_bytes(&world.objects);
    world_free(&world);
}

void bench_streaming(const Bench *bench) {
    Setup ghost = setup_default();
    ghost.numbers[SETUP_GHOST] = true;
    Chart tick = {.title = "Time for a tick", UNIT_SECONDS};
    Chart memory = {.title = "Memory in the pools", UNIT_BYTES};
    double peaks[LENGTH_COUNT];

    int64_t columns = SHORTEST_COLUMNS;
    for (int32_t i = 0; i < LENGTH_COUNT; i++, columns *= 10) {
        cave_write("cave.level", columns, NO_WALL);
        peaks[i] = command_peak_bytes(WORDS(bench->flitter, "run", "cave.level", "--ghost"), 0);

        Level *level = bench_open_level(bench, "cave.level");
        fly_streamed(level, &ghost, &tick.streamed[i], &memory.streamed[i]);
        fly_whole(level, &ghost, &tick.whole[i], &memory.whole[i]);
        level_close(level);
        table_row(tick.streamed[i], NO_TARGET(UNIT_SECONDS),
                  "A tick in %s columns, with %s of pools (loaded whole: %s, %s)", LENGTH_NAMES[i],
                  table_amount(UNIT_BYTES, memory.streamed[i]).text,
                  table_amount(UNIT_SECONDS, tick.whole[i]).text,
                  table_amount(UNIT_BYTES, memory.whole[i]).text);
    }

    const int32_t last = LENGTH_COUNT - 1;
    table_row(tick.streamed[last] / tick.streamed[0], NO_TARGET(UNIT_TIMES),
              "A tick in a million columns against a thousand");
    table_row(peaks[last] - peaks[0], AT_MOST(UNIT_BYTES, 1e6),
              "`run`: peak memory for a million columns, above that for a thousand (%s)",
              table_amount(UNIT_BYTES, peaks[0]).text);
    plot_write(phrase_print("%s/streaming.svg", bench->build).text, &tick, &memory);
}
