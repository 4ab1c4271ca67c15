// What part of the field the player looks at. It glides to wherever it is sent.
#pragma once

#include "modes/siege/siege.h"
#include "view/lens.h"

typedef struct {
    Vector centre; // on the terrain
    float span;    // tiles to a unit of the frame
} Framing;

typedef struct {
    Framing now, goal;
    Framing whole; // shows all of the map
    Vector size;   // of the terrain
} Camera;

// It starts on the whole map.
Camera camera_over(const Terrain *terrain);

// Goes to the selected soldiers, or else to all, from far enough off to show every one.
void camera_visit_soldiers(Camera *camera, const World *world);

// Moves and draws back no more than it must, to show every soldier and what is near them.
void camera_follow_soldiers(Camera *camera, const World *world);

// `at` is in units from the frame's corner, and whatever is there stays there.
void camera_zoom(Camera *camera, SDL_FPoint at, float factor);

// Goes to a place, and nearer only if it was showing the whole map.
void camera_look_at(Camera *camera, Vector at);

// At once, by so many units, and never far off the map.
void camera_pan(Camera *camera, SDL_FPoint by);

// Looks where another did, on a map that may have changed its size.
void camera_take_over(Camera *camera, const Camera *before);

void camera_glide(Camera *camera, float seconds);

// The place on the terrain that is seen at a point, in units.
Vector camera_place(Framing framing, SDL_FPoint at);

Lens camera_lens(const Camera *camera, SDL_Rect area);
