#include "view/xray_parts.h"

#include "view/label.h"
#include "view/shapes.h"

#include <inttypes.h>

static void draw_field(View *view) {
    Canvas *canvas = view->canvas;
    const SDL_Rect area =
        canvas_rect(canvas, (SDL_FRect){0, XRAY_WORLD_TOP, FRAME_WIDTH_UNITS, XRAY_WORLD_HEIGHT});
    const Lens lens = lens_fitting(area, &view->game->world.level->field);
    view->mode->draw_shapes(view->scene, &lens);
    label_draw(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, XRAY_WORLD_TOP - 0.35F),
               (Style){0.36F, PAPER, .align = ALIGN_CENTRE},
               "the whole map is live: zombies walk towards the warmest ground, and stripes are "
               "sealed off");
}

static Side side_in_field(const World *world, int32_t kind, int32_t index) {
    (void)world;
    (void)kind;
    (void)index;
    return SIDE_IN_VIEW;
}

static Phrase describe_tick(const Game *game) {
    return phrase_print("tick %" PRId64, game->tick);
}

const Xray XRAY_FIELD = {draw_field, side_in_field, describe_tick, ""};

void xray_draw(View *view) {
    Canvas *canvas = view->canvas;
    const Xray *xray = view->mode->xray;
    shape_fill(canvas, canvas_area(canvas), PAGE);
    xray->draw_world(view);
    xray_draw_pools(view);

    label_print(canvas, canvas_point(canvas, XRAY_MARGIN, 0.55F), (Style){0.5F, PAPER, .width = 18},
                "X-ray: %s", view->game->world.level->name);
    label_draw(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS - XRAY_MARGIN, 0.55F),
               (Style){0.38F, MIST, .align = ALIGN_RIGHT}, xray->describe_time(view->game).text);
}
