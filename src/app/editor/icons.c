// The palette's pictures. Each is the game's own drawing of a tiny level that holds one tile, so a
// new kind needs no icon of its own.
#include "app/editor/state.h"

#include "base/hash.h"
#include "base/progress.h"

// The tile is a little above the middle, where a road has its line.
enum { ROWS = 17, TILE_ROW = 6, TILE_COL = 8 };

// Tiles across an icon. They are few, since a sky is made for each.
static const float SPANS[] = {2, 3.3F, 10};

// What is drawn of a thing includes its glow, which may be cut off.
static const float SHOWN_SHARE = 0.65F;

// The mean of a scenery icon's channels is lifted towards this.
static const float SCENERY_BRIGHTNESS = 100;

// Of each frame.
static const double MAKING_SECONDS = 0.012;

static Level *open_display(const Work *work, const Swatch *swatch) {
    const Vocabulary *vocabulary = work->sample->vocabulary;
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    fprintf(out, "[level]\nmode = %s\nplace = %s\nheight = %d\n[legend]\n$ = %s\n[map]\n",
            vocabulary->name, vocabulary->places[work->sample->place], ROWS,
            swatch->definition.text);
    for (int32_t row = 0; row < ROWS; row++) {
        fprintf(out, "........%c...............\n", row == TILE_ROW ? '$' : AIR);
    }

    char *text = memory_file_close(&memory);
    Problems problems = {0};
    Level *level = work_compile(work->path, text_of(text), work->options, &problems);
    problems_clear(&problems);
    free(text);
    return level;
}

static Lens frame_object(const World *world, int32_t kind, int32_t pixels) {
    Point centre = {TILE_COL * TILE + TILE / 2, TILE_ROW * TILE + TILE / 2};
    int32_t span = 0;
    if (world->mode->extent && objects_live(&world->objects, kind) > 0) {
        const Extent extent = world_extent(world, kind, 0);
        const Box box = extent.drawn;
        const float size = tiles_of(max64(box.right - box.left, box.bottom - box.top));
        centre = extent.centre;
        while (span < COUNT_OF(SPANS) - 1 && SPANS[span] < size * SHOWN_SHARE) {
            span++;
        }
    }

    const float tiles = SPANS[span];
    centre.y = SDL_clamp(centre.y, fixed_of(tiles / 2), ROWS * TILE - fixed_of(tiles / 2));
    const float scale = floorf((float)pixels / tiles);
    const int32_t height = (int32_t)scale * FRAME_HEIGHT_UNITS;
    const SDL_Rect area = level_is_field(world->level)
                              ? (SDL_Rect){0, 0, pixels, pixels}
                              : (SDL_Rect){0, (pixels - height) / 2, pixels, height};
    return (Lens){scale,
                  centre.x - fixed_of(tiles / 2),
                  {0, pixels / 2 - (int32_t)(tiles_of(centre.y) * scale)},
                  area,
                  true};
}

static void draw_icon(Canvas *canvas, const Level *level, int32_t kind, int32_t pixels) {
    Setup setup = setup_default();
    setup.numbers[SETUP_FROM] = level_is_field(level) ? FROM_THE_START : TILE_COL;
    setup.luck = LUCK_ALL_APPEAR;
    setup.threads = 1;
    Game *game = game_new(level, &setup);
    game_start(game);
    View *view = view_new(game, canvas);
    const Lens lens = frame_object(&game->world, kind, pixels);
    view->mode->draw_world(view->scene, &lens, 1);
    if (level->vocabulary->kinds[kind]->traits & KIND_START) {
        marks_draw_start(canvas, (SDL_Point){pixels / 2, pixels / 2}, pixels / 2);
    }
    view_free(view);
    game_free(game);
}

// Scenery is drawn dark, to stay behind the play, and would be lost at this size.
static void brighten(const Canvas *canvas, int32_t pixels) {
    const SDL_Rect box = {0, 0, pixels, pixels};
    const int32_t count = pixels * pixels;
    uint32_t *picture = memory_new((size_t)count, sizeof *picture);
    SDL_RenderReadPixels(canvas->renderer, &box, SDL_PIXELFORMAT_RGB888, picture,
                         pixels * (int32_t)sizeof *picture);
    int64_t sum = 0;
    for (int32_t i = 0; i < count; i++) {
        const SDL_Color colour = colour_unpack(picture[i]);
        sum += colour.r + colour.g + colour.b;
    }
    free(picture);
    const float mean = (float)sum / (float)(3 * count);
    plate_expose(canvas, box, SDL_clamp(SCENERY_BRIGHTNESS / fmaxf(mean, 1), 1, 2));
}

static SDL_Texture *make_icon(Editor *editor, const Swatch *swatch, int32_t pixels) {
    Canvas *canvas = editor->app->canvas;
    SDL_Texture *texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_TARGET, pixels, pixels);
    SDL_SetRenderTarget(canvas->renderer, texture);
    shape_fill(canvas, (SDL_Rect){0, 0, pixels, pixels}, WELL_COLOUR);

    // A pack may be too large for so small a level, and is then shown by one of its kind.
    const Kind *kind = editor->work.sample->vocabulary->kinds[swatch->kind];
    Level *level = open_display(&editor->work, swatch);
    level = level ? level
                  : open_display(&editor->work,
                                 &(Swatch){.definition = phrase_print("%s", kind->name)});
    if (level) {
        draw_icon(canvas, level, swatch->kind, pixels);
    }
    level_close(level);
    if (kind->traits & KIND_SCENERY) {
        brighten(canvas, pixels);
    }
    SDL_SetRenderTarget(canvas->renderer, NULL);
    return texture;
}

SDL_Texture *icons_find(Editor *editor, const Swatch *swatch, int32_t pixels) {
    Palette *palette = &editor->palette;
    if (palette->icon_pixels != pixels) {
        icons_clear(palette);
        palette->icon_pixels = pixels;
    }
    const Level *sample = editor->work.sample;
    const uint64_t key = hash_text(hash_text((uint64_t)sample->place, sample->vocabulary->name),
                                   swatch->definition.text);
    for (int32_t i = 0; i < palette->icon_count; i++) {
        if (palette->icons[i].key == key) {
            return palette->icons[i].texture;
        }
    }
    if (palette->icons_until == 0) {
        palette->icons_until = progress_now() + MAKING_SECONDS;
    } else if (progress_now() > palette->icons_until) {
        return NULL;
    }
    SDL_Texture *texture = make_icon(editor, swatch, pixels);
    *APPEND(palette->icons, palette->icon_count) = (Icon){key, texture};
    return texture;
}

void icons_clear(Palette *palette) {
    while (palette->icon_count > 0) {
        SDL_DestroyTexture(palette->icons[--palette->icon_count].texture);
    }
    free(palette->icons);
    palette->icons = NULL;
}
