// The description of a flight kind: what it does to the bat, how it moves and how it is drawn.
// Each lives in a file under kinds/ and has a line in kinds.h.
#pragma once

#include "modes/flight/bat.h"
#include "modes/world.h"

typedef struct Flight Flight;

typedef enum {
    ROLE_NONE, // scenery and the start
    ROLE_ROCK,
    ROLE_HAZARD,
    ROLE_PICKUP,
    ROLE_WIND,
    ROLE_CHECKPOINT,
} Role;

// What the bat can touch: a circle, stretched up and down by `stretch`.
typedef struct {
    Fixed radius, stretch;
} Shape;

// Gold is for collecting, cyan helps, red hurts, and the others are scenery's.
typedef enum {
    GLOW_NONE,
    GLOW_GOLD,
    GLOW_CYAN,
    GLOW_RED,
    GLOW_VIOLET,
    GLOW_TEAL,
    GLOW_COUNT,
} Glow;

typedef enum {
    ANCHOR_CENTRE,
    ANCHOR_FLOOR, // stands on the bottom of its tile
    ANCHOR_ROOF,  // hangs from the top
} Anchor;

// The order of drawing, from the back.
typedef enum { DEPTH_SCENERY, DEPTH_ROOTED, DEPTH_ROCK, DEPTH_FREE } Depth;

// The sprite is assets/flight/NAME.svg, a strip of frames.
typedef struct {
    Fixed width, height; // of one frame
    int32_t frames;
    int32_t frames_per_second; // 0 if the frames are variants, or the pose chooses
    Anchor anchor;
    Depth depth;
    Glow glow;
    Fixed glow_radius, glow_drop; // the glow's centre is this far below the sprite's
    bool thread;                  // hangs by one from the roof
    bool is_light;                // so haze does not dull it
    bool bobs;                    // floats a little, in the picture alone
} Look;

enum { ANY_FRAME = -1 };

typedef struct {
    Point offset; // from where the level put it
    int32_t frame;
    bool gone; // neither seen nor touched any more
} Pose;

// When a pose is asked for. A pose depends on nothing that the player does.
typedef struct {
    const Placement *placement;
    const int32_t *values;
    Fixed ahead;          // how far the bat is from arriving at the object's column
    int64_t milliseconds; // since it arrived; negative before
} Moment;

typedef struct {
    Kind kind;
    Role role;
    Shape shape;
    Look look;
    Pose (*pose)(const Moment *moment); // NULL if it stays put
    void (*collect)(Flight *flight, const int32_t *values);
    // Optional, for speed: its pose brings it to the bat only as the bat passes its own tile.
    bool meets_at_tile;
} FlightKind;

// What the rules keep for each object.
typedef struct {
    int32_t x, y;           // how far a magnet has moved it
    int32_t step_x, step_y; // of which this much in the last tick
    int32_t pulled_ticks;
    int32_t lit; // a checkpoint that has been passed
} FlightObject;

// Scenery's one property, and wind's two.
enum { SCENERY_SIZE };
enum { WIND_LIFT, WIND_WIDTH };

// An object as it stands at one camera position.
typedef struct {
    const FlightKind *kind;
    const int32_t *values;
    Milli size;
    Point centre; // of its sprite and its shape
    int32_t frame;
    bool gone;
} Stance;

Stance flight_stance(const Level *level, const Placement *placement, const FlightObject *object,
                     Fixed camera);

Extent flight_extent(const Level *level, const Placement *placement, const void *state,
                     Fixed camera);

// The reach of a kind that never moves sideways into view: that of its sprite and glow.
Reach flight_reach(const Kind *kind, const int32_t *values);

static inline const FlightKind *flight_kind(const Kind *kind) {
    return (const FlightKind *)(const void *)kind;
}

// How far a rooted sprite sinks into its rock, whose edge is uneven.
#define ROOT_DEPTH TILES(0.3)
