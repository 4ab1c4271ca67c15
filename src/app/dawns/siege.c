// From above: daylight comes into the streets, a soldier drags the gate's barricade aside, the
// others walk out, and the kettle boils.
#include "app/dawns/dawns.h"

#include "base/fixed.h"

enum { SOLDIER_FRAMES = 7, STRIDE_FRAMES = 4, BARRICADE_FRAMES = 3, BAT_FRAMES = 8, PUFFS = 7 };

// In units, as the town is drawn.
static const SDL_FPoint KETTLE = {12.5F, 15.1F}, SPOUT = {13.1F, 14.5F};
static const float GATE_X = 19.5F, GATE_Y = 14.95F, BARRICADE_SIZE = 1.2F, SOLDIER_SIZE = 2.1F;

static const float PACE = 1.1F;                                          // in units a second
static const float GATE_OPENS = 3.6F, KETTLE_BOILS = 5, BAT_LEAVES = 24; // in seconds

// A soldier who stands, walks in a straight line and stands again.
typedef struct {
    const char *kind;
    SDL_FPoint from, to;
    float sets_off; // in seconds
} Walk;

static const Walk OPENER = {"shotgunner", {18.4F, GATE_Y}, {16.2F, 13.1F}, GATE_OPENS};

static const Walk WALKS[] = {
    {"soldier", {16.6F, 15.2F}, {28.6F, 14.3F}, 6},
    {"grenadier", {15.3F, 14.5F}, {26.4F, 15.6F}, 6.6F},
    {"soldier", {14.9F, 15.7F}, {23.8F, 14.2F}, 8},
};

// In degrees, clockwise from the right of the fire.
static const float SEATS[] = {115, 185, 255};

static void put(Canvas *canvas, const char *name, int32_t frames, int32_t frame, SDL_FPoint at,
                float size, float degrees) {
    const SpriteArt art = {"siege", name, frames, .width = canvas_pixels(canvas, size)};
    sprite_draw_turned(canvas, sprite_of_art(canvas, art), frame, canvas_point(canvas, at.x, at.y),
                       WHITE, degrees);
}

static SDL_FPoint round_about(SDL_FPoint centre, float radius, float degrees) {
    const float angle = degrees * TAU / 360;
    return (SDL_FPoint){centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
}

// Gives how far they have come from where they stood.
static SDL_FPoint draw_walk(Canvas *canvas, const Walk *walk, bool backwards, float age) {
    const SDL_FPoint way = {walk->to.x - walk->from.x, walk->to.y - walk->from.y};
    const float share = clamp_unit((age - walk->sets_off) * PACE / hypotf(way.x, way.y));
    const SDL_FPoint gone = {way.x * share, way.y * share};
    const int32_t frame = share > 0 && share < 1 ? 1 + (int32_t)(age * 7) % STRIDE_FRAMES : 0;
    put(canvas, walk->kind, SOLDIER_FRAMES, frame,
        (SDL_FPoint){walk->from.x + gone.x, walk->from.y + gone.y}, SOLDIER_SIZE,
        backwards ? 0 : atan2f(way.y, way.x) * 360 / TAU);
    return gone;
}

static void draw_gate(Canvas *canvas, float age) {
    for (int32_t side = -1; side <= 1; side += 2) {
        put(canvas, "barricade", BARRICADE_FRAMES, side > 0,
            (SDL_FPoint){GATE_X, GATE_Y + 1.1F * (float)side}, BARRICADE_SIZE, 0);
    }
    const SDL_FPoint dragged = draw_walk(canvas, &OPENER, true, age);
    put(canvas, "barricade", BARRICADE_FRAMES, 0,
        (SDL_FPoint){GATE_X + dragged.x, GATE_Y + dragged.y}, BARRICADE_SIZE, 6 * dragged.y);
}

static void draw_steam(Canvas *canvas, float age) {
    const float heat =
        smooth(KETTLE_BOILS, KETTLE_BOILS + 2, age) * (1 - smooth(DAWN_STILL - 5, DAWN_STILL, age));
    const Sprite *puff = sprite_of_round(canvas, ROUND_DISC, canvas_pixels(canvas, 0.5F), PAPER);
    for (int32_t nth = 0; nth < PUFFS; nth++) {
        const float life = fmodf(age * 0.4F + (float)nth / PUFFS, 1);
        const SDL_FPoint at = round_about(SPOUT, 2.4F * life, 8 * sinf((float)nth * 2) - 55);
        sprite_draw_scaled(canvas, puff, 0, (SDL_FPoint){at.x * canvas->unit, at.y * canvas->unit},
                           faded(WHITE, 0.5F * heat * (1 - life)), mix(0.2F, 1.1F, life));
    }
}

// It circles the yard, and then wider and wider until it is gone.
static void draw_bat(Canvas *canvas, float age) {
    const float degrees = age * 50;
    const float radius = mix(3.2F, 30, smooth(BAT_LEAVES, DAWN_STILL, age));
    put(canvas, "bat", BAT_FRAMES, (int32_t)(age * 2.5F * BAT_FRAMES) % BAT_FRAMES,
        round_about((SDL_FPoint){GATE_X + 3, GATE_Y - 1.4F}, radius, degrees), 2.6F, degrees + 90);
}

void dawn_draw_siege(Canvas *canvas, float age) {
    plate_layer(canvas, "ending/siege", "town");
    draw_gate(canvas, age);
    for (int32_t i = 0; i < COUNT_OF(WALKS); i++) {
        draw_walk(canvas, &WALKS[i], false, age);
    }
    for (int32_t i = 0; i < COUNT_OF(SEATS); i++) {
        put(canvas, "soldier", SOLDIER_FRAMES, 0, round_about(KETTLE, 1.8F, SEATS[i]), SOLDIER_SIZE,
            SEATS[i] + 180);
    }
    draw_steam(canvas, age);
    dawn_draw_night(canvas, age);
    draw_bat(canvas, age);
}
