// The end of a campaign: the sun comes up, the bats go home, and the medals are counted.
#include "app/screens.h"

#include "app/input/events.h"
#include "app/plates.h"
#include "app/player/shelf.h"
#include "app/widgets.h"
#include "base/hash.h"
#include "view/meters.h"

enum { BAT_COUNT = 15, BAT_FRAMES = 10, BEAT_FRAMES = 8, BAT_SIZES = 3 };

// In seconds.
static const float SUNRISE = 9;
static const float FIRST_LINE = 2;
static const float LINE_PACE = 1.6F;
static const float LAST_MOVEMENT = 40;

typedef struct {
    Screen screen;
    App *app;
    const Vocabulary *mode;
    Tally tally;
    float age; // in seconds
} Ending;

static float told_at(int32_t line) {
    return FIRST_LINE + LINE_PACE * (float)line;
}

// The first press hurries the story, and the second leaves.
static void handle(Screen *screen, const SDL_Event *event) {
    Ending *ending = (Ending *)screen;
    if (!event_accepts(event) && event->type != SDL_MOUSEBUTTONDOWN &&
        !widget_goes_back(ending->app, event)) {
        return;
    }
    if (ending->age < told_at(ENDING_LINES)) {
        ending->age = told_at(ENDING_LINES + 1);
    } else {
        app_show(ending->app, title_screen(ending->app));
    }
}

static void draw_layer(Canvas *canvas, const char *name) {
    meter_icon(canvas, "ending", name, 1, 0, (SDL_FPoint){WIDGET_MIDDLE, FRAME_HEIGHT_UNITS / 2.0F},
               FRAME_WIDTH_UNITS + 0.05F, 1);
}

static void draw_dawn(Canvas *canvas, float age) {
    const float risen = smooth(-2, SUNRISE, age);
    const SDL_Point sun = canvas_point(canvas, WIDGET_MIDDLE, mix(16, 12.6F, risen));
    draw_layer(canvas, "sky");
    shape_round(canvas, ROUND_GLOW, sun, canvas_pixels(canvas, 7), RGB(0xb07020));
    shape_round(canvas, ROUND_DISC, sun, canvas_pixels(canvas, 1.9F), RGB(0xfff3c8));
    draw_layer(canvas, "land");
    if (risen < 1) {
        plate_veil(canvas, faded(RGB(0x080c2a), 0.7F * (1 - risen)));
    }
}

// Each crosses the sky once, under the words, and the nearer are the faster.
static void draw_bats(Canvas *canvas, float age) {
    for (int32_t bat = 0; bat < BAT_COUNT; bat++) {
        const int32_t nearness = bat * BAT_SIZES / BAT_COUNT;
        const float size = 0.9F + 0.65F * (float)nearness;
        const float chance = hash_unit(hash_pair(bat, 0));
        const float flown = age - 4.4F * (float)(bat % (BAT_COUNT / BAT_SIZES)) - 3 * chance + 3;
        const SDL_FPoint at = {-2 + flown * (1.4F + size),
                               mix(10.2F, 13, hash_unit(hash_pair(bat, 1))) +
                                   0.4F * sinf(flown * 1.3F)};
        meter_icon(canvas, "flight", "bat", BAT_FRAMES,
                   (int32_t)((age * 3 + chance) * BEAT_FRAMES) % BEAT_FRAMES, at, size, 1);
    }
}

static void frame(Screen *screen, double seconds) {
    Ending *ending = (Ending *)screen;
    Canvas *canvas = ending->app->canvas;
    const Campaign *campaign = campaign_of(ending->mode);
    const float age = ending->age += (float)SDL_min(seconds, 0.1);
    ending->app->resting = age > LAST_MOVEMENT;
    draw_dawn(canvas, age);
    draw_bats(canvas, age);

    label_draw(canvas, canvas_point(canvas, WIDGET_MIDDLE, 2.7F),
               (Style){2, faded(GOLD, smooth(0.3F, 1.5F, age)), ALIGN_CENTRE, .shadowed = true},
               campaign->ending_title);
    for (int32_t line = 0; line < ENDING_LINES; line++) {
        label_draw(canvas, canvas_point(canvas, WIDGET_MIDDLE, 5 + 1.05F * (float)line),
                   (Style){0.7F, faded(PAPER, smooth(0, 0.9F, age - told_at(line))), ALIGN_CENTRE,
                           .shadowed = true},
                   campaign->ending[line]);
    }

    const float counted = smooth(0, 0.9F, age - told_at(ENDING_LINES));
    const int32_t all = ending->tally.levels * MEDAL_COUNT;
    const SDL_Rect words =
        label_print(canvas, canvas_point(canvas, WIDGET_MIDDLE + 0.6F, 8.7F),
                    (Style){0.7F, faded(GOLD, counted), ALIGN_CENTRE, .shadowed = true},
                    "%d of %d medals. %s", ending->tally.medals, all,
                    ending->tally.medals < all ? "The rest are still out there." : "Every one.");
    meter_icon(canvas, "hud", "medals", MEDAL_COUNT, MEDAL_COUNT - 1,
               (SDL_FPoint){(float)words.x / canvas->unit - 0.75F, 8.7F}, 1, counted);
    if (counted > 0) {
        widget_draw_hints(ending->app, (SDL_FPoint){WIDGET_MIDDLE, WIDGET_HINT_LINE},
                          &(Hint){SDL_SCANCODE_RETURN, "Thank you for playing"}, 1);
    }
}

Screen *ending_screen(App *app, const Vocabulary *mode) {
    Ending *ending = memory_new(1, sizeof *ending);
    *ending = (Ending){{handle, frame, .close = app_free_screen},
                       app,
                       mode,
                       .tally = shelf_tally(app->home, mode, &app->progress)};
    sound_play_music(app->sound, NULL);
    return &ending->screen;
}
