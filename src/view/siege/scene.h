// The picture of a siege, and what the player is doing with the pointer.
//
// The field is painted on an easel, from the floor up: floor.c, walls.c, effects.c and units.c.
// The display is drawn over that by hud.c and minimap.c, and desk.h turns input into orders.
#pragma once

#include "modes/siege/siege.h"
#include "view/siege/camera.h"
#include "view/siege/stamps.h"
#include "view/view.h"

// Pixels to a tile from which units are figures rather than dots.
#define FIGURE_SCALE 13.0F

enum { REMAINS_LIMIT = 2048, QUEUED_ORDER_LIMIT = 64 };

// What is left of something that has fallen, burst or got away.
typedef struct {
    SiegeEvent event;
    int32_t kind;
    int32_t clock; // the siege's
    Vector at;
    uint32_t luck;
} Remains;

typedef enum {
    KEY_EVERYONE,
    KEY_HOLD,
    KEY_BUILD,
    KEY_PING,
    KEY_HEAT,
    KEY_WHOLE_MAP,
    KEY_FREEZE,
    KEY_FASTER, // the last that has a button
    KEY_SLOWER,
    KEY_CENTRE,
    KEY_ZOOM_IN,
    KEY_ZOOM_OUT,
    KEY_PAN_LEFT, // these four in the order of the ways
    KEY_PAN_RIGHT,
    KEY_PAN_UP,
    KEY_PAN_DOWN,
    DESK_KEY_COUNT,
} DeskKey;

typedef enum { TOOL_SELECT, TOOL_BUILD, TOOL_PING } Tool;
typedef enum { DRAG_NONE, DRAG_BOX, DRAG_BUILD, DRAG_PAN, DRAG_MINIMAP } Drag;

// The player's side of the screen. Points are in units.
typedef struct {
    SDL_Scancode keys[DESK_KEY_COUNT];
    SDL_FPoint pointer;
    bool pointing; // the pointer is in the window
    bool shifted;
    bool attended; // somebody has pressed something, or moved the camera
    Tool tool;
    Drag drag;
    Vector drag_from;
    uint32_t panning; // a bit for each way, and four more for the arrow keys
    int32_t last_group;
    bool frozen, shows_heat;
    int32_t speed; // 2 to this power
    Command orders[QUEUED_ORDER_LIMIT];
    int32_t order_count, orders_taken;
} Desk;

// The answer to the latest order.
typedef struct {
    Refusal refusal;
    Vector at;
    float seconds; // left to show it
} Answer;

typedef struct {
    Easel easel;
    uint32_t *ground; // its pixels, with nobody on them
    int32_t clock;    // the siege's, when it was last painted
} Minimap;

typedef struct {
    const Game *game;
    Canvas *canvas;
    Camera camera;
    bool camera_placed; // by the player, or on the soldiers
    Desk desk;
    Answer answer;

    bool moving;
    int32_t clock;           // the siege's, when last followed
    int32_t aftermath_ticks; // shown since the battle ended, and stopped that clock
    Vector bat, bat_before;
    Remains remains[REMAINS_LIMIT]; // a ring
    int64_t remains_count;
    float alarm; // from 1 as a soldier falls

    Easel easel, floor;
    Stamps stamps;
    uint8_t *relief; // by tile
    int32_t *exits;  // tiles
    int32_t exit_count;
    Minimap minimap;
} SiegeScene;

// One painting of the field.
typedef struct {
    SiegeScene *scene;
    const World *world;
    const SiegeState *state;
    const Easel *easel;
    float scale;        // the easel's pixels to a tile
    float figure_scale; // the same in steps, so that a zoom seldom remakes every stamp
    SDL_FPoint origin;  // where the terrain's corner lands
    SDL_Rect tiles;     // of the terrain, that are in view
    float lag;          // the share of a tick to go back by
    bool shows_heat;
} Take;

typedef struct {
    SDL_Color floor, patches, roof, eaves, wall, edge;
    int32_t paving_tiles; // 0 for none
} Look;

static inline SDL_FPoint take_point(const Take *take, Vector at) {
    return (SDL_FPoint){take->origin.x + at.x * take->scale, take->origin.y + at.y * take->scale};
}

