#include "app/overlay.h"

#include "app/menu.h"
#include "base/paths.h"
#include "view/label.h"
#include "view/shapes.h"

static const float FADE_SECONDS = 0.25F;
static const double MESSAGE_SECONDS = 8;

static SDL_Rect whole(const Canvas *canvas) {
    return (SDL_Rect){0, 0, canvas->frame.w, canvas->frame.h};
}

void overlay_free(Overlay *overlay) {
    if (overlay->leaving) {
        SDL_DestroyTexture(overlay->leaving);
    }
    overlay->leaving = NULL;
}

void overlay_leave_screen(Overlay *overlay, const Canvas *canvas) {
    overlay_free(overlay);
    overlay->arrived = 0;
    overlay->leaving =
        SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                          canvas->frame.w, canvas->frame.h);
    void *pixels;
    int pitch;
    if (SDL_LockTexture(overlay->leaving, NULL, &pixels, &pitch) == 0) {
        SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels, pitch);
        SDL_UnlockTexture(overlay->leaving);
        SDL_SetTextureBlendMode(overlay->leaving, SDL_BLENDMODE_BLEND);
    }
}

// The time that a screen takes to load is not counted, or it would swallow the fade.
void overlay_draw_fade(Overlay *overlay, const Canvas *canvas, double seconds) {
    overlay->arrived += (float)SDL_clamp(seconds, 0.004, 0.04) / FADE_SECONDS;
    if (overlay->arrived >= 1) {
        overlay_free(overlay);
    } else if (overlay->leaving) {
        sprite_tint(overlay->leaving, faded(WHITE, 1 - smooth(0, 1, overlay->arrived)));
        SDL_RenderCopy(canvas->renderer, overlay->leaving, NULL, NULL);
    }
}

// SDL's multiplying blend scales what is there by the colour, plus its transparency. More than half
// the gain asked for would bleach cyan and gold; thinner darkness does the rest.
void overlay_draw_brightness(const Canvas *canvas, int32_t percent) {
    if (percent == 100) {
        return;
    }
    const uint8_t gain =
        (uint8_t)((percent > 100 ? (percent - 100) / 2 : percent) * UINT8_MAX / 100);
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_MUL);
    shape_fill(canvas, whole(canvas), (SDL_Color){gain, gain, gain, percent > 100 ? 0 : UINT8_MAX});
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
}

Phrase overlay_describe(const Problem *problem) {
    return problem->path && problem->line > 0 ? phrase_print("%s:%d: %s", path_name(problem->path),
                                                             problem->line, problem->message)
                                              : phrase_print("%s", problem->message);
}

void overlay_draw_message(Overlay *overlay, Canvas *canvas, const Problems *problems, double now) {
    if (problems->count > 0) {
        overlay->message = overlay_describe(problems->list);
        overlay->severity = problems->list->severity;
        overlay->message_until = now + MESSAGE_SECONDS;
    }
    if (now >= overlay->message_until) {
        return;
    }
    const SDL_Point at = canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, 0.75F);
    const Style style = {0.44F, overlay->severity == SEVERITY_ERROR ? RED : GOLD, ALIGN_CENTRE,
                         .width = FRAME_WIDTH_UNITS - 3};
    const float width =
        (float)label_measure(canvas, at, style, overlay->message.text).w / canvas->unit + 1.4F;
    menu_draw_card(canvas, (SDL_FRect){(FRAME_WIDTH_UNITS - width) / 2, 0.2F, width, 1.1F}, 1);
    label_draw(canvas, at, style, overlay->message.text);
}

void overlay_draw_pointer(Canvas *canvas, SDL_FPoint shares) {
    const SDL_Point at =
        canvas_point(canvas, shares.x * FRAME_WIDTH_UNITS, shares.y * FRAME_HEIGHT_UNITS);
    shape_round(canvas, ROUND_DISC, at, canvas_pixels(canvas, 0.38F), faded(INK, 0.45F));
    shape_round(canvas, ROUND_RING, at, canvas_pixels(canvas, 0.34F), PAPER);
    shape_round(canvas, ROUND_DISC, at, canvas_pixels(canvas, 0.08F), PAPER);
}
