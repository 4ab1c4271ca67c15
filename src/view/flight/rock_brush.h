// Paints one column of rock, by each pixel's distance from its contour: a lit rim, light that soaks
// in behind it, and a halo in the air.
#pragma once

#include "modes/flight/flight.h"
#include "view/flight/contour.h"

// A band is a tile high. A column overhangs the view by one either way.
enum { ROCK_BANDS = FLIGHT_VIEW_ROWS + 2 };

// The rock as it is, and the outline that only sonar shows.
typedef enum { COAT_BODY, COAT_OUTLINE, COAT_COUNT } Coat;

typedef struct {
    const uint32_t *pixels; // the brush's, until it paints again
    int32_t width, height;
    uint32_t bands; // bit n: something shows in band n
} Painting;

typedef struct RockBrush RockBrush;

// `scale` is the pixels to a tile, and `rim` the colour of the lit edge.
RockBrush *rock_brush_new(float scale, SDL_Color rim);
void rock_brush_free(RockBrush *brush);

Painting rock_brush_paint(RockBrush *brush, const Surround *surround, Coat coat);

// The row at the top of a column, in a level of `height` rows.
static inline float rock_top(int32_t height) {
    return (float)(height - ROCK_BANDS) / 2;
}
