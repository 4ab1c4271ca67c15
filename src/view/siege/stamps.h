// Siege's art as stamps: at the size that the zoom asks for, and turned to face each way. Each is
// made when it is first wanted, and kept until it is wanted at another size.
#pragma once

#include "modes/siege/kinds.h"
#include "view/siege/easel.h"
#include "view/sprite.h"

// The art of a kind goes by the kind's own index.
typedef enum {
    ART_ZOMBIE_2 = SIEGE_KIND_COUNT,
    ART_ZOMBIE_3,
    ART_BAT,
    ART_BLAST,
    ART_DECAL,
    ART_ROOF,
    ART_COUNT,
} Art;

enum { FACINGS = 24, DOT_SHADES = 4 };

// The frames of a figure. Those before the last are a walk, but for a soldier's first and fifth.
enum { FRAME_STANDING = 0, FRAME_FIRING = 5, FRAME_FALLEN = 6 };
enum { BAT_FRAMES = 8, BLAST_FRAMES = 6, ROOF_FRAMES = 6 };
enum { DECAL_SPLAT = 7, DECAL_SCORCH = 9, DECAL_FRAMES = 10 };

typedef struct {
    Stamp frames[SPRITE_FRAME_LIMIT][FACINGS];
} StampSet;

// Starts zeroed, apart from `canvas`.
typedef struct {
    Canvas *canvas;
    int32_t pixels_made; // since its owner last zeroed this, which it does for each frame
    StampSet art[ART_COUNT];
    StampSet dots[TROOP_END]; // by kind, with a frame for each shade
} Stamps;

void stamps_free(Stamps *stamps);

// Which of the facings is nearest to a direction.
int32_t stamps_facing(Vector direction);

const Stamp *stamps_art(Stamps *stamps, int32_t art, int32_t frame, int32_t facing, float scale);

// A unit as it is seen from far off.
const Stamp *stamps_dot(Stamps *stamps, int32_t kind, int32_t shade, float scale);
SDL_Color stamps_colour(int32_t kind, int32_t shade);
