// The end of a campaign: the sun comes up, the story is told, and the medals are counted.
#include "app/screens.h"

#include "app/dawns/dawns.h"
#include "app/input/events.h"
#include "app/player/shelf.h"
#include "app/widgets.h"
#include "view/meters.h"

// In seconds.
static const float FIRST_LINE = 2;
static const float LINE_PACE = 1.6F;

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
        app_show(ending->app, title_screen(ending->app, NULL));
    }
}

static void frame(Screen *screen, double seconds) {
    Ending *ending = (Ending *)screen;
    Canvas *canvas = ending->app->canvas;
    const Campaign *campaign = campaign_of(ending->mode);
    const float age = ending->age += (float)SDL_min(seconds, 0.1);
    ending->app->resting = age > DAWN_STILL;
    campaign->draw_dawn(canvas, age);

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
        plate_card(canvas, (SDL_FRect){WIDGET_MIDDLE - 3.7F, WIDGET_HINT_LINE - 0.6F, 7.4F, 1.2F},
                   0.85F);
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
