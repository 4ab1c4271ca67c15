#include "view/xray.h"

#include "view/label.h"
#include "view/shapes.h"

#include <inttypes.h>

// Columns shown beyond the recycle edge, and of text beyond the spawn edge.
enum { COLUMNS_BEHIND = 4, COLUMNS_AHEAD = 10 };

// In units.
static const float WORLD_TOP = 1.75F;
static const float WORLD_HEIGHT = 11.6F;
static const float POOLS_TOP = 14.25F;
static const float MARGIN = 0.5F;

#define EMPTY_SLOT RGB(0x232c47)
#define SPAWN_GREEN RGB(0x7dffb0)
#define RECYCLE_ORANGE RGB(0xffa466)

static Lens choose_lens(const View *view) {
    const Canvas *canvas = view->canvas;
    const Stream *stream = &view->game->stream;
    const Level *level = view->game->world.level;
    const float left = SDL_min(tiles_of(stream_recycle_edge(stream)), 0) - COLUMNS_BEHIND;
    const float right =
        SDL_max(tiles_of(stream_spawn_edge(stream)), (float)level->vocabulary->view_columns) +
        COLUMNS_AHEAD;

    const float scale =
        SDL_min(FRAME_WIDTH_UNITS / (right - left), WORLD_HEIGHT / FRAME_HEIGHT_UNITS);
    const float height = scale * FRAME_HEIGHT_UNITS;
    const float above = view->mode->draw_view ? 0 : (WORLD_HEIGHT - height) / 2;
    const SDL_Rect area =
        canvas_rect(canvas, (SDL_FRect){0, WORLD_TOP + above, FRAME_WIDTH_UNITS, height});
    return lens_on(area, canvas_pixels(canvas, -left * scale), view->game->world.camera,
                   level->height);
}

static SDL_Rect between_positions(const Lens *lens, Fixed from, Fixed to) {
    const int32_t left = lens_x(lens, lens->camera + from);
    return (SDL_Rect){left, lens->area.y, lens_x(lens, lens->camera + to) - left, lens->area.h};
}

// The columns that have not been spawned are still only text, and are shown as that.
static void draw_text(View *view, const Lens *lens) {
    Canvas *canvas = view->canvas;
    const Level *level = view->game->world.level;
    const int64_t first = fixed_tile(lens->camera + stream_spawn_edge(&view->game->stream)) + 1;
    const int32_t left = lens_x(lens, first * TILE);
    shape_fill(canvas, (SDL_Rect){left, lens->area.y, lens->area.w - left, lens->area.h},
               faded(PAGE, 0.9F));

    // From the stream's own cursor, so that a long level is not read again for every frame.
    Cursor cursor = view->game->stream.lanes[0].cursor;
    for (int64_t col = first; lens_x(lens, col * TILE) < lens->area.w; col++) {
        const Column *recent = stream_recent_column(&view->game->stream, col);
        Column column = recent ? *recent : (Column){.col = col - 1};
        while (column.col < col) {
            reader_next(view->reader, &cursor, &column);
        }
        for (int32_t row = 0; row < level->height && column.lines[row] > 0; row++) {
            const Symbol *symbol = &level->legend.symbols[column.symbols[row]];
            const Thing *thing = &level->legend.things[legend_thing_index(column.symbols[row], 0)];
            const Style style = {0.8F * lens->scale / canvas->unit,
                                 symbol->thing_count > 0 ? view->mode->kind_colour(thing->kind)
                                                         : faded(MIST, 0.5F),
                                 .align = ALIGN_CENTRE};
            const Point centre = {col * TILE + TILE / 2, row * TILE + TILE / 2};
            label_print(canvas, lens_point(lens, centre), style, "%c", column.symbols[row]);
        }
    }
}

static void draw_edge(Canvas *canvas, const Lens *lens, Fixed edge, SDL_Color colour, Align align,
                      const char *name) {
    const int32_t x = lens_x(lens, lens->camera + edge);
    const int32_t top = lens->area.y - canvas_pixels(canvas, 0.6F);
    const int32_t width = max32(canvas_pixels(canvas, 0.05F), 1);
    const int32_t gap = canvas_pixels(canvas, align == ALIGN_LEFT ? 0.2F : -0.15F);
    shape_fill(canvas, (SDL_Rect){x, top, width, lens->area.y + lens->area.h - top}, colour);
    label_draw(canvas, (SDL_Point){x + gap, lens->area.y - canvas_pixels(canvas, 0.35F)},
               (Style){0.36F, colour, .align = align}, name);
}

