// The heads-up display: hearts, powers, progress, the firefly count and a panel's words.
#include "view/flight/scene.h"

#include "view/label.h"
#include "view/shapes.h"

#include <inttypes.h>
#include <string.h>

// In units. Everything keeps to one line, clear of the play.
static const float TOP_LINE = 0.72F;
static const float SIDE = 1.05F;
static const SDL_FRect TRACK = {11, 0.65F, 10, 0.14F};

static void draw_icon(Canvas *canvas, const char *folder, const char *name, int32_t frames,
                      int32_t frame, SDL_FPoint at, float size, float opacity) {
    const SpriteArt art = {folder, name, frames, .width = canvas_pixels(canvas, size)};
    sprite_draw(canvas, sprite_of_art(canvas, art), frame, canvas_point(canvas, at.x, at.y),
                faded(WHITE, opacity));
}

static void draw_bar(Canvas *canvas, SDL_FRect box, float share, SDL_Color colour) {
    const int32_t radius = canvas_pixels(canvas, box.h / 2);
    shape_rounded(canvas, canvas_rect(canvas, box), radius, faded(MIST, 0.3F));
    box.w *= clamp_unit(share);
    shape_rounded(canvas, canvas_rect(canvas, box), radius, colour);
}

// Unseen against rock, it keeps a thin roof's bright edge from striking through what is on it.
static void draw_plate(Canvas *canvas, float left, float right) {
    const SDL_FRect box = {left, TOP_LINE - 0.58F, right - left, 1.2F};
    shape_rounded(canvas, canvas_rect(canvas, box), canvas_pixels(canvas, 0.5F), faded(INK, 0.82F));
}

// A small bar under an icon or a word.
static void draw_gauge(Canvas *canvas, float middle, float width, float share, SDL_Color colour) {
    draw_bar(canvas, (SDL_FRect){middle - width / 2, TOP_LINE + 0.42F, width, 0.1F}, share, colour);
}

static void draw_hearts_and_sonar(Canvas *canvas, const Flight *flight) {
    draw_plate(canvas, SIDE - 0.65F, SIDE + 3.7F);
    for (int32_t heart = 0; heart < HEART_LIMIT; heart++) {
        draw_icon(canvas, "hud", "heart", 2, heart >= flight->hearts,
                  (SDL_FPoint){SIDE + 0.92F * (float)heart, TOP_LINE}, 0.9F, 1);
    }

    const float x = SIDE + 0.92F * HEART_LIMIT + 0.35F;
    const float charge = (float)flight->sonar_age / SONAR_RECHARGE_TICKS;
    draw_icon(canvas, "hud", "sonar", 1, 0, (SDL_FPoint){x, TOP_LINE}, 0.8F, charge < 1 ? 0.3F : 1);
    if (charge < 1) {
        draw_gauge(canvas, x, 0.7F, charge, CYAN);
    }
}

static void draw_powers(Canvas *canvas, const Flight *flight) {
    const struct {
        int32_t kind, ticks;
    } powers[] = {
        {FLIGHT_MAGNET, flight->magnet_ticks},
        {FLIGHT_GLOW, flight->glow_ticks},
        {FLIGHT_SLOW, flight->slow_ticks},
    };
    float x = SIDE + 4.3F;
    for (int32_t i = 0; i < COUNT_OF(powers); i++) {
        if (powers[i].ticks > 0) {
            draw_plate(canvas, x - 0.5F, x + 1.2F);
            draw_icon(canvas, "flight", flight_kind_at(powers[i].kind)->kind.name, 1, 0,
                      (SDL_FPoint){x, TOP_LINE}, 0.85F, 1);
            label_print(canvas, canvas_point(canvas, x + 0.75F, TOP_LINE),
                        (Style){0.45F, CYAN, ALIGN_CENTRE, .width = 0.7F}, "%d",
                        (int32_t)ceil_divide(powers[i].ticks, TICKS_PER_SECOND));
            x += 1.75F;
        }
    }
}

static void draw_progress(const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const World *world = &scene->game->world;
    const int64_t col = world_player_col(world);
    if (world->length == ENDLESS) {
        draw_plate(canvas, FRAME_WIDTH_UNITS / 2.0F - 2, FRAME_WIDTH_UNITS / 2.0F + 2);
        label_print(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, TOP_LINE),
                    (Style){0.7F, PAPER, ALIGN_CENTRE, .shadowed = true}, "%" PRId64 " m",
                    col - scene->from_col);
        return;
    }

    const float share = clamp_unit(
        (float)((fixed_to_double(world->camera) + FLIGHT_BAT_COLUMN) / (double)world->length));
    draw_plate(canvas, TRACK.x - 0.6F, TRACK.x + TRACK.w + 0.6F);
    draw_bar(canvas, TRACK, share, CYAN);
    for (int32_t i = 0; i < world->level->landmark_count; i++) {
        const int64_t mark = world->level->landmarks[i];
        const float x = TRACK.x + TRACK.w * (float)mark / (float)world->length;
        shape_round(canvas, ROUND_DISC, canvas_point(canvas, x, TOP_LINE),
                    canvas_pixels(canvas, 0.15F), col >= mark ? CYAN : RGB(0x4a5a80));
    }
    sprite_draw(canvas, hero_sprite(canvas, canvas->unit * 0.4F), 1,
                canvas_point(canvas, TRACK.x + TRACK.w * share, TOP_LINE - 0.05F), WHITE);
}

