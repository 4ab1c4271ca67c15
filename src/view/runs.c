#include "view/runs.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "view/palette.h"
#include "view/surface.h"

#include <math.h>
#include <stdlib.h>

// Places in the shrunk picture are measured in parts of a pixel.
enum { PARTS = 256, STEP_BITS = 32, OPACITY_STEP = UINT8_MAX * PARTS * PARTS };

// Four channels, two to a word, each times its opacity and the parts that it covers. A whole pixel
// of white just fits. A change to a darker colour borrows, and pays back when it is summed.
typedef struct {
    uint64_t red_green, blue_white;
} Light;

typedef struct {
    Runs runs;
    uint64_t across, down; // parts to one of the runs' pixels, shifted by STEP_BITS
    int32_t from, to;      // the runs' columns that the slice touches
    uint32_t left;         // of the slice, in parts
    Light *changes;        // in the row being made, from each pixel's left neighbour to it
} Shrinking;

void runs_write(const SDL_Surface *surface, FILE *file) {
    for (int32_t y = 0; y < surface->h; y++) {
        const uint32_t *pixels = surface_row(surface, y);
        for (int32_t x = 0; x < surface->w;) {
            const uint32_t pixel = pixels[x];
            Run run = {colour_unpack(pixel), 0};
            for (; x < surface->w && pixels[x] == pixel && run.length < UINT8_MAX; x++) {
                run.length++;
            }
            fwrite(&run, sizeof run, 1, file);
        }
    }
}

static uint64_t step_of(int32_t shrunk_pixels, int32_t pixels) {
    return (uint64_t)ceil_divide((int64_t)shrunk_pixels * PARTS << STEP_BITS, pixels);
}

static uint32_t parts_of(int32_t pixels, uint64_t step) {
    return (uint32_t)((uint64_t)pixels * step >> STEP_BITS);
}

static void add_light(Light *sum, Light light, uint64_t times) {
    sum->red_green += light.red_green * times;
    sum->blue_white += light.blue_white * times;
}

// Adds the row that begins at `run`, as `height` parts of the one being made. Gives the next row's
// first run, or NULL if this one is damaged.
static const Run *add_row(Shrinking shrinking, const Run *run, uint64_t height) {
    const Runs runs = shrinking.runs;
    Light before = {0};
    int32_t x = 0;
    for (; x < runs.width && run < runs.end; x += run++->length) {
        if (x + run->length <= shrinking.from || x >= shrinking.to) {
            continue;
        }
        const SDL_Color colour = run->colour;
        const uint64_t weight = colour.a * height;
        const Light light = {((uint64_t)colour.r << 32 | colour.g) * weight,
                             ((uint64_t)colour.b << 32 | UINT8_MAX) * weight};
        const Light change = {light.red_green - before.red_green,
                              light.blue_white - before.blue_white};
        const uint32_t at = SDL_max(parts_of(x, shrinking.across), shrinking.left) - shrinking.left;
        add_light(&shrinking.changes[at / PARTS], change, PARTS - at % PARTS);
        add_light(&shrinking.changes[at / PARTS + 1], change, at % PARTS);
        before = light;
    }
    return x == runs.width ? run : NULL;
}

static uint32_t pixel_of(Light light) {
    const uint32_t white = (uint32_t)light.blue_white;
    const float scale = UINT8_MAX / (float)SDL_max(white, 1);
    return colour_pack(
        (SDL_Color){(uint8_t)((float)(uint32_t)(light.red_green >> 32) * scale + 0.5F),
                    (uint8_t)((float)(uint32_t)light.red_green * scale + 0.5F),
                    (uint8_t)((float)(uint32_t)(light.blue_white >> 32) * scale + 0.5F),
                    (uint8_t)((white + OPACITY_STEP / 2) / OPACITY_STEP)});
}

// Leaves the changes zeroed for the next row.
static void sum_changes(Light *changes, uint32_t *pixels, int32_t width) {
    Light light = {0};
    uint32_t pixel = 0;
    for (int32_t x = 0; x < width; x++) {
        if (changes[x].red_green | changes[x].blue_white) {
            add_light(&light, changes[x], 1);
            pixel = pixel_of(light);
            changes[x] = (Light){0};
        }
        pixels[x] = pixel;
    }
}

static bool fill(Shrinking shrinking, SDL_Surface *surface) {
    const Run *run = shrinking.runs.first;
    int32_t row = 0;
    for (int32_t y = 0; y < surface->h; y++) {
        const uint32_t bottom = (uint32_t)(y + 1) * PARTS;
        for (uint32_t top = bottom - PARTS; top < bottom;) {
            const uint32_t row_bottom = parts_of(row + 1, shrinking.down);
            const Run *next = add_row(shrinking, run, SDL_min(row_bottom, bottom) - top);
            if (!next) {
                return false;
            }
            if (row_bottom <= bottom) { // or else the rest of it is in the next row of pixels
                run = next;
                row++;
            }
            top = row_bottom;
        }
        sum_changes(shrinking.changes, surface_row(surface, y), surface->w);
    }
    return true;
}

SDL_Surface *runs_shrink(const Runs *runs, int32_t width, Slice slice) {
    const int32_t height = max32((int32_t)lround((double)runs->height * width / runs->width), 1);
    const Shrinking shrinking = {
        .runs = *runs,
        .across = step_of(width, runs->width),
        .down = step_of(height, runs->height),
        .from = (int32_t)floor_divide((int64_t)slice.left * runs->width, width),
        .to = (int32_t)ceil_divide((int64_t)(slice.left + slice.width) * runs->width, width),
        .left = (uint32_t)slice.left * PARTS,
        .changes = memory_new((size_t)slice.width + 1, sizeof(Light)),
    };
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, slice.width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (surface && !fill(shrinking, surface)) {
        SDL_FreeSurface(surface);
        surface = NULL;
    }
    free(shrinking.changes);
    return surface;
}
