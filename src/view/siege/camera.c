#include "view/siege/camera.h"

#include "view/palette.h"

// In tiles to a unit.
static const float NEAREST = 0.36F;
static const float USUAL = 1.9F;
static const float SURROUNDINGS = 1.8F; // more than an army needs, to show what it faces

// The display takes up the frame's top and bottom.
static const float CLEAR_HEIGHT_UNITS = FRAME_HEIGHT_UNITS - 2.6F;

// How far into the frame the map's edge can be panned: enough to bring it out from under the
// display.
static const SDL_FPoint OVERSHOOT_UNITS = {6.5F, 5};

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

// It stays as near as it was, if that shows enough. A small map is left whole.
static void frame(Camera *camera, Vector at, float least_span) {
    const float widest = camera->whole.span;
    const bool stays_whole = widest < 1.4F * USUAL && camera->goal.span == widest;
    const float span =
        stays_whole ? widest
                    : SDL_clamp(fminf(camera->goal.span, USUAL), fminf(least_span, widest), widest);
    const Vector margin = {span * FRAME_WIDTH_UNITS / 2, span * CLEAR_HEIGHT_UNITS / 2};
    camera->goal = (Framing){within(at, margin, camera->size), span};
}

void camera_visit_soldiers(Camera *camera, const World *world) {
    Vector lows[2] = {camera->size, camera->size}; // of those who are not selected, and who are
    Vector highs[2] = {{0, 0}, {0, 0}};
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Soldier *soldier = siege_soldier(world, troop);
        Vector *low = &lows[soldier->selected];
        Vector *high = &highs[soldier->selected];
        *low = (Vector){fminf(low->x, soldier->at.x), fminf(low->y, soldier->at.y)};
        *high = (Vector){fmaxf(high->x, soldier->at.x), fmaxf(high->y, soldier->at.y)};
    }
    const bool any = highs[true].x > 0;
    const Vector extent = {highs[any].x - lows[any].x, highs[any].y - lows[any].y};
    const float span = fmaxf(extent.x / FRAME_WIDTH_UNITS, extent.y / CLEAR_HEIGHT_UNITS);
    frame(camera, (Vector){lows[any].x + extent.x / 2, lows[any].y + extent.y / 2},
          span + fminf(span, SURROUNDINGS));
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

static bool shows_all(const Camera *camera) {
    return camera->goal.span >= camera->whole.span;
}

// The nearest place that a pan may bring the centre to.
static Vector in_reach(const Camera *camera, Vector at) {
    const float span = camera->goal.span;
    const Vector margin = {span * (FRAME_WIDTH_UNITS / 2.0F - OVERSHOOT_UNITS.x),
                           span * (FRAME_HEIGHT_UNITS / 2.0F - OVERSHOOT_UNITS.y)};
    return within(at, shows_all(camera) ? camera->size : margin, camera->size);
}

void camera_look_at(Camera *camera, Vector at) {
    if (shows_all(camera)) {
        frame(camera, at, 0);
    }
    camera->goal.centre = in_reach(camera, at);
}

// A zoom may have left it out of reach. From there it comes back without a jump, and goes no
// further.
static float step_toward(float from, float wanted, float allowed) {
    return SDL_clamp(wanted, fminf(from, allowed), fmaxf(from, allowed)) - from;
}

void camera_pan(Camera *camera, SDL_FPoint by) {
    const Vector from = camera->goal.centre;
    const Vector wanted = {from.x + by.x * camera->now.span, from.y + by.y * camera->now.span};
    const Vector allowed = in_reach(camera, wanted);
    const Vector step = {step_toward(from.x, wanted.x, allowed.x),
                         step_toward(from.y, wanted.y, allowed.y)};
    camera->goal.centre = (Vector){from.x + step.x, from.y + step.y};
    camera->now.centre = (Vector){camera->now.centre.x + step.x, camera->now.centre.y + step.y};
}

void camera_take_over(Camera *camera, const Camera *before) {
    const Framing kept = {within(before->goal.centre, (Vector){0, 0}, camera->size),
                          before->goal.span};
    camera->now = camera->goal = kept.span < camera->whole.span ? kept : camera->whole;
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
