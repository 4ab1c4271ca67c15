#include "view/sprite.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "view/art.h"
#include "view/surface.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    SpriteArt art; // for a round, `frames` is its shape, `width` its radius and `haze` its colour
    Sprite *sprite;
    bool is_expected, has_pixels;
    SDL_Surface *pixels;
} Entry;

struct Sprites {
    Entry *entries;
    int32_t count;
};

Sprites *sprites_new(void) {
    return memory_new(1, sizeof(Sprites));
}

void sprites_clear(Sprites *sprites) {
    for (int32_t i = 0; i < sprites->count; i++) {
        Sprite *sprite = sprites->entries[i].sprite;
        for (int32_t frame = 0; frame < SPRITE_FRAME_LIMIT; frame++) {
            texture_free(sprite->frames[frame].texture);
        }
        SDL_FreeSurface(sprites->entries[i].pixels);
        free(sprite);
    }
    free(sprites->entries);
    *sprites = (Sprites){0};
}

void sprites_free(Sprites *sprites) {
    sprites_clear(sprites);
    free(sprites);
}

// Gives the kept entry, or a new one with nothing made. It is good until the next is added.
static Entry *find_or_add(Sprites *sprites, SpriteArt art) {
    art.width = max32(art.width, 1);
    for (int32_t i = 0; i < sprites->count; i++) {
        const SpriteArt *kept = &sprites->entries[i].art;
        if (kept->width == art.width && kept->name == art.name && kept->folder == art.folder &&
            kept->frames == art.frames && kept->upside_down == art.upside_down &&
            colour_pack(kept->haze) == colour_pack(art.haze)) {
            return &sprites->entries[i];
        }
    }
    Entry *entry = APPEND(sprites->entries, sprites->count);
    *entry = (Entry){art, .sprite = memory_new(1, sizeof(Sprite))};
    return entry;
}

// Cuts `area` out of an ARGB surface, without its empty borders.
static SpriteFrame cut_frame(const Canvas *canvas, const SDL_Surface *surface, SDL_Rect area,
                             SDL_BlendMode blend) {
    const SDL_Rect part = surface_visible_part(surface, area);
    if (SDL_RectEmpty(&part)) {
        return (SpriteFrame){.is_made = true};
    }

    SDL_Texture *texture = texture_new(
        canvas, part.w, part.h, surface_is_opaque(surface, area) ? SDL_BLENDMODE_NONE : blend);
    SDL_UpdateTexture(texture, NULL, surface_row(surface, part.y) + part.x, surface->pitch);
    return (SpriteFrame){
        texture,
        {part.x - area.x - area.w / 2, part.y - area.y - area.h / 2, part.w, part.h},
        true};
}

static SDL_Surface *render(const Canvas *canvas, SpriteArt art, Slice *slice) {
    char *svg = memory_print("%s/%s/%s.svg", canvas->assets, art.folder, art.name);
    char *master = memory_print("%s/%s/%s.runs", canvas->masters, art.folder, art.name);
    SDL_Surface *surface = art_render(svg, master, art.width * art.frames, slice, canvas->problems);
    free(svg);
    free(master);

    if (surface && art.haze.a > 0) {
        surface_add_haze(surface, art.haze);
    }
    if (surface && art.upside_down) {
        surface_turn_upside_down(surface);
    }
    return surface;
}

// The part of a rendered slice that is the frame at `left`. Rounding can add a last row that the
// art barely touches, and would spoil an opaque one.
static SDL_Rect frame_area(const SDL_Surface *surface, Slice slice, int32_t left, int32_t width) {
    return (SDL_Rect){left, 0, min32(width, surface->w - left),
                      surface->h - (surface->h > 1 && surface->w > slice.width)};
}

// Sees that the frames from `first` up to `end` are made.
static const Sprite *make_frames(const Canvas *canvas, const Entry *entry, int32_t first,
                                 int32_t end) {
    SpriteFrame *frames = entry->sprite->frames;
    while (first < end && frames[first].is_made) {
        first++;
    }
    if (first == end) {
        return entry->sprite;
    }

    const int32_t width = entry->art.width;
    Slice slice = {first * width, (end - first) * width};
    SDL_Surface *surface = render(canvas, entry->art, &slice);
    for (int32_t left = 0; left < slice.width; left += width) {
        SpriteFrame *frame = &frames[(slice.left + left) / width];
        if (surface && !frame->is_made) {
            *frame = cut_frame(canvas, surface, frame_area(surface, slice, left, width),
                               SDL_BLENDMODE_BLEND);
        }
        frame->is_made = true;
    }
    SDL_FreeSurface(surface);
    return entry->sprite;
}

const Sprite *sprite_of_art(Canvas *canvas, SpriteArt art) {
    return make_frames(canvas, find_or_add(canvas->sprites, art), 0, art.frames);
}

