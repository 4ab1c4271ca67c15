// Draws the board in the game's own art, into a picture that is kept until something changes.
//
// A level that streams is shown through a game that never steps, whose pools are filled straight
// from the columns in sight, so the cost does not grow with the level. A field is shown through the
// last game that an inspection started, with the tiles drawn since then in flat colours.
#include "app/editor/state.h"

#include "base/hash.h"

// More of a pack would only hide the rest of the map.
enum { SHOWN_MEMBERS = 400 };

void art_drop_view(Art *art) {
    view_free(art->view);
    game_free(art->game);
    art->view = NULL;
    art->game = NULL;
    art->key = 0;
}

void art_clear(Art *art) {
    art_drop_view(art);
    if (art->picture) {
        SDL_DestroyTexture(art->picture);
    }
    *art = (Art){0};
}

static void spawn_column(World *world, const Work *work, int32_t col) {
    const Level *level = work->sample;
    Column column;
    column_of_air(&column, level, col);
    for (int32_t row = 0; row < level->height; row++) {
        const char symbol = grid_at(&work->board.grid, (Cell){col, row});
        column.symbols[row] = (uint8_t)(legend_knows(&level->legend, symbol) ? symbol : AIR);
    }

    Placement placements[COLUMN_OBJECT_LIMIT];
    const int32_t count =
        column_place(&column, level, 0, (Dice){.luck = LUCK_ALL_APPEAR}, EVERY_LEAD, placements);
    for (Placement *placement = placements; placement < placements + count; placement++) {
        const int32_t members = min32(placement_thing(placement, level)->count, SHOWN_MEMBERS);
        for (; placement->member < members; placement->member++) {
            objects_spawn(&world->objects, placement, INT64_MAX);
        }
    }
}

static void draw_strip(Editor *editor, const Lens *lens) {
    Art *art = &editor->art;
    const Work *work = &editor->work;
    if (!art->game) {
        const Setup setup = setup_default();
        art->game = game_new(work->sample, &setup);
        game_start(art->game);
        art->view = view_new(art->game, editor->app->canvas);
    }
    view_jump(art->view);

    World *world = &art->game->world;
    const Area visible = viewport_visible(&editor->viewport);
    world->length = work->board.grid.width;
    objects_recycle_all(&world->objects);
    for (int32_t col = max32(visible.left - REACH_LIMIT_TILES, 0);
         col < min32(visible.right + REACH_LIMIT_TILES, work->board.grid.width); col++) {
        spawn_column(world, work, col);
    }
    art->view->mode->draw_world(art->view->scene, lens, 1);
}

// `shown` is the field that the art is of, or NULL.
static void draw_fresh_tiles(Editor *editor, const Field *shown) {
    const Grid *grid = &editor->work.board.grid;
    const Area visible = viewport_visible(&editor->viewport);
    const bool comparable = shown && shown->width == grid->width && shown->height == grid->height;
    const int32_t step = max32((int32_t)(1 / viewport_cell_size(&editor->viewport)), 1);
    const SDL_Rect box = editor->viewport.box;

    for (int32_t y = visible.top; y < visible.bottom; y += step) {
        const char *tiles = grid_row(grid, y);
        const char *old = comparable ? (const char *)shown->symbols + y * grid->width : NULL;
        for (int32_t x = visible.left, end; x < visible.right; x = end) {
            end = x + 1;
            if (old ? tiles[x] == (old[x] == ' ' ? AIR : old[x]) : tiles[x] == AIR) {
                continue;
            }
            while (end < visible.right && tiles[end] == tiles[x] &&
                   (!old || old[end] != tiles[x])) {
                end++;
            }
            SDL_Rect run = viewport_rect(&editor->viewport, (Area){x, y, end, y + step});
            run = (SDL_Rect){run.x - box.x, run.y - box.y, run.w, run.h};
            const SDL_Color colour = editor->palette.colours[(uint8_t)tiles[x]];
            shape_fill(editor->app->canvas, run, colour.a > 0 ? colour : BUTTON_COLOUR);
        }
    }
}

static void draw_field(Editor *editor, const Lens *lens) {
    Art *art = &editor->art;
    const Inspection *shown = editor->inspector.field;
    const Field *field = shown ? &shown->level->field : NULL;
    const Grid *grid = &editor->work.board.grid;
    if (field && field->width == grid->width && field->height == grid->height) {
        art->view = art->view ? art->view : view_new(shown->game, editor->app->canvas);
        const ModeView *mode = art->view->mode;
        if (editor->shows_overlay) {
            mode->draw_shapes(art->view->scene, lens);
        } else {
            mode->draw_world(art->view->scene, lens, 1);
        }
    }
    if (!inspection_is_of(shown, &editor->work)) {
        draw_fresh_tiles(editor, field);
    }
}

static void redraw(Editor *editor, Lens lens) {
    Canvas *canvas = editor->app->canvas;
    const SDL_Rect box = editor->viewport.box;
    lens.origin = (SDL_Point){lens.origin.x - box.x, lens.origin.y - box.y};
    lens.area = (SDL_Rect){0, lens.area.y - box.y, lens.area.w, lens.area.h};

    SDL_SetRenderTarget(canvas->renderer, editor->art.picture);
    shape_fill(canvas, (SDL_Rect){0, 0, box.w, box.h}, WELL_COLOUR);
    SDL_RenderSetClipRect(canvas->renderer, &lens.area);
    (editor->viewport.is_field ? draw_field : draw_strip)(editor, &lens);
    SDL_SetRenderTarget(canvas->renderer, NULL);
}

void art_draw(Editor *editor) {
    Art *art = &editor->art;
    SDL_Renderer *renderer = editor->app->canvas->renderer;
    const Work *work = &editor->work;
    const SDL_Rect box = editor->viewport.box;
    if (art->size.x != box.w || art->size.y != box.h ||
        art->sample_version != work->sample_version) {
        art_clear(art);
        art->sample_version = work->sample_version;
        art->size = (SDL_Point){box.w, box.h};
        art->picture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                         box.w, box.h);
    }

    const Lens lens = viewport_lens(&editor->viewport);
    const int32_t facts[] = {work->piece, editor->viewport.zoom, lens.origin.y,
                             editor->shows_overlay};
    const uint64_t key = hash_words(hash_pair(work->version, lens.camera), facts, sizeof facts);
    if (art->key != key) {
        redraw(editor, lens);
        art->key = key;
    }
    SDL_RenderCopy(renderer, art->picture, NULL, &box);
}
