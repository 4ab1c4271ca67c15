// What the scrolling modes show between ticks and just after events: the camera's glide, the shake
// and flash of a blow, and the hop of a count that has gone up.
#pragma once

#include "view/lens.h"

typedef struct {
    Fixed camera, camera_before;   // at this tick and the one before
    float shake, flash, count_pop; // an event sets each to about 1, and it fades
} Feel;

static inline Feel feel_at_rest(Fixed camera) {
    return (Feel){.camera = camera, .camera_before = camera};
}

static inline void feel_tick(Feel *feel, Fixed camera) {
    *feel = (Feel){camera, feel->camera, SDL_max(feel->shake - 0.06F, 0),
                   SDL_max(feel->flash - 0.05F, 0), SDL_max(feel->count_pop - 0.08F, 0)};
}

// In the last tick.
static inline Fixed feel_scroll(const Feel *feel) {
    return feel->camera - feel->camera_before;
}

static inline Fixed feel_camera(const Feel *feel, float between) {
    return feel->camera_before + (Fixed)((float)feel_scroll(feel) * between);
}

// How many pixels down the picture is thrown, of `reach` for a full shake. `clock` is in ticks.
static inline int32_t feel_jolt(const Feel *feel, const Canvas *canvas, int64_t clock,
                                float reach) {
    return (int32_t)(canvas->shake * feel->shake * feel->shake * reach *
                     sinf((float)(clock % 1000) * 1.9F));
}
