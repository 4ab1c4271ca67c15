#include "view/view.h"

#include "base/memory.h"
#include "view/modes.h"

#include <stdlib.h>

static const ModeView *const MODE_VIEWS[] = {&FLIGHT_VIEW, &HORDE_VIEW, &SIEGE_VIEW};

const ModeView *view_of_mode(const Vocabulary *vocabulary) {
    int32_t found = 0;
    for (int32_t i = 0; i < COUNT_OF(MODE_VIEWS); i++) {
        found = &MODE_VIEWS[i]->mode->vocabulary == vocabulary ? i : found;
    }
    return MODE_VIEWS[found];
}

// With no window there is no layout to ask.
const char *view_key_name(SDL_Scancode key) {
    return SDL_WasInit(SDL_INIT_VIDEO) ? SDL_GetKeyName(SDL_GetKeyFromScancode(key))
                                       : SDL_GetScancodeName(key);
}

View *view_new(const Game *game, Canvas *canvas) {
    View *view = memory_new(1, sizeof *view);
    view->game = game;
    view->canvas = canvas;
    view->retries = game->retries;
    view->reader = reader_new(game->world.level, game->stream.dice.seed);
    view->mode = view_of_mode(game->world.level->vocabulary);
    words_jump(&view->words, view->mode->saying(game));
    view->scene = view->mode->create(game, canvas);
    return view;
}

void view_free(View *view) {
    if (view) {
        view->mode->destroy(view->scene);
        free(view->reader);
        free(view);
    }
}

void view_jump(View *view) {
    view->retries = view->game->retries;
    view->mode->jump(view->scene);
    words_jump(&view->words, view->mode->saying(view->game));
}

void view_follow_step(View *view) {
    if (view->retries != view->game->retries) {
        view_jump(view);
    } else {
        view->mode->tick(view->scene, true);
        words_tick(&view->words, view->mode->saying(view->game));
    }
}

void view_wait(View *view) {
    view->mode->tick(view->scene, false);
    words_tick(&view->words, view->mode->saying(view->game));
}

void view_glide(View *view, double seconds) {
    if (view->mode->pointing) {
        view->mode->pointing->glide(view->scene, seconds);
    }
}

float view_pace(const View *view) {
    return view->mode->pace(view->scene);
}

Summary view_summary(const View *view) {
    return view->mode->summary(view->scene);
}

void view_draw(View *view, Show show, float between) {
    if (show == SHOW_XRAY) {
        xray_draw(view);
        return;
    }
    const SDL_Rect frame = canvas_area(view->canvas);
    if (view->mode->draw_view) {
        view->mode->draw_view(view->scene, frame, between);
    } else {
        const Lens lens = lens_on(frame, 0, view->mode->camera(view->scene, between),
                                  view->game->world.level->height);
        view->mode->draw_world(view->scene, &lens, between);
    }
    if (show == SHOW_GAME) {
        view->mode->draw_hud(view->scene);
        words_draw(&view->words, view->canvas, view->mode->words_line);
    }
}