const Sprite *sprite_of_frame(Canvas *canvas, SpriteArt art, int32_t frame) {
    return make_frames(canvas, find_or_add(canvas->sprites, art), frame, frame + 1);
}

void sprite_expect(Canvas *canvas, SpriteArt art) {
    find_or_add(canvas->sprites, art)->is_expected = true;
}

void sprites_make_one(Canvas *canvas) {
    const Sprites *sprites = canvas->sprites;
    for (int32_t i = 0; i < sprites->count; i++) {
        Entry *entry = &sprites->entries[i];
        if (entry->is_expected) {
            entry->is_expected = false;
            make_frames(canvas, entry, 0, entry->art.frames);
            return;
        }
    }
}

const SDL_Surface *sprite_pixels(Canvas *canvas, SpriteArt art) {
    Entry *entry = find_or_add(canvas->sprites, art);
    if (!entry->has_pixels) {
        entry->has_pixels = true;
        entry->pixels = render(canvas, entry->art, &(Slice){0, entry->art.width * art.frames});
        const SDL_Surface *made = entry->pixels;
        if (made) {
            SDL_PremultiplyAlpha(made->w, made->h, made->format->format, made->pixels, made->pitch,
                                 made->format->format, made->pixels, made->pitch);
        }
    }
    return entry->pixels;
}

// How opaque a round is at `distance` pixels from its centre.
static float round_opacity(Round round, float radius, float distance) {
    const float inside = radius - distance;
    switch (round) {
    case ROUND_GLOW: {
        const float nearness = clamp_unit(inside / radius);
        return nearness * nearness * (0.55F + 0.45F * nearness * nearness);
    }
    case ROUND_DISC:
        return clamp_unit(inside + 0.5F);
    default:
        return clamp_unit(inside + 0.5F) * clamp_unit(SDL_max(1.5F, radius / 12) - inside + 0.5F);
    }
}

const Sprite *sprite_of_round(Canvas *canvas, Round round, int32_t radius, SDL_Color colour) {
    radius = max32(radius, 1);
    Sprite *sprite =
        find_or_add(canvas->sprites,
                    (SpriteArt){.frames = (int32_t)round, .width = radius, .haze = colour})
            ->sprite;
    if (sprite->frames[0].is_made) {
        return sprite;
    }

    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, 2 * radius, 2 * radius, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) {
        return sprite;
    }
    for (int32_t y = 0; y < surface->h; y++) {
        for (int32_t x = 0; x < surface->w; x++) {
            const float distance = hypotf((float)(x - radius) + 0.5F, (float)(y - radius) + 0.5F);
            surface_row(surface, y)[x] =
                colour_pack(faded(colour, round_opacity(round, (float)radius, distance)));
        }
    }
    sprite->frames[0] = cut_frame(canvas, surface, (SDL_Rect){0, 0, surface->w, surface->h},
                                  round == ROUND_GLOW ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_FreeSurface(surface);
    return sprite;
}

void sprite_tint(SDL_Texture *texture, SDL_Color tint) {
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
}

void sprite_draw_turned(const Canvas *canvas, const Sprite *sprite, int32_t frame, SDL_Point centre,
                        SDL_Color tint, float degrees) {
    const SpriteFrame *shown = &sprite->frames[frame];
    if (!shown->texture || tint.a == 0) {
        return;
    }
    const SDL_Rect to = {centre.x + shown->box.x, centre.y + shown->box.y, shown->box.w,
                         shown->box.h};
    sprite_tint(shown->texture, tint);
    SDL_RenderCopyEx(canvas->renderer, shown->texture, NULL, &to, (double)degrees,
                     &(SDL_Point){-shown->box.x, -shown->box.y}, SDL_FLIP_NONE);
}

void sprite_draw(const Canvas *canvas, const Sprite *sprite, int32_t frame, SDL_Point centre,
                 SDL_Color tint) {
    sprite_draw_turned(canvas, sprite, frame, centre, tint, 0);
}

void sprite_draw_scaled(const Canvas *canvas, const Sprite *sprite, int32_t frame,
                        SDL_FPoint centre, SDL_Color tint, float scale) {
    const SpriteFrame *shown = &sprite->frames[frame];
    if (!shown->texture || tint.a == 0) {
        return;
    }
    const SDL_Rect box = shown->box;
    const int32_t left = (int32_t)lroundf(centre.x + (float)box.x * scale);
    const int32_t top = (int32_t)lroundf(centre.y + (float)box.y * scale);
    const SDL_Rect to = {left, top,
                         (int32_t)lroundf(centre.x + (float)(box.x + box.w) * scale) - left,
                         (int32_t)lroundf(centre.y + (float)(box.y + box.h) * scale) - top};
    sprite_tint(shown->texture, tint);
    SDL_RenderCopy(canvas->renderer, shown->texture, NULL, &to);
}
