// The heat map: how far each tile is from the warmest thing that can be walked to, and from that,
// the terrain's flow.
//
// It is made again and again from nothing, so it cools where its sources have left. Each making is
// cut into slices of so many tiles, never of so much time, and the crowd follows the last flow
// until the new one replaces it.
#pragma once

#include "crowd/terrain.h"

#define HEAT_UNREACHED UINT32_MAX

// Each tile of a walk is this much colder, and a barrier is as cold as eight tiles more.
enum { TILE_CHILL = 64, BARRIER_CHILL = 8 * TILE_CHILL };

// Tiles whose chills differ by less than a bucket's worth are spread from in any order.
enum { HEAT_BUCKETS = 64, BUCKET_CHILL = 16 };

typedef struct {
    int32_t tile;
    uint32_t chill; // the hottest source has none
} HeatSource;

typedef struct {
    int32_t *tiles;
    int32_t count, room;
} HeatBucket;

typedef enum { HEAT_RESTING, HEAT_CLEARING, HEAT_SPREADING, HEAT_AIMING } HeatStage;

typedef struct {
    HeatStage stage;
    int32_t done;    // rows cleared or aimed, or sources lit
    uint32_t bucket; // that is being spread from, counted from no chill
    int32_t waiting; // tiles in all the buckets
    int32_t source_count;
    uint64_t made_from; // a hash of the sources and the barriers
    int32_t makings;
} HeatProgress;

// Starts zeroed.
typedef struct {
    uint32_t *chills; // by tile, from the last whole making: its source's, plus the walk from there
    uint32_t *coming;
    HeatSource *sources; // for the caller to fill while it rests, the hottest first
    int32_t source_room;
    HeatBucket buckets[HEAT_BUCKETS]; // the tiles still to spread from, by their chill
    HeatProgress progress;
} Heat;

void heat_init(Heat *heat, const Terrain *terrain, int32_t source_room);
void heat_free(Heat *heat);

// `heat` is zeroed, or has been a copy of the same.
void heat_copy(Heat *heat, const Heat *original, const Terrain *terrain);

// Begins a making from so many sources, unless it would be the same as the last.
void heat_begin(Heat *heat, const Terrain *terrain, int32_t source_count);

// One slice, if it is clearing or spreading. This only reads the terrain, so a march can go on
// beside it.
void heat_spread(Heat *heat, const Terrain *terrain);

// One slice, if it is aiming. This writes the terrain's flow.
void heat_aim(Heat *heat, Terrain *terrain, Workers *workers);
