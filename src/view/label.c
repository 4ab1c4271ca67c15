#include "view/label.h"

#include "base/fixed.h"
#include "base/hash.h"
#include "base/memory.h"
#include "view/fonts.h"
#include "view/shapes.h"

#include <stdarg.h>
#include <stdlib.h>

enum { KEPT_LABELS = 512, SMALLEST_PIXELS = 4 };

typedef struct {
    uint64_t key; // of the text and its size
    uint64_t used_at;
    SDL_Texture *texture;
    int32_t width, height;
} Label;

struct Labels {
    Fonts *fonts;
    uint64_t clock;
    Label kept[KEPT_LABELS];
};

Labels *labels_new(Problems *problems) {
    Fonts *fonts = fonts_new();
    if (!fonts) {
        problems_error(problems, NOWHERE,
                       "cannot find a font; install Quicksand (fonts-quicksand)");
        return NULL;
    }
    Labels *labels = memory_new(1, sizeof *labels);
    labels->fonts = fonts;
    return labels;
}

static void forget(Label *label) {
    texture_free(label->texture);
    *label = (Label){0};
}

void labels_clear(Labels *labels) {
    for (int32_t i = 0; i < KEPT_LABELS; i++) {
        forget(&labels->kept[i]);
    }
}

void labels_free(Labels *labels) {
    if (labels) {
        labels_clear(labels);
        fonts_free(labels->fonts);
        free(labels);
    }
}

static void render(const Canvas *canvas, Label *label, const char *text, int32_t pixels) {
    SDL_Surface *surface = fonts_render(canvas->labels->fonts, text, pixels);
    if (surface) { // there is none for an empty string
        label->texture = SDL_CreateTextureFromSurface(canvas->renderer, surface);
        label->width = surface->w;
        label->height = surface->h;
        SDL_FreeSurface(surface);
    }
}

static const Label *find(const Canvas *canvas, const char *text, int32_t pixels) {
    Labels *labels = canvas->labels;
    const uint64_t key = hash_text((uint64_t)pixels, text);
    Label *label = labels->kept;
    for (Label *other = labels->kept; other < labels->kept + KEPT_LABELS && label->key != key;
         other++) {
        if (other->key == key || other->used_at < label->used_at) {
            label = other;
        }
    }
    if (label->key != key) {
        forget(label);
        label->key = key;
        render(canvas, label, text, pixels);
    }
    label->used_at = ++labels->clock;
    return label;
}

static const Label *lay_out(const Canvas *canvas, SDL_Point at, Style style, const char *text,
                            SDL_Rect *box) {
    const int32_t pixels = max32(canvas_pixels(canvas, style.size), SMALLEST_PIXELS);
    const int32_t room = canvas_pixels(canvas, style.width);
    const Label *label = find(canvas, text, pixels);
    if (room > 0 && label->width > room) {
        label = find(canvas, text, max32(pixels * room / label->width, SMALLEST_PIXELS));
    }
    *box = (SDL_Rect){at.x - label->width * (int32_t)style.align / 2, at.y - label->height / 2,
                      label->width, label->height};
    return label;
}

SDL_Rect label_measure(Canvas *canvas, SDL_Point at, Style style, const char *text) {
    SDL_Rect box;
    lay_out(canvas, at, style, text, &box);
    return box;
}

SDL_Rect label_draw(Canvas *canvas, SDL_Point at, Style style, const char *text) {
    SDL_Rect box;
    SDL_Texture *texture = lay_out(canvas, at, style, text, &box)->texture;
    if (!texture) {
        return box;
    }
    if (style.shadowed) {
        const int32_t drop = max32(box.h / 20, 1);
        sprite_tint(texture, faded(INK, 0.75F * (float)style.colour.a / UINT8_MAX));
        SDL_RenderCopy(canvas->renderer, texture, NULL,
                       &(SDL_Rect){box.x + drop / 2, box.y + drop, box.w, box.h});
    }
    sprite_tint(texture, style.colour);
    SDL_RenderCopy(canvas->renderer, texture, NULL, &box);
    return box;
}

void label_draw_pill(Canvas *canvas, SDL_Point at, Style style, float radius, SDL_Color ground,
                     const char *text) {
    const SDL_Rect box = label_measure(canvas, at, style, text);
    const int32_t pad = canvas_pixels(canvas, radius);
    shape_rounded(canvas, (SDL_Rect){box.x - pad, at.y - pad, box.w + 2 * pad, 2 * pad}, pad,
                  faded(ground, 0.85F * (float)style.colour.a / UINT8_MAX));
    label_draw(canvas, at, style, text);
}

SDL_Rect label_print(Canvas *canvas, SDL_Point at, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Phrase phrase = phrase_print_list(format, arguments);
    va_end(arguments);
    return label_draw(canvas, at, style, phrase.text);
}
