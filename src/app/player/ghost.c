#include "app/player/ghost.h"

#include "app/home.h"
#include "base/output.h"
#include "base/quantity.h"

#include <inttypes.h>

#define HEADING "flitter-ghost 1"

// Of the points that are kept, one in so many ticks is enough for a smooth line.
enum { STRIDE_TICKS = 2 };

static const Quantity POSITION = {"a position", QUANTITY_DECIMAL, .least = -MILLI_ONE,
                                  .most = (int64_t)COLUMN_LIMIT * MILLI_ONE};

// NULL if the player has no folder.
static char *path_for(const Level *level) {
    char *folder = home_user_path("ghosts");
    char *path = folder ? memory_print("%s%016" PRIx64 ".ghost", folder, level->fingerprint) : NULL;
    free(folder);
    return path;
}

static Phrase first_line(const Level *level, uint64_t seed) {
    return phrase_print(HEADING " seed %" PRIu64, route_has_choices(&level->route) ? seed : 0);
}

static bool read_point(Text text, Trail *trail) {
    int64_t x;
    int64_t y;
    const Text first = text_take_word(&text, "");
    const bool sound = quantity_read(&POSITION, first, NOWHERE, NULL, &x) &&
                       quantity_read(&POSITION, text, NOWHERE, NULL, &y);
    if (sound) {
        trail_add(trail, (Point){fixed_from_milli(x), fixed_from_milli(y)});
    }
    return sound;
}

Trail ghost_load(const Level *level, uint64_t seed, Problems *problems) {
    Trail trail = {0};
    char *path = path_for(level);
    Source *source = path ? source_open(path, SOURCE_IN_PLACE) : NULL;
    free(path);
    if (!source) {
        return trail;
    }

    LineReader *reader = memory_new(1, sizeof *reader);
    line_reader_seek(reader, source, source->start);
    Line line;
    bool reading =
        line_reader_next(reader, &line) && text_is(line.text, first_line(level, seed).text);
    while (reading && line_reader_next(reader, &line)) {
        reading = read_point(line.text, &trail);
        if (!reading) {
            problems_warn(problems, line_place(&line, line.text.start),
                          "the ghost ends here, at a line that is no position");
        }
    }
    free(reader);
    source_close(source);
    return trail;
}

void ghost_save(const Level *level, uint64_t seed, const Trail *trail, Problems *problems) {
    char *path = path_for(level);
    Output output;
    if (path && output_open(&output, path, problems)) {
        fprintf(output.file, "%s\n", first_line(level, seed).text);
        for (int32_t i = 0; i < trail->count; i += STRIDE_TICKS) {
            fprintf(output.file, "%.3f %.3f\n", fixed_to_double(trail->points[i].x),
                    fixed_to_double(trail->points[i].y));
        }
        output_finish(&output, problems);
    }
    free(path);
}
