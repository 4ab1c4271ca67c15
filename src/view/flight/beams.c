// Upright light: the edges of a wind, checkpoint gates and the finish.
#include "view/flight/scene.h"

#include "view/shapes.h"

void beams_draw_curtain(const Frame *frame, SDL_Rect line, int32_t spread, SDL_Color colour) {
    const int32_t band = max32(lens_pixels(frame->lens, TILES(0.05)), 1);
    for (int32_t away = 0; away < abs(spread); away += band) {
        const float nearness = 1 - (float)away / (float)abs(spread);
        const int32_t x = spread > 0 ? line.x + away : line.x - away - band;
        shape_fill(frame->canvas, (SDL_Rect){x, line.y, band, line.h},
                   faded(colour, away == 0 ? 1 : 0.5F * nearness * nearness));
    }
}

static void draw_beam(const Frame *frame, SDL_Rect line, Fixed spread, SDL_Color colour) {
    beams_draw_curtain(frame, line, lens_pixels(frame->lens, spread), colour);
    beams_draw_curtain(frame, line, -lens_pixels(frame->lens, spread), colour);
}

// A string of sparks down the gate, which shine once it has been passed.
void beams_draw_gate(const Frame *frame, const Placement *placement, bool lit) {
    const SDL_Point top =
        lens_point(frame->lens, (Point){placement->col * TILE + TILE / 2, placement->row * TILE});
    draw_beam(frame, (SDL_Rect){top.x, top.y, 0, lens_pixels(frame->lens, placement->rows * TILE)},
              TILES(0.8), faded(CYAN, lit ? 0.6F : 0.3F));

    const int32_t sparks = 2 * placement->rows;
    for (int32_t i = 0; i < sparks; i++) {
        const float along = ((float)i + 1 - frame_cycle(frame, 1.2F, 0)) / (float)sparks;
        const float sway = 0.12F * sinf((frame_cycle(frame, 0.5F, 0) + along * 3) * TAU);
        const Point at = {placement->col * TILE + fixed_of(0.5F + sway),
                          placement->row * TILE + fixed_of(along * (float)placement->rows)};
        shape_round(frame->canvas, ROUND_DISC, lens_point(frame->lens, at),
                    lens_pixels(frame->lens, lit ? TILES(0.08) : TILES(0.06)),
                    faded(CYAN, (lit ? 1.6F : 0.8F) * sinf(along * TAU / 2)));
    }
}

// Golden light where the level is won.
void beams_draw_finish(const Frame *frame) {
    const Lens *lens = frame->lens;
    if (frame->world->length < fixed_tile(lens_position(lens, lens->area.x + lens->area.w)) + 4) {
        const int32_t x = lens_x(lens, frame->world->length * TILE + TILE / 2);
        draw_beam(frame, (SDL_Rect){x, lens->area.y, 0, lens->area.h}, TILES(2.5),
                  faded(GOLD, 0.8F));
    }
}
