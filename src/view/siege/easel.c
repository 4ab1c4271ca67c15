#include "view/siege/easel.h"

#include "base/fixed.h"

#include <math.h>
#include <string.h>

void easel_begin(Easel *easel, const Canvas *canvas, int32_t width, int32_t height) {
    if (easel->surface && easel->surface->w == width && easel->surface->h == height) {
        return;
    }
    easel_free(easel);
    easel->surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    easel->texture = texture_new(canvas, width, height, SDL_BLENDMODE_NONE);
}

void easel_show(const Easel *easel, const Canvas *canvas, SDL_Rect area) {
    SDL_UpdateTexture(easel->texture, NULL, easel->surface->pixels, easel->surface->pitch);
    SDL_RenderCopy(canvas->renderer, easel->texture, NULL, &area);
}

void easel_free(Easel *easel) {
    texture_free(easel->texture);
    SDL_FreeSurface(easel->surface);
    *easel = (Easel){0};
}

void easel_fill(const Easel *easel, SDL_Rect box, SDL_Color colour) {
    const int32_t left = max32(box.x, 0);
    const int32_t right = min32(box.x + box.w, easel->surface->w);
    const uint32_t over = colour_pack(colour);
    for (int32_t y = max32(box.y, 0); y < min32(box.y + box.h, easel->surface->h) && left < right;
         y++) {
        uint32_t *row = easel_row(easel, y);
        if (colour.a == UINT8_MAX) {
            SDL_memset4(row + left, over, (size_t)(right - left));
            continue;
        }
        for (int32_t x = left; x < right; x++) {
            row[x] = pixel_mixed(row[x], over, colour.a);
        }
    }
}

// Goes along whichever axis the line is longer on, and covers each pixel across it by its share.
void easel_line(const Easel *easel, SDL_FPoint from, SDL_FPoint to, float width, SDL_Color colour) {
    const bool steep = fabsf(to.y - from.y) > fabsf(to.x - from.x);
    const SDL_FPoint a = steep ? (SDL_FPoint){from.y, from.x} : from;
    const SDL_FPoint b = steep ? (SDL_FPoint){to.y, to.x} : to;
    const float length = (float)(steep ? easel->surface->h : easel->surface->w);
    const float breadth = (float)(steep ? easel->surface->w : easel->surface->h);
    const float slope = a.x == b.x ? 0 : (b.y - a.y) / (b.x - a.x);
    const float half = width / 2 * sqrtf(1 + slope * slope);

    const int32_t end = (int32_t)fminf(fmaxf(a.x, b.x) + 0.5F, length);
    for (int32_t along = (int32_t)fmaxf(fminf(a.x, b.x) + 0.5F, 0); along < end; along++) {
        const float middle = a.y + ((float)along + 0.5F - a.x) * slope;
        const float low = SDL_max(middle - half, 0);
        const float high = SDL_min(middle + half, breadth);
        for (int32_t across = (int32_t)low; low < high && (float)across < high; across++) {
            const float cover = SDL_min(high, (float)across + 1) - SDL_max(low, (float)across);
            uint32_t *pixel =
                steep ? easel_row(easel, along) + across : easel_row(easel, across) + along;
            *pixel = pixel_mixed(*pixel, colour_pack(colour), (uint32_t)(cover * (float)colour.a));
        }
    }
}

void easel_ring(const Easel *easel, SDL_FPoint centre, float radius, float width,
                SDL_Color colour) {
    const int32_t sides = 8 + 4 * (int32_t)sqrtf(radius);
    const SDL_FPoint turn = {cosf(TAU / (float)sides), sinf(TAU / (float)sides)};
    SDL_FPoint out = {radius, 0};
    for (int32_t side = 0; side < sides; side++) {
        const SDL_FPoint next = {out.x * turn.x - out.y * turn.y, out.x * turn.y + out.y * turn.x};
        easel_line(easel, (SDL_FPoint){centre.x + out.x, centre.y + out.y},
                   (SDL_FPoint){centre.x + next.x, centre.y + next.y}, width, colour);
        out = next;
    }
}

// Four pixels at a time. Multiplying in halves of a word does two channels of each at once.
static void blend_run(uint32_t *to, const uint32_t *from, int32_t count, uint32_t share) {
    typedef uint32_t Pixels __attribute__((vector_size(16)));
    typedef uint16_t Halves __attribute__((vector_size(16)));
    int32_t x = 0;
    for (; share == 256 && x + 4 <= count; x += 4) {
        Pixels over;
        Halves under;
        memcpy(&over, from + x, sizeof over);
        memcpy(&under, to + x, sizeof under);
        const Pixels clear = 256 - (over >> 24);
        const Halves both = (Halves)(clear | clear << 16);
        over += (Pixels)((under & 0xff) * both >> 8 | ((under >> 8) * both & 0xff00));
        memcpy(to + x, &over, sizeof over);
    }
    for (; x < count; x++) {
        const uint32_t over = pixel_scaled(from[x], share);
        to[x] = over + pixel_scaled(to[x], 256 - (over >> 24));
    }
}

void easel_stamp(const Easel *easel, const Stamp *stamp, SDL_FPoint centre, float opacity) {
    const int32_t left = (int32_t)floorf(centre.x - (float)(stamp->side - 1) / 2);
    const int32_t top = (int32_t)floorf(centre.y - (float)(stamp->side - 1) / 2);
    const uint32_t share = (uint32_t)(256 * clamp_unit(opacity));
    const int32_t rows = min32(stamp->side, easel->surface->h - top);
    for (int32_t y = max32(-top, 0); y < rows; y++) {
        const uint32_t *from = stamp->pixels + (ptrdiff_t)y * stamp->side;
        uint32_t *to = easel_row(easel, top + y);
        const int32_t end = min32(stamp->spans[y].y, easel->surface->w - left);
        const int32_t first = max32(stamp->spans[y].x, -left);
        if (first < end) {
            blend_run(to + left + first, from + first, end - first, share);
        }
    }
}