static void draw_window(View *view, const Lens *lens) {
    Canvas *canvas = view->canvas;
    const Stream *stream = &view->game->stream;
    const Fixed width = view->game->world.level->vocabulary->view_columns * TILE;
    const Fixed spawn = stream_spawn_edge(stream);
    const Fixed recycle = stream_recycle_edge(stream);
    const SDL_Rect seen = between_positions(lens, 0, width);

    shape_fill(canvas, (SDL_Rect){0, seen.y, seen.x, seen.h}, faded(PAGE, 0.45F));
    shape_fill(canvas, between_positions(lens, recycle, 0), faded(RECYCLE_ORANGE, 0.13F));
    shape_fill(canvas, between_positions(lens, width, spawn), faded(SPAWN_GREEN, 0.1F));
    draw_text(view, lens);

    shape_outline(canvas, seen, max32(canvas_pixels(canvas, 0.05F), 1), PAPER);
    label_draw(canvas, (SDL_Point){seen.x + seen.w / 2, seen.y - canvas_pixels(canvas, 0.35F)},
               (Style){0.36F, PAPER, .align = ALIGN_CENTRE}, "the view: all that the player sees");
    const bool inward = view->mode->draw_view; // its view leaves little room at the sides
    draw_edge(canvas, lens, spawn, SPAWN_GREEN, inward ? ALIGN_RIGHT : ALIGN_LEFT,
              "spawn edge: text becomes objects");
    draw_edge(canvas, lens, recycle, RECYCLE_ORANGE, inward ? ALIGN_LEFT : ALIGN_RIGHT,
              "recycle edge");
}

static void tag_object(View *view, const Lens *lens, int32_t kind, int32_t index) {
    Canvas *canvas = view->canvas;
    const World *world = &view->game->world;
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const int32_t slot = world->objects.pools[kind].slot_at[index];
    const SDL_Rect tile = lens_tile(lens, placement->col, placement->row);
    const SDL_Color colour = view->mode->kind_colour(kind);
    const bool solid = placement_thing(placement, world->level)->traits & KIND_SOLID;
    shape_fill(canvas, tile, faded(PAGE, solid ? 0.85F : 0.6F));
    shape_outline(canvas, tile, 1, faded(colour, solid ? 0.35F : 1));

    const float side = lens->scale / canvas->unit;
    Style style = {0.4F * side, colour, ALIGN_CENTRE, .width = 0.95F * side};
    label_print(canvas, (SDL_Point){tile.x + tile.w / 2, tile.y + tile.h * 3 / 10}, style, "%d",
                slot);
    style.colour = MIST;
    label_print(canvas, (SDL_Point){tile.x + tile.w / 2, tile.y + tile.h * 7 / 10}, style, ":%d",
                placement->line);
}

typedef enum { SIDE_LEAVING, SIDE_IN_VIEW, SIDE_WAITING } Side;

// One that walks goes by where it is, and any other by its tile.
static Side side_of(const World *world, int32_t kind, int32_t index) {
    if (level_is_field(world->level)) {
        return SIDE_IN_VIEW;
    }
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const bool moves = placement_is_made(placement) ||
                       (placement_thing(placement, world->level)->traits & KIND_WALKS);
    const Fixed x =
        (moves ? world_extent(world, kind, index).centre.x : placement->col * TILE + TILE / 2) -
        stream_layer_camera(world->level, placement->layer, world->camera);
    return x <= 0                                               ? SIDE_LEAVING
           : x >= world->level->vocabulary->view_columns * TILE ? SIDE_WAITING
                                                                : SIDE_IN_VIEW;
}

// Tags the map's objects that are outside the view.
static void draw_tags(View *view, const Lens *lens) {
    const World *world = &view->game->world;
    for (int32_t kind = 0; kind < world->objects.kind_count; kind++) {
        for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
            if (objects_placement(&world->objects, kind, i)->layer == 0 &&
                side_of(world, kind, i) != SIDE_IN_VIEW) {
                tag_object(view, lens, kind, i);
            }
        }
    }
}

// Where tiles are too small for tags, the same is said in a list. `box` is in units.
static void list_side(View *view, Side side, SDL_FRect box) {
    const World *world = &view->game->world;
    Canvas *canvas = view->canvas;
    const float line = 0.42F;
    const int32_t room = (int32_t)(box.h / line) - 2;
    int32_t count = 0;
    for (int32_t kind = 0; kind < world->objects.kind_count; kind++) {
        for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
            const Placement *placement = objects_placement(&world->objects, kind, i);
            if (side_of(world, kind, i) == side && ++count <= room) {
                label_print(
                    canvas, canvas_point(canvas, box.x, box.y + line * ((float)count + 0.7F)),
                    (Style){0.32F, view->mode->kind_colour(kind), .width = box.w},
                    "%s in slot %d, from line %d", world->level->vocabulary->kinds[kind]->name,
                    world->objects.pools[kind].slot_at[i], placement->line);
            }
        }
    }
    label_print(canvas, canvas_point(canvas, box.x, box.y + line / 2),
                (Style){0.36F, side == SIDE_WAITING ? SPAWN_GREEN : RECYCLE_ORANGE, .width = box.w},
                "%d %s", count,
                side == SIDE_WAITING ? "waiting beyond the view" : "leaving behind it");
}

