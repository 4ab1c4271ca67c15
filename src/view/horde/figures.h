// Sprites that stand on the road, at any distance.
//
// Each is made at a ladder of sizes, as they are needed. Crowds are drawn at the nearest size
// as it is, since stretching costs three times as much without a GPU. Large things, whose steps in
// size would show, are stretched from it.
#pragma once

#include "view/horde/road.h"
#include "view/sprite.h"

enum { RUNGS_PER_DOUBLING = 10, RUNG_LIMIT = 100, FACE_LIMIT = 3, BAT_FRAMES = 8 };

// The art that is no kind's comes after the kinds.
enum { ART_POST = HORDE_KIND_COUNT, ART_FLASH, ART_BAT, ART_COUNT };

typedef enum {
    SHADE_CLEAR,
    SHADE_HAZY, // by its distance in a road that fills the frame
    SHADE_COUNT,
} Shade;

typedef struct {
    Canvas *canvas;
    int32_t resizes;  // the canvas's, when these were made
    float near_scale; // of the road that fills the frame
    SDL_Color haze;
    bool are_expected;
    const Sprite *rungs[ART_COUNT][FACE_LIMIT][SHADE_COUNT][RUNG_LIMIT];
} Figures;

// One sprite to draw. Its feet are on the spot.
typedef struct {
    Spot spot;
    uint8_t art, face, frame;
    uint8_t shade;
    uint8_t opacity;
    bool is_hit;
} Posed;

// To be called before each frame.
void figures_begin(Figures *figures, Canvas *canvas, int32_t height, SDL_Color haze);

// Has the ladders of these kinds, of which each is a bit, made ahead. The large sizes, which are
// the slow ones, are done in a level's first moments.
void figures_expect(Figures *figures, uint32_t kinds);

void figures_draw(Figures *figures, const Posed *posed);

int32_t figures_face(int32_t art, uint32_t character);

// The scale nearest to this one that is on the ladder, for text and glows to keep to as well.
float figures_snap(float scale);
