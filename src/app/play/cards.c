#include "app/play/cards.h"

#include "app/plates.h"
#include "app/widgets.h"
#include "base/paths.h"

#include <inttypes.h>

enum { FIRST_AWARD_TICKS = 26, AWARD_TICKS = 16 };

// In units.
static const float MIDDLE = WIDGET_MIDDLE;
static const float CARD_WIDTH = 14;
static const float BUTTON_WIDTH = 10;
static const float BUTTON_HEIGHT = 1.05F;

static void draw_line(Canvas *canvas, float y, float size, SDL_Color colour, const char *text) {
    label_draw(canvas, canvas_point(canvas, MIDDLE, y),
               (Style){size, colour, ALIGN_CENTRE, .width = CARD_WIDTH - 1}, text);
}

static Phrase describe_best(const Session *session, const Record *record) {
    const Route *route = &session->level->route;
    return widget_describe_best(record, session->level->vocabulary, route_is_endless(route),
                                route_has_choices(route));
}

// The level's name, with its seed if it has one.
static Phrase describe_level(const Session *session) {
    return route_has_choices(&session->level->route)
               ? phrase_print("%s  ·  seed %" PRIu64, session->level->name,
                              session->game->world.dice.seed)
               : phrase_print("%s", session->level->name);
}

// A mode's own words may be about the mouse.
static bool points_by_stick(const Session *session) {
    return session->view->mode->pointing && session->app->bindings.in_hand == DEVICE_PAD;
}

static Phrase lesser_hints(const Session *session) {
    const ModeView *mode = session->view->mode;
    return phrase_print(
        "%s%s", points_by_stick(session) ? "{wheel_up} and {wheel_down} zoom" : mode->lesser_hint,
        mode->pointing ? "" : "  ·  {retry} retry");
}

static Phrase byline(const Session *session) {
    const Level *level = session->level;
    return route_has_choices(&level->route)
               ? phrase_print("seed %" PRIu64, session->game->world.dice.seed)
           : session->number > 0
               ? phrase_print("Level %d of %d", session->number, session->campaign_length)
           : level->author[0] ? phrase_print("by %s", level->author)
                              : (Phrase){""};
}

static bool has_words_on_top(const ModeView *mode) {
    return mode->words_line < FRAME_HEIGHT_UNITS / 2.0F;
}

void cards_draw_ready(const Session *session, float ticks) {
    const ModeView *mode = session->view->mode;
    Canvas *canvas = session->view->canvas;
    const Level *level = session->level;
    const float shown = smooth(0, CARD_FADE_TICKS, ticks);
    const float x = mode->clear_middle;
    const Phrase hint = canvas_spell(
        canvas, points_by_stick(session) ? "Hold {click} to select, and press {right_click} to move"
                                         : mode->hint);
    const Style style = {0.62F, faded(CYAN, shown), ALIGN_CENTRE, .width = 11.5F};

    // Part of the way through, the player needs to see what is coming, and so does a designer.
    if (session->game->tick > 0 || session->game->setup.numbers[SETUP_FROM] != FROM_THE_START ||
        session->is_trial || session->has_reloaded) {
        const float y = mode->words_line + (has_words_on_top(mode) ? 1.4F : -1.4F);
        plate_card(canvas, (SDL_FRect){MIDDLE - 6.2F, y - 0.55F, 12.4F, 1.1F}, 0.85F * shown);
        label_draw(canvas, canvas_point(canvas, MIDDLE, y), style, hint.text);
        return;
    }

    // On a field, the player's units tend to be in the middle. Elsewhere the name keeps near any
    // words at the top, which are where nothing else needs reading.
    const float y = mode->pointing           ? 11.3F
                    : has_words_on_top(mode) ? mode->words_line + 1.6F
                                             : 6.3F;
    label_draw(canvas, canvas_point(canvas, x, y),
               (Style){1.5F, faded(PAPER, shown), ALIGN_CENTRE, 19, true}, level->name);
    const Phrase under = byline(session);
    if (under.text[0]) {
        label_draw_pill(canvas, canvas_point(canvas, x, y + 1.45F),
                        (Style){0.5F, faded(PAPER, shown), ALIGN_CENTRE, .width = 19}, 0.42F, INK,
                        under.text);
    }
    plate_card(canvas, (SDL_FRect){x - 6.2F, y + 2.1F, 12.4F, 2.3F}, 0.85F * shown);
    label_draw(canvas, canvas_point(canvas, x, y + 2.9F), style, hint.text);
    label_draw(canvas, canvas_point(canvas, x, y + 3.75F),
               (Style){0.42F, faded(MIST, shown), ALIGN_CENTRE, .width = 11.5F},
               canvas_spell(canvas, lesser_hints(session).text).text);
}

// Draws a card with room for `heading` units above its menu, and gives its top.
static float draw_card(const Session *session, Menu *menu, float heading, float shown) {
    Canvas *canvas = session->view->canvas;
    menu->first = (SDL_FRect){MIDDLE - BUTTON_WIDTH / 2, 0, BUTTON_WIDTH, BUTTON_HEIGHT};
    const float height = heading + menu_height(menu) + (session->journal.path ? 1.3F : 0.9F);
    const float top = (FRAME_HEIGHT_UNITS - height) / 2 + 0.6F * (1 - shown);
    menu->first.y = top + heading;

    plate_veil(canvas, faded(INK, 0.3F * shown));
    plate_card(canvas, (SDL_FRect){MIDDLE - CARD_WIDTH / 2, top, CARD_WIDTH, height}, shown);
    menu_draw(menu, canvas, shown);
    if (session->journal.path) {
        draw_line(canvas, top + height - 0.62F, 0.3F, faded(MIST, 0.7F * shown),
                  phrase_print("Replay: %s", path_name(session->journal.path)).text);
    }
    return top;
}

