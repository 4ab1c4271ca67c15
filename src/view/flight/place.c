// The look of each place: its sky, two layers of distance that wrap round, and dust in the air.
#include "view/flight/scene.h"

#include "view/shapes.h"

#include <string.h>

enum { DUST_MOTES = 46 };

typedef struct {
    const char *name, *folder;
    uint32_t haze, rim;
} Setting;

static const Setting SETTINGS[] = {
    {"cave", "places/cave", 0x1a5078, 0x5fd4e6},
    {"wood", "places/wood", 0x1d5262, 0x7fe0b0},
    {"belfry", "places/belfry", 0x3a3a7c, 0xa9a4f5},
};

static const Setting *setting_of(const Level *level) {
    const char *name = level->vocabulary->places[level->place];
    for (int32_t i = 1; i < COUNT_OF(SETTINGS); i++) {
        if (strcmp(SETTINGS[i].name, name) == 0) {
            return &SETTINGS[i];
        }
    }
    return &SETTINGS[0];
}

SDL_Color place_haze(const Level *level) {
    return RGB(setting_of(level)->haze);
}

SDL_Color place_rim(const Level *level) {
    return RGB(setting_of(level)->rim);
}

static void draw_layer(const Frame *frame, const char *name, double parallax) {
    const Lens *lens = frame->lens;
    const int32_t width = (int32_t)ceilf(lens->scale * FRAME_WIDTH_UNITS);
    const Sprite *sprite =
        sprite_of_art(frame->canvas, (SpriteArt){setting_of(frame->world->level)->folder, name, 1,
                                                 .width = width});

    const double scrolled =
        fixed_to_double(flight_bat_x(lens->camera)) * parallax * (double)lens->scale;
    int32_t left = lens->origin.x - (int32_t)fmod(scrolled, width);
    while (left > lens->area.x) {
        left -= width;
    }
    for (; left < lens->area.x + lens->area.w; left += width) {
        sprite_draw(frame->canvas, sprite, 0,
                    (SDL_Point){left + width / 2, lens->area.y + lens->area.h / 2}, WHITE);
    }
}

void place_draw(const Frame *frame) {
    draw_layer(frame, "sky", 0);
    draw_layer(frame, "far", 0.1);
    draw_layer(frame, "near", 0.22);
}

void place_draw_dust(const Frame *frame) {
    const Lens *lens = frame->lens;
    for (int32_t mote = 0; mote < DUST_MOTES && !lens->still; mote++) {
        const float depth = hash_unit(hash_pair(mote, 0));
        const float phase = hash_unit(hash_pair(mote, 1));
        const double across =
            (double)hash_unit(hash_pair(mote, 2)) -
            fixed_to_double(lens->camera) * (double)mix(0.35F, 0.9F, depth) / FRAME_WIDTH_UNITS;
        const float down =
            hash_unit(hash_pair(mote, 3)) + 0.015F * sinf(frame_cycle(frame, 0.13F, phase) * TAU);
        const SDL_Point at = {lens->origin.x + (int32_t)((float)(across - floor(across)) *
                                                         FRAME_WIDTH_UNITS * lens->scale),
                              lens->area.y + (int32_t)(down * (float)lens->area.h)};
        const float twinkle = 0.7F + 0.3F * sinf(frame_cycle(frame, 0.4F, phase) * TAU);
        shape_round(frame->canvas, ROUND_DISC, at,
                    (int32_t)(lens->scale * mix(0.03F, 0.06F, depth)),
                    faded(PAPER, mix(0.15F, 0.4F, depth) * twinkle));
    }
}
