// Darkness, the lights that thin it, and the sonar that sees through it.
//
// The dark is a coarse grid of shades stretched over the view. It belongs to columns, so a dark
// stretch is seen coming.
#include "view/flight/scene.h"

#include "view/shapes.h"

enum {
    CELLS_PER_TILE = 4,
    GRID_WIDTH = FLIGHT_VIEW_COLUMNS * CELLS_PER_TILE,
    GRID_HEIGHT = FLIGHT_VIEW_ROWS * CELLS_PER_TILE
};
enum { FADE_COLUMNS = 7, ECHO_TICKS = 120 };

static const float DEEPEST = 0.965F;
static const float THINNING = 0.4F; // of the dark, for brightness above the usual
static const float PULSE_TILES_A_TICK = 0.8F;

typedef struct {
    float shade[GRID_HEIGHT][GRID_WIDTH];
    Point corner; // of the view
} Grid;

// The mean over the columns just before, so that the dark comes on gradually.
static float dark_at(const Stream *stream, Fixed x) {
    const float into = tiles_of(x - fixed_tile(x) * TILE);
    float sum = 0;
    for (int32_t back = 0; back <= FADE_COLUMNS; back++) {
        const Column *column = stream_recent_column(stream, max64(fixed_tile(x) - back, 0));
        const float weight = back == 0 ? into : back == FADE_COLUMNS ? 1 - into : 1;
        sum += column ? weight * (float)column->settings.dark / MILLI_ONE : 0;
    }
    const float light = 1 - sum / FADE_COLUMNS;
    return DEEPEST * (1 - light * sqrtf(SDL_max(light, 0)));
}

static void add_light(Grid *grid, Point at, float radius_tiles, float strength) {
    const float x = tiles_of(at.x - grid->corner.x) * CELLS_PER_TILE - 0.5F;
    const float y = tiles_of(at.y - grid->corner.y) * CELLS_PER_TILE - 0.5F;
    const float radius = radius_tiles * CELLS_PER_TILE;
    const int32_t right = min32((int32_t)(x + radius) + 1, GRID_WIDTH);
    const int32_t bottom = min32((int32_t)(y + radius) + 1, GRID_HEIGHT);
    for (int32_t row = max32((int32_t)(y - radius), 0); row < bottom; row++) {
        for (int32_t cell = max32((int32_t)(x - radius), 0); cell < right; cell++) {
            const SDL_FPoint away = {((float)cell - x) / radius, ((float)row - y) / radius};
            const float nearness = clamp_unit(1 - away.x * away.x - away.y * away.y);
            grid->shade[row][cell] *= 1 - strength * nearness * nearness;
        }
    }
}

static void add_lights(Grid *grid, const Frame *frame) {
    const Objects *objects = &frame->world->objects;
    for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT; kind++) {
        const Look *look = &flight_kind_at(kind)->look;
        const Role role = flight_kind_at(kind)->role;
        for (int32_t i = 0;
             look->glow != GLOW_NONE && role != ROLE_HAZARD && i < objects_live(objects, kind);
             i++) {
            if (objects_placement(objects, kind, i)->layer == 0) {
                const Stance stance = things_stance(frame, kind, i);
                const Point at = {stance.centre.x,
                                  stance.centre.y + look->glow_drop * stance.size / MILLI_ONE};
                add_light(grid, at, tiles_of(look->glow_radius * stance.size / MILLI_ONE),
                          role == ROLE_NONE ? 0.7F : 1);
            }
        }
    }

    const Flight *flight = flight_of(frame->world);
    const float eaten = (float)flight->light / LIGHT_LIMIT;
    const float lamp = smooth(0, SECONDS(1.5F), (float)flight->glow_ticks);
    const float radius = mix(mix(3.4F, 5.4F, eaten), 19, lamp);
    Point at = hero_position(frame);
    at.x += fixed_of(radius * 0.2F); // it looks ahead
    add_light(grid, at, radius, 1);
}

