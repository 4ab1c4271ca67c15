#include "unit/horde_roads.h"

static const char LEGEND_SYMBOLS[] = "abcdefgh";
static const char MAP_SYMBOLS[] = "abcdefghzzzzr++!O##|";

// A random pack or squad is no larger, so that the tests stay quick.
enum { COUNT_LIMIT = 40 };

const char *road_text(const char *header, int32_t length, const Mark *marks) {
    char *map = memory_print("%s", repeated(TEXT("%s\n", repeated(".", length)), ROAD_HEIGHT));
    const ptrdiff_t stride = length + 1;
    map[ROAD_MIDDLE * stride] = '@';
    for (const Mark *mark = marks; mark->symbols; mark++) {
        for (int32_t i = 0; mark->symbols[i]; i++) {
            map[(mark->row + i) * stride + mark->col] = mark->symbols[i];
        }
    }
    return TEXT("[level]\nmode = horde\nheight = %d\n%s\n[map]\n%s", ROAD_HEIGHT, header,
                kept(map));
}

Outing outing_begin(const char *text, const Setup *setup) {
    Level *level = level_of_text(text);
    return (Outing){level, started_game(level, setup)};
}

void outing_end(Outing outing) {
    game_free(outing.game);
    level_close(outing.level);
}

// Its usual value as often as not, and otherwise often a limit.
static void write_property(Random *random, FILE *out, const Quantity *property) {
    const int64_t most =
        strcmp(property->name, "count") == 0 ? min64(property->most, COUNT_LIMIT) : property->most;
    const int64_t values[] = {property->least, most,
                              random_between(random, (int32_t)property->least, (int32_t)most),
                              property->fallback};
    fprintf(out, " %s=%s", property->name,
            quantity_print(property, values[min32(random_between(random, 0, 5), 3)]).text);
}

static void write_thing(Random *random, FILE *out, int32_t kind) {
    const Kind *described = &horde_kind_at(kind)->kind;
    fputs(described->name, out);
    for (int32_t i = 0; i < kind_property_count(described); i++) {
        write_property(random, out, &described->properties[i]);
    }
}

static int32_t pick_kind(Random *random) {
    return random_between(random, HORDE_ZOMBIE,
                          one_in(random, 8) ? HORDE_KIND_COUNT - 1 : HORDE_WAVE);
}

static void write_legend(Random *random, FILE *out) {
    fputs("[legend]\n@ = ", out);
    write_thing(random, out, HORDE_SOLDIER);
    for (const char *symbol = LEGEND_SYMBOLS; *symbol; symbol++) {
        fprintf(out, "\n%c = ", *symbol);
        write_thing(random, out, pick_kind(random));
        if (one_in(random, 4)) {
            fputs(" + ", out);
            write_thing(random, out, pick_kind(random));
        }
    }
}

static void write_panel(Random *random, FILE *out, int32_t height, int32_t start_row) {
    const int32_t width = random_between(random, 1, 60);
    const int32_t rarity = random_between(random, 10, 80);
    fprintf(out, "> speed=%d\n", random_between(random, 3, one_in(random, 3) ? 40 : 12));
    for (int32_t row = 0; row < height; row++) {
        for (int32_t x = 0; x < width; x++) {
            const int32_t nth = random_between(random, 0, COUNT_OF(MAP_SYMBOLS) - 2);
            const int symbol = one_in(random, rarity) ? MAP_SYMBOLS[nth] : '.';
            fputc(row == start_row && x == 0 ? '@' : symbol, out);
        }
        fputc('\n', out);
    }
}

Level *random_road(Random *random) {
    MemoryFile text;
    FILE *out = memory_file_open(&text);
    const int32_t height = random_between(random, 4, PANEL_HEIGHT_LIMIT);
    fprintf(out, "[level]\nmode = horde\nheight = %d\n", height);
    write_legend(random, out);

    fputs("\n[piece start]\n", out);
    write_panel(random, out, height, random_between(random, 0, height - 1));
    for (const char *name = "ABC"; *name; name++) {
        fprintf(out, "[piece %c]\n", *name);
        write_panel(random, out, height, -1);
    }
    fprintf(out, "[route]\nplay = start\n%s = A B C\n", one_in(random, 3) ? "forever" : "pick 5");
    return level_of_text(kept(memory_file_close(&text)));
}

Level *random_level_or_road(Random *random) {
    return one_in(random, 2) ? random_level(random) : random_road(random);
}
