#include "app/overlay.h"

#include "app/plates.h"
#include "base/paths.h"

#include <math.h>

static const float FADE_SECONDS = 0.25F;
static const double MESSAGE_SECONDS = 8;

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

// More than half the gain asked for would bleach cyan and gold; thinner darkness does the rest.
void overlay_draw_brightness(const Canvas *canvas, int32_t percent) {
    const float gain = (float)percent / 100;
    if (percent != 100) {
        plate_expose(canvas, (SDL_Rect){0, 0, canvas->frame.w, canvas->frame.h},
                     fminf(gain, mix(1, gain, 0.5F)));
    }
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
    if (now < overlay->message_until) {
        plate_banner(canvas, 0.75F, overlay->severity == SEVERITY_ERROR ? RED : GOLD,
                     overlay->message.text);
    }
}

void overlay_draw_pointer(Canvas *canvas, SDL_FPoint shares) {
    const SDL_Point at =
        canvas_point(canvas, shares.x * FRAME_WIDTH_UNITS, shares.y * FRAME_HEIGHT_UNITS);
    shape_round(canvas, ROUND_DISC, at, canvas_pixels(canvas, 0.38F), faded(INK, 0.45F));
    shape_round(canvas, ROUND_RING, at, canvas_pixels(canvas, 0.34F), PAPER);
    shape_round(canvas, ROUND_DISC, at, canvas_pixels(canvas, 0.08F), PAPER);
}
