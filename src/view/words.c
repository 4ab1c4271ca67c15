#include "view/words.h"

#include "view/label.h"
#include "view/shapes.h"

#include <math.h>
#include <string.h>

// A field has one panel, whose words are shown as it begins.
enum { FIELD_WORDS_TICKS = SECONDS(15) };

void words_tick(Words *words, const Game *game) {
    const Level *level = game->world.level;
    Source *source = level->sources[0];
    Bookmark say = game->tick < FIELD_WORDS_TICKS ? level->field.say : (Bookmark){0};
    if (!level_is_field(level)) {
        const Column *column = stream_player_column(&game->stream, game->world.camera);
        source = level->sources[column->source];
        say = column->settings.say;
    }
    if (say.line != words->from.line || source != words->source) {
        words->wanted = say.line > 0 ? panel_say(source, say) : (Phrase){""};
        words->from = say;
        words->source = source;
    }

    // Old words fade before new ones come, and the same words on the next panel simply stay.
    if (words->shown <= 0) {
        words->on_screen = words->wanted;
    }
    const bool stay = words->on_screen.text[0] && game->world.result == RESULT_RUNNING &&
                      strcmp(words->on_screen.text, words->wanted.text) == 0;
    words->shown = clamp_unit(words->shown + (stay ? 0.08F : -0.1F));
}

void words_jump(Words *words, const Game *game) {
    words->shown = 0;
    words_tick(words, game);
    words->shown = ceilf(words->shown);
}

void words_draw(const Words *words, Canvas *canvas, float line) {
    const float shown = smooth(0, 1, words->shown);
    if (shown <= 0) {
        return;
    }
    const SDL_Point at = canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, line + 0.25F * (1 - shown));
    const Style style = {0.62F, faded(PAPER, shown), ALIGN_CENTRE, .width = 29};
    const Phrase spelt = canvas_spell(canvas, words->on_screen.text);
    const SDL_Rect box = label_measure(canvas, at, style, spelt.text);
    const int32_t pad = canvas_pixels(canvas, 0.55F);
    shape_rounded(canvas, (SDL_Rect){box.x - pad, at.y - pad, box.w + 2 * pad, 2 * pad}, pad,
                  faded(RGB(0x141c36), 0.85F * shown));
    label_draw(canvas, at, style, spelt.text);
}
