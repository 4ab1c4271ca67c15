#include "view/map.h"

#include "base/memory.h"
#include "base/progress.h"
#include "view/label.h"
#include "view/map_ruler.h"
#include "view/shapes.h"
#include "view/view.h"

#include <inttypes.h>
#include <stdlib.h>

// In pixels. The canvas's unit is one tile.
enum {
    TILE_PIXELS = 16,
    STRIP_COLUMNS = 120,
    MARGIN = 24,
    HEADING = 112,
    PLOT = 52,
    GAP = 18,
    // A strip is drawn in parts, each while the streaming window holds it.
    PART_COLUMNS = 30,
};

// A winner who has less room than this is in a tight spot.
#define TIGHT_ROOM TILES(1.25)

#define TIGHT RGB(0xffa466)

// Kinds of one colour are plotted as one line.
typedef struct {
    SDL_Color colour;
    Phrase names;
    int32_t peak;
    int32_t live[MAP_COLUMN_LIMIT]; // as the player passes each column
} Series;

typedef struct {
    const Sheet *sheet;
    Canvas *canvas;
    Game *ghost;
    View *view;
    int32_t strip_height; // of the level's rows alone
    Series series[KIND_LIMIT];
    int32_t series_count;
    int32_t series_of[KIND_LIMIT]; // by kind; -1 if the level has none
} Map;

static int32_t strip_pitch(const Sheet *sheet) {
    return ruler_height(sheet->level) + sheet->level->height * TILE_PIXELS + PLOT + GAP;
}

// The lens of the strip that holds a column.
static Lens lens_for(const Map *map, int64_t col) {
    const Sheet *sheet = map->sheet;
    const int64_t strip = (col - sheet->first_col) / STRIP_COLUMNS;
    const int32_t top = HEADING + (int32_t)strip * strip_pitch(sheet) + ruler_height(sheet->level);
    const int32_t height = FRAME_HEIGHT_UNITS * TILE_PIXELS;
    const SDL_Rect area = {MARGIN, top - (height - map->strip_height) / 2,
                           STRIP_COLUMNS * TILE_PIXELS, height};
    Lens lens = lens_on(area, MARGIN, (sheet->first_col + strip * STRIP_COLUMNS) * TILE,
                        sheet->level->height);
    lens.still = true;
    return lens;
}

static bool is_on_sheet(const Map *map, Fixed x) {
    return x >= map->sheet->first_col * TILE && x < map->sheet->end_col * TILE;
}

static SDL_Point point_of(const Map *map, Point point) {
    const Lens lens = lens_for(map, fixed_tile(point.x));
    return lens_point(&lens, point);
}

static void choose_series(Map *map) {
    const Objects *objects = &map->ghost->world.objects;
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        map->series_of[kind] = -1;
        if (objects->pools[kind].counts.capacity == 0) {
            continue;
        }
        const SDL_Color colour = map->view->mode->kind_colour(kind);
        int32_t index = 0;
        while (index < map->series_count &&
               colour_pack(map->series[index].colour) != colour_pack(colour)) {
            index++;
        }
        map->series_count = max32(map->series_count, index + 1);
        map->series_of[kind] = index;

        Series *series = &map->series[index];
        const Kind *described = map->sheet->level->vocabulary->kinds[kind];
        series->colour = colour;
        series->names = described->traits & KIND_SCENERY
                            ? phrase_print("scenery")
                            : phrase_print("%s%s%s", series->names.text,
                                           series->names.text[0] ? ", " : "", described->name);
    }
}

static void count_live(Map *map, int64_t col) {
    const Objects *objects = &map->ghost->world.objects;
    for (int32_t kind = 0; kind < objects->kind_count; kind++) {
        if (map->series_of[kind] >= 0) {
            Series *series = &map->series[map->series_of[kind]];
            int32_t *live = &series->live[col - map->sheet->first_col];
            *live += objects_live(objects, kind);
            series->peak = max32(series->peak, *live);
        }
    }
}

