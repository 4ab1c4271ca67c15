#include "check/report.h"

#include "base/escape.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

Phrase report_tiles(Fixed position) {
    const int64_t parts = (abs64(position) + 3) / 6; // ten-thousandths
    Phrase phrase;
    int length =
        snprintf(phrase.text, sizeof phrase.text, "%s%" PRId64 ".%04d",
                 position < 0 && parts > 0 ? "-" : "", parts / 10000, (int)(parts % 10000));
    while (phrase.text[length - 1] == '0' && phrase.text[length - 2] != '.') {
        phrase.text[--length] = '\0';
    }
    return phrase;
}

int64_t report_column(const World *world) {
    return min64(world_player_col(world), world->length);
}

Phrase report_object(const Level *level, const Placement *placement) {
    const Phrase layer =
        placement->layer > 0 ? phrase_print(" of backdrop %d", placement->layer) : (Phrase){""};
    return phrase_print("%s at column %" PRId64 ", row %d%s",
                        level->vocabulary->kinds[placement_thing(placement, level)->kind]->name,
                        placement->col, placement->row, layer.text);
}

static Phrase describe_progress(const World *world) {
    if (level_is_field(world->level)) {
        return (Phrase){""};
    }
    return world->length == ENDLESS ? phrase_print(", at column %" PRId64, report_column(world))
                                    : phrase_print(", at column %" PRId64 " of %" PRId64,
                                                   report_column(world), world->length);
}

// A pool that only stands ready for the rules, as for grenades with nobody to throw them, is not.
static bool is_in_use(const PoolCounts *pool, const Kind *kind) {
    return pool->spawned > 0 || pool->refused > 0 || pool->capacity > kind->made;
}

void report_text(const Game *game, FILE *out) {
    const World *world = &game->world;
    fprintf(out, "%s: %s after %" PRId64 " ticks (%.1f s)%s\n", world->level->name,
            world_result_name(world->result), game->tick, (double)game->tick / TICKS_PER_SECOND,
            describe_progress(world).text);

    Figure figures[FIGURE_LIMIT];
    const int32_t count = world->mode->figures(world, figures);
    for (int32_t i = 0; i < count; i++) {
        fprintf(out, "%s %" PRId64 ", ", figures[i].name, figures[i].value);
    }
    fprintf(out, "hash %016" PRIx64 "\n\n", world_hash(world));

    fprintf(out, "%-12s %9s %9s %6s %6s %9s %8s\n", "pool", "spawned", "recycled", "live", "peak",
            "capacity", "refused");
    for (int32_t kind = 0; kind < world->objects.kind_count; kind++) {
        const PoolCounts *pool = &world->objects.pools[kind].counts;
        if (is_in_use(pool, world->level->vocabulary->kinds[kind])) {
            fprintf(out, "%-12s %9" PRId64 " %9" PRId64 " %6d %6d %9d %8" PRId64 "\n",
                    world->level->vocabulary->kinds[kind]->name, pool->spawned, pool->recycled,
                    pool->live, pool->peak, pool->capacity, pool->refused);
        }
    }
}

void report_json(const Game *game, FILE *out) {
    const World *world = &game->world;
    const Vocabulary *vocabulary = world->level->vocabulary;
    fprintf(out,
            "{\"mode\":\"%s\",\"result\":\"%s\",\"ticks\":%" PRId64
            ",\"camera\":%s,\"hash\":\"%016" PRIx64 "\",\"name\":",
            vocabulary->name, world_result_name(world->result), game->tick,
            report_tiles(world->camera).text, world_hash(world));
    escape_json(out, world->level->name);

    Figure figures[FIGURE_LIMIT];
    const int32_t count = world->mode->figures(world, figures);
    for (int32_t i = 0; i < count; i++) {
        fprintf(out, ",\"%s\":%" PRId64, figures[i].name, figures[i].value);
    }

    fputs(",\"pools\":{", out);
    const char *comma = "";
    for (int32_t kind = 0; kind < vocabulary->kind_count; kind++) {
        const PoolCounts *pool = &world->objects.pools[kind].counts;
        if (!(vocabulary->kinds[kind]->traits & KIND_START) || vocabulary->kinds[kind]->made > 0) {
            fprintf(out,
                    "%s\"%s\":{\"spawned\":%" PRId64 ",\"recycled\":%" PRId64
                    ",\"live\":%d,\"peak\":%d,\"capacity\":%d,\"refused\":%" PRId64 "}",
                    comma, vocabulary->kinds[kind]->name, pool->spawned, pool->recycled, pool->live,
                    pool->peak, pool->capacity, pool->refused);
            comma = ",";
        }
    }
    fputs("}}\n", out);
}

void report_dump(const Game *game, FILE *out) {
    const World *world = &game->world;
    fputs("kind,slot,x,y\n", out);
    for (int32_t kind = 0; kind < world->objects.kind_count; kind++) {
        const Pool *pool = &world->objects.pools[kind];
        Point *centres = world_centres(world, kind);
        for (int32_t slot = 0; slot < pool->counts.capacity; slot++) {
            const int32_t index = pool_index_of_slot(pool, slot);
            if (index != POOL_NONE) {
                const Point centre = centres[index];
                fprintf(out, "%s,%d,%s,%s\n", world->level->vocabulary->kinds[kind]->name, slot,
                        report_tiles(centre.x).text, report_tiles(centre.y).text);
            }
        }
        free(centres);
    }
}

void report_notice(const Game *game, const Notice *notice, bool with_place, FILE *out) {
    const Level *level = game->world.level;
    const Placement *placement = notice->placement;
    fprintf(out, "{\"tick\":%" PRId64 ",\"event\":", game->tick);
    if (notice->type == NOTICE_SPAWN) {
        fputs("\"spawn\"", out);
    } else {
        fprintf(out, "\"recycle\",\"why\":\"%s\"", objects_why_name(notice->why));
    }

    const Fixed camera = stream_layer_camera(level, placement->layer, game->world.camera);
    fprintf(out, ",\"kind\":\"%s\",\"slot\":%d,\"col\":%" PRId64 ",\"row\":%d,\"camera\":%s",
            level->vocabulary->kinds[notice->kind]->name, notice->slot, placement->col,
            placement->row, report_tiles(camera).text);
    if (placement->layer > 0) {
        fprintf(out, ",\"layer\":%d", placement->layer);
    }
    if (placement_thing(placement, level)->count > 1) {
        fprintf(out, ",\"member\":%d", placement->member);
    }
    if (with_place) {
        const Place place = placement_place(placement, level);
        fputs(",\"at\":\"", out);
        escape_json_part(out, place.source->path);
        fprintf(out, ":%d:%d\"", place.line, place.column);
    }
    fputs("}\n", out);
}
