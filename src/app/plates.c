#include "app/plates.h"

#include "base/fixed.h"

void plate_veil(const Canvas *canvas, SDL_Color colour) {
    shape_fill(canvas, canvas_area(canvas), colour);
}

void plate_layer(Canvas *canvas, const char *folder, const char *name) {
    const SpriteArt art = {folder, name, 1,
                           .width = (int32_t)ceilf(canvas->unit * FRAME_WIDTH_UNITS)};
    sprite_draw(canvas, sprite_of_art(canvas, art), 0, rect_middle(canvas_area(canvas)), WHITE);
}

// SDL's multiplying blend scales what is there by the colour, plus its transparency.
void plate_expose(const Canvas *canvas, SDL_Rect box, float gain) {
    const uint8_t grey = (uint8_t)(UINT8_MAX * (gain > 1 ? gain - 1 : gain));
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_MUL);
    shape_fill(canvas, box, (SDL_Color){grey, grey, grey, gain > 1 ? 0 : UINT8_MAX});
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
}

void plate_card(Canvas *canvas, SDL_FRect box, float opacity) {
    const SDL_Rect outer = canvas_rect(canvas, box);
    const int32_t radius = canvas_pixels(canvas, 0.8F);
    const int32_t rim = max32(canvas_pixels(canvas, 0.04F), 1);
    shape_rounded(canvas, outer, radius, faded(PLATE_RIM_COLOUR, opacity * opacity * opacity));
    shape_rounded(canvas, rect_grown(outer, -rim), radius - rim, faded(RGB(0x0a0f24), opacity));
}

SDL_Rect plate_pill(Canvas *canvas, SDL_Point at, Style style, SDL_Color ground,
                    const char *words) {
    SDL_Rect box =
        rect_grown(label_measure(canvas, at, style, words), canvas_pixels(canvas, 0.08F));
    const int32_t side = box.h / 4;
    box = (SDL_Rect){box.x - side, box.y, box.w + 2 * side, box.h};
    const int32_t shift = clamp32(box.x, side, canvas->frame.w - box.w - side) - box.x;
    box.x += shift;
    shape_rounded(canvas, box, box.h / 2, ground);
    label_draw(canvas, (SDL_Point){at.x + shift, at.y}, style, words);
    return box;
}

void plate_banner(Canvas *canvas, float y, SDL_Color colour, const char *words) {
    const SDL_Point at = canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, y);
    const Style style = {0.44F, colour, ALIGN_CENTRE, .width = FRAME_WIDTH_UNITS - 3};
    const float width = (float)label_measure(canvas, at, style, words).w / canvas->unit + 1.4F;
    plate_card(canvas, (SDL_FRect){(FRAME_WIDTH_UNITS - width) / 2, y - 0.55F, width, 1.1F}, 1);
    label_draw(canvas, at, style, words);
}

void plate_scroll_bar(Canvas *canvas, SDL_FRect bar, int32_t top, int32_t shown, int32_t count) {
    if (count <= shown) {
        return;
    }
    const int32_t radius = canvas_pixels(canvas, bar.w / 2);
    shape_rounded(canvas, canvas_rect(canvas, bar), radius, faded(MIST, 0.25F));
    bar.y += bar.h * (float)top / (float)count;
    bar.h *= (float)shown / (float)count;
    shape_rounded(canvas, canvas_rect(canvas, bar), radius, MIST);
}
