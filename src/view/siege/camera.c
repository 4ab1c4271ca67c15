#include "view/siege/camera.h"

#include "view/palette.h"

// In tiles to a unit.
static const float NEAREST = 0.36F;
static const float USUAL = 1.9F;

// The display takes up the frame's top and bottom.
static const float CLEAR_HEIGHT_UNITS = FRAME_HEIGHT_UNITS - 2.6F;

static const float GLIDE_SECONDS = 0.09F;

Camera camera_over(const Terrain *terrain) {
    const Vector size = {(float)terrain->width, (float)terrain->height};
    const float span = fmaxf(size.x / FRAME_WIDTH_UNITS, size.y / CLEAR_HEIGHT_UNITS);
    const Framing whole = {{size.x / 2, size.y / 2}, fmaxf(span, NEAREST)};
    return (Camera){whole, whole, whole, size};
}

static Vector within(Vector at, Vector margin, Vector size) {
    const Vector inset = {fminf(margin.x, size.x / 2), fminf(margin.y, size.y / 2)};
    return (Vector){SDL_clamp(at.x, inset.x, size.x - inset.x),
                    SDL_clamp(at.y, inset.y, size.y - inset.y)};
}

void camera_visit(Camera *camera, Vector at) {
    const float span = camera->whole.span < 1.4F * USUAL && camera->goal.span == camera->whole.span
                           ? camera->whole.span
                           : fminf(camera->goal.span, USUAL);
    const Vector margin = {span * FRAME_WIDTH_UNITS / 2, span * CLEAR_HEIGHT_UNITS / 2};
    camera->goal = (Framing){within(at, margin, camera->size), span};
}

Vector camera_place(Framing framing, SDL_FPoint at) {
    return (Vector){framing.centre.x + (at.x - FRAME_WIDTH_UNITS / 2.0F) * framing.span,
                    framing.centre.y + (at.y - FRAME_HEIGHT_UNITS / 2.0F) * framing.span};
}

void camera_zoom(Camera *camera, SDL_FPoint at, float factor) {
    Framing *goal = &camera->goal;
    const Vector anchor = camera_place(*goal, at);
    const float span = fmaxf(goal->span / factor, NEAREST);
    const float kept = span / goal->span;
    const Vector centre = {mix(anchor.x, goal->centre.x, kept),
                           mix(anchor.y, goal->centre.y, kept)};
    *goal = span >= camera->whole.span
                ? camera->whole
                : (Framing){within(centre, (Vector){0, 0}, camera->size), span};
}

void camera_pan(Camera *camera, SDL_FPoint by) {
    Framing *const framings[] = {&camera->now, &camera->goal};
    for (int32_t i = 0; i < COUNT_OF(framings); i++) {
        const Vector centre = {framings[i]->centre.x + by.x * camera->now.span,
                               framings[i]->centre.y + by.y * camera->now.span};
        framings[i]->centre = within(centre, (Vector){0, 0}, camera->size);
    }
}

// Centre and span close on their goals at one rate, which is what keeps a zoom's anchor still.
void camera_glide(Camera *camera, float seconds) {
    const Framing now = camera->now;
    const Framing goal = camera->goal;
    const float share = 1 - expf(-seconds / GLIDE_SECONDS);
    const float left = fabsf(now.span - goal.span) * FRAME_WIDTH_UNITS +
                       sqrtf(square_between(now.centre, goal.centre));
    camera->now = left < 0.02F * goal.span ? goal
                                           : (Framing){{mix(now.centre.x, goal.centre.x, share),
                                                        mix(now.centre.y, goal.centre.y, share)},
                                                       mix(now.span, goal.span, share)};
}

Lens camera_lens(const Camera *camera, SDL_Rect area) {
    const float scale = (float)area.h / FRAME_HEIGHT_UNITS / camera->now.span;
    const Vector centre = camera->now.centre;
    return (Lens){.scale = scale,
                  .origin = {area.x + area.w / 2 - (int32_t)lroundf((centre.x - 1) * scale),
                             area.y + area.h / 2 - (int32_t)lroundf((centre.y - 1) * scale)},
                  .area = area};
}
