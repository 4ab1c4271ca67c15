#include "view/words.h"

#include "view/label.h"

#include <math.h>
#include <string.h>

enum { FIELD_WORDS_TICKS = SECONDS(15) };

Saying words_of_column(const Game *game) {
    const Column *column = stream_player_column(&game->stream, game->world.camera);
    return game->world.result == RESULT_RUNNING
               ? (Saying){game->world.level->sources[column->source], column->settings.say}
               : (Saying){0};
}

Saying words_of_field(const Game *game) {
    const Level *level = game->world.level;
    return game->world.result == RESULT_RUNNING && game->tick < FIELD_WORDS_TICKS
               ? (Saying){level->sources[0], level->field.say}
               : (Saying){0};
}

void words_tick(Words *words, Saying saying) {
    if (saying.mark.line != words->from.mark.line || saying.source != words->from.source) {
        words->wanted = saying.mark.line > 0 ? panel_say(saying.source, saying.mark) : (Phrase){""};
        words->from = saying;
    }

    // Old words fade before new ones come, and the same words on the next panel simply stay.
    if (words->shown <= 0) {
        words->on_screen = words->wanted;
    }
    const bool stay =
        words->on_screen.text[0] && strcmp(words->on_screen.text, words->wanted.text) == 0;
    words->shown = clamp_unit(words->shown + (stay ? 0.08F : -0.1F));
}

void words_jump(Words *words, Saying saying) {
    words->shown = 0;
    words_tick(words, saying);
    words->shown = ceilf(words->shown);
}

void words_draw(const Words *words, Canvas *canvas, float line) {
    const float shown = smooth(0, 1, words->shown);
    if (shown <= 0) {
        return;
    }
    const SDL_Point at = canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, line + 0.25F * (1 - shown));
    const Style style = {0.62F, faded(PAPER, shown), ALIGN_CENTRE, .width = 29};
    label_draw_pill(canvas, at, style, 0.55F, RGB(0x141c36),
                    canvas_spell(canvas, words->on_screen.text).text);
}
