// Where some unhit bat can be: the solver's forward search, with its heights noted as it goes.
#include "check/flight/solve.h"

#include "base/memory.h"
#include "check/flight/search.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_PER_PART = STEPS_PER_TILE / REACH_PARTS_PER_TILE };

// In a slow level several ticks fall in one slice, and `heights` gathers them all.
static Slice widen_slice(int16_t heights[HEIGHTS], const Plane *plane) {
    int16_t now[HEIGHTS];
    plane_common_heights(plane, plane, now);

    Slice slice = {0};
    for (int32_t y = 0; y < HEIGHTS; y++) {
        heights[y] = (int16_t)(heights[y] | now[y]);
        if (!heights[y]) {
            continue;
        }
        const int32_t top = max32(y - BAT_HALF_STEPS, 0) / STEPS_PER_PART;
        if (slice.count == 0 ||
            (top > slice.bottoms[slice.count - 1] && slice.count < SLICE_GAP_LIMIT)) {
            slice.tops[slice.count++] = (uint8_t)top;
        }
        slice.bottoms[slice.count - 1] = (uint8_t)((y + BAT_HALF_STEPS) / STEPS_PER_PART);
    }
    return slice;
}

static int64_t slice_under_bat(const Reachable *reachable, const Course *course) {
    return floor_divide(flight_bat_x(course->game->world.camera) * SLICES_PER_TILE, TILE) -
           (int64_t)reachable->first_col * SLICES_PER_TILE;
}

static void fly(Reachable *reachable, Search *search, Course *course) {
    const int64_t count = (int64_t)(reachable->end_col - reachable->first_col) * SLICES_PER_TILE;
    reachable->slices = memory_new((size_t)count, sizeof(Slice));

    Plane *now = &search->planes[0];
    Plane *next = &search->planes[1];
    int64_t noted = max64(slice_under_bat(reachable, course), 0);
    int16_t heights[HEIGHTS] = {0};
    while (count > 0 && !atomic_load(&reachable->cancelled) && course_extend(course)) {
        plane_forward(next, now, search->moves, course, 0);
        if (plane_is_empty(next)) {
            reachable->blocked = true;
            reachable->dead_end = plane_obstacle(now, course, 0);
            return;
        }
        Plane *spare = now;
        now = next;
        next = spare;
        course->beat_count = course->brush_count = 0; // nothing here looks back

        const int64_t reached = min64(slice_under_bat(reachable, course) + 1, count);
        if (noted < reached) {
            memset(heights, 0, sizeof heights);
        }
        const Slice slice = widen_slice(heights, now);
        for (int64_t i = min64(noted, reached - 1); i < reached; i++) {
            reachable->slices[i] = slice;
        }
        noted = reached;
    }
}

void flight_follow_airspace(Reachable *reachable, const Level *level) {
    const Piece *piece = &level->route.pieces[route_begin(&level->route, 0).piece];
    const bool from_start =
        (!piece->name || piece->start.source) && reachable->first_col <= piece->start_col;
    Setup setup = setup_default();
    setup.numbers[SETUP_FROM] = from_start ? FROM_THE_START : reachable->first_col;

    Game *ghost = course_ghost(level, setup);
    Course course = course_begin(ghost, reachable->end_col + 1);
    Search *search = search_new(0);
    plane_fill(&search->planes[0], (int16_t)!from_start);
    search->planes[0].of[bat_state(course.start)] = 1;
    fly(reachable, search, &course);

    search_free(search);
    course_free(&course);
    game_free(ghost);
}
