// The heads-up display: the squad and its guns, progress, the wave, and a boss's health.
#include "view/horde/scene.h"

#include "view/label.h"
#include "view/meters.h"

#include <inttypes.h>

enum { ANNOUNCE_TICKS = 110 };

static void draw_squad(const HordeScene *scene) {
    Canvas *canvas = scene->canvas;
    const World *world = &scene->game->world;
    meter_plate(canvas, METER_SIDE - 0.65F, METER_SIDE + 2.1F);
    meter_icon(canvas, "horde", HORDE_SOLDIER_KIND.kind.name, HORDE_SOLDIER_KIND.figurine.frames, 0,
               (SDL_FPoint){METER_SIDE, METER_LINE}, 0.72F, 1);
    label_print(
        canvas,
        canvas_point(canvas, METER_SIDE + 1.15F, METER_LINE - 0.07F * scene->feel.count_pop),
        (Style){0.72F, mix_colours(CYAN, WHITE, scene->feel.count_pop), .align = ALIGN_CENTRE},
        "%d", horde_soldiers(world));

    float x = METER_SIDE + 2.7F;
    for (Power power = 0; power < POWER_COUNT; power++) {
        const int32_t steps = horde_of(world)->powers[power];
        if (steps > 0) {
            meter_plate(canvas, x - 0.5F, x + 1.05F);
            meter_icon(canvas, "horde", HORDE_FIREPOWER_KIND.kind.name, POWER_COUNT, (int32_t)power,
                       (SDL_FPoint){x, METER_LINE}, 0.85F, 1);
            label_print(canvas, canvas_point(canvas, x + 0.68F, METER_LINE),
                        (Style){0.45F, CYAN, ALIGN_CENTRE, .width = 0.6F}, "%d", steps);
            x += 1.62F;
        }
    }
}

static Phrase count_waves(const HordeScene *scene) {
    const int32_t wave = max32(horde_of(&scene->game->world)->wave, 1);
    return scene->waves > 0 && scene->from_col < HORDE_VIEW_COLUMNS / 2
               ? phrase_print("%d / %" PRId64, wave, scene->waves)
               : phrase_print("%d", wave);
}

static void draw_wave(const HordeScene *scene) {
    Canvas *canvas = scene->canvas;
    meter_words(canvas, FRAME_WIDTH_UNITS - 0.85F, (Style){0.62F, GOLD, .align = ALIGN_RIGHT},
                phrase_print("Wave %s", count_waves(scene).text).text);

    const float age = (float)(scene->clock - scene->wave_since) / ANNOUNCE_TICKS;
    const int32_t wave = horde_of(&scene->game->world)->wave;
    if (age < 1) {
        const float shown = smooth(0, 0.12F, age) * (1 - smooth(0.75F, 1, age));
        signs_tag(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, 3.9F - 0.4F * (1 - shown)),
                  1.05F, faded(GOLD, shown),
                  wave == scene->waves && wave > 1 ? "Last wave"
                                                   : phrase_print("Wave %d", wave).text);
    }
}

static void draw_bosses(const HordeScene *scene) {
    const World *world = &scene->game->world;
    int64_t health = 0;
    int64_t full_health = 0;
    for (int32_t i = 0; i < objects_live(&world->objects, HORDE_BOSS); i++) {
        const HordeObject *boss = &horde_objects(world, HORDE_BOSS)[i];
        if (boss->phase == PHASE_ACTIVE &&
            horde_map_position(world, HORDE_BOSS, i).x < world->camera + FIRING_LINE + 4 * TILE) {
            health += boss->health;
            full_health += boss->full_health;
        }
    }
    if (full_health == 0) {
        const SpriteArt bat = {"horde", "bat", BAT_FRAMES,
                               .width = canvas_pixels(scene->canvas, 1.1F)};
        meter_progress(scene->canvas, world, scene->from_col, sprite_of_art(scene->canvas, bat));
        return;
    }

    Canvas *canvas = scene->canvas;
    meter_plate(canvas, 10.4F, 21.6F);
    meter_bar(canvas, (SDL_FRect){10.8F, METER_LINE - 0.3F, 10.4F, 0.64F},
              (float)health / (float)full_health, RED);
    label_print(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, METER_LINE),
                (Style){0.48F, WHITE, ALIGN_CENTRE, .shadowed = true}, "Boss  %" PRId64, health);
}

void banner_draw(void *opaque) {
    const HordeScene *scene = opaque;
    meter_flash(scene->canvas, scene->feel.flash);
    draw_squad(scene);
    draw_bosses(scene);
    draw_wave(scene);
}

static Phrase describe_ending(const World *world) {
    const Horde *horde = horde_of(world);
    const HordeKind *kind = horde_kind_at(horde->ended_by);
    const char *article = kind->foe.is_boss ? "The" : "A";
    switch ((Ending)horde->ending) {
    case ENDING_BREACH:
        return phrase_print("%s %s got past, and reached the bottom", article, kind->kind.name);
    case ENDING_EATEN:
        return phrase_print("%s %s ate your last soldier", article, kind->kind.name);
    default:
        return phrase_print("The road is clear%s",
                            horde->eaten == 0 ? ", and no one was eaten" : "");
    }
}

Summary banner_summary(const void *opaque) {
    const HordeScene *scene = opaque;
    const Horde *horde = horde_of(&scene->game->world);
    return (Summary){
        describe_ending(&scene->game->world),
        {horde->kills == 1 ? "zombie" : "zombies", "wave", "largest squad", "score"},
        {phrase_print("%d", horde->kills), count_waves(scene),
         phrase_print("%d", horde->most_soldiers), phrase_print("%d", horde->score)},
    };
}
