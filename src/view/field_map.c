#include "view/field_map.h"

#include "view/label.h"
#include "view/palette.h"
#include "view/shapes.h"
#include "view/view.h"

// In pixels.
enum {
    UNIT = 16,
    LARGEST_TILE = 28,
    USUAL_SIDE = 2048,
    LEAST_WIDTH = 900,
    MARGIN = 24,
    LEFT = 72,
    HEADING = 128,
    LABEL_PITCH = 44,
};

// The least of 1, 2, 5, 10, 20 and so on characters that leaves room for a label.
static int32_t label_step(float character_pixels) {
    int32_t step = 1;
    for (int32_t nth = 0; (float)step * character_pixels < LABEL_PITCH; nth++) {
        step = nth % 3 == 1 ? step * 5 / 2 : step * 2;
    }
    return step;
}

static void draw_rulers(Canvas *canvas, const Field *field, const Lens *lens) {
    const int32_t step = label_step(lens->scale * (float)field->scale);
    const Fixed side = field->scale * TILE;
    for (int32_t y = 0; y < field->height; y += step) {
        const int32_t middle = lens_y(lens, y * side + side / 2);
        shape_fill(canvas, (SDL_Rect){LEFT - 6, middle, 6, 1}, MIST);
        label_print(canvas, (SDL_Point){LEFT - 10, middle},
                    (Style){0.8F, MIST, .align = ALIGN_RIGHT}, ":%d", field->lines[y]);
    }
    for (int32_t x = step - 1; x < field->width; x += step) {
        const int32_t middle = lens_x(lens, x * side + side / 2);
        if (middle >= LEFT && middle < LEFT + lens->area.w) {
            shape_fill(canvas, (SDL_Rect){middle, HEADING - 6, 1, 6}, MIST);
            label_print(canvas, (SDL_Point){middle, HEADING - 16},
                        (Style){0.8F, MIST, .align = ALIGN_CENTRE}, "%d", x + 1);
        }
    }
}

static void draw_heading(Canvas *canvas, const View *view) {
    const Level *level = view->game->world.level;
    const Field *field = &level->field;
    const float width = (float)(canvas->frame.w - 2 * MARGIN) / UNIT;
    label_print(canvas, (SDL_Point){MARGIN, 28}, (Style){1.7F, PAPER, .width = width},
                "%s, %d x %d tiles", level->name, field->width * field->scale,
                field->height * field->scale);
    label_draw(canvas, (SDL_Point){MARGIN, 58}, (Style){0.85F, MIST, .width = width},
               "Zombies walk towards the warmest ground, and stripes are sealed off. The rulers "
               "give the text's lines and columns.");

    int32_t x = MARGIN;
    for (int32_t kind = 0; kind < level->vocabulary->kind_count; kind++) {
        const int32_t live = objects_live(&view->game->world.objects, kind);
        if (live > 0) {
            shape_round(canvas, ROUND_DISC, (SDL_Point){x + 5, 84}, 5,
                        view->mode->kind_colour(kind));
            x += 36 + label_print(canvas, (SDL_Point){x + 16, 84}, (Style){.size = 0.85F, PAPER},
                                  "%s: %d", level->vocabulary->kinds[kind]->name, live)
                          .w;
        }
    }
}

Canvas *field_map_draw(const Level *level, const Setup *setup, int32_t first_col, int32_t end_col,
                       const char *assets, Problems *problems) {
    const SDL_Point tiles = {end_col - first_col, level->field.height * level->field.scale};
    const int32_t scale = clamp32(USUAL_SIDE / max32(tiles.x, tiles.y), 1, LARGEST_TILE);
    const Lens lens = {(float)scale,
                       first_col * TILE,
                       {LEFT, HEADING},
                       {LEFT, HEADING, tiles.x * scale, tiles.y * scale},
                       true};
    const SDL_Point size = {max32(LEFT + lens.area.w + MARGIN, LEAST_WIDTH),
                            HEADING + lens.area.h + MARGIN};
    Canvas *canvas = canvas_for_page(size, UNIT, assets, problems);
    if (!canvas) {
        return NULL;
    }

    Game *game = game_new(level, setup);
    game_start(game);
    View *view = view_new(game, canvas);
    view->mode->draw_shapes(view->scene, &lens);
    draw_rulers(canvas, &level->field, &lens);
    draw_heading(canvas, view);
    view_free(view);
    game_free(game);
    return canvas;
}
