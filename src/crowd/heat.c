#include "crowd/heat.h"

#include "base/hash.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((BARRIER_CHILL + TILE_CHILL) / BUCKET_CHILL + 1 < HEAT_BUCKETS,
               "the dearest step stays within the ring");

// A making takes about twice this many ticks, unless a slice would be smaller or larger than these.
enum { SLICES = 12, LEAST_SLICE_TILES = 4096, MOST_SLICE_TILES = 160000 };

enum { AIMING_JOBS = 4 };

// So many tiles are cleared in the time that it takes to spread from one.
enum { CLEARING_SPEED = 16 };

static int32_t slice_tiles(const Terrain *terrain) {
    return clamp32(terrain_tile_count(terrain) / SLICES, LEAST_SLICE_TILES, MOST_SLICE_TILES);
}

static void reserve(HeatBucket *bucket, int32_t room) {
    if (room > bucket->room) {
        bucket->room = 2 * room;
        bucket->tiles = memory_resize(bucket->tiles, (size_t)bucket->room, sizeof *bucket->tiles);
    }
}

void heat_init(Heat *heat, const Terrain *terrain, int32_t source_room) {
    const size_t tiles = (size_t)terrain_tile_count(terrain);
    *heat = (Heat){
        .chills = memory_new(tiles, sizeof(uint32_t)),
        .coming = memory_new(tiles, sizeof(uint32_t)),
        .sources = memory_new((size_t)source_room, sizeof(HeatSource)),
        .source_room = source_room,
    };
    for (int32_t i = 0; i < HEAT_BUCKETS; i++) {
        reserve(&heat->buckets[i], terrain_tile_count(terrain) / 32 + 4 * source_room + 256);
    }
}

void heat_free(Heat *heat) {
    for (int32_t i = 0; i < HEAT_BUCKETS; i++) {
        free(heat->buckets[i].tiles);
    }
    free(heat->chills);
    free(heat->coming);
    free(heat->sources);
    *heat = (Heat){0};
}

void heat_copy(Heat *heat, const Heat *original, const Terrain *terrain) {
    if (!heat->chills) {
        heat_init(heat, terrain, original->source_room);
    }
    const size_t size = (size_t)terrain_tile_count(terrain) * sizeof(uint32_t);
    heat->progress = original->progress;
    memcpy(heat->chills, original->chills, size);
    memcpy(heat->coming, original->coming, size);
    memcpy(heat->sources, original->sources, (size_t)heat->source_room * sizeof(HeatSource));
    for (int32_t i = 0; i < HEAT_BUCKETS; i++) {
        HeatBucket *bucket = &heat->buckets[i];
        bucket->count = original->buckets[i].count;
        reserve(bucket, bucket->count);
        memcpy(bucket->tiles, original->buckets[i].tiles, (size_t)bucket->count * sizeof(int32_t));
    }
}

void heat_begin(Heat *heat, const Terrain *terrain, int32_t source_count) {
    const uint64_t hash = hash_words(hash_pair(terrain->changes, 1), heat->sources,
                                     (size_t)source_count * sizeof(HeatSource));
    if (hash != heat->progress.made_from) {
        heat->progress = (HeatProgress){HEAT_CLEARING, .source_count = source_count,
                                        .made_from = hash, .makings = heat->progress.makings};
    }
}

static void clear_slice(Heat *heat, const Terrain *terrain) {
    HeatProgress *progress = &heat->progress;
    const int32_t rows = min32(CLEARING_SPEED * slice_tiles(terrain) / terrain->width + 1,
                               terrain->height - progress->done);
    memset(heat->coming + (int64_t)progress->done * terrain->width, UINT8_MAX,
           (size_t)rows * (size_t)terrain->width * sizeof(uint32_t));
    progress->done += rows;
    if (progress->done == terrain->height) {
        progress->stage = HEAT_SPREADING;
        progress->done = 0;
    }
}

static inline void warm(Heat *heat, int32_t tile, uint32_t chill) {
    if (chill < heat->coming[tile]) {
        heat->coming[tile] = chill;
        HeatBucket *bucket = &heat->buckets[chill / BUCKET_CHILL % HEAT_BUCKETS];
        reserve(bucket, bucket->count + 1);
        bucket->tiles[bucket->count++] = tile;
        heat->progress.waiting++;
    }
}

// The chill of a tile that a straight front comes to, given that of a neighbour on one axis and the
// warmer neighbour on the other. This is what makes heat spread in circles, where adding up steps
// would make octagons and gather every crowd into eight files.
static inline uint32_t chill_beyond(uint32_t along, uint32_t aside) {
    const int64_t lead = (int64_t)along - aside;
    if (lead <= -TILE_CHILL || lead >= TILE_CHILL) {
        return along + TILE_CHILL;
    }
    return (along + aside + 1 +
            (uint32_t)sqrtf((float)(2 * TILE_CHILL * TILE_CHILL - lead * lead))) /
           2;
}

static void spread_from(Heat *heat, const Terrain *terrain, int32_t tile) {
    const uint32_t word = terrain->words[tile];
    const uint32_t chill = heat->coming[tile];
    for (Way way = 0; way <= WAY_DOWN; way++) {
        const int32_t next = tile + terrain->offsets[way];
        const uint32_t *at = &heat->coming[next];
        const int32_t across = way <= WAY_RIGHT ? terrain->width : 1;
        if (*at <= chill || (word >> (AROUND_ROCK + way) & 1)) {
            continue;
        }
        warm(heat, next,
             word >> (AROUND_BLOCKED + way) & 1
                 ? chill + TILE_CHILL + BARRIER_CHILL
                 : chill_beyond(chill, at[-across] < at[across] ? at[-across] : at[across]));
    }
}

