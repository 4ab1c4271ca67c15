#include "view/meters.h"

#include "view/shapes.h"

#include <inttypes.h>

static const SDL_FRect TRACK = {11, 0.65F, 10, 0.14F};

void meter_icon(Canvas *canvas, const char *folder, const char *name, int32_t frames, int32_t frame,
                SDL_FPoint at, float size, float opacity) {
    const SpriteArt art = {folder, name, frames, .width = canvas_pixels(canvas, size)};
    sprite_draw(canvas, sprite_of_art(canvas, art), frame, canvas_point(canvas, at.x, at.y),
                faded(WHITE, opacity));
}

void meter_bar(Canvas *canvas, SDL_FRect box, float share, SDL_Color colour) {
    const int32_t radius = canvas_pixels(canvas, box.h / 2);
    shape_rounded(canvas, canvas_rect(canvas, box), radius, faded(MIST, 0.3F));
    box.w *= clamp_unit(share);
    shape_rounded(canvas, canvas_rect(canvas, box), radius, colour);
}

void meter_plate(Canvas *canvas, float left, float right) {
    const SDL_FRect box = {left, METER_LINE - 0.58F, right - left, 1.2F};
    shape_rounded(canvas, canvas_rect(canvas, box), canvas_pixels(canvas, 0.5F), faded(INK, 0.82F));
}

void meter_words(Canvas *canvas, float x, Style style, const char *words) {
    const SDL_Point at = canvas_point(canvas, x, METER_LINE);
    const SDL_Rect box = label_measure(canvas, at, style, words);
    meter_plate(canvas, (float)box.x / canvas->unit - 0.45F,
                (float)(box.x + box.w) / canvas->unit + 0.45F);
    label_draw(canvas, at, style, words);
}

void meter_gauge(Canvas *canvas, float middle, float width, float share, SDL_Color colour) {
    meter_bar(canvas, (SDL_FRect){middle - width / 2, METER_LINE + 0.42F, width, 0.1F}, share,
              colour);
}

void meter_progress(Canvas *canvas, const World *world, int64_t from_col, const Sprite *marker) {
    const int64_t col = world_player_col(world);
    if (world->length == ENDLESS) {
        meter_plate(canvas, FRAME_WIDTH_UNITS / 2.0F - 2, FRAME_WIDTH_UNITS / 2.0F + 2);
        label_print(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, METER_LINE),
                    (Style){0.7F, PAPER, ALIGN_CENTRE, .shadowed = true}, "%" PRId64 " m",
                    col - from_col);
        return;
    }

    const float share = clamp_unit(
        (float)((fixed_to_double(world->camera) + world->mode->vocabulary.player_column) /
                (double)world->length));
    meter_plate(canvas, TRACK.x - 0.6F, TRACK.x + TRACK.w + 0.6F);
    meter_bar(canvas, TRACK, share, CYAN);
    for (int32_t i = 0; i < world->level->landmark_count; i++) {
        const int64_t mark = world->level->landmarks[i];
        const float x = TRACK.x + TRACK.w * (float)mark / (float)world->length;
        shape_round(canvas, ROUND_DISC, canvas_point(canvas, x, METER_LINE),
                    canvas_pixels(canvas, 0.15F), col >= mark ? CYAN : RGB(0x4a5a80));
    }
    sprite_draw(canvas, marker, 1,
                canvas_point(canvas, TRACK.x + TRACK.w * share, METER_LINE - 0.05F), WHITE);
}

void meter_flash(const Canvas *canvas, float strength) {
    const int32_t steps = canvas_pixels(canvas, 2.2F) / 2;
    for (int32_t step = 0; strength * canvas->flash > 0 && step < steps; step++) {
        const float nearness = 1 - (float)step / (float)steps;
        const SDL_Color colour = faded(RED, 0.5F * strength * nearness * nearness);
        shape_fill(canvas, (SDL_Rect){0, 2 * step, canvas->frame.w, 2}, colour);
        shape_fill(canvas, (SDL_Rect){0, canvas->frame.h - 2 * step - 2, canvas->frame.w, 2},
                   colour);
    }
}
