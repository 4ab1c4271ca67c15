// The heads-up display: hearts, powers, progress and the firefly count.
#include "view/flight/scene.h"

#include "view/label.h"
#include "view/meters.h"
#include "view/shapes.h"

#include <inttypes.h>
#include <string.h>

static void draw_hearts_and_sonar(Canvas *canvas, const Flight *flight) {
    meter_plate(canvas, METER_SIDE - 0.65F, METER_SIDE + 3.7F);
    for (int32_t heart = 0; heart < HEART_LIMIT; heart++) {
        meter_icon(canvas, "hud", "heart", 2, heart >= flight->hearts,
                   (SDL_FPoint){METER_SIDE + 0.92F * (float)heart, METER_LINE}, 0.9F, 1);
    }

    const float x = METER_SIDE + 0.92F * HEART_LIMIT + 0.35F;
    const float charge = (float)flight->sonar_age / SONAR_RECHARGE_TICKS;
    meter_icon(canvas, "hud", "sonar", 1, 0, (SDL_FPoint){x, METER_LINE}, 0.8F,
               charge < 1 ? 0.3F : 1);
    if (charge < 1) {
        meter_gauge(canvas, x, 0.7F, charge, CYAN);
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
    float x = METER_SIDE + 4.3F;
    for (int32_t i = 0; i < COUNT_OF(powers); i++) {
        if (powers[i].ticks > 0) {
            meter_plate(canvas, x - 0.5F, x + 1.2F);
            meter_icon(canvas, "flight", flight_kind_at(powers[i].kind)->kind.name, 1, 0,
                       (SDL_FPoint){x, METER_LINE}, 0.85F, 1);
            label_print(canvas, canvas_point(canvas, x + 0.75F, METER_LINE),
                        (Style){0.45F, CYAN, ALIGN_CENTRE, .width = 0.7F}, "%d",
                        (int32_t)ceil_divide(powers[i].ticks, TICKS_PER_SECOND));
            x += 1.75F;
        }
    }
}

static Phrase count_fireflies(const Scene *scene) {
    const int32_t eaten = flight_of(&scene->game->world)->fireflies;
    return scene->prizes < 0 ? phrase_print("%d", eaten)
                             : phrase_print("%d / %" PRId64, eaten, scene->prizes);
}

static void draw_count(const Scene *scene, const Flight *flight) {
    Canvas *canvas = scene->canvas;
    const float right = FRAME_WIDTH_UNITS - 0.75F;
    const Style style = {0.72F, mix_colours(GOLD, WHITE, scene->feel.count_pop), ALIGN_RIGHT,
                         .shadowed = true};
    const SDL_Point at = canvas_point(canvas, right, METER_LINE - 0.07F * scene->feel.count_pop);
    const Phrase count = count_fireflies(scene);
    const SDL_Rect box = label_measure(canvas, at, style, count.text);
    const SDL_FPoint icon = {(float)box.x / canvas->unit - 0.62F, METER_LINE};

    meter_plate(canvas, icon.x - 0.6F, right + 0.35F);
    label_draw(canvas, at, style, count.text);
    shape_round(canvas, ROUND_GLOW, canvas_point(canvas, icon.x, icon.y),
                canvas_pixels(canvas, 0.9F), things_glow_colour(GLOW_GOLD));
    meter_icon(canvas, "flight", FIREFLY_KIND.kind.name, FIREFLY_KIND.look.frames, 0, icon, 0.8F,
               1);

    if (flight->combo > 1 && scene->game->world.result == RESULT_RUNNING) {
        const float x = 23.6F;
        meter_plate(canvas, x - 1.75F, x + 1.75F);
        label_print(canvas, canvas_point(canvas, x, METER_LINE - 0.04F),
                    (Style){0.5F, PAPER, ALIGN_CENTRE, .shadowed = true}, "combo ×%d",
                    flight->combo);
        meter_gauge(canvas, x, 2.4F, (float)flight->combo_ticks / COMBO_TICKS, GOLD);
    }
}

void hud_draw(void *opaque) {
    const Scene *scene = opaque;
    const Flight *flight = flight_of(&scene->game->world);
    meter_flash(scene->canvas, scene->feel.flash);
    draw_hearts_and_sonar(scene->canvas, flight);
    draw_powers(scene->canvas, flight);
    meter_progress(scene->canvas, &scene->game->world, scene->from_col,
                   hero_sprite(scene->canvas, scene->canvas->unit * 0.4F));
    draw_count(scene, flight);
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
        {scene->prizes < 0 && flight->fireflies == 1 ? "firefly" : "fireflies", "best combo",
         "score", "flown"},
        {count_fireflies(scene), phrase_print("×%d", flight->best_combo),
         phrase_print("%d", flight->score),
         phrase_print("%" PRId64 " m", world_player_col(world) - scene->from_col)},
    };
}