void gloom_draw(const Frame *frame) {
    Scene *scene = frame->scene;
    const Lens *lens = frame->lens;
    Grid grid;
    grid.corner =
        (Point){lens->camera, (frame->world->level->height - FLIGHT_VIEW_ROWS) * TILE / 2};

    float deepest = 0;
    for (int32_t cell = 0; cell < GRID_WIDTH; cell++) {
        grid.shade[0][cell] = dark_at(&scene->game->stream,
                                      lens->camera + (2 * cell + 1) * TILE / 2 / CELLS_PER_TILE);
        grid.shade[0][cell] *= 1 - THINNING * SDL_max(frame->canvas->brightness - 1, 0);
        deepest = SDL_max(deepest, grid.shade[0][cell]);
    }
    if (deepest <= 0.004F) {
        return;
    }
    for (int32_t row = 1; row < GRID_HEIGHT; row++) {
        SDL_memcpy(grid.shade[row], grid.shade[0], sizeof grid.shade[0]);
    }
    add_lights(&grid, frame);

    uint32_t pixels[GRID_HEIGHT][GRID_WIDTH];
    for (int32_t row = 0; row < GRID_HEIGHT; row++) {
        for (int32_t cell = 0; cell < GRID_WIDTH; cell++) {
            pixels[row][cell] = colour_pack(faded(RGB(0x02030a), grid.shade[row][cell]));
        }
    }
    if (!scene->gloom) {
        scene->gloom = texture_new(frame->canvas, GRID_WIDTH, GRID_HEIGHT, SDL_BLENDMODE_BLEND);
    }
    SDL_UpdateTexture(scene->gloom, NULL, pixels, sizeof pixels[0]);
    const SDL_Rect view = {lens->origin.x, lens->area.y,
                           min32((int32_t)ceilf(FLIGHT_VIEW_COLUMNS * lens->scale), lens->area.w),
                           lens->area.h};
    SDL_RenderCopy(frame->canvas->renderer, scene->gloom, NULL, &view);
}

static Point pulse_origin(const Frame *frame) {
    return (Point){flight_bat_x(frame->lens->camera), flight_of(frame->world)->sonar_y * STEP};
}

static float pulse_age(const Frame *frame) {
    return (float)frame->scene->sonar_age + frame->between;
}

float gloom_echo(const Frame *frame, Point point) {
    const Point origin = pulse_origin(frame);
    const float distance = hypotf(tiles_of(point.x - origin.x), tiles_of(point.y - origin.y));
    const float since = pulse_age(frame) - distance / PULSE_TILES_A_TICK;
    return smooth(0, 3, since) * (1 - smooth(ECHO_TICKS * 0.2F, ECHO_TICKS, since));
}

static float echo_of_tile(const void *frame, Point centre) {
    return gloom_echo(frame, centre);
}

void gloom_draw_sonar(const Frame *frame) {
    const float age = pulse_age(frame);
    if (age > ECHO_TICKS + FLIGHT_VIEW_COLUMNS / PULSE_TILES_A_TICK) {
        return;
    }
    things_draw_echoes(frame);
    rock_draw_outline(frame->scene->rock, frame->lens, echo_of_tile, frame);

    const SDL_Point origin = lens_point(frame->lens, pulse_origin(frame));
    for (int32_t wave = 0; wave < 3; wave++) {
        const float radius = age * PULSE_TILES_A_TICK * (1 - 0.17F * (float)wave) + 0.9F;
        const float strength = smooth(30, 8, radius) * (1 - 0.3F * (float)wave);
        if (strength > 0) {
            shape_soft_arc(frame->canvas, (SDL_FPoint){(float)origin.x, (float)origin.y},
                           radius * frame->lens->scale, 0.95F, 0.3F * frame->lens->scale,
                           faded(CYAN, strength));
        }
    }
}
