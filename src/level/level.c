// Puts a level together from its files.
#include "level/level.h"

#include "base/memory.h"
#include "base/text_file.h"
#include "level/field.h"
#include "level/header.h"
#include "level/lookup.h"
#include "level/outline.h"
#include "level/survey.h"

#include <inttypes.h>
#include <stdlib.h>

// A file whose includes are being read, with the files that led to it.
typedef struct Including Including;
struct Including {
    const Source *source;
    const Including *parent;
    int32_t depth;
};

typedef struct {
    const LevelOptions *options;
    Problems *problems;
    const char *path; // of the file that the user named
} Loader;

static char *resolve(const Loader *loader, const Level *level, const IniEntry *entry) {
    const Lookup lookup = {loader->path, loader->options->library, level->vocabulary->name};
    return lookup_named_file(&lookup, entry, loader->problems);
}

// Opens a file as the level's next source, and reads its outline and header.
static bool add_source(const Loader *loader, Level *level, const char *path, Place named_at,
                       Outline *outline, Header *header) {
    const LevelOptions *options = loader->options;
    Source *source = options->text && !named_at.source
                         ? source_of_text(path, *options->text)
                         : text_file_open(loader->problems, path, options->access, named_at);
    if (!source) {
        return false;
    }
    // NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers
    *APPEND(level->sources, level->source_count) = source;

    if (!outline_read(outline, &level->route, source, level->source_count - 1,
                      named_at.source ? NULL : options->foreign_sections, loader->problems) ||
        !header_read(header, &outline->header, options->vocabularies, level->vocabulary,
                     loader->problems)) {
        return false;
    }
    if (named_at.source && header->vocabulary != level->vocabulary) {
        problems_error(loader->problems, named_at, "that file is for %s, but this level is for %s",
                       header->vocabulary->name, level->vocabulary->name);
        return false;
    }
    return true;
}

static bool take_parts(const Loader *loader, Level *level, const Outline *outline,
                       const Including *including);

static bool include_path(const Loader *loader, Level *level, const char *path, Place place,
                         const Including *including) {
    for (const Including *link = including; link; link = link->parent) {
        if (source_is_file(link->source, path)) {
            problems_error(loader->problems, place,
                           "an include loop: '%s' is already being read, and leads here",
                           link->source->path);
            return false;
        }
    }
    if (level_reads_file(level, path)) {
        return true;
    }
    if (including->depth == INCLUDE_DEPTH_LIMIT || level->source_count == LEVEL_FILE_LIMIT) {
        problems_error(loader->problems, place, "includes go at most %d deep, to %d files in all",
                       INCLUDE_DEPTH_LIMIT, LEVEL_FILE_LIMIT);
        return false;
    }

    Outline outline = {0};
    Header header;
    const bool sound = add_source(loader, level, path, place, &outline, &header) &&
                       take_parts(loader, level, &outline,
                                  &(Including){level->sources[level->source_count - 1], including,
                                               including->depth + 1});
    outline_free(&outline);
    return sound;
}

// Takes in a file's includes, then its legend. False if an include is missing, in which case every
// symbol and piece from it would look like a mistake.
static bool take_parts(const Loader *loader, Level *level, const Outline *outline,
                       const Including *including) {
    bool whole = true;
    for (int32_t i = 0; i < outline->header.count && !problems_full(loader->problems); i++) {
        const IniEntry *entry = &outline->header.list[i];
        if (header_entry_is(entry, KEY_INCLUDE)) {
            char *path = resolve(loader, level, entry);
            whole &= path && include_path(loader, level, path, ini_value_place(entry), including);
            free(path);
        }
    }
    for (int32_t i = 0; i < outline->legend.count; i++) {
        legend_define(&level->legend, level->vocabulary, &outline->legend.list[i],
                      loader->problems);
    }
    return whole;
}

static void take_route(const Loader *loader, Level *level, const Outline *outline) {
    Route *route = &level->route;
    if (outline->map_place.source) {
        *APPEND(route->pieces, route->piece_count) =
            (Piece){.place = outline->map_place, .body = outline->map_body, .weight = 1};
    }

    if (outline->map_place.source && outline->route_place.source) {
        problems_error(loader->problems, outline->route_place,
                       "a level has a [map] or a [route], not both; the [map] is on line %d",
                       outline->map_place.line);
    } else if (outline->map_place.source) {
        route_play_only(route, route->piece_count - 1);
    } else if (outline->route.count > 0) {
        route_read(route, &outline->route, level->ramp, loader->problems);
    } else if (outline->route_place.source) {
        problems_error(loader->problems, outline->route_place,
                       "this route is empty; add a line such as 'play = NAME'");
    } else if (level->is_backdrop || !loader->options->parts_suffice ||
               route->piece_count + outline->legend.count + level->source_count == 1) {
        problems_error(loader->problems, (Place){level->sources[0], 1, 1},
                       "there is nothing to play: the file has no [map] or [route]");
    }
}

