// The lower part of the X-ray: each pool as a row of slots.
#include "view/xray_parts.h"

#include "view/label.h"
#include "view/shapes.h"

#include <inttypes.h>

static const float POOLS_TOP = 14.25F; // in units

#define EMPTY_SLOT RGB(0x232c47)

// A slot is its kind's colour while in view, green while waiting and orange while leaving.
static SDL_Color slot_colour(const View *view, int32_t kind, int32_t slot) {
    const World *world = &view->game->world;
    const int32_t index = pool_index_of_slot(&world->objects.pools[kind], slot);
    if (index == POOL_NONE) {
        return EMPTY_SLOT;
    }
    const Side side = view->mode->xray->side_of(world, kind, index);
    return side == SIDE_IN_VIEW   ? view->mode->kind_colour(kind)
           : side == SIDE_WAITING ? SPAWN_GREEN
                                  : RECYCLE_ORANGE;
}

static void draw_pool(View *view, int32_t kind, SDL_FRect box, float name_width) {
    Canvas *canvas = view->canvas;
    const World *world = &view->game->world;
    const PoolCounts *counts = &world->objects.pools[kind].counts;
    const SDL_Point at = canvas_point(canvas, box.x + name_width - 0.15F, box.y + box.h / 2);
    const Style style = {box.h * 0.72F, counts->refused > 0 ? RED : MIST, ALIGN_RIGHT,
                         .width = name_width - 0.2F};
    const char *name = world->level->vocabulary->kinds[kind]->name;
    if (counts->refused > 0) {
        label_print(canvas, at, style, "%s refused %" PRId64, name, counts->refused);
    } else {
        label_print(canvas, at, style, "%s %d/%d", name, counts->live, counts->capacity);
    }

    // A pool with more slots than there are pixels shows a sample of them.
    const SDL_Rect row = canvas_rect(canvas, (SDL_FRect){box.x + name_width, box.y + box.h * 0.1F,
                                                         box.w - name_width, box.h * 0.8F});
    const int32_t cells = min32(counts->capacity, row.w);
    for (int32_t cell = 0; cell < cells; cell++) {
        const int32_t left = row.w * cell / cells;
        const int32_t width = row.w * (cell + 1) / cells - left;
        const int32_t gap = row.w / cells >= 8 ? 2 : row.w / cells >= 3;
        shape_fill(canvas, (SDL_Rect){row.x + left, row.y, width - gap, row.h},
                   slot_colour(view, kind, (int32_t)((int64_t)cell * counts->capacity / cells)));
    }
}

// Lays the pools out like words on a page. Gives the height that they take; draws only if asked.
static float flow_pools(View *view, float row_height, bool draw) {
    const Objects *objects = &view->game->world.objects;
    const float page_width = FRAME_WIDTH_UNITS - 2 * XRAY_MARGIN;
    const float name_width = 6.4F * row_height;
    SDL_FPoint at = {0, 0};
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        const PoolCounts *counts = &objects->pools[kind].counts;
        if (counts->capacity == 0 && counts->refused == 0) {
            continue;
        }
        const float width =
            SDL_min(name_width + (float)counts->capacity * row_height * 0.6F, page_width);
        if (at.x + width > page_width) {
            at = (SDL_FPoint){0, at.y + row_height * 1.2F};
        }
        if (draw) {
            draw_pool(view, kind,
                      (SDL_FRect){XRAY_MARGIN + at.x, POOLS_TOP + at.y, width, row_height},
                      name_width);
        }
        at.x += width;
    }
    return at.y + row_height;
}

static void draw_key(View *view) {
    Canvas *canvas = view->canvas;
    const SDL_Color colours[] = {SPAWN_GREEN, PAPER, RECYCLE_ORANGE, EMPTY_SLOT};
    static const char *const MEANINGS[] = {"waiting", "in view", "leaving", "free"};
    const SDL_Rect title = label_draw(canvas, canvas_point(canvas, XRAY_MARGIN, POOLS_TOP - 0.42F),
                                      (Style){.size = 0.36F, PAPER},
                                      "The pools: the same few slots, used over and over");
    int32_t x = title.x + title.w + canvas_pixels(canvas, 1);
    for (int32_t i = 0; i < COUNT_OF(MEANINGS); i++) {
        const int32_t side = canvas_pixels(canvas, 0.26F);
        const int32_t middle = title.y + title.h / 2;
        shape_fill(canvas, (SDL_Rect){x, middle - side / 2, side, side}, colours[i]);
        x += 3 * side + label_draw(canvas, (SDL_Point){x + side * 3 / 2, middle},
                                   (Style){.size = 0.3F, MIST}, MEANINGS[i])
                            .w;
    }

    label_draw(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS - XRAY_MARGIN, POOLS_TOP - 0.42F),
               (Style){0.3F, MIST, .align = ALIGN_RIGHT}, view->mode->xray->note);
}

void xray_draw_pools(View *view) {
    draw_key(view);

    const float room = FRAME_HEIGHT_UNITS - POOLS_TOP - 0.2F;
    int32_t hundredths = 54;
    while (hundredths > 8 && flow_pools(view, (float)hundredths / 100, false) > room) {
        hundredths -= 2;
    }
    flow_pools(view, (float)hundredths / 100, true);
}
