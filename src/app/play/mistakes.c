#include "app/play/mistakes.h"

#include "app/overlay.h"
#include "app/plates.h"
#include "base/fixed.h"

#include <inttypes.h>

enum { SHOWN_MISTAKES = 3 };

// The line, with the character that the mistake is at in a red box.
static void draw_quote(Canvas *canvas, const Problem *problem, SDL_Point at) {
    const Style style = {0.44F, PAPER, .align = ALIGN_LEFT};
    Text rest = text_of(problem->quote);
    uint32_t character;
    for (int32_t skipped = 0; skipped < problem->caret && rest.length > 0; skipped++) {
        rest = text_tail(rest, max32(text_decode(rest, &character), 1));
    }
    const int32_t size = rest.length > 0 ? max32(text_decode(rest, &character), 1) : 0;
    const int before = (int)(rest.start - problem->quote);
    const int32_t left =
        label_measure(canvas, at, style, phrase_print("%.*s", before, problem->quote).text).w;
    SDL_Rect mark =
        label_measure(canvas, at, style, phrase_print("%.*s", before + size, problem->quote).text);
    mark.x += left;
    mark.w = max32(mark.w - left, canvas_pixels(canvas, 0.2F));
    shape_fill(canvas, mark, faded(RED, 0.8F));
    label_draw(canvas, at, style, problem->quote);
}

void mistakes_draw(Canvas *canvas, const Problems *mistakes) {
    const Problem *shown[SHOWN_MISTAKES];
    int32_t count = 0;
    float height = 1.35F;
    for (int32_t i = 0; i < mistakes->count && count < SHOWN_MISTAKES; i++) {
        if (mistakes->list[i].severity == SEVERITY_ERROR) {
            shown[count++] = &mistakes->list[i];
            height += mistakes->list[i].quote ? 1.45F : 0.8F;
        }
    }
    if (count == 0) {
        return;
    }

    plate_card(canvas, (SDL_FRect){1, 1.6F, FRAME_WIDTH_UNITS - 2, height}, 1);
    float y = 2.3F;
    for (int32_t i = 0; i < count; i++) {
        label_draw(canvas, canvas_point(canvas, 1.8F, y),
                   (Style){0.48F, RED, .width = FRAME_WIDTH_UNITS - 3.6F},
                   overlay_describe(shown[i]).text);
        if (shown[i]->quote) {
            draw_quote(canvas, shown[i], canvas_point(canvas, 2.4F, y + 0.65F));
        }
        y += shown[i]->quote ? 1.45F : 0.8F;
    }
    const int64_t more = problems_errors(mistakes) - count;
    label_print(canvas, canvas_point(canvas, 1.8F, y), (Style){0.4F, MIST, .align = ALIGN_LEFT},
                "%sThis is the last good version, until the file is mended.",
                more > 0 ? phrase_print("And %" PRId64 " more. ", more).text : "");
}
