#include "stream/stream.h"

#include "base/memory.h"
#include "level/survey.h"

#include <stdlib.h>
#include <string.h>

void stream_init(Stream *stream, const Level *level, Dice dice, Margins margins) {
    *stream = (Stream){.level = level, .dice = dice, .margins = margins};
    stream->lanes = memory_new((size_t)level_layer_count(level), sizeof *stream->lanes);
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Level *part = level_layer(level, layer);
        stream->readers[layer] = reader_new(part, dice.seed);
        stream->leads[layer] = 1;
        for (const Symbol *symbol = part->legend.symbols;
             symbol < part->legend.symbols + SYMBOL_COUNT; symbol++) {
            stream->leads[layer] |= symbol->used ? symbol->leads : 0;
        }
    }
}

void stream_free(Stream *stream) {
    for (int32_t layer = 0; layer < LAYER_LIMIT; layer++) {
        free(stream->readers[layer]);
    }
    free(stream->lanes);
}

static Fixed player_offset(const Level *level) {
    return level->vocabulary->player_column * TILE;
}

Fixed stream_layer_camera(const Level *level, int32_t layer, Fixed camera) {
    if (layer == 0) {
        return camera;
    }
    return floor_divide((camera + player_offset(level)) * level_layer(level, layer)->parallax,
                        MILLI_ONE);
}

// The first camera position at which a layer's own camera has reached `position`.
static Fixed camera_reaching(const Level *level, int32_t layer, Fixed position) {
    const Milli parallax = level_layer(level, layer)->parallax;
    if (layer == 0) {
        return position;
    }
    if (parallax == 0) {
        return position <= 0 ? INT64_MIN : INT64_MAX;
    }
    return ceil_divide(position * MILLI_ONE, parallax) - player_offset(level);
}

static Fixed front_offset(const Stream *stream) {
    return (stream->level->vocabulary->view_columns + WINDOW_SLACK_TILES) * TILE +
           stream->margins.ahead;
}

static Fixed back_offset(const Stream *stream) {
    return WINDOW_SLACK_TILES * TILE + stream->margins.behind;
}

static Fixed leaves_at(const Stream *stream, const Placement *placement) {
    const Reach reach = placement_thing(placement, stream->level)->reach;
    const Fixed right_edge = (placement->col + 1 + reach.right) * TILE;
    return camera_reaching(stream->level, placement->layer, right_edge + back_offset(stream));
}

static void read_through(Stream *stream, int32_t layer, int64_t col) {
    Lane *lane = &stream->lanes[layer];
    while (lane->cursor.col <= col) {
        reader_next(stream->readers[layer], &lane->cursor,
                    &lane->ring[lane->cursor.col & (LANE_COLUMNS - 1)]);
    }
}

// Objects that would have left by `already_at` are passed over.
static void move_front(Stream *stream, Objects *objects, int32_t layer, Fixed already_at) {
    Lane *lane = &stream->lanes[layer];
    lane->front++;
    lane->moves_at =
        camera_reaching(stream->level, layer, (lane->front + 1) * TILE - front_offset(stream));

    for (uint32_t leads = stream->leads[layer]; leads != 0; leads &= leads - 1) {
        const int32_t lead = __builtin_ctz(leads);
        read_through(stream, layer, lane->front + lead);
        const Column *column = &lane->ring[(lane->front + lead) & (LANE_COLUMNS - 1)];
        if (!(column->leads >> lead & 1)) {
            continue;
        }

        Placement placements[COLUMN_OBJECT_LIMIT];
        const int32_t count = column_place(column, level_layer(stream->level, layer), layer,
                                           stream->dice, UINT32_C(1) << lead, placements);
        for (int32_t i = 0; i < count; i++) {
            Placement *placement = &placements[i];
            const Fixed leaving = leaves_at(stream, placement);
            const int32_t members = placement_thing(placement, stream->level)->count;
            for (; leaving > already_at && placement->member < members; placement->member++) {
                objects_spawn(objects, placement, leaving);
            }
        }
    }
}

static void spawn_ahead(Stream *stream, Objects *objects, Fixed camera, Fixed already_at) {
    for (int32_t layer = 0; layer < level_layer_count(stream->level); layer++) {
        while (stream->lanes[layer].moves_at <= camera) {
            move_front(stream, objects, layer, already_at);
        }
    }
    // A front pulled far inward is behind the player, whose panel's settings are needed anyway.
    read_through(stream, 0, fixed_tile(camera + player_offset(stream->level)));
}

static void recycle_kind(Objects *objects, int32_t kind, Fixed camera) {
    const Fixed *leaving = objects_leaves_at(objects, kind, 0);
    Fixed soonest = INT64_MAX;
    // Backwards, since a release fills its gap from the end.
    for (int32_t index = objects_live(objects, kind) - 1; index >= 0; index--) {
        if (leaving[index] <= camera) {
            objects_recycle(objects, kind, index, WHY_LEFT);
        } else {
            soonest = min64(soonest, leaving[index]);
        }
    }
    objects->kind_stays_until[kind] = soonest;
}

static void recycle_behind(Objects *objects, Fixed camera) {
    if (camera < objects->all_stay_until) {
        return;
    }
    objects->all_stay_until = INT64_MAX;
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        if (objects->kind_stays_until[kind] <= camera) {
            recycle_kind(objects, kind, camera);
        }
        objects->all_stay_until = min64(objects->all_stay_until, objects->kind_stays_until[kind]);
    }
}

void stream_start(Stream *stream, Objects *objects, Fixed camera) {
    for (int32_t layer = 0; layer < level_layer_count(stream->level); layer++) {
        // Far enough back for the widest object that could still be in the window.
        const Fixed back = stream_layer_camera(stream->level, layer, camera) - back_offset(stream);
        const int64_t first = fixed_tile(back) - 2 * (int64_t)REACH_LIMIT_TILES - 2;

        Lane *lane = &stream->lanes[layer];
        lane->cursor = reader_seek(stream->readers[layer], first);
        lane->front = first - 1;
        lane->moves_at = camera_reaching(stream->level, layer, first * TILE - front_offset(stream));
    }
    spawn_ahead(stream, objects, camera, camera);
}

void stream_advance(Stream *stream, Objects *objects, Fixed camera) {
    recycle_behind(objects, camera);
    spawn_ahead(stream, objects, camera, INT64_MIN);
}

void stream_copy(Stream *stream, const Stream *original) {
    memcpy(stream->lanes, original->lanes,
           (size_t)level_layer_count(stream->level) * sizeof *stream->lanes);
}

const Column *stream_player_column(const Stream *stream, Fixed camera) {
    const int64_t col = fixed_tile(camera + player_offset(stream->level));
    return &stream->lanes[0].ring[col & (LANE_COLUMNS - 1)];
}

const Column *stream_recent_column(const Stream *stream, int64_t col) {
    const Column *column = &stream->lanes[0].ring[col & (LANE_COLUMNS - 1)];
    return column->col == col ? column : NULL;
}

const Source *stream_failure(const Stream *stream) {
    for (int32_t layer = 0; layer < level_layer_count(stream->level); layer++) {
        if (stream->readers[layer] && stream->readers[layer]->failed) {
            return stream->readers[layer]->held_source;
        }
    }
    return NULL;
}

Fixed stream_spawn_edge(const Stream *stream) {
    return front_offset(stream) + TILE;
}

Fixed stream_recycle_edge(const Stream *stream) {
    return -back_offset(stream) - TILE;
}