static Level *load(const Loader *loader, const char *path, const Level *parent, Place named_at);

static void take_backdrop(const Loader *loader, Level *level, const IniEntry *entry) {
    const Place place = ini_value_place(entry);
    if (level_is_field(level)) {
        problems_error(loader->problems, place, "a %s map has no backdrops",
                       level->vocabulary->name);
        return;
    }
    if (level->is_backdrop) {
        problems_error(loader->problems, place, "a backdrop cannot have a backdrop of its own");
        return;
    }
    if (level->backdrop_count == BACKDROP_LIMIT) {
        problems_error(loader->problems, place, "a level has at most %d backdrops", BACKDROP_LIMIT);
        return;
    }
    char *path = resolve(loader, level, entry);
    if (path) {
        level->backdrops[level->backdrop_count++] = load(loader, path, level, place);
    }
    free(path);
}

// Gives a level even if it has errors.
static Level *load(const Loader *loader, const char *path, const Level *parent, Place named_at) {
    Level *level = memory_new(1, sizeof *level);
    level->vocabulary = parent ? parent->vocabulary : loader->options->vocabularies[0];
    level->is_backdrop = parent != NULL;

    Outline outline = {0};
    Header header;
    if (add_source(loader, level, path, named_at, &outline, &header)) {
        header_apply(&header, level, loader->problems);
        legend_init(&level->legend, level->vocabulary);
        if (take_parts(loader, level, &outline, &(Including){level->sources[0], NULL, 0})) {
            take_route(loader, level, &outline);
            if (!header.entries[KEY_HEIGHT] && !outline.map_place.source &&
                !outline.route_place.source) {
                level->height = 0; // parts take the height of whatever includes them
            }
            (level_is_field(level) ? field_read : survey_level)(level, loader->problems);
        }
        for (int32_t i = 0; i < outline.header.count; i++) {
            if (header_entry_is(&outline.header.list[i], KEY_BACKDROP)) {
                take_backdrop(loader, level, &outline.header.list[i]);
            }
        }
    }
    outline_free(&outline);
    return level;
}

Level *level_open(const char *path, const LevelOptions *options, Problems *problems) {
    const int64_t errors = problems_errors(problems);
    const Loader loader = {options, problems, path};
    Level *level = load(&loader, path, NULL, NOWHERE);

    if (problems_errors(problems) > errors && !options->keep_faulty) {
        level_close(level);
        return NULL;
    }
    return level;
}

void level_close(Level *level) {
    if (!level) {
        return;
    }
    for (int32_t i = 0; i < level->backdrop_count; i++) {
        level_close(level->backdrops[i]);
    }
    for (int32_t i = 0; i < level->source_count; i++) {
        source_close(level->sources[i]);
    }
    route_free(&level->route);
    free(level->field.symbols);
    free(level->field.lines);
    free(level->sources);
    free(level->name);
    free(level->author);
    free(level);
}

bool level_reads_file(const Level *level, const char *path) {
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Level *part = level_layer(level, layer);
        for (int32_t i = 0; i < part->source_count; i++) {
            if (source_is_file(part->sources[i], path)) {
                return true;
            }
        }
    }
    return false;
}

bool level_is_only_scenery(const Level *level) {
    const Legend *legend = &level->legend;
    int32_t thing = legend_next_used(legend, -1);
    const bool holds_anything = thing >= 0;
    while (thing >= 0 && (legend->things[thing].traits & KIND_SCENERY)) {
        thing = legend_next_used(legend, thing);
    }
    return holds_anything && thing < 0;
}

bool level_check_jump(const Level *level, uint64_t seed, int64_t col, Place place,
                      Problems *problems) {
    int64_t furthest = ENDLESS;
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Level *part = level_layer(level, layer);
        const Milli pace = layer == 0 ? MILLI_ONE : max32(part->parallax, 1);
        const int64_t own = route_furthest_jump(&part->route, seed);
        furthest = own / pace > COLUMN_LIMIT ? furthest : min64(furthest, own * MILLI_ONE / pace);
    }
    if (col > furthest) {
        problems_error(problems, place,
                       "cannot jump past column %" PRId64 ": it could take over %d picks to get "
                       "there. With 'forever' over pieces of one width, there is no such limit",
                       furthest, ROUTE_PICK_LIMIT);
    }
    return col <= furthest;
}

Milli level_speed_at(const Level *level, int64_t col) {
    const int64_t rise = level->top_speed - level->speed;
    return level->speed + (Milli)(rise * clamp64(col, 0, level->ramp) / level->ramp);
}
