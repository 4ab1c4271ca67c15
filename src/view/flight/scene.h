// The picture of a flight. One Scene is shared by the files of this folder, each of which draws
// one layer of it.
#pragma once

#include "modes/flight/flight.h"
#include "view/feel.h"
#include "view/flight/rock.h"
#include "view/modes.h"
#include "view/particles.h"
#include "view/sprite.h"

// The bat as it is shown, which may lag or outlive the bat of the rules.
typedef struct {
    Point at, before; // this tick and the one before
    Fixed lag;        // what is left of a nudge, which is shown over a few ticks
    float tilt;       // degrees
    float beat;       // through one wing beat, from 0 to 1
    bool gliding;
    Point velocity; // once the game is over and it moves by itself
} Hero;

enum { ROVER_LIMIT = 32 };

typedef struct {
    const Game *game;
    Canvas *canvas;
    int64_t prizes;   // in the level, or -1
    int64_t from_col; // where the flight began

    int64_t clock; // ticks on screen
    Feel feel;
    Hero hero;
    const Point *ghost; // the path of an earlier run, from left to right
    int32_t ghost_count;
    Particles particles;
    float pace;
    int32_t sonar_age; // runs on when the game stands still

    // A map is drawn in parts, and a path may run on into a part where its hazard is not live.
    Placement rovers[ROVER_LIMIT]; // the latest
    int64_t rover_count;

    float scale; // of the lens that the rock painter and the expected art are for
    RockPainter *rock;
    SDL_Texture *gloom;
} Scene;

// What one frame is drawn with.
typedef struct {
    Scene *scene;
    Canvas *canvas;
    const World *world;
    const Lens *lens;
    float between;
    double seconds; // of the scene's clock
} Frame;

// A number from 0 to 1 that goes round `hertz` times a second. `offset` is a share of one turn.
static inline float frame_cycle(const Frame *frame, float hertz, float offset) {
    const double turns = frame->seconds * (double)hertz + (double)offset;
    return SDL_min((float)(turns - floor(turns)), 0.9999F);
}

// place.c: the sky and the far distance.
SDL_Color place_haze(const Level *level);
SDL_Color place_rim(const Level *level);
void place_draw(const Frame *frame);
void place_draw_dust(const Frame *frame);

// things.c: every pooled object that has a sprite.
SDL_Color things_glow_colour(Glow glow);
void things_expect(const Frame *frame);
void things_draw_backdrops(const Frame *frame, bool in_front);
void things_draw(const Frame *frame, Depth depth);
void things_draw_echoes(const Frame *frame);
Stance things_stance(const Frame *frame, int32_t kind, int32_t index);
// `character` picks among the sizes that a kind grows to.
const Sprite *things_sprite(const Frame *frame, const Stance *stance, int32_t layer,
                            uint64_t character);
int32_t things_frame(const Frame *frame, const Stance *stance, const Placement *placement);
// The camera at which the bat is in an object's column.
Fixed things_arrival(const Placement *placement);

// wind.c
bool wind_blows_down(const Stance *stance);
SDL_Color wind_colour(const Stance *stance);
void wind_draw(const Frame *frame, const Stance *stance, const Placement *placement);

// beams.c
// Light that is brightest along an upright line, and fades over `spread` pixels to its right, or
// to its left if that is negative.
void beams_draw_curtain(const Frame *frame, SDL_Rect line, int32_t spread, SDL_Color colour);
void beams_draw_gate(const Frame *frame, const Placement *placement, bool lit);
void beams_draw_finish(const Frame *frame);

// strike.c
void strike_draw_mark(const Frame *frame, const Placement *placement);

// paths.c
void paths_draw(const Frame *frame);

// hero.c
void hero_reset(Scene *scene);
void hero_tick(Scene *scene, bool stepped);
Point hero_position(const Frame *frame);
void hero_draw(const Frame *frame);
void hero_draw_ghost(const Frame *frame);
const Sprite *hero_sprite(Canvas *canvas, float scale);

// gloom.c: darkness, the lights in it, and sonar.
void gloom_draw(const Frame *frame);
void gloom_draw_sonar(const Frame *frame);
// How brightly the last pulse shows a point, from 0 to 1.
float gloom_echo(const Frame *frame, Point point);

// hud.c
void hud_draw(void *opaque);
Summary hud_summary(const void *opaque);
