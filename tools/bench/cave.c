#include "cave.h"

#include "base/hash.h"
#include "bench.h"

enum { HEIGHT = 18, PANEL_COLUMNS = 100, THICKEST_ROCK = 4, CLEAR_COLUMNS = 16, SEED = 1 };

typedef struct {
    Random random;
    int32_t roof, floor; // rows of rock
    char rows[HEIGHT][PANEL_COLUMNS];
} Cave;

static bool one_in(Cave *cave, int32_t count) {
    return random_between(&cave->random, 1, count) == 1;
}

static int32_t wander(Cave *cave, int32_t thickness) {
    const int32_t step = one_in(cave, 3) ? random_between(&cave->random, -1, 1) : 0;
    return clamp32(thickness + step, 1, THICKEST_ROCK);
}

static void furnish_column(Cave *cave, int32_t x) {
    const int32_t top = cave->roof;
    const int32_t bottom = HEIGHT - 1 - cave->floor;
    if (one_in(cave, 4)) {
        cave->rows[random_between(&cave->random, top + 1, bottom - 1)][x] = '*';
    }
    if (one_in(cave, 4)) {
        cave->rows[bottom][x] = one_in(cave, 2) ? '^' : 'f';
    }
    if (one_in(cave, 20)) {
        cave->rows[top][x] = 'W';
    }
    if (one_in(cave, 60)) {
        cave->rows[random_between(&cave->random, top, bottom)][x] = 'O';
    }
}

static void dig_column(Cave *cave, int64_t col, bool walled) {
    const int32_t x = (int32_t)(col % PANEL_COLUMNS);
    cave->roof = wander(cave, cave->roof);
    cave->floor = wander(cave, cave->floor);
    for (int32_t row = 0; row < HEIGHT; row++) {
        cave->rows[row][x] = walled || row < cave->roof || row >= HEIGHT - cave->floor ? '#' : '.';
    }
    if (col >= CLEAR_COLUMNS && !walled) {
        furnish_column(cave, x);
    }
}

void cave_write(const char *path, int64_t columns, int64_t wall_col) {
    FILE *file = fopen(path, "w");
    if (!file) {
        bench_fail("cannot write '%s'", path);
    }
    fprintf(file, "[level]\nspeed = %d\n[legend]\nW = spider\nO = owl\nf = fern\n[map]\n",
            CAVE_SPEED);

    Cave cave = {.random.seed = SEED};
    for (int64_t first = 0; first < columns; first += PANEL_COLUMNS) {
        const int32_t width = (int32_t)min64(columns - first, PANEL_COLUMNS);
        for (int64_t col = first; col < first + width; col++) {
            dig_column(&cave, col, col == wall_col);
        }
        for (int32_t row = 0; row < HEIGHT; row++) {
            fprintf(file, "%.*s\n", width, cave.rows[row]);
        }
        fputc('\n', file);
    }
    if (fclose(file) != 0) {
        bench_fail("cannot write '%s'", path);
    }
}
