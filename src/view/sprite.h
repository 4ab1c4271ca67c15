// Pictures made once, at the size in pixels at which they are drawn, and kept by the canvas: SVG
// art, and round shapes. Without a GPU, a plain blend costs a third of a scaled or tinted one, so
// size and colour are baked in and empty borders are cut off.
#pragma once

#include "view/canvas.h"
#include "view/palette.h"

enum { SPRITE_FRAME_LIMIT = 12 };

typedef struct {
    SDL_Texture *texture; // NULL if the frame is empty or would not load
    SDL_Rect box;         // from the frame's centre
    bool is_made;
} SpriteFrame;

typedef struct {
    SpriteFrame frames[SPRITE_FRAME_LIMIT];
} Sprite;

typedef struct {
    const char *folder, *name; // within the assets; strings that are never freed
    int32_t frames;
    int32_t width;  // of one frame, in pixels
    SDL_Color haze; // mixed into every pixel, by its alpha
    bool upside_down;
} SpriteArt;

typedef enum {
    ROUND_GLOW, // added to what is behind it
    ROUND_DISC,
    ROUND_RING,
} Round;

Sprites *sprites_new(void);
void sprites_clear(Sprites *sprites);
void sprites_free(Sprites *sprites);

const Sprite *sprite_of_art(Canvas *canvas, SpriteArt art);

// The same, but only this frame is sure to have been made. Of large art, the rest can often wait.
const Sprite *sprite_of_frame(Canvas *canvas, SpriteArt art, int32_t frame);

// Art that is soon to be drawn is made in the order expected, one sprite to a frame, so that
// neither a level's start nor any later frame has to make much of it.
void sprite_expect(Canvas *canvas, SpriteArt art);
void sprites_make_one(Canvas *canvas);

// The whole strip as premultiplied ARGB pixels, for a caller that paints them itself. NULL if it
// would not load.
const SDL_Surface *sprite_pixels(Canvas *canvas, SpriteArt art);
const Sprite *sprite_of_round(Canvas *canvas, Round round, int32_t radius, SDL_Color colour);

// `tint` multiplies it; WHITE is the fast case.
void sprite_draw(const Canvas *canvas, const Sprite *sprite, int32_t frame, SDL_Point centre,
                 SDL_Color tint);

// Turned clockwise.
void sprite_draw_turned(const Canvas *canvas, const Sprite *sprite, int32_t frame, SDL_Point centre,
                        SDL_Color tint, float degrees);

// Stretched by `scale` about its centre, which costs more.
void sprite_draw_scaled(const Canvas *canvas, const Sprite *sprite, int32_t frame,
                        SDL_FPoint centre, SDL_Color tint, float scale);

void sprite_tint(SDL_Texture *texture, SDL_Color tint);
