// The road in perspective: where a point of it lands, and how large things are there.
#pragma once

#include "modes/horde/horde.h"
#include "view/lens.h"
#include "view/palette.h"

// Of the area's height, above the horizon.
#define SKY_SHARE (5.0F / FRAME_HEIGHT_UNITS)

typedef struct {
    SDL_Rect area;
    Fixed camera;
    float half_width; // in tiles
    float near_scale; // pixels to a tile, at the bottom of the area
    float horizon;    // a row of pixels
} Road;

// A point of the road, on screen.
typedef struct {
    float x, y;
    float scale;    // pixels to a tile
    float nearness; // 1 at the bottom of the area, 0 at the horizon
} Spot;

static inline Road road_on(SDL_Rect area, Fixed camera, int32_t height) {
    const float unit = (float)area.w / FRAME_WIDTH_UNITS;
    return (Road){area, camera, (float)height / 2, unit * SDL_min(29.0F / (float)height, 2.0F),
                  (float)area.y + SKY_SHARE * (float)area.h};
}

// True perspective near by. Further off, distance is drawn in so that the view's far edge is all
// but the horizon, and nothing is seen to appear.
static inline float road_nearness(float tiles) {
    const float eye = 32;
    const float far = clamp_unit(tiles / HORDE_VIEW_COLUMNS);
    return eye / (SDL_max(tiles, -eye / 2) + eye) * (1 - 0.88F * far * far * far);
}

// `across` is in tiles from the road's left side.
static inline Spot road_spot_at(const Road *road, float tiles, float across) {
    const float nearness = road_nearness(tiles);
    const float scale = nearness * road->near_scale;
    return (Spot){
        (float)road->area.x + (float)road->area.w / 2 + (across - road->half_width) * scale,
        mix(road->horizon, (float)(road->area.y + road->area.h), nearness), scale, nearness};
}

static inline Spot road_spot(const Road *road, Point point) {
    return road_spot_at(road, tiles_of(point.x - road->camera), tiles_of(point.y));
}

static inline Spot spot_raised(Spot spot, float tiles) {
    spot.y -= tiles * spot.scale;
    return spot;
}

static inline SDL_Point spot_point(Spot spot) {
    return (SDL_Point){(int32_t)lroundf(spot.x), (int32_t)lroundf(spot.y)};
}