void cards_draw_pause(const Session *session, Menu *menu) {
    Canvas *canvas = session->view->canvas;
    const float top = draw_card(session, menu, 3.2F, 1);
    draw_line(canvas, top + 1.3F, 1.2F, PAPER, "Paused");
    draw_line(canvas, top + 2.4F, 0.48F, MIST, describe_level(session).text);
}

static void draw_figures(Canvas *canvas, const Summary *summary, float y, float shown) {
    const float column = (CARD_WIDTH - 1.4F) / SUMMARY_FIGURES;
    for (int32_t i = 0; i < SUMMARY_FIGURES; i++) {
        const float x = MIDDLE + column * ((float)i - (SUMMARY_FIGURES - 1) / 2.0F);
        label_draw(canvas, canvas_point(canvas, x, y),
                   (Style){0.72F, faded(i == 0 ? GOLD : PAPER, shown), ALIGN_CENTRE,
                           .width = column - 0.2F},
                   summary->values[i].text);
        label_draw(canvas, canvas_point(canvas, x, y + 0.75F),
                   (Style){0.36F, faded(MIST, shown), .align = ALIGN_CENTRE}, summary->names[i]);
    }
}

// The medals that this run earned land one after another, and then a new best. Gives the tick for
// one of them, where MEDAL_COUNT is the best.
static int32_t landing_tick(const Outcome *outcome, int32_t award) {
    return FIRST_AWARD_TICKS +
           AWARD_TICKS * __builtin_popcount(outcome->feat.medals & ((1U << award) - 1));
}

bool cards_award_at(const Session *session, int32_t ticks) {
    const Outcome *outcome = &session->outcome;
    const uint32_t awards = outcome->feat.medals | (uint32_t)outcome->is_best << MEDAL_COUNT;
    bool lands = false;
    for (int32_t award = 0; outcome->counts && award <= MEDAL_COUNT; award++) {
        lands |= (awards >> award & 1) && ticks == landing_tick(outcome, award);
    }
    return lands;
}

static void draw_medals(const Session *session, float y, float ticks) {
    Canvas *canvas = session->view->canvas;
    const Outcome *outcome = &session->outcome;
    const float shown = smooth(0, CARD_FADE_TICKS, ticks);
    const Record earned = session->assisted ? (Record){.assisted = outcome->feat}
                                            : (Record){.unaided = outcome->feat};
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        const SDL_FPoint at = {MIDDLE + 4.1F * (float)(medal - 1), y};
        const float age = ticks - (float)landing_tick(outcome, medal);
        const float landed = outcome->feat.medals >> medal & 1 ? smooth(-7, 0, age) : 0;
        widget_draw_medal(canvas, &(Record){0}, medal, at, 1.7F, shown);
        if (landed > 0) {
            shape_round(canvas, ROUND_GLOW, canvas_point(canvas, at.x, at.y),
                        canvas_pixels(canvas, 2),
                        faded(session->assisted ? MIST : GOLD,
                              landed * mix(0.9F, 0.3F, smooth(0, 25, age))));
            widget_draw_medal(canvas, &earned, medal,
                              (SDL_FPoint){at.x, at.y - 0.7F * (1 - landed)}, 1.7F, landed);
        }
        label_draw(canvas, canvas_point(canvas, at.x, y + 1.25F),
                   (Style){0.38F, faded(mix_colours(MIST, PAPER, landed), shown), ALIGN_CENTRE,
                           .width = 3.9F},
                   campaign_of(session->level->vocabulary)->medals[medal]);
    }
}

static Phrase describe_standing(const Session *session) {
    const Outcome *outcome = &session->outcome;
    const Phrase best = describe_best(session, &outcome->after);
    if (!outcome->counts) {
        return phrase_print("A practice run, which earns no medals");
    }
    if (outcome->is_best) {
        return phrase_print("A new best: %s", best.text);
    }
    return phrase_print(
        "%s%s%s",
        session->assisted ? (best.text[0] ? "An assisted run.  " : "An assisted run") : "",
        best.text[0] ? "Your best: " : "", best.text);
}

void cards_draw_result(const Session *session, Menu *menu, float ticks) {
    Canvas *canvas = session->view->canvas;
    const Outcome *outcome = &session->outcome;
    const bool won = session->game->world.result == RESULT_WON;
    const Summary summary = view_summary(session->view);
    const Phrase standing = describe_standing(session);
    const float shown = smooth(0, CARD_FADE_TICKS, ticks);
    const float medals = won && outcome->counts ? 3 : 0;
    const float top =
        draw_card(session, menu, 5.7F + medals + (standing.text[0] ? 0.9F : 0), shown);

    draw_line(canvas, top + 1.35F, 1.35F, faded(won ? GOLD : RED, shown),
              won ? "You won" : "Game over");
    draw_line(canvas, top + 2.6F, 0.5F, faded(PAPER, shown), summary.cause.text);
    draw_figures(canvas, &summary, top + 4, shown);
    if (medals > 0) {
        draw_medals(session, top + 6.45F, ticks);
    }
    const float landed = smooth(-7, 0, ticks - (float)landing_tick(outcome, MEDAL_COUNT));
    draw_line(canvas, top + 5.75F + medals, 0.5F,
              outcome->is_best ? faded(GOLD, landed) : faded(MIST, shown), standing.text);
}
