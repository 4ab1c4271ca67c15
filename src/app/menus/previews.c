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

static void paint_level(void *opaque) {
    Painter *painter = opaque;
    Level *level = level_open(painter->path, &painter->options, &painter->unheard);
    if (level) {
        paint(painter->easel, level);
        level_close(level);
        painter->picture =
            SDL_ConvertSurfaceFormat(painter->easel->picture, SDL_PIXELFORMAT_ARGB8888, 0);
        round_top_corners(painter->picture);
    }
}

static void tidy(Painter *painter) {
    SDL_FreeSurface(painter->picture);
    free(painter->path);
    problems_clear(&painter->unheard);
    *painter = (Painter){.easel = painter->easel};
}

static void collect(Previews *previews, const Canvas *canvas) {
    Painter *painter = &previews->painter;
    if (painter->path && !errand_is_busy(&previews->errand)) {
        SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, painter->picture);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        *APPEND(previews->list, previews->count) = (Preview){painter->key, texture, progress_now()};
        tidy(painter);
    }
}

// NULL if it is yet to come.
static const Preview *find(Previews *previews, const Home *home, const ShelfItem *item) {
    for (int32_t i = 0; i < previews->count; i++) {
        if (strcmp(previews->list[i].key.text, item->key.text) == 0) {
            return &previews->list[i];
        }
    }
    Painter *painter = &previews->painter;
    if (!painter->path && painter->easel) {
        painter->options = home_level_options(home, SOURCE_IN_PLACE);
        painter->path = text_copy(text_of(item->path));
        painter->key = item->key;
        errand_start(&previews->errand, paint_level, painter);
    }
    return NULL;
}

bool previews_draw(Previews *previews, Canvas *canvas, const Home *home, const ShelfItem *item,
                   SDL_Rect box) {
    if (previews->width != box.w) {
        previews_clear(previews);
        previews->width = box.w;
        previews->painter.easel =
            canvas_for_picture(box.w, box.h, home->assets, &previews->painter.unheard);
    }
    collect(previews, canvas);
    const Preview *preview = find(previews, home, item);
    if (!preview || !preview->texture) {
        return preview != NULL;
    }
    const float shown = (float)(progress_now() - preview->made_at) / FADE_SECONDS;
    sprite_tint(preview->texture, faded(WHITE, shown));
    SDL_RenderCopy(canvas->renderer, preview->texture, NULL, &box);
    return shown >= 1;
}

void previews_clear(Previews *previews) {
    errand_wait(&previews->errand);
    tidy(&previews->painter);
    canvas_free(previews->painter.easel);
    for (int32_t i = 0; i < previews->count; i++) {
        if (previews->list[i].texture) {
            SDL_DestroyTexture(previews->list[i].texture);
        }
    }
    free(previews->list);
    memset(previews, 0, sizeof *previews);
}
