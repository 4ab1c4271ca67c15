// The picture of a horde game. One HordeScene is shared by the files of this folder.
#pragma once

#include "view/feel.h"
#include "view/horde/figures.h"
#include "view/modes.h"
#include "view/particles.h"

#define EMBER RGB(0xff9a4a)
#define ICHOR RGB(0xa8e070)

enum {
    BODY_LIMIT = 192,
    BODY_TICKS = 75,
    POP_LIMIT = 6,
    POP_TICKS = 55,
    BLAST_LIMIT = 8,
    BLAST_TICKS = 22
};
enum { WALK_FRAMES = 6, FRAME_REELING = 6, FRAME_TOPPLING = 7, FRAME_LYING = 8 };

// Someone falling, and then lying on the road.
typedef struct {
    Point at;
    int64_t since; // the scene's clock
    int32_t kind;
    uint32_t character;
} Body;

// Words that rise from the squad.
typedef struct {
    char words[24];
    SDL_Color colour;
    Fixed y;
    int64_t since;
} Pop;

typedef struct {
    Point at;
    float tiles;
    int64_t since;
} Blast;

// Something on the road, in the order of drawing.
typedef struct {
    Posed posed;
    int16_t kind; // of a pooled object that has more to it than its sprite; else -1
    int32_t index;
} Actor;

typedef struct {
    const Game *game;
    Canvas *canvas;
    int64_t waves;    // in the level, or -1
    int64_t from_col; // where the game began

    int64_t clock, strides; // ticks on screen, and those of them in which the game stepped
    bool moving;
    Feel feel;
    float guide_y, guide_before; // of the bat, in tiles across the road
    float dark;
    int64_t wave_since;

    Body bodies[BODY_LIMIT];
    Pop pops[POP_LIMIT];
    Blast blasts[BLAST_LIMIT];
    int32_t next_body, next_pop, next_blast;
    Particles sparks; // in the frame's units, not the road's tiles

    Actor *actors;
    int32_t actor_count, actor_room;
    Figures figures;
    uint32_t kinds; // a bit for each that the level shows
    SDL_Texture *ground;
    int32_t ground_width;
} HordeScene;

// What one frame is drawn with.
typedef struct {
    HordeScene *scene;
    Canvas *canvas;
    const World *world;
    Road road;
    float lag; // the share of the last tick's movement that is not yet shown
    Shade shade;
} Take;

// landscape.c: sky, ground and what stands by the road in each place.
SDL_Color landscape_haze(const Level *level);
uint32_t landscape_kinds(const Level *level);
void landscape_draw(const Take *take);
void landscape_cast(const Take *take);

// cast.c: everything that stands on the road, from the back.
void cast_add(const Take *take, Posed posed, int32_t kind, int32_t index);
void cast_draw(const Take *take);

// The sprite of a pooled object, but for its spot and shade.
Posed cast_pose(const HordeScene *scene, int32_t kind, int32_t index);

// signs.c: gates, and the numbers and bars that other things carry.
Phrase signs_offer(const World *world, int32_t gate, SDL_Color *colour);
void signs_draw(const Take *take, const Actor *actor);

// Words on a dark plate, which read over a crowd or over other words. `size` is in units.
void signs_tag(Canvas *canvas, SDL_Point at, float size, SDL_Color colour, const char *words);

// A ring on the road round each barrel, as far as its blast will reach.
void signs_draw_blast_rings(const Take *take);

// effects.c: what the rules' events leave behind, and the gunfire.
void effects_show(HordeScene *scene, const Event *event);
void effects_cast(const Take *take);
void effects_draw_tracers(const Take *take);
void effects_draw(const Take *take);

// plan.c: the road from above, for the X-ray and the map.
SDL_Color plan_kind_colour(int32_t kind);
void plan_draw(void *opaque, const Lens *lens, float between);
void plan_draw_shapes(void *opaque, const Lens *lens);

// banner.c: the heads-up display.
void banner_draw(void *opaque);
Summary banner_summary(const void *opaque);
