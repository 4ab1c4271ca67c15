// The streaming window. As the camera moves right, it spawns each object of the level just before
// any part of it could be seen, and recycles it once no part can be.
//
// Every layer, the map and each backdrop, has a lane: a cursor into its text and a ring of the
// columns read lately. The lane's front is a column just past the view. When the front moves on, a
// thing that reaches n tiles to the left is spawned from the column n past it, so each object is
// met exactly once. Lanes are plain data, and are all that a snapshot copies.
#pragma once

#include "level/reader.h"
#include "stream/objects.h"

// Enough for the player's column to the furthest lead, with the widest margin. A power of two.
enum { LANE_COLUMNS = 256, MARGIN_LIMIT_TILES = 40 };

// How far the spawn and recycle edges are moved outward. Both are 0 but in tests.
typedef struct {
    Fixed ahead, behind;
} Margins;

typedef struct {
    Cursor cursor;
    int64_t front;
    Fixed moves_at; // the camera position at which the front next moves
    Column ring[LANE_COLUMNS];
} Lane;

typedef struct {
    const Level *level;
    Dice dice;
    Margins margins;
    Lane *lanes; // one for each layer
    Reader *readers[LAYER_LIMIT];
    uint32_t leads[LAYER_LIMIT]; // of all the symbols that the layer uses
} Stream;

void stream_init(Stream *stream, const Level *level, Dice dice, Margins margins);
void stream_free(Stream *stream);

// Fills empty pools with what belongs in the window at `camera`.
void stream_start(Stream *stream, Objects *objects, Fixed camera);

// Recycles, then spawns. The camera never moves back.
void stream_advance(Stream *stream, Objects *objects, Fixed camera);

void stream_copy(Stream *stream, const Stream *original);

// The map's column under the player.
const Column *stream_player_column(const Stream *stream, Fixed camera);

// A column of the map that was read lately, or NULL.
const Column *stream_recent_column(const Stream *stream, int64_t col);

// The file that changed while it was being streamed, or NULL.
const Source *stream_failure(const Stream *stream);

// The view's left edge in a layer's own columns. A backdrop's is 0 where the level begins.
Fixed stream_layer_camera(const Level *level, int32_t layer, Fixed camera);

// Where an object of one tile's reach, such as rock, is spawned and recycled: the positions of its
// near edge, measured from the view's left.
Fixed stream_spawn_edge(const Stream *stream);
Fixed stream_recycle_edge(const Stream *stream);
