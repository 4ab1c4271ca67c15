// Sparks and dust. They belong to the picture alone and have their own random numbers. When there
// are too many, a new one takes the place of the oldest.
#pragma once

#include "base/hash.h"
#include "view/lens.h"
#include "view/palette.h"

enum { PARTICLE_LIMIT = 384 };

typedef struct {
    Point at, velocity; // a tick
    Fixed gravity;
    int32_t age, life; // in ticks
    float size;        // a radius, in tiles
    SDL_Color colour;
} Particle;

// Starts zeroed.
typedef struct {
    Particle all[PARTICLE_LIMIT];
    int32_t next;
    Random random;
} Particles;

typedef struct {
    int32_t count;
    SDL_Color colour;
    float speed; // the most, in tiles a second, in any direction
    float size;
    float seconds;
    float gravity; // in tiles a second squared
    Point drift;   // a tick, shared by all of them
} Burst;

void particles_burst(Particles *particles, Point at, Burst burst);
void particles_tick(Particles *particles);

// `between` is how far the frame is from the tick before to this one.
void particles_draw(const Particles *particles, Canvas *canvas, const Lens *lens, float between);