static void draw_part(const Map *map, int64_t col) {
    const Lens lens = lens_for(map, col);
    const int32_t columns = (int32_t)min64(PART_COLUMNS, map->sheet->end_col - col);
    const SDL_Rect part = {lens_x(&lens, col * TILE), lens.origin.y, columns * TILE_PIXELS,
                           map->strip_height};
    SDL_RenderSetClipRect(map->canvas->renderer, &part);
    map->view->mode->draw_world(map->view->scene, &lens, 1);

    for (int32_t i = 0; i < columns; i++) {
        const Column *column = stream_recent_column(&map->ghost->stream, col + i);
        const SDL_Rect slice = {part.x + i * TILE_PIXELS, part.y, TILE_PIXELS, part.h};
        shape_fill(map->canvas, slice,
                   faded(INK, 0.45F * (float)column->settings.dark / MILLI_ONE));
        if (column->x == 0) {
            shape_fill(map->canvas, (SDL_Rect){slice.x, slice.y, 1, slice.h}, faded(CYAN, 0.3F));
        }
    }
    SDL_RenderSetClipRect(map->canvas->renderer, NULL);
}

static void draw_rulers(const Map *map) {
    const Sheet *sheet = map->sheet;
    Ruler *ruler =
        ruler_new(map->canvas, sheet->level, setup_dice(&sheet->setup).seed, sheet->first_col);
    for (int64_t col = sheet->first_col; col < sheet->end_col; col += STRIP_COLUMNS) {
        const Lens lens = lens_for(map, col);
        ruler_draw(ruler, &lens, min64(col + STRIP_COLUMNS, sheet->end_col));
    }
    ruler_free(ruler);
}

static void fly_through(Map *map) {
    const Sheet *sheet = map->sheet;
    const World *world = &map->ghost->world;
    int64_t counted = sheet->first_col;
    int64_t drawn = sheet->first_col;
    // A part is drawn as soon as all of it is in view, before anything has walked out of it.
    const int32_t early = sheet->level->vocabulary->view_columns - PART_COLUMNS - 2;
    while ((drawn < sheet->end_col || counted < sheet->end_col) && !progress_interrupted()) {
        if (counted < sheet->end_col &&
            (counted <= world_player_col(world) || world->result != RESULT_RUNNING)) {
            count_live(map, counted++);
        } else if (drawn < sheet->end_col &&
                   (world->camera >= (drawn - early) * TILE || world->result != RESULT_RUNNING)) {
            progress_report("drawing column", drawn, sheet->end_col);
            draw_part(map, drawn);
            drawn += PART_COLUMNS;
        } else {
            game_step(map->ghost, (Command){0});
        }
    }
    progress_clear();
}

static void draw_plots(const Map *map) {
    const Sheet *sheet = map->sheet;
    for (int64_t col = sheet->first_col; col < sheet->end_col; col++) {
        const SDL_Point foot = point_of(map, (Point){col * TILE, sheet->level->height * TILE});
        shape_fill(map->canvas, (SDL_Rect){foot.x, foot.y + 4, TILE_PIXELS, PLOT - 4},
                   RGB(0x121931));
        for (const Series *series = map->series; series < map->series + map->series_count;
             series++) {
            const int64_t index = col - sheet->first_col;
            const int32_t span = PLOT - 10;
            const int32_t now = series->live[index] * span / max32(series->peak, 1);
            const int32_t before =
                series->live[max64(index - 1, 0)] * span / max32(series->peak, 1);
            const int32_t base = foot.y + PLOT - 3;
            const SDL_Color colour = faded(series->colour, 0.85F);
            shape_fill(map->canvas, (SDL_Rect){foot.x, base - now, TILE_PIXELS, 1}, colour);
            shape_fill(map->canvas,
                       (SDL_Rect){foot.x, base - max32(now, before), 1, abs(now - before)}, colour);
        }
    }
}

static void draw_mark(const Map *map, Point point, SDL_Color colour, const char *words) {
    if (!is_on_sheet(map, point.x)) {
        return;
    }
    Canvas *canvas = map->canvas;
    const SDL_Point at = point_of(map, point);
    shape_round(canvas, ROUND_RING, at, 26, colour);
    const bool to_the_left = at.x > canvas->frame.w / 2;
    const SDL_Point beside = {at.x + (to_the_left ? -38 : 38), at.y};
    const Style style = {0.85F, INK, .align = to_the_left ? ALIGN_RIGHT : ALIGN_LEFT};
    const SDL_Rect box = label_measure(canvas, beside, style, words);
    shape_rounded(canvas, (SDL_Rect){box.x - 8, box.y - 2, box.w + 16, box.h + 4}, 9, colour);
    label_draw(canvas, beside, style, words);
}

