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
} Entry;

struct Sprites {
    Entry *entries;
    int32_t count;
    int32_t made; // all the entries before this one have their frames
};

Sprites *sprites_new(void) {
    return memory_new(1, sizeof(Sprites));
}

void sprites_clear(Sprites *sprites) {
    for (int32_t i = 0; i < sprites->count; i++) {
        Sprite *sprite = sprites->entries[i].sprite;
        for (int32_t frame = 0; frame < sprite->frame_count; frame++) {
            texture_free(sprite->frames[frame].texture);
        }
        SDL_FreeSurface(sprite->pixels);
        free(sprite);
    }
    free(sprites->entries);
    *sprites = (Sprites){0};
}

void sprites_free(Sprites *sprites) {
    sprites_clear(sprites);
    free(sprites);
}

// Gives the kept sprite, or a new one with no frames.
static Sprite *find_or_add(Sprites *sprites, SpriteArt art) {
    for (int32_t i = 0; i < sprites->count; i++) {
        const SpriteArt *kept = &sprites->entries[i].art;
        if (kept->width == art.width && kept->name == art.name && kept->folder == art.folder &&
            kept->frames == art.frames && kept->upside_down == art.upside_down &&
            colour_pack(kept->haze) == colour_pack(art.haze)) {
            return sprites->entries[i].sprite;
        }
    }
    Sprite *sprite = memory_new(1, sizeof *sprite);
    *APPEND(sprites->entries, sprites->count) = (Entry){art, sprite};
    return sprite;
}

// Cuts `area` out of an ARGB surface, without its empty borders.
static SpriteFrame cut_frame(const Canvas *canvas, const SDL_Surface *surface, SDL_Rect area,
                             SDL_BlendMode blend) {
    const SDL_Rect part = surface_visible_part(surface, area);
    if (SDL_RectEmpty(&part)) {
        return (SpriteFrame){0};
    }

    SDL_Texture *texture = texture_new(
        canvas, part.w, part.h, surface_is_opaque(surface, area) ? SDL_BLENDMODE_NONE : blend);
    SDL_UpdateTexture(texture, NULL, surface_row(surface, part.y) + part.x, surface->pitch);
    return (SpriteFrame){
        texture, {part.x - area.x - area.w / 2, part.y - area.y - area.h / 2, part.w, part.h}};
}

static SDL_Surface *render(const Canvas *canvas, SpriteArt art) {
    char *svg = memory_print("%s/%s/%s.svg", canvas->assets, art.folder, art.name);
    char *master = memory_print("%s/%s/%s.runs", canvas->masters, art.folder, art.name);
    SDL_Surface *surface = art_render(svg, master, art.width * art.frames, canvas->problems);
    free(svg);
    free(master);
    return surface;
}

const Sprite *sprite_of_art(Canvas *canvas, SpriteArt art) {
    art.width = max32(art.width, 1);
    Sprite *sprite = find_or_add(canvas->sprites, art);
    if (sprite->frame_count > 0) {
        return sprite;
    }

    sprite->frame_count = art.frames;
    SDL_Surface *surface = render(canvas, art);
    if (!surface) {
        return sprite;
    }
    if (art.haze.a > 0) {
        surface_add_haze(surface, art.haze);
    }
    if (art.upside_down) {
        surface_turn_upside_down(surface);
    }

    // Rounding can add a last row that the art barely touches, and would spoil an opaque one.
    const int32_t height = surface->h - (surface->h > 1 && surface->w > art.width * art.frames);
    for (int32_t frame = 0; frame < art.frames; frame++) {
        const int32_t left = frame * art.width;
        const SDL_Rect area = {left, 0, min32(art.width, surface->w - left), height};
        sprite->frames[frame] = cut_frame(canvas, surface, area, SDL_BLENDMODE_BLEND);
    }
    SDL_FreeSurface(surface);
    return sprite;
}

void sprite_expect(Canvas *canvas, SpriteArt art) {
    art.width = max32(art.width, 1);
    find_or_add(canvas->sprites, art);
}

void sprites_make_one(Canvas *canvas) {
    Sprites *sprites = canvas->sprites;
    for (; sprites->made < sprites->count; sprites->made++) {
        const Entry *entry = &sprites->entries[sprites->made];
        if (entry->sprite->frame_count == 0 && !entry->sprite->pixels_tried) {
            sprite_of_art(canvas, entry->art);
            return;
        }
    }
}

const SDL_Surface *sprite_pixels(Canvas *canvas, SpriteArt art) {
    Sprite *sprite = find_or_add(canvas->sprites, art);
    if (!sprite->pixels_tried) {
        sprite->pixels_tried = true;
        sprite->pixels = render(canvas, art);
        const SDL_Surface *made = sprite->pixels;
        if (made) {
            SDL_PremultiplyAlpha(made->w, made->h, made->format->format, made->pixels, made->pitch,
                                 made->format->format, made->pixels, made->pitch);
        }
    }
    return sprite->pixels;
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
    Sprite *sprite = find_or_add(
        canvas->sprites, (SpriteArt){.frames = (int32_t)round, .width = radius, .haze = colour});
    if (sprite->frame_count > 0) {
        return sprite;
    }

    sprite->frame_count = 1;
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
