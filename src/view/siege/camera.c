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

// What is kept in view round soldiers who are being followed.
static const float FOLLOWED_TILES = 8;

typedef struct {
    Vector low, high;
} Bounds;

// The least that shows so many tiles.
static float span_for(Vector size) {
    return fmaxf(size.x / FRAME_WIDTH_UNITS, size.y / CLEAR_HEIGHT_UNITS);
}

static Vector half_view(float span) {
    return (Vector){span * FRAME_WIDTH_UNITS / 2, span * CLEAR_HEIGHT_UNITS / 2};
}

Camera camera_over(const Terrain *terrain) {
    const Vector size = {(float)terrain->width, (float)terrain->height};
    const Framing whole = {{size.x / 2, size.y / 2}, fmaxf(span_for(size), NEAREST)};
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
    camera->goal = (Framing){within(at, half_view(span), camera->size), span};
}

// There is at least one such soldier.
static Bounds bound_soldiers(const World *world, bool selected_only) {
    Bounds bounds = {{INFINITY, INFINITY}, {0, 0}};
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Soldier *soldier = siege_soldier(world, troop);
        const Vector at = soldier->at;
        if (soldier->selected || !selected_only) {
            bounds = (Bounds){{fminf(bounds.low.x, at.x), fminf(bounds.low.y, at.y)},
                              {fmaxf(bounds.high.x, at.x), fmaxf(bounds.high.y, at.y)}};
        }
    }
    return bounds;
}

void camera_visit_soldiers(Camera *camera, const World *world) {
    if (siege_soldiers(world) == 0) {
        camera->goal = camera->whole;
        return;
    }
    const Bounds army = bound_soldiers(world, troops_count_selected(world) > 0);
    const Vector size = {army.high.x - army.low.x, army.high.y - army.low.y};
    const float span = span_for(size);
    frame(camera, (Vector){army.low.x + size.x / 2, army.low.y + size.y / 2},
          span + fminf(span, SURROUNDINGS));
}

void camera_follow_soldiers(Camera *camera, const World *world) {
    if (siege_soldiers(world) == 0) {
        return;
    }
    const Bounds army = bound_soldiers(world, false);
    const Vector low = {army.low.x - FOLLOWED_TILES, army.low.y - FOLLOWED_TILES};
    const Vector high = {army.high.x + FOLLOWED_TILES, army.high.y + FOLLOWED_TILES};
    const Framing was = camera->goal;
    const float needed = span_for((Vector){high.x - low.x, high.y - low.y});
    const float span = SDL_clamp(needed, was.span, camera->whole.span);

    const Vector half = half_view(span);
    const Vector centre = {SDL_clamp(was.centre.x, high.x - half.x, low.x + half.x),
                           SDL_clamp(was.centre.y, high.y - half.y, low.y + half.y)};
    camera->goal = (Framing){within(centre, half, camera->size), span};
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
