#include "app/menus/previews.h"

#include "base/memory.h"
#include "base/progress.h"
#include "view/sprite.h"
#include "view/view.h"

#include <stdlib.h>

enum { ENDLESS_PREVIEW_COL = 200, CORNER_PARTS = 18 };

static const float FADE_SECONDS = 0.15F;

// The first column from a quarter of the way in that is not dark, if there is one soon.
static int64_t choose_column(const Level *level, uint64_t seed) {
    const int64_t length = route_length(&level->route, seed);
    const int64_t stride = length == ENDLESS ? ENDLESS_PREVIEW_COL : length / 8;
    for (int64_t part = 2; part < 7; part++) {
        if (reader_fetch(level, seed, part * stride).settings.dark < MILLI(0.5)) {
            return part * stride;
        }
    }
    return FROM_THE_START;
}

static void paint(Canvas *easel, const Level *level) {
    Setup setup = setup_default();
    setup.numbers[SETUP_GHOST] = true;
    setup.threads = 1;
    if (!level_is_field(level)) {
        setup.numbers[SETUP_FROM] = choose_column(level, setup_dice(&setup).seed);
    }
    Game *game = game_new(level, &setup);
    game_start(game);
    View *view = view_new(game, easel);
    canvas_begin(easel);
    view_draw(view, SHOW_WORLD_ONLY, 1);
    SDL_RenderFlush(easel->renderer);
    view_free(view);
    game_free(game);
}

static void round_top_corners(SDL_Surface *picture) {
    const int32_t radius = picture->w / CORNER_PARTS;
    for (int32_t y = 0; y < radius; y++) {
        uint32_t *row = (uint32_t *)picture->pixels + (ptrdiff_t)y * (picture->pitch / 4);
        for (int32_t x = 0; x < radius; x++) {
            const float inside = (float)radius + 0.5F -
                                 hypotf((float)(radius - x) - 0.5F, (float)(radius - y) - 0.5F);
            row[x] = colour_pack(faded(colour_unpack(row[x]), inside));
            row[picture->w - 1 - x] =
                colour_pack(faded(colour_unpack(row[picture->w - 1 - x]), inside));
        }
    }
}

static SDL_Texture *make_texture(Canvas *easel, const Canvas *canvas, const Home *home,
                                 const char *path) {
    const LevelOptions options = home_level_options(home, SOURCE_IN_PLACE);
    Problems unheard = {0};
    Level *level = level_open(path, &options, &unheard);
    problems_clear(&unheard);
    if (!level) {
        return NULL;
    }
    paint(easel, level);
    level_close(level);

    SDL_Surface *picture = SDL_ConvertSurfaceFormat(easel->picture, SDL_PIXELFORMAT_ARGB8888, 0);
    round_top_corners(picture);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, picture);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_FreeSurface(picture);
    return texture;
}

// NULL if it has to wait for a later frame.
static const Preview *find(Previews *previews, const Canvas *canvas, const Home *home,
                           const ShelfItem *item) {
    for (int32_t i = 0; i < previews->count; i++) {
        if (strcmp(previews->list[i].key.text, item->key.text) == 0) {
            return &previews->list[i];
        }
    }
    if (previews->has_drawn) {
        return NULL;
    }
    previews->has_drawn = true;
    SDL_Texture *texture = make_texture(previews->easel, canvas, home, item->path);
    Preview *preview = APPEND(previews->list, previews->count);
    *preview = (Preview){item->key, texture, progress_now()};
    return preview;
}

bool previews_draw(Previews *previews, Canvas *canvas, const Home *home, const ShelfItem *item,
                   SDL_Rect box) {
    if (previews->easel && previews->easel->picture->w != box.w) {
        previews_clear(previews);
    }
    if (!previews->easel) {
        previews->easel = canvas_for_picture(box.w, box.h, home->assets, canvas->problems);
    }
    const Preview *preview = previews->easel ? find(previews, canvas, home, item) : NULL;
    if (!preview || !preview->texture) {
        return preview != NULL;
    }
    const float shown = (float)(progress_now() - preview->made_at) / FADE_SECONDS;
    sprite_tint(preview->texture, faded(WHITE, shown));
    SDL_RenderCopy(canvas->renderer, preview->texture, NULL, &box);
    return shown >= 1;
}

void previews_clear(Previews *previews) {
    for (int32_t i = 0; i < previews->count; i++) {
        if (previews->list[i].texture) {
            SDL_DestroyTexture(previews->list[i].texture);
        }
    }
    free(previews->list);
    canvas_free(previews->easel);
    memset(previews, 0, sizeof *previews);
}
