#include "town.h"

#include "base/hash.h"
#include "base/memory.h"
#include "bench.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_BUILDING = 14, CLEARING = 24 };

// Each row has its newline.
typedef struct {
    char *text;
    int32_t side;
    Random random;
} Map;

static char *tile_at(const Map *map, int32_t x, int32_t y) {
    return &map->text[(int64_t)y * (map->side + 1) + x];
}

// Gives how many tiles are left open. None is built near the soldiers.
static int32_t build(Map *map, int32_t soldiers_at) {
    int32_t open = map->side * map->side;
    while (open > map->side * map->side / 10 * 9) {
        const int32_t width = random_between(&map->random, 2, LARGEST_BUILDING);
        const int32_t height = random_between(&map->random, 2, LARGEST_BUILDING);
        const int32_t left = random_between(&map->random, 0, map->side - width);
        const int32_t top = random_between(&map->random, 0, map->side - height);
        const bool allowed = max32(abs(left - soldiers_at), abs(top - soldiers_at)) > CLEARING;
        for (int32_t i = 0; allowed && i < width * height; i++) {
            char *tile = tile_at(map, left + i % width, top + i / width);
            open -= *tile == '.';
            *tile = '#';
        }
    }
    return open;
}

// Where there are more zombies than tiles, some tiles hold a pair.
static void scatter(Map *map, int32_t open, int32_t zombies) {
    for (char *tile = map->text; *tile; tile++) {
        if (*tile == '.') {
            const int32_t count =
                zombies / open + (random_between(&map->random, 0, open - 1) < zombies % open);
            *tile = ".zd"[count];
            zombies -= count;
            open--;
        }
    }
}

void town_write(const char *path, Town town, int32_t side, int32_t zombies) {
    Map map = {memory_new((size_t)side + 1, (size_t)side + 1), side, {.seed = (uint64_t)side}};
    for (int32_t y = 0; y < side; y++) {
        memset(tile_at(&map, 0, y), '.', (size_t)side);
        *tile_at(&map, side, y) = '\n';
    }
    const int32_t middle = town == TOWN_MARCH ? CLEARING / 2 : side / 2;
    const int32_t open = build(&map, middle);
    *tile_at(&map, middle, middle) = 's';
    if (town == TOWN_PACKED) {
        *tile_at(&map, middle + 1, middle) = 'p';
    } else {
        scatter(&map, open - 1, zombies);
    }

    bench_write(path,
                "[level]\nmode = siege\n%s[legend]\ns = soldier count=%d health=1000000\n"
                "d = zombie count=2\np = zombie count=%d health=1000000\n[map]\n%s",
                town == TOWN_NIGHT ? "dawn = 30\n" : "", town == TOWN_MARCH ? 1000 : 32, zombies,
                map.text);
    free(map.text);
}