// A mode whose view is not how its text lies has that view shown too, between the two lists.
static void draw_inset(View *view, const Lens *lens) {
    Canvas *canvas = view->canvas;
    const float top = (float)(lens->area.y + lens->area.h) / canvas->unit + 0.3F;
    const float height = WORLD_TOP + WORLD_HEIGHT - top;
    const float width = height * FRAME_WIDTH_UNITS / FRAME_HEIGHT_UNITS;
    const float left = (FRAME_WIDTH_UNITS - width) / 2;
    const SDL_Rect area = canvas_rect(canvas, (SDL_FRect){left, top, width, height});

    SDL_RenderSetClipRect(canvas->renderer, &area);
    view->mode->draw_view(view->scene, area, 1);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    shape_outline(canvas, area, max32(canvas_pixels(canvas, 0.05F), 1), PAPER);
    list_side(view, SIDE_LEAVING, (SDL_FRect){MARGIN, top, left - 2 * MARGIN, height});
    list_side(view, SIDE_WAITING,
              (SDL_FRect){left + width + 2 * MARGIN, top, left - 3 * MARGIN, height});
}

// A slot is its kind's colour while in view, green while waiting and orange while leaving.
static SDL_Color slot_colour(const View *view, int32_t kind, int32_t slot) {
    const World *world = &view->game->world;
    const int32_t index = pool_index_of_slot(&world->objects.pools[kind], slot);
    if (index == POOL_NONE) {
        return EMPTY_SLOT;
    }
    const Side side = side_of(world, kind, index);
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
    const float page_width = FRAME_WIDTH_UNITS - 2 * MARGIN;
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
            draw_pool(view, kind, (SDL_FRect){MARGIN + at.x, POOLS_TOP + at.y, width, row_height},
                      name_width);
        }
        at.x += width;
    }
    return at.y + row_height;
}

static void draw_pools(View *view) {
    Canvas *canvas = view->canvas;
    const SDL_Color colours[] = {SPAWN_GREEN, PAPER, RECYCLE_ORANGE, EMPTY_SLOT};
    static const char *const MEANINGS[] = {"waiting", "in view", "leaving", "free"};
    const SDL_Rect title = label_draw(canvas, canvas_point(canvas, MARGIN, POOLS_TOP - 0.42F),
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

    label_draw(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS - MARGIN, POOLS_TOP - 0.42F),
               (Style){0.3F, MIST, .align = ALIGN_RIGHT},
               view->mode->draw_view
                   ? ""
                   : "a tag gives an object's slot, and the :line of the file that it came from");

    const float room = FRAME_HEIGHT_UNITS - POOLS_TOP - 0.2F;
    int32_t hundredths = 54;
    while (hundredths > 8 && flow_pools(view, (float)hundredths / 100, false) > room) {
        hundredths -= 2;
    }
    flow_pools(view, (float)hundredths / 100, true);
}

static void draw_stream(View *view) {
    const Lens lens = choose_lens(view);
    SDL_RenderSetClipRect(view->canvas->renderer, &lens.area);
    view->mode->draw_world(view->scene, &lens, 1);
    SDL_RenderSetClipRect(view->canvas->renderer, NULL);

    draw_window(view, &lens);
    view->mode->draw_shapes(view->scene, &lens);
    (view->mode->draw_view ? draw_inset : draw_tags)(view, &lens);
}

static void draw_field(View *view) {
    Canvas *canvas = view->canvas;
    const SDL_Rect area =
        canvas_rect(canvas, (SDL_FRect){0, WORLD_TOP, FRAME_WIDTH_UNITS, WORLD_HEIGHT});
    const Lens lens = lens_fitting(area, &view->game->world.level->field);
    view->mode->draw_shapes(view->scene, &lens);
    label_draw(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, WORLD_TOP - 0.35F),
               (Style){0.36F, PAPER, .align = ALIGN_CENTRE},
               "the whole map is live: zombies walk towards the warmest ground, and stripes are "
               "sealed off");
}

void xray_draw(View *view) {
    Canvas *canvas = view->canvas;
    const World *world = &view->game->world;
    shape_fill(canvas, (SDL_Rect){0, 0, canvas->frame.w, canvas->frame.h}, PAGE);
    (level_is_field(world->level) ? draw_field : draw_stream)(view);
    draw_pools(view);

    label_print(canvas, canvas_point(canvas, MARGIN, 0.55F), (Style){0.5F, PAPER, .width = 18},
                "X-ray: %s", world->level->name);
    const Phrase window = phrase_print("     camera %.2f     column %" PRId64,
                                       fixed_to_double(world->camera), world_player_col(world));
    label_print(canvas, canvas_point(canvas, FRAME_WIDTH_UNITS - MARGIN, 0.55F),
                (Style){0.38F, MIST, .align = ALIGN_RIGHT}, "tick %" PRId64 "%s", view->game->tick,
                level_is_field(world->level) ? "" : window.text);
}
