// The mark on the tile where a hunter will strike. The hunter comes from behind, and the player
// looks ahead.
#include "view/flight/scene.h"

#include "view/shapes.h"

enum { POINTERS = 4 };

#define MARK_WIDTH TILES(3.6)

// Pointers close on the mark over this many columns, and meet it as the hunter does.
static const float CLOSING_COLUMNS = 22;
static const float FADING_COLUMNS = 2;

static void draw_pointers(const Frame *frame, SDL_Point centre, float away, SDL_Color colour) {
    const float scale = frame->lens->scale;
    for (int32_t i = 0; i < POINTERS; i++) {
        const float angle = ((float)i + 0.5F) * TAU / POINTERS;
        const SDL_FPoint tile = {cosf(angle) * scale, sinf(angle) * scale};
        const SDL_FPoint tip = {(float)centre.x + tile.x * away, (float)centre.y + tile.y * away};
        shape_soft_line(frame->canvas, tip,
                        (SDL_FPoint){tip.x + 0.7F * tile.x, tip.y + 0.7F * tile.y}, 0.25F * scale,
                        colour);
    }
}

void strike_draw_mark(const Frame *frame, const Placement *placement) {
    const Lens *lens = frame->lens;
    const Point tile = {placement->col * TILE + TILE / 2, placement->row * TILE + TILE / 2};
    const float ahead = tiles_of(tile.x - flight_bat_x(lens->camera));
    if (lens->still || ahead <= 0) {
        return;
    }

    const SDL_Point centre = lens_point(lens, tile);
    const float strength = smooth(0, FADING_COLUMNS, ahead);
    const Sprite *mark = sprite_of_art(
        frame->canvas, (SpriteArt){"flight", "strike", 1, .width = lens_pixels(lens, MARK_WIDTH)});
    sprite_draw(frame->canvas, mark, 0, centre, faded(WHITE, strength));

    const float open = clamp_unit(ahead / CLOSING_COLUMNS);
    draw_pointers(frame, centre, tiles_of(MARK_WIDTH / 2) * (1 + open),
                  faded(RED, (1 - open) * strength));
}
