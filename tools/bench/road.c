#include "road.h"

#include "base/hash.h"
#include "base/memory.h"
#include "bench.h"

#include <stdlib.h>
#include <string.h>

enum { HEIGHT = 10, PANEL_COLUMNS = 50, CLEAR_COLUMNS = 10, THINGS_PER_PANEL = 8, SEED = 1 };

static void write_panel(FILE *out, Random *random, bool first) {
    static const char THINGS[] = "ppppppZb";
    char rows[HEIGHT][PANEL_COLUMNS];
    memset(rows, '.', sizeof rows);
    for (int32_t i = 0; !first && i < THINGS_PER_PANEL; i++) {
        const int32_t row = random_between(random, 0, HEIGHT - 1);
        rows[row][random_between(random, 0, PANEL_COLUMNS - CLEAR_COLUMNS)] = THINGS[i];
    }
    const bool trap_on_left = random_between(random, 0, 1);
    for (int32_t row = 0; row < HEIGHT; row++) {
        rows[row][PANEL_COLUMNS - 1] = (row < HEIGHT / 2) == trap_on_left ? 't' : 'g';
    }
    if (first) {
        rows[HEIGHT / 2][0] = '@';
    }

    for (int32_t row = 0; row < HEIGHT; row++) {
        fprintf(out, "%.*s\n", PANEL_COLUMNS, rows[row]);
    }
    fputc('\n', out);
}

void road_write(const char *path, int64_t columns) {
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    Random random = {.seed = SEED};
    for (int64_t col = 0; col < columns; col += PANEL_COLUMNS) {
        write_panel(out, &random, col == 0);
    }

    char *map = memory_file_close(&memory);
    bench_write(path,
                "[level]\nmode = horde\nheight = %d\n[legend]\n@ = soldier count=60\n"
                "p = zombie count=20\nb = barrel health=50\ng = gate add=0 rise=0\n"
                "t = gate add=-60 rise=0\n[map]\n%s",
                HEIGHT, map);
    free(map);
}