static void draw_route(const Map *map) {
    const Solution *route = map->sheet->route;
    for (int64_t tick = 1; route->verdict == VERDICT_WON && tick < route->ticks; tick++) {
        const Stride *stride = &route->strides[tick];
        const Point before = stride[-1].at;
        // Just after the start there is little room only because the player has not yet moved.
        const bool tight = stride->room < TIGHT_ROOM && tick > SECONDS(1) / 2;
        for (int64_t step = 0; step < 2; step++) {
            const Point at = {before.x + (stride->at.x - before.x) * step / 2,
                              before.y + (stride->at.y - before.y) * step / 2};
            if (is_on_sheet(map, at.x)) {
                shape_round(map->canvas, ROUND_DISC, point_of(map, at), tight ? 4 : 1,
                            tight ? TIGHT : WHITE);
            }
        }
    }

    if (route->tightest_place.source) {
        draw_mark(
            map, route->tightest, TIGHT,
            phrase_print("sets the slack: %d ms", route->slack_ticks * 1000 / TICKS_PER_SECOND)
                .text);
    }
    if (map->sheet->verdict == VERDICT_IMPOSSIBLE) {
        draw_mark(map, map->sheet->dead_end, RED, "every attempt ends here");
    }
}

static int32_t draw_key(Canvas *canvas, int32_t x, SDL_Color colour, const char *words) {
    const int32_t y = HEADING - 22;
    shape_fill(canvas, (SDL_Rect){x, y - 1, 18, 3}, colour);
    return x + 48 +
           label_draw(canvas, (SDL_Point){x + 24, y}, (Style){.size = 0.8F, MIST}, words).w;
}

static void draw_heading(const Map *map) {
    Canvas *canvas = map->canvas;
    const Sheet *sheet = map->sheet;
    const float width = STRIP_COLUMNS;
    label_print(canvas, (SDL_Point){MARGIN, 28}, (Style){1.7F, PAPER, .width = width},
                "%s, columns %" PRId64 " to %" PRId64, sheet->level->name, sheet->first_col,
                sheet->end_col - 1);

    const Style style = {.size = 0.9F, sheet->verdict == VERDICT_WON ? PAPER : RED};
    SDL_Point at = {MARGIN, 62};
    if (sheet->verdict == VERDICT_IMPOSSIBLE) {
        label_print(canvas, at, style, "Impossible: every attempt ends by column %" PRId64,
                    fixed_tile(sheet->dead_end.x));
    } else if (sheet->verdict == VERDICT_UNDECIDED) {
        label_print(canvas, at, style, "The solver found no win, and got to column %" PRId64,
                    fixed_tile(sheet->dead_end.x));
    }
    for (int32_t i = 0; sheet->verdict == VERDICT_WON && i < sheet->route->finding_count; i++) {
        at.x += 36 + label_draw(canvas, at, style, sheet->route->findings[i].words.text).w;
    }

    int32_t x = draw_key(canvas, MARGIN, WHITE, "the solver's route");
    x = sheet->route->slack_ticks > 0 ? draw_key(canvas, x, TIGHT, "tight spot") : x;
    x += 40 + label_draw(canvas, (SDL_Point){x + 20, HEADING - 22}, (Style){.size = 0.8F, PAPER},
                         "Live objects under each strip, from none to:")
                  .w;
    for (const Series *series = map->series; series < map->series + map->series_count; series++) {
        x = draw_key(canvas, x, series->colour,
                     phrase_print("%d %s", series->peak, series->names.text).text);
    }
}

Canvas *map_draw(const Sheet *sheet, const char *assets, Problems *problems) {
    const int32_t strips = (int32_t)ceil_divide(sheet->end_col - sheet->first_col, STRIP_COLUMNS);
    const SDL_Point size = {STRIP_COLUMNS * TILE_PIXELS + 2 * MARGIN,
                            HEADING + strips * strip_pitch(sheet)};
    Canvas *canvas = canvas_for_page(size, TILE_PIXELS, assets, problems);
    if (!canvas) {
        return NULL;
    }

    Setup setup = sheet->setup;
    setup.numbers[SETUP_GHOST] = true;
    setup.numbers[SETUP_FROM] = sheet->first_col;
    Map *map = memory_new(1, sizeof *map);
    map->sheet = sheet;
    map->canvas = canvas;
    map->strip_height = sheet->level->height * TILE_PIXELS;
    map->ghost = game_new(sheet->level, &setup);
    game_start(map->ghost);
    map->view = view_new(map->ghost, canvas);

    choose_series(map);
    fly_through(map);
    draw_rulers(map);
    draw_plots(map);
    draw_route(map);
    draw_heading(map);

    view_free(map->view);
    game_free(map->ghost);
    free(map);
    return canvas;
}
