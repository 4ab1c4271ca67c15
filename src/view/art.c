#include "view/art.h"

#include "base/hash.h"
#include "base/output.h"

#include <SDL_image.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    char *text;
    size_t size;
} Svg;

// The whole of a master's file.
typedef struct {
    uint64_t svg_hash;
    int32_t width, height;
    Run runs[];
} Master;

static Svg read_svg(const char *path) {
    Svg svg = {0};
    svg.text = SDL_LoadFile(path, &svg.size);
    return svg;
}

static uint64_t hash_svg(Svg svg) {
    return hash_words(svg.size, svg.text, svg.size - svg.size % sizeof(uint32_t));
}

// A `width` of 0 is the file's own.
static SDL_Surface *rasterise(Svg svg, const char *path, int32_t width, Problems *problems) {
    SDL_RWops *stream = svg.text ? SDL_RWFromConstMem(svg.text, (int)svg.size) : NULL;
    SDL_Surface *drawn = stream ? IMG_LoadSizedSVG_RW(stream, width, 0) : NULL;
    SDL_Surface *surface =
        drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    if (!surface) {
        problems_error(problems, NOWHERE, "cannot load '%s': %s", path, SDL_GetError());
    }
    SDL_FreeSurface(drawn);
    if (stream) {
        SDL_RWclose(stream);
    }
    return surface;
}

// Mapping takes a fraction of the time of reading. NULL if there is no master.
static Master *map_master(const char *path, size_t *size) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return NULL;
    }
    const off_t end = lseek(file, 0, SEEK_END);
    *size = (size_t)end;
    void *bytes = end > (off_t)sizeof(Master) ? mmap(NULL, *size, PROT_READ, MAP_PRIVATE, file, 0)
                                              : MAP_FAILED;
    close(file);
    return bytes == MAP_FAILED ? NULL : bytes;
}

// NULL unless the master is of this very SVG, and large enough.
static SDL_Surface *shrink_master(Svg svg, const char *path, int32_t width, Slice slice) {
    size_t size = 0;
    Master *master = map_master(path, &size);
    if (!master) {
        return NULL;
    }
    const Runs runs = {master->runs, master->runs + (size - sizeof *master) / sizeof(Run),
                       master->width, master->height};
    const bool serves =
        master->svg_hash == hash_svg(svg) && width <= master->width && master->height > 0;
    SDL_Surface *surface = serves ? runs_shrink(&runs, width, slice) : NULL;
    munmap(master, size);
    return surface;
}

SDL_Surface *art_render(const char *svg_path, const char *master_path, int32_t width, Slice *slice,
                        Problems *problems) {
    const Svg svg = read_svg(svg_path);
    SDL_Surface *surface = svg.text ? shrink_master(svg, master_path, width, *slice) : NULL;
    if (!surface) {
        *slice = (Slice){0, width};
        surface = rasterise(svg, svg_path, width, problems);
    }
    SDL_free(svg.text);
    return surface;
}

bool art_save_master(const char *svg_path, const char *master_path, Problems *problems) {
    const Svg svg = read_svg(svg_path);
    SDL_Surface *surface = rasterise(svg, svg_path, 0, problems);
    Output output;
    bool saved = false;
    if (surface && output_open(&output, master_path, problems)) {
        const Master master = {hash_svg(svg), surface->w, surface->h};
        fwrite(&master, sizeof master, 1, output.file);
        runs_write(surface, output.file);
        saved = output_finish(&output, problems);
    }
    SDL_FreeSurface(surface);
    SDL_free(svg.text);
    return saved;
}
