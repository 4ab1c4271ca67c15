// Finds a flight that takes the most prizes.
//
// A sweep from the end gives every bat the most that it can still take. A walk from the start then
// follows those numbers. The planes of a long flight would not fit in memory, so only every
// so-manyth is kept, and those between are worked out again as the walk comes to them.
#include "check/flight/search.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Where the choice makes no difference, the bat flies as a person would: towards the middle of the
// way, and not changing the button more often than this.
enum { CALM_TICKS = 8, LOOK_AHEAD_TICKS = 7 };

typedef struct {
    Search *search;
    const Course *course;
    Bat bat;
    bool climbing;
    int32_t held_ticks;
    Plane *reached, *spare; // every bat that has got this far unhit
} Walk;

// The middle of the stretch of heights round `y` from which a level bat can still take `best`.
static int32_t find_middle(const Plane *plane, int32_t y, int16_t best) {
    const int16_t *level = plane->of + bat_state((Bat){0});
    int32_t near = y;
    for (int32_t away = 1; away < HEIGHTS && level[near] < best; away++) {
        const int32_t below = min32(y + away, HEIGHTS - 1);
        near = level[below] >= best ? below : max32(y - away, 0);
    }
    if (level[near] < best) {
        return y;
    }

    int32_t top = near;
    int32_t bottom = near;
    while (top > 0 && level[top - 1] >= best) {
        top--;
    }
    while (bottom < HEIGHTS - 1 && level[bottom + 1] >= best) {
        bottom++;
    }
    return (top + bottom) / 2;
}

static bool choose_button(const Walk *walk, const Plane *after, int32_t beat) {
    int16_t worth[2];
    for (int32_t button = 0; button < 2; button++) {
        Bat bat = walk->bat;
        worth[button] =
            (int16_t)(course_fly(walk->course, beat, &bat, button) ? after->of[bat_state(bat)] : 0);
    }
    if (worth[0] != worth[1]) {
        return worth[1] > worth[0];
    }
    if (walk->held_ticks < CALM_TICKS) {
        return walk->climbing;
    }
    return walk->bat.y + LOOK_AHEAD_TICKS * walk->bat.velocity >
           find_middle(after, walk->bat.y, worth[0]);
}

// Gives the room that a winner has after the beat, and marks the prizes within it.
static Fixed survey_room(Walk *walk, const Plane *after, int32_t beat, bool *reachable) {
    const Course *course = walk->course;
    Plane *next = walk->spare;
    plane_forward(next, walk->reached, walk->search->moves, course, beat);
    walk->spare = walk->reached;
    walk->reached = next;

    int16_t heights[HEIGHTS];
    plane_common_heights(next, after, heights);
    const int32_t first = course->beats[beat].first_brush;
    for (int32_t i = first; i < first + course->beats[beat].brush_count; i++) {
        const Brush *brush = &course->brushes[i];
        for (int32_t y = max32(brush->touch.top, 0);
             brush->prize >= 0 && !reachable[brush->prize] &&
             y <= min32(brush->touch.bottom, HEIGHTS - 1);
             y++) {
            reachable[brush->prize] = heights[y] != 0;
        }
    }

    int32_t room = 0;
    for (int32_t y = 0; y < HEIGHTS; y++) {
        room += heights[y] != 0;
    }
    return room * STEP;
}

static Stride walk_beat(Walk *walk, const Plane *after, int32_t beat, bool *reachable) {
    const bool climbing = choose_button(walk, after, beat);
    walk->held_ticks = climbing == walk->climbing ? walk->held_ticks + 1 : 1;
    walk->climbing = climbing;
    course_fly(walk->course, beat, &walk->bat, climbing);
    return (Stride){
        .command = {.buttons = climbing ? BUTTON_CLIMB : 0},
        .at = {flight_bat_x(walk->course->beats[beat].camera), walk->bat.y * STEP},
        .room = survey_room(walk, after, beat, reachable),
    };
}

// Only differences between bats matter, so the numbers are brought down before they can overflow.
static void bring_down(Plane *plane) {
    int32_t most = 0;
    for (int32_t state = 0; state < BAT_STATES; state++) {
        most = max32(most, plane->of[state]);
    }
    const int32_t excess = most - INT16_MAX / 4;
    for (int32_t state = 0; excess > 0 && state < BAT_STATES; state++) {
        plane->of[state] = (int16_t)(plane->of[state] ? max32(plane->of[state] - excess, 1) : 0);
    }
}

void search_best_flight(Search *search, const Course *course, Stride *strides, bool *reachable) {
    const int32_t beats = course->beat_count;
    const int32_t span = (int32_t)fixed_root(beats) + 1;
    const int32_t spans = (beats + span - 1) / span;
    Plane *kept = memory_resize(NULL, (size_t)spans, sizeof *kept); // after each span's last beat
    Plane *planes = memory_resize(NULL, (size_t)span + 1, sizeof *planes);

    plane_fill(&planes[(beats - 1) % 2], 1);
    for (int32_t beat = beats - 1;
         beat >= 0 && search_may_go_on(search, "weighing flights: tick", beats - beat, beats);
         beat--) {
        Plane *after = &planes[beat % 2];
        if (beat == beats - 1 || beat % span == span - 1) {
            bring_down(after);
            kept[beat / span] = *after;
        }
        plane_backward(&planes[1 - beat % 2], after, search->moves, course, beat, true);
    }

    Walk walk = {
        search, course, course->start, false, CALM_TICKS, &search->planes[0], &search->planes[1]};
    memset(walk.reached, 0, sizeof(Plane));
    walk.reached->of[bat_state(walk.bat)] = 1;
    for (int32_t first = 0; first < beats && !search->stopped; first += span) {
        const int32_t count = min32(span, beats - first);
        planes[count] = kept[first / span];
        for (int32_t i = count; i > 0; i--) {
            plane_backward(&planes[i - 1], &planes[i], search->moves, course, first + i - 1, true);
        }
        for (int32_t i = 0; i < count && search_may_go_on(search, "flying: tick", first + i, beats);
             i++) {
            strides[first + i] = walk_beat(&walk, &planes[i + 1], first + i, reachable);
        }
    }
    free(kept);
    free(planes);
}