// Fast marching: Dijkstra's search, with a ring of buckets for its queue.
static void spread_slice(Heat *heat, const Terrain *terrain) {
    HeatProgress *progress = &heat->progress;
    for (int32_t budget = slice_tiles(terrain); budget > 0; budget--) {
        HeatBucket *bucket = &heat->buckets[progress->bucket % HEAT_BUCKETS];
        if (bucket->count > 0) {
            const int32_t tile = bucket->tiles[--bucket->count];
            progress->waiting--;
            if (heat->coming[tile] / BUCKET_CHILL == progress->bucket) {
                spread_from(heat, terrain, tile);
            }
        } else if (progress->done < progress->source_count &&
                   heat->sources[progress->done].chill / BUCKET_CHILL == progress->bucket) {
            const HeatSource source = heat->sources[progress->done++];
            warm(heat, source.tile, source.chill);
        } else if (progress->waiting > 0 || progress->done < progress->source_count) {
            progress->bucket++;
        } else {
            uint32_t *made = heat->coming;
            heat->coming = heat->chills;
            heat->chills = made;
            progress->stage = HEAT_AIMING;
            progress->done = 1;
            progress->makings++;
            return;
        }
    }
}

void heat_spread(Heat *heat, const Terrain *terrain) {
    if (heat->progress.stage == HEAT_CLEARING) {
        clear_slice(heat, terrain);
    }
    if (heat->progress.stage == HEAT_SPREADING) {
        spread_slice(heat, terrain);
    }
}

static uint32_t pack_flow(int32_t x, int32_t y) {
    const uint32_t mask = (1 << FLOW_BITS) - 1;
    return ((uint32_t)x & mask) << FLOW_X | ((uint32_t)y & mask) << FLOW_Y;
}

// Straight at the neighbour that is most steeply warmer. A barrier is walked into, to be broken.
static uint32_t flow_to_neighbour(const Terrain *terrain, const uint32_t *chill, uint32_t word) {
    enum { FLOW_CORNER = 44 }; // FLOW_ONE over the root of two
    uint32_t flow = 0;
    int64_t steepest = 0;
    for (uint32_t ways = terrain_open_ways(word, AROUND_BLOCKED) |
                         (~terrain_around(word, AROUND_ROCK) & SIDE_WAYS);
         ways != 0; ways &= ways - 1) {
        const int32_t way = __builtin_ctz(ways);
        const int64_t slope = ((int64_t)*chill - chill[terrain->offsets[way]]) *
                              (way <= WAY_DOWN ? CORNER_COST : SIDE_COST);
        const int32_t length = way <= WAY_DOWN ? FLOW_ONE : FLOW_CORNER;
        flow = slope > steepest ? pack_flow(WAY_X[way] * length, WAY_Y[way] * length) : flow;
        steepest = max64(steepest, slope);
    }
    return flow;
}

// In the open, up the slope at whatever angle that has. Beside a wall, or on a ridge between two
// sources, a slope misleads.
static uint32_t flow_of(const Terrain *terrain, const uint32_t *chill, uint32_t word) {
    enum { FULL_SLOPE = 8 * TILE_CHILL };
    if (terrain_around(word, AROUND_BLOCKED) == 0) {
        const uint32_t *up = chill - terrain->width;
        const uint32_t *down = chill + terrain->width;
        const float x =
            (float)(int32_t)(up[-1] + 2 * chill[-1] + down[-1] - up[1] - 2 * chill[1] - down[1]);
        const float y =
            (float)(int32_t)(up[-1] + 2 * up[0] + up[1] - down[-1] - 2 * down[0] - down[1]);
        if (x * x + y * y > 0.7F * FULL_SLOPE * FULL_SLOPE) {
            const float scale = (FLOW_ONE + 0.49F) / sqrtf(x * x + y * y);
            return pack_flow((int32_t)(x * scale), (int32_t)(y * scale));
        }
    }
    return flow_to_neighbour(terrain, chill, word);
}

typedef struct {
    const Heat *heat;
    const Terrain *terrain;
    Span rows;
} Aiming;

static void aim_rows(void *context, int32_t job) {
    const Aiming *aiming = context;
    const Terrain *terrain = aiming->terrain;
    const int32_t rows = aiming->rows.end - aiming->rows.first;
    const int32_t first = (aiming->rows.first + rows * job / AIMING_JOBS) * terrain->width;
    const int32_t end = (aiming->rows.first + rows * (job + 1) / AIMING_JOBS) * terrain->width;

    for (int32_t tile = first; tile < end; tile++) {
        const uint32_t word = terrain->words[tile] & ((1 << FLOW_X) - 1);
        const uint32_t *chill = &aiming->heat->chills[tile];
        terrain->words[tile] =
            word | (*chill == HEAT_UNREACHED ? 0 : flow_of(terrain, chill, word));
    }
}

void heat_aim(Heat *heat, Terrain *terrain, Workers *workers) {
    HeatProgress *progress = &heat->progress;
    if (progress->stage != HEAT_AIMING) {
        return;
    }
    const int32_t end =
        min32(progress->done + slice_tiles(terrain) / terrain->width + 1, terrain->height - 1);
    Aiming aiming = {heat, terrain, {progress->done, end}};
    workers_run(workers, AIMING_JOBS, aim_rows, &aiming);
    progress->done = end;
    progress->stage = end == terrain->height - 1 ? HEAT_RESTING : HEAT_AIMING;
}