static inline SDL_Rect take_box(const Take *take, int32_t x, int32_t y, int32_t across,
                                int32_t down) {
    const SDL_FPoint low = take_point(take, (Vector){(float)x, (float)y});
    const SDL_FPoint high = take_point(take, (Vector){(float)(x + across), (float)(y + down)});
    const SDL_Point corner = {(int32_t)floorf(low.x), (int32_t)floorf(low.y)};
    return (SDL_Rect){corner.x, corner.y, (int32_t)floorf(high.x) - corner.x,
                      (int32_t)floorf(high.y) - corner.y};
}

// `margin` is in tiles.
static inline bool take_shows(const Take *take, Vector at, float margin) {
    const SDL_Rect *tiles = &take->tiles;
    return at.x > (float)tiles->x - margin && at.x < (float)(tiles->x + tiles->w) + margin &&
           at.y > (float)tiles->y - margin && at.y < (float)(tiles->y + tiles->h) + margin;
}

// The width of a line that is so many tiles wide, and never too thin to see.
static inline float take_stroke(const Take *take, float tiles) {
    return fmaxf(tiles * take->scale, 1);
}

static inline void take_stamp(const Take *take, int32_t art, int32_t frame, int32_t facing,
                              Vector at, float opacity) {
    easel_stamp(take->easel,
                stamps_art(&take->scene->stamps, art, frame, facing, take->figure_scale),
                take_point(take, at), opacity);
}

static inline Vector take_lagging(const Take *take, Vector before, Vector now) {
    return (Vector){mix(now.x, before.x, take->lag), mix(now.y, before.y, take->lag)};
}

static inline int32_t remains_kept(const SiegeScene *scene) {
    return (int32_t)min64(scene->remains_count, REMAINS_LIMIT);
}

// The newest is 0 back.
static inline const Remains *remains_back(const SiegeScene *scene, int32_t back) {
    return &scene->remains[(scene->remains_count - 1 - back) % REMAINS_LIMIT];
}

// The ticks since a moment on the siege's clock, as they are shown.
static inline int32_t take_age(const Take *take, int32_t clock) {
    return take->state->siege.clock - clock + take->scene->aftermath_ticks;
}

static inline int32_t take_fired_age(const Take *take, const Soldier *soldier) {
    return soldier->fired_age + take->scene->aftermath_ticks;
}

// Cheap, and good enough for the eye.
static inline uint32_t scatter(uint32_t number) {
    number *= 0x9e3779b1U;
    return (number ^ number >> 15) * 0x85ebca6bU >> 8;
}

// floor.c
Look floor_look(const World *world);
void floor_paint(const Take *take);

// light.c: what lanterns, gunfire and nests add to each cell of a grid, `pitch` pixels apart.
typedef struct {
    float red, green, blue;
} Light;
void light_gather(const Take *take, Light *lights, SDL_Point size, SDL_FPoint pitch);

// walls.c
uint8_t *walls_survey(const Terrain *terrain, int32_t thickest_wall);
void walls_paint(const Take *take);

// units.c
void units_paint_buildings(const Take *take);
void units_paint_zombies(const Take *take);
void units_paint_soldiers(const Take *take);

// effects.c
void effects_follow(SiegeScene *scene);
void effects_paint_remains(const Take *take);
void effects_paint_fire(const Take *take);
void effects_paint_bat(const Take *take);

// marks.c: what shows the player's orders and tools on the field.
void marks_paint_routes(const Take *take);
void marks_paint_tool(const Take *take);

// hud.c
void hud_draw_siege(void *opaque);
Summary hud_summarise_siege(const void *scene);
SDL_FRect hud_button_box(DeskKey key);

// minimap.c
SDL_FRect minimap_box(const SiegeScene *scene);
Vector minimap_place(const SiegeScene *scene, SDL_FPoint at);
void minimap_draw(SiegeScene *scene);
void minimap_free(Minimap *minimap);

// desk.c
extern const Pointing DESK_POINTING;
Desk desk_new(void);

// Where on the terrain the pointer is.
Vector desk_place(const SiegeScene *scene);

// The tile nearest to a place.
int32_t desk_tile(const SiegeScene *scene, Vector at);
