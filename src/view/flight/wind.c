// Air currents: tinted air, and wisps that blow through it.
#include "view/flight/scene.h"

#include "view/shapes.h"

#define UPDRAUGHT RGB(0x8cf5d8)
#define DOWNDRAUGHT RGB(0x7cb8ff)

bool wind_blows_down(const Stance *stance) {
    return stance->kind->role == ROLE_WIND && stance->values[WIND_LIFT] < 0;
}

SDL_Color wind_colour(const Stance *stance) {
    return wind_blows_down(stance) ? DOWNDRAUGHT : UPDRAUGHT;
}

// Whether a current that blows the same way as `stance` covers a tile.
static bool blows_alike(const Frame *frame, const Stance *stance, int64_t col, int32_t row) {
    const Objects *objects = &frame->world->objects;
    for (int32_t i = 0; i < objects_live(objects, FLIGHT_WIND); i++) {
        const Placement *other = objects_placement(objects, FLIGHT_WIND, i);
        const int32_t *values = placement_thing(other, frame->world->level)->values;
        if (col >= other->col && col < other->col + values[WIND_WIDTH] && row >= other->row &&
            row < other->row + other->rows && (values[WIND_LIFT] < 0) == wind_blows_down(stance)) {
            return true;
        }
    }
    return false;
}

// Tinted air, with a bright edge wherever the current begins or ends.
static void draw_current(const Frame *frame, const Stance *stance, const Placement *placement,
                         SDL_Rect zone) {
    const SDL_Color colour = wind_colour(stance);
    const int32_t spread = min32(lens_pixels(frame->lens, TILES(0.9)), zone.w / 2);
    const int32_t row = placement->row + placement->rows / 2;
    shape_fill(frame->canvas, zone, faded(colour, 0.15F));
    if (!blows_alike(frame, stance, placement->col - 1, row)) {
        beams_draw_curtain(frame, zone, spread, faded(colour, 0.5F));
    }
    if (!blows_alike(frame, stance, placement->col + stance->values[WIND_WIDTH], row)) {
        zone.x += zone.w;
        beams_draw_curtain(frame, zone, -spread, faded(colour, 0.5F));
    }
}

// Wisps rise or sink through each of the current's columns, as fast as it blows.
void wind_draw(const Frame *frame, const Stance *stance, const Placement *placement) {
    const float lift = (float)stance->values[WIND_LIFT] / MILLI_ONE;
    const float hertz = (fabsf(lift) * 1.6F + 1) / (float)placement->rows;
    const int32_t wisps = (placement->rows + 6) / 7;
    const Sprite *sprite = things_sprite(frame, stance, 0, 0);

    SDL_Rect zone = lens_tile(frame->lens, placement->col, placement->row);
    zone.w = lens_x(frame->lens, (placement->col + stance->values[WIND_WIDTH]) * TILE) - zone.x;
    zone.h = lens_y(frame->lens, (placement->row + placement->rows) * TILE) - zone.y;
    draw_current(frame, stance, placement, zone);
    for (int32_t i = 0; i < stance->values[WIND_WIDTH] * wisps; i++) {
        const int64_t col = placement->col + i / wisps;
        const uint64_t character = hash_pair(col, i % wisps);
        const float offset = ((float)(i % wisps) + 0.6F * hash_unit(character)) / (float)wisps +
                             hash_unit(hash_pair(col, -1));
        const float along = frame_cycle(frame, hertz, offset);
        const float sway = 0.1F * sinf((along + hash_unit(character)) * TAU);
        const SDL_Point at = {lens_x(frame->lens, col * TILE + fixed_of(0.5F + sway)),
                              zone.y + (int32_t)((lift > 0 ? 1 - along : along) * (float)zone.h)};
        sprite_draw(frame->canvas, sprite, (int32_t)((uint64_t)(col + i % wisps) % 3), at,
                    faded(WHITE, 1.6F * sinf(along * TAU / 2)));
    }
}
