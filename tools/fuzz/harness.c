#include "harness.h"

#include "base/memory.h"
#include "game/modes.h"

#include <stdlib.h>

enum {
    AFFORDABLE_OBJECTS = 20000,
    AFFORDABLE_TILES = 256 * 256,
    MOST_TICKS = 400,
    MOST_OBJECT_TICKS = 20000,
};

LevelOptions harness_level_options(void) {
    return (LevelOptions){.vocabularies = MODE_VOCABULARIES, .library = "."};
}

void harness_write_file(const char *path, const void *data, size_t size) {
    remove(path); // some file systems flush a file that is cut short and written again
    FILE *file = fopen(path, "wb");
    const bool written = file && fwrite(data, 1, size, file) == size && fclose(file) == 0;
    harness_require(written, "the input can be written", &(Problems){0});
}

void harness_report(Problems *problems) {
    MemoryFile printed;
    FILE *out = memory_file_open(&printed);
    problems_sort(problems);
    problems_print(problems, out);
    problems_print_json(problems, out);
    free(memory_file_close(&printed));
    problems_clear(problems);
}

void harness_require(bool holds, const char *what, const Problems *problems) {
    if (!holds) {
        problems_print(problems, stderr);
        fprintf(stderr, "It should hold that %s.\n", what);
        abort();
    }
}

bool harness_can_afford(const Level *level, const Setup *setup) {
    PoolSize sizes[KIND_LIMIT];
    setup_pool_sizes(setup, level, sizes);
    int64_t objects = 0;
    for (int32_t kind = 0; kind < level->vocabulary->kind_count; kind++) {
        objects += sizes[kind].capacity;
    }
    const Field *field = &level->field;
    const int64_t tiles = (int64_t)field->width * field->height * field->scale * field->scale;
    return objects <= AFFORDABLE_OBJECTS && tiles <= AFFORDABLE_TILES;
}

bool harness_has_played_enough(const Game *game) {
    const Objects *objects = &game->world.objects;
    int64_t live = 0;
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        live += objects_live(objects, kind);
    }
    return game->tick >= MOST_TICKS || game->tick * live >= MOST_OBJECT_TICKS;
}
