#include "view/canvas.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/paths.h"
#include "view/label.h"
#include "view/shapes.h"

#include <SDL_image.h>
#include <stdlib.h>

static char *find_masters(void) {
    char *program = SDL_GetBasePath();
    char *folder = memory_print("%smasters", program ? program : "");
    SDL_free(program);
    return folder;
}

Canvas *canvas_for_renderer(SDL_Renderer *renderer, const char *assets, Problems *problems) {
    if (!renderer) {
        problems_error(problems, NOWHERE, "cannot draw: %s", SDL_GetError());
        return NULL;
    }
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);

    Canvas *canvas = memory_new(1, sizeof *canvas);
    canvas->renderer = renderer;
    canvas->assets = text_copy(text_of(assets));
    canvas->masters = find_masters();
    canvas->problems = problems;
    canvas->shake = canvas->flash = canvas->brightness = 1;
    canvas->sprites = sprites_new();
    canvas->labels = labels_new(problems);
    if (!path_is_folder(assets)) {
        problems_error(problems, NOWHERE, "cannot find the game's art, which belongs in '%s'",
                       assets);
    } else if (canvas->labels) {
        return canvas;
    }
    canvas_free(canvas);
    return NULL;
}

Canvas *canvas_for_picture(int32_t width, int32_t height, const char *assets, Problems *problems) {
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    Canvas *canvas =
        canvas_for_renderer(picture ? SDL_CreateSoftwareRenderer(picture) : NULL, assets, problems);
    if (canvas) {
        canvas->picture = picture;
    } else {
        SDL_FreeSurface(picture);
    }
    return canvas;
}

Canvas *canvas_for_page(SDL_Point size, float unit, const char *assets, Problems *problems) {
    Canvas *canvas = canvas_for_picture(size.x, size.y, assets, problems);
    if (canvas) {
        canvas->frame = (SDL_Rect){0, 0, size.x, size.y};
        canvas->unit = unit;
        shape_fill(canvas, canvas->frame, PAGE);
    }
    return canvas;
}

void canvas_free(Canvas *canvas) {
    if (!canvas) {
        return;
    }
    sprites_free(canvas->sprites);
    labels_free(canvas->labels);
    SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->picture);
    free(canvas->assets);
    free(canvas->masters);
    free(canvas);
}

void canvas_begin(Canvas *canvas) {
    int width;
    int height;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    const float unit =
        SDL_max(SDL_min((float)width / FRAME_WIDTH_UNITS, (float)height / FRAME_HEIGHT_UNITS), 1);
    if (unit != canvas->unit) {
        sprites_clear(canvas->sprites);
        labels_clear(canvas->labels);
        canvas->unit = unit;
        canvas->resizes++;
    }
    sprites_make_one(canvas);

    SDL_Rect *frame = &canvas->frame;
    *frame = canvas_rect(canvas, (SDL_FRect){0, 0, FRAME_WIDTH_UNITS, FRAME_HEIGHT_UNITS});
    frame->x = (width - frame->w) / 2;
    frame->y = (height - frame->h) / 2;
    if (frame->w != width || frame->h != height) {
        SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(canvas->renderer);
    }
    SDL_RenderSetViewport(canvas->renderer, frame);
}

SDL_Texture *texture_new(const Canvas *canvas, int32_t width, int32_t height, SDL_BlendMode blend) {
    SDL_Texture *texture = SDL_CreateTexture(canvas->renderer,
                                             blend == SDL_BLENDMODE_NONE ? SDL_PIXELFORMAT_RGB888
                                                                         : SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STREAMING, width, height);
    SDL_SetTextureBlendMode(texture, blend);
    return texture;
}

void texture_free(SDL_Texture *texture) {
    if (texture) {
        SDL_DestroyTexture(texture);
    }
}

static size_t write_to_file(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    return fwrite(bytes, size, count, stream->hidden.unknown.data1);
}

bool canvas_save(Canvas *canvas, const char *path) {
    Output output;
    if (!output_open(&output, path, canvas->problems)) {
        return false;
    }
    SDL_RenderFlush(canvas->renderer);
    SDL_RWops stream = {.write = write_to_file, .hidden.unknown.data1 = output.file};
    if (IMG_SavePNG_RW(canvas->picture, &stream, 0) != 0 && !ferror(output.file)) {
        problems_error(canvas->problems, NOWHERE, "cannot write '%s': %s", path, SDL_GetError());
        output_abandon(&output);
        return false;
    }
    return output_finish(&output, canvas->problems);
}
