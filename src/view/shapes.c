#include "view/shapes.h"

#include "base/fixed.h"

#include <math.h>

enum { ARC_SEGMENTS = 40 };

void shape_fill(const Canvas *canvas, SDL_Rect box, SDL_Color colour) {
    if (box.w > 0 && box.h > 0) {
        SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(canvas->renderer, &box);
    }
}

void shape_outline(const Canvas *canvas, SDL_Rect box, int32_t width, SDL_Color colour) {
    const int32_t inner = box.h - 2 * width;
    shape_fill(canvas, (SDL_Rect){box.x, box.y, box.w, width}, colour);
    shape_fill(canvas, (SDL_Rect){box.x, box.y + box.h - width, box.w, width}, colour);
    shape_fill(canvas, (SDL_Rect){box.x, box.y + width, width, inner}, colour);
    shape_fill(canvas, (SDL_Rect){box.x + box.w - width, box.y + width, width, inner}, colour);
}

void shape_rounded(Canvas *canvas, SDL_Rect box, int32_t radius, SDL_Color colour) {
    radius = min32(radius, min32(box.w, box.h) / 2);
    if (radius < 2) {
        shape_fill(canvas, box, colour);
        return;
    }

    SDL_Texture *disc = sprite_of_round(canvas, ROUND_DISC, radius, WHITE)->frames[0].texture;
    sprite_tint(disc, colour);
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t right = corner % 2;
        const int32_t low = corner / 2;
        SDL_RenderCopy(canvas->renderer, disc,
                       &(SDL_Rect){right * radius, low * radius, radius, radius},
                       &(SDL_Rect){box.x + right * (box.w - radius), box.y + low * (box.h - radius),
                                   radius, radius});
    }
    const int32_t across = box.w - 2 * radius;
    shape_fill(canvas, (SDL_Rect){box.x + radius, box.y, across, radius}, colour);
    shape_fill(canvas, (SDL_Rect){box.x, box.y + radius, box.w, box.h - 2 * radius}, colour);
    shape_fill(canvas, (SDL_Rect){box.x + radius, box.y + box.h - radius, across, radius}, colour);
}

void shape_round(Canvas *canvas, Round round, SDL_Point centre, int32_t radius, SDL_Color colour) {
    sprite_draw(canvas, sprite_of_round(canvas, round, radius, WHITE), 0, centre, colour);
}

// One cut across a soft stroke: its two edges, and its bright middle between them.
static void cut_across(SDL_Vertex cut[3], SDL_FPoint middle, SDL_FPoint half, SDL_Color colour) {
    const SDL_Color clear = faded(colour, 0);
    cut[0] = (SDL_Vertex){.position = {middle.x - half.x, middle.y - half.y}, .color = clear};
    cut[1] = (SDL_Vertex){.position = middle, .color = colour};
    cut[2] = (SDL_Vertex){.position = {middle.x + half.x, middle.y + half.y}, .color = clear};
}

static void join_cuts(const Canvas *canvas, const SDL_Vertex cuts[6]) {
    static const int TRIANGLES[] = {0, 1, 3, 1, 4, 3, 1, 2, 4, 2, 5, 4};
    SDL_RenderGeometry(canvas->renderer, NULL, cuts, 6, TRIANGLES, COUNT_OF(TRIANGLES));
}

void shape_soft_line(const Canvas *canvas, SDL_FPoint from, SDL_FPoint to, float width,
                     SDL_Color colour) {
    const float scale = width / 2 / SDL_max(hypotf(to.x - from.x, to.y - from.y), 0.001F);
    const SDL_FPoint half = {(from.y - to.y) * scale, (to.x - from.x) * scale};
    SDL_Vertex cuts[6];
    cut_across(cuts, from, half, colour);
    cut_across(cuts + 3, to, half, colour);
    join_cuts(canvas, cuts);
}

void shape_soft_arc(const Canvas *canvas, SDL_FPoint centre, float radius, float spread,
                    float width, SDL_Color colour) {
    SDL_Vertex cuts[6] = {{{0, 0}, {0, 0, 0, 0}, {0, 0}}};
    for (int32_t i = 0; i <= ARC_SEGMENTS; i++) {
        const float along = 2 * (float)i / ARC_SEGMENTS - 1;
        const SDL_FPoint outward = {cosf(along * spread), sinf(along * spread)};
        const SDL_FPoint middle = {centre.x + outward.x * radius, centre.y + outward.y * radius};
        SDL_memcpy(cuts, cuts + 3, 3 * sizeof *cuts);
        cut_across(cuts + 3, middle, (SDL_FPoint){outward.x * width / 2, outward.y * width / 2},
                   faded(colour, 1 - along * along));
        if (i > 0) {
            join_cuts(canvas, cuts);
        }
    }
}
