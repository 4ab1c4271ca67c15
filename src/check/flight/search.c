#include "check/flight/search.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_BETWEEN_LOOKS = 64 }; // at the clock

Search *search_new(double deadline) {
    Search *search = memory_new(1, sizeof *search);
    search->moves = moves_new();
    search->deadline = deadline;
    return search;
}

void search_free(Search *search) {
    moves_free(search->moves);
    free(search);
}

bool search_may_go_on(Search *search, const char *what, int64_t done, int64_t total) {
    if (done % STEPS_BETWEEN_LOOKS == 0) {
        search->stopped |= !solver_may_go_on(search->deadline, what, done, total);
    }
    return !search->stopped;
}

bool search_forward(Search *search, Course *course, Plane *plane, int32_t from, int32_t to,
                    Point *obstacle) {
    Plane *now = plane;
    Plane *next = &search->planes[1];
    for (int32_t beat = from; beat < to && (beat < course->beat_count || course_extend(course));
         beat++) {
        search->stopped |= beat == COURSE_TICK_LIMIT;
        if (to == TO_THE_END && !search_may_go_on(search, "searching: tick", beat, 0)) {
            break;
        }
        plane_forward(next, now, search->moves, course, beat);
        if (plane_is_empty(next)) {
            *obstacle = plane_obstacle(now, course, beat);
            return false;
        }
        Plane *spare = now;
        now = next;
        next = spare;
    }
    if (now != plane) {
        *plane = *now;
    }
    return true;
}

bool search_from(Search *search, Course *course, Bat bat, int32_t to, Point *obstacle) {
    Plane *plane = &search->planes[0];
    memset(plane, 0, sizeof *plane);
    plane->of[bat_state(bat)] = 1;
    return search_forward(search, course, plane, 0, to, obstacle);
}

// A bat's number is the ticks since its button last changed. One that has waited longer can do all
// that the others in its place can, so keeping the largest loses nothing.
static bool flies_at_interval(Search *search, const Course *course, int32_t interval,
                              Point *obstacle) {
    Plane *bats = search->planes; // with the button up, and with it down
    Plane *ready = search->planes + 2;
    memset(bats, 0, 2 * sizeof *bats);
    bats[0].of[bat_state(course->start)] = (int16_t)interval;

    for (int32_t beat = 0; beat < course->beat_count; beat++) {
        if (!search_may_go_on(search, "measuring slack: tick", beat, course->beat_count)) {
            return false;
        }
        const MoveList *lists = moves_through(search->moves, &course->beats[beat].air);
        plane_age(&ready[0], &bats[0], &bats[1], (int16_t)interval);
        plane_age(&ready[1], &bats[1], &bats[0], (int16_t)interval);
        memset(bats, 0, 2 * sizeof *bats);
        for (int32_t button = 0; button < 2; button++) {
            plane_push(&bats[button], &ready[button], &lists[button]);
            plane_strike(&bats[button], course, beat);
        }
        if (plane_is_empty(&bats[0]) && plane_is_empty(&bats[1])) {
            *obstacle = plane_obstacle(&ready[plane_is_empty(&ready[0])], course, beat);
            return false;
        }
    }
    return true;
}

int32_t search_slack(Search *search, const Course *course, Point *obstacle) {
    int32_t flown = 1;
    int32_t failed = SLACK_LIMIT_TICKS + 1;
    // The limit is tried first: that settles an open level, and fails early in any other.
    for (int32_t interval = SLACK_LIMIT_TICKS; flown + 1 < failed && !search->stopped;
         interval = (flown + failed + 1) / 2) {
        if (flies_at_interval(search, course, interval, obstacle)) {
            flown = interval;
        } else {
            failed = interval;
        }
    }
    return flown;
}