static Phrase count_fireflies(const Scene *scene) {
    const int32_t eaten = flight_of(&scene->game->world)->fireflies;
    return scene->prizes < 0 ? phrase_print("%d", eaten)
                             : phrase_print("%d / %" PRId64, eaten, scene->prizes);
}

static void draw_count(const Scene *scene, const Flight *flight) {
    Canvas *canvas = scene->canvas;
    const float right = FRAME_WIDTH_UNITS - 0.75F;
    const Style style = {0.72F, mix_colours(GOLD, WHITE, scene->count_pop), ALIGN_RIGHT,
                         .shadowed = true};
    const SDL_Point at = canvas_point(canvas, right, TOP_LINE - 0.07F * scene->count_pop);
    const Phrase count = count_fireflies(scene);
    const SDL_Rect box = label_measure(canvas, at, style, count.text);
    const SDL_FPoint icon = {(float)box.x / canvas->unit - 0.62F, TOP_LINE};

    draw_plate(canvas, icon.x - 0.6F, right + 0.35F);
    label_draw(canvas, at, style, count.text);
    shape_round(canvas, ROUND_GLOW, canvas_point(canvas, icon.x, icon.y),
                canvas_pixels(canvas, 0.9F), things_glow_colour(GLOW_GOLD));
    draw_icon(canvas, "flight", FIREFLY_KIND.kind.name, FIREFLY_KIND.look.frames, 0, icon, 0.8F, 1);

    if (flight->combo > 1 && scene->game->world.result == RESULT_RUNNING) {
        const float x = TRACK.x + TRACK.w + 2.6F;
        draw_plate(canvas, x - 1.75F, x + 1.75F);
        label_print(canvas, canvas_point(canvas, x, TOP_LINE - 0.04F),
                    (Style){0.5F, PAPER, ALIGN_CENTRE, .shadowed = true}, "combo ×%d",
                    flight->combo);
        draw_gauge(canvas, x, 2.4F, (float)flight->combo_ticks / COMBO_TICKS, GOLD);
    }
}

static void draw_words(const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const float shown = smooth(0, 1, scene->words_shown);
    if (shown <= 0) {
        return;
    }
    const SDL_Point at = canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, 17.15F - 0.25F * shown);
    const Style style = {0.62F, faded(PAPER, shown), ALIGN_CENTRE, .width = 29};
    const SDL_Rect box = label_measure(canvas, at, style, scene->words.text);
    const int32_t pad = canvas_pixels(canvas, 0.55F);
    shape_rounded(canvas, (SDL_Rect){box.x - pad, at.y - pad, box.w + 2 * pad, 2 * pad}, pad,
                  faded(RGB(0x141c36), 0.85F * shown));
    label_draw(canvas, at, style, scene->words.text);
}

// A hit reddens the top and bottom of the screen, and leaves the middle clear to fly by.
static void draw_flash(const Scene *scene) {
    const Canvas *canvas = scene->canvas;
    const int32_t steps = canvas_pixels(canvas, 2.2F) / 2;
    for (int32_t step = 0; scene->flash > 0 && step < steps; step++) {
        const float nearness = 1 - (float)step / (float)steps;
        const SDL_Color colour = faded(RED, 0.5F * scene->flash * nearness * nearness);
        shape_fill(canvas, (SDL_Rect){0, 2 * step, canvas->frame.w, 2}, colour);
        shape_fill(canvas, (SDL_Rect){0, canvas->frame.h - 2 * step - 2, canvas->frame.w, 2},
                   colour);
    }
}

void hud_draw(void *opaque) {
    const Scene *scene = opaque;
    const Flight *flight = flight_of(&scene->game->world);
    draw_flash(scene);
    draw_hearts_and_sonar(scene->canvas, flight);
    draw_powers(scene->canvas, flight);
    draw_progress(scene);
    draw_count(scene, flight);
    draw_words(scene);
}

static Phrase describe_ending(const Scene *scene) {
    const World *world = &scene->game->world;
    const Flight *flight = flight_of(world);
    if (world->result == RESULT_WON) {
        const int32_t retries = scene->game->retries;
        return flight->hits == 0 && retries == 0
                   ? phrase_print("%s, without a scratch", world->level->name)
               : retries == 0 ? phrase_print("%s, at the first go", world->level->name)
                              : phrase_print("%s, in %d goes", world->level->name, retries + 1);
    }

    const char *kind = flight_kind_at(flight->hit_by)->kind.name;
    const char *article = flight->hit_by == FLIGHT_ROCK ? "the"
                          : strchr("aeiou", kind[0])    ? "an"
                                                        : "a";
    if (route_has_choices(&world->level->route)) {
        return phrase_print("You flew into %s %s, on route %" PRIu64, article, kind,
                            scene->game->stream.dice.seed);
    }
    return phrase_print("You flew into %s %s", article, kind);
}

Summary hud_summary(const void *opaque) {
    const Scene *scene = opaque;
    const World *world = &scene->game->world;
    const Flight *flight = flight_of(world);
    return (Summary){
        describe_ending(scene),
        {"fireflies", "best combo", "score", "flown"},
        {count_fireflies(scene), phrase_print("×%d", flight->best_combo),
         phrase_print("%d", flight->score),
         phrase_print("%" PRId64 " m", world_player_col(world) - scene->from_col)},
    };
}
