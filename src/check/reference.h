// The game as it would go with no streaming: the real rules, over the level loaded whole.
//
// So that a long level costs no more per tick than a short one, the rules are shown the part of
// the list within a wide band round the view. The band knows nothing of reach or margins.
#pragma once

#include "check/inventory.h"
#include "game/setup.h"

// Either side of the view. No object is seen from, or acts at, such a distance.
enum { REFERENCE_BAND_COLUMNS = REACH_LIMIT_TILES + 4 };

// Past any margin that a test may set, so that all the streamer spawns is in the list.
enum { REFERENCE_LOADED_COLUMNS = REFERENCE_BAND_COLUMNS + MARGIN_LIMIT_TILES };

typedef struct {
    Inventory inventory;
    int64_t tick;
    World world;
    int32_t shown; // items of the map that the rules have been shown
    bool overflowed;

    World saved_world;
    int32_t saved_oldest, saved_shown; // the items that may be live in it
    int64_t saved_tick;
    Observer observer;
} Reference;

Reference *reference_new(const Level *level, const Setup *setup);
void reference_free(Reference *reference);
void reference_step(Reference *reference, Command command);

// Whether the rules are taking an object, rather than the window or a retry.
static inline bool reference_is_taking(const Notice *notice) {
    return notice->type == NOTICE_RECYCLE && notice->why != WHY_LEFT && notice->why != WHY_RETRY;
}

// The view's left edge in a layer's own columns.
Fixed reference_layer_camera(const Reference *reference, int32_t layer, Fixed camera);
