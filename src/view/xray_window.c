// The X-ray of a level that streams.
#include "view/xray_parts.h"

#include "view/label.h"
#include "view/shapes.h"

#include <inttypes.h>

// Columns shown beyond the recycle edge, and of text beyond the spawn edge.
enum { COLUMNS_BEHIND = 4, COLUMNS_AHEAD = 10 };

// `share_above` is of the room that it leaves over.
static Lens choose_lens(const View *view, float share_above) {
    const Canvas *canvas = view->canvas;
    const Stream *stream = &view->game->stream;
    const Level *level = view->game->world.level;
    const float left = SDL_min(tiles_of(stream_recycle_edge(stream)), 0) - COLUMNS_BEHIND;
    const float right =
        SDL_max(tiles_of(stream_spawn_edge(stream)), (float)level->vocabulary->view_columns) +
        COLUMNS_AHEAD;

    const float scale =
        SDL_min(FRAME_WIDTH_UNITS / (right - left), XRAY_WORLD_HEIGHT / FRAME_HEIGHT_UNITS);
    const float height = scale * FRAME_HEIGHT_UNITS;
    const float above = share_above * (XRAY_WORLD_HEIGHT - height);
    const SDL_Rect area =
        canvas_rect(canvas, (SDL_FRect){0, XRAY_WORLD_TOP + above, FRAME_WIDTH_UNITS, height});
    return lens_on(area, canvas_pixels(canvas, -left * scale), view->game->world.camera,
                   level->height);
}

static int32_t line_width(const Canvas *canvas) {
    return max32(canvas_pixels(canvas, 0.05F), 1);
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
    const int32_t width = line_width(canvas);
    const int32_t gap = canvas_pixels(canvas, align == ALIGN_LEFT ? 0.2F : -0.15F);
    shape_fill(canvas, (SDL_Rect){x, top, width, lens->area.y + lens->area.h - top}, colour);
    label_draw(canvas, (SDL_Point){x + gap, lens->area.y - canvas_pixels(canvas, 0.35F)},
               (Style){0.36F, colour, .align = align}, name);
}

static void draw_window(View *view, const Lens *lens, Align spawn_name, Align recycle_name) {
    Canvas *canvas = view->canvas;
    const Stream *stream = &view->game->stream;
    const Fixed width = view->game->world.level->vocabulary->view_columns * TILE;
    const Fixed spawn = stream_spawn_edge(stream);
    const Fixed recycle = stream_recycle_edge(stream);
    const SDL_Rect seen = between_positions(lens, 0, width);

    SDL_RenderSetClipRect(canvas->renderer, &lens->area);
    view->mode->draw_world(view->scene, lens, 1);
    SDL_RenderSetClipRect(canvas->renderer, NULL);

    shape_fill(canvas, (SDL_Rect){0, seen.y, seen.x, seen.h}, faded(PAGE, 0.45F));
    shape_fill(canvas, between_positions(lens, recycle, 0), faded(RECYCLE_ORANGE, 0.13F));
    shape_fill(canvas, between_positions(lens, width, spawn), faded(SPAWN_GREEN, 0.1F));
    draw_text(view, lens);

    shape_outline(canvas, seen, line_width(canvas), PAPER);
    label_draw(canvas, (SDL_Point){seen.x + seen.w / 2, seen.y - canvas_pixels(canvas, 0.35F)},
               (Style){0.36F, PAPER, .align = ALIGN_CENTRE}, "the view: all that the player sees");
    draw_edge(canvas, lens, spawn, SPAWN_GREEN, spawn_name, "spawn edge: text becomes objects");
    draw_edge(canvas, lens, recycle, RECYCLE_ORANGE, recycle_name, "recycle edge");
    view->mode->draw_shapes(view->scene, lens);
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

// One that walks goes by where it is, and any other by its tile.
static Side side_of(const World *world, int32_t kind, int32_t index) {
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

// What the player sees, between the two lists.
static void draw_inset(View *view, const Lens *lens) {
    Canvas *canvas = view->canvas;
    const float top = (float)(lens->area.y + lens->area.h) / canvas->unit + 0.3F;
    const float height = XRAY_WORLD_TOP + XRAY_WORLD_HEIGHT - top;
    const float width = height * FRAME_WIDTH_UNITS / FRAME_HEIGHT_UNITS;
    const float left = (FRAME_WIDTH_UNITS - width) / 2;
    const SDL_Rect area = canvas_rect(canvas, (SDL_FRect){left, top, width, height});

    SDL_RenderSetClipRect(canvas->renderer, &area);
    view->mode->draw_view(view->scene, area, 1);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    shape_outline(canvas, area, line_width(canvas), PAPER);
    list_side(view, SIDE_LEAVING, (SDL_FRect){XRAY_MARGIN, top, left - 2 * XRAY_MARGIN, height});
    list_side(view, SIDE_WAITING,
              (SDL_FRect){left + width + 2 * XRAY_MARGIN, top, left - 3 * XRAY_MARGIN, height});
}

static Phrase describe_time(const Game *game) {
    return phrase_print("tick %" PRId64 "     camera %.2f     column %" PRId64, game->tick,
                        fixed_to_double(game->world.camera), world_player_col(&game->world));
}

static void draw_strip(View *view) {
    const Lens lens = choose_lens(view, 0.5F);
    draw_window(view, &lens, ALIGN_LEFT, ALIGN_RIGHT);
    draw_tags(view, &lens);
}

// Its view is long, and leaves room for the edges' names only on the inside.
static void draw_road(View *view) {
    const Lens lens = choose_lens(view, 0);
    draw_window(view, &lens, ALIGN_RIGHT, ALIGN_LEFT);
    draw_inset(view, &lens);
}

const Xray XRAY_STRIP = {
    draw_strip, side_of, describe_time,
    "a tag gives an object's slot, and the :line of the file that it came from"};
const Xray XRAY_ROAD = {draw_road, side_of, describe_time, ""};
