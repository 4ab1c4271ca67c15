// A flight's surroundings, tick by tick, noted down from a ghost's flight through the real game.
// They are the same for every bat, so a search over all bats needs nothing else.
#pragma once

#include "game/game.h"
#include "modes/flight/flight.h"

// Some four and a half hours of flight.
enum { COURSE_TICK_LIMIT = 1000000 };

// The heights at which the bat would touch one hazard or firefly during one tick.
typedef struct {
    Touch touch;
    int32_t prize; // which of the course's it is, or -1 for a hazard
    bool counts;   // this is the one tick at which a search gives credit for the prize
    int32_t row;
    int64_t col;
} Brush;

typedef struct {
    Air air;
    Fixed camera;
    int32_t first_brush, brush_count;
} Beat;

typedef struct {
    Placement placement;
    bool credited;
} Prize;

typedef struct {
    Game *game; // a ghost's; the caller's
    int64_t until_col;
    Bat start;
    Beat *beats; // beat n is the step from tick n to n + 1
    int32_t beat_count;
    Brush *brushes;
    int32_t brush_count;
    Prize *prizes; // that the bat's column has passed, in order
    int32_t prize_count;
} Course;

// A started game in which nothing can touch the bat.
Game *course_ghost(const Level *level, Setup setup);

// Begins where the game stands.
Course course_begin(Game *ghost, int64_t until_col);

// Notes one more beat. False if the course has ended.
bool course_extend(Course *course);

void course_free(Course *course);

// Flies one bat through a beat. False if it is hit.
bool course_fly(const Course *course, int32_t beat, Bat *bat, bool climbing);

// Of all that bears on a bat in the beats from `from` up to `to`.
uint64_t course_hash(const Course *course, int32_t from, int32_t to);

// Names what a bat at height `y` meets in a beat: a hazard if there is one, or else rock.
Point course_obstacle(const Course *course, int32_t beat, int32_t y);

// A level that plays only these pieces of another, at one speed. It shares all that it points to
// with the original, and is not to be closed.
typedef struct {
    Level level;
    RouteStep step;
    Choice choices[2];
} Excerpt;

// `second` may be ROUTE_END.
void course_excerpt(Excerpt *excerpt, const Level *level, int32_t first, int32_t second,
                    Milli speed);
