#include "app/cards.h"

#include "app/controls.h"
#include "base/paths.h"
#include "view/label.h"
#include "view/shapes.h"

// In units.
static const float MIDDLE = FRAME_WIDTH_UNITS / 2.0F;
static const float CARD_WIDTH = 14;
static const float BUTTON_WIDTH = 10;
static const float BUTTON_HEIGHT = 1.05F;

void cards_draw_ready(const View *view, float shown) {
    Canvas *canvas = view->canvas;
    const Level *level = view->game->world.level;
    const float x = view->mode->clear_middle;
    const Phrase hint = controls_spell(view->mode->hint);
    const Style style = {0.62F, faded(CYAN, shown), ALIGN_CENTRE, .width = 11.5F};

    // Part of the way through, the player needs to see what is coming.
    if (view->game->tick > 0) {
        const float y = view->mode->words_line +
                        (view->mode->words_line > FRAME_HEIGHT_UNITS / 2.0F ? -1.4F : 1.4F);
        menu_draw_card(canvas, (SDL_FRect){MIDDLE - 6.2F, y - 0.55F, 12.4F, 1.1F}, 0.85F * shown);
        label_draw(canvas, canvas_point(canvas, MIDDLE, y), style, hint.text);
        return;
    }

    label_draw(canvas, canvas_point(canvas, x, 6.3F),
               (Style){1.5F, faded(PAPER, shown), ALIGN_CENTRE, 19, true}, level->name);
    if (level->author[0]) {
        label_print(canvas, canvas_point(canvas, x, 7.6F),
                    (Style){0.5F, faded(PAPER, 0.8F * shown), ALIGN_CENTRE, 19, true}, "by %s",
                    level->author);
    }
    menu_draw_card(canvas, (SDL_FRect){x - 6.2F, 8.4F, 12.4F, 2.3F}, 0.85F * shown);
    label_draw(canvas, canvas_point(canvas, x, 9.2F), style, hint.text);
    const Phrase lesser = controls_spell(view->mode->lesser_hint);
    label_print(canvas, canvas_point(canvas, x, 10.05F),
                (Style){0.42F, faded(MIST, shown), ALIGN_CENTRE, .width = 11.5F},
                "%s  ·  %s retry  ·  Esc pause", lesser.text, controls_key_name(KEY_RETRY));
}

// Draws a card with room for `heading` units above its menu, and gives its top.
static float draw_card(Canvas *canvas, Menu *menu, float heading, const char *replay_path,
                       float shown) {
    menu->first = (SDL_FRect){MIDDLE - BUTTON_WIDTH / 2, 0, BUTTON_WIDTH, BUTTON_HEIGHT};
    const float height = heading + menu_height(menu) + 1.3F;
    const float top = (FRAME_HEIGHT_UNITS - height) / 2 + 0.6F * (1 - shown);
    menu->first.y = top + heading;

    menu_draw_card(canvas, (SDL_FRect){MIDDLE - CARD_WIDTH / 2, top, CARD_WIDTH, height}, shown);
    menu_draw(menu, canvas, shown);
    if (replay_path) {
        label_print(canvas, canvas_point(canvas, MIDDLE, top + height - 0.62F),
                    (Style){0.3F, faded(MIST, 0.7F * shown), ALIGN_CENTRE, .width = CARD_WIDTH - 1},
                    "Replay: %s", path_name(replay_path));
    }
    return top;
}

void cards_draw_pause(const View *view, Menu *menu, const char *replay_path) {
    Canvas *canvas = view->canvas;
    const float top = draw_card(canvas, menu, 3.2F, replay_path, 1);
    label_draw(canvas, canvas_point(canvas, MIDDLE, top + 1.3F),
               (Style){1.2F, PAPER, .align = ALIGN_CENTRE}, "Paused");
    label_draw(canvas, canvas_point(canvas, MIDDLE, top + 2.4F),
               (Style){0.48F, MIST, ALIGN_CENTRE, .width = CARD_WIDTH - 1},
               view->game->world.level->name);
}

void cards_draw_result(const View *view, Menu *menu, const char *replay_path, float shown) {
    Canvas *canvas = view->canvas;
    const bool won = view->game->world.result == RESULT_WON;
    const Summary summary = view_summary(view);
    const float top = draw_card(canvas, menu, 5.7F, replay_path, shown);
    label_draw(canvas, canvas_point(canvas, MIDDLE, top + 1.35F),
               (Style){1.35F, faded(won ? GOLD : RED, shown), .align = ALIGN_CENTRE},
               won ? "You won" : "Game over");
    label_draw(canvas, canvas_point(canvas, MIDDLE, top + 2.6F),
               (Style){0.5F, faded(PAPER, shown), ALIGN_CENTRE, .width = CARD_WIDTH - 1},
               summary.cause.text);

    const float column = (CARD_WIDTH - 1.4F) / SUMMARY_FIGURES;
    for (int32_t i = 0; i < SUMMARY_FIGURES; i++) {
        const float x = MIDDLE + column * ((float)i - (SUMMARY_FIGURES - 1) / 2.0F);
        label_draw(canvas, canvas_point(canvas, x, top + 4),
                   (Style){0.72F, faded(i == 0 ? GOLD : PAPER, shown), ALIGN_CENTRE,
                           .width = column - 0.2F},
                   summary.values[i].text);
        label_draw(canvas, canvas_point(canvas, x, top + 4.75F),
                   (Style){0.36F, faded(MIST, shown), .align = ALIGN_CENTRE}, summary.names[i]);
    }
}
