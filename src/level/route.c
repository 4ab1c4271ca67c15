#include "level/route.h"

#include "base/fixed.h"
#include "base/hash.h"

static int32_t choose(const RouteStep *step, uint64_t seed, int64_t col) {
    int32_t offered = step->choice_count;
    while (step->choices[offered - 1].from_col > col) {
        offered--;
    }

    const uint32_t roll =
        hash_below(hash_pair((int64_t)seed, col), step->choices[offered - 1].weight_so_far);
    int32_t low = 0;
    for (int32_t high = offered - 1; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (step->choices[middle].weight_so_far > roll) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return step->choices[low].piece;
}

// Finds the piece for a cursor that has just moved.
static void settle(const Route *route, uint64_t seed, RouteCursor *cursor) {
    if (cursor->step < route->step_count && cursor->played == route->steps[cursor->step].plays) {
        cursor->step++;
        cursor->played = 0;
    }
    if (cursor->step == route->step_count) {
        cursor->piece = ROUTE_END;
        return;
    }

    const RouteStep *step = &route->steps[cursor->step];
    cursor->piece = step->verb == ROUTE_PLAY
                        ? step->choices[cursor->played % step->choice_count].piece
                        : choose(step, seed, cursor->col);
}

RouteCursor route_begin(const Route *route, uint64_t seed) {
    RouteCursor cursor = {0};
    settle(route, seed, &cursor);
    return cursor;
}

void route_advance(const Route *route, uint64_t seed, RouteCursor *cursor) {
    cursor->col += route->pieces[cursor->piece].width;
    cursor->played++;
    settle(route, seed, cursor);
}

void route_skip_to(const Route *route, uint64_t seed, RouteCursor *cursor, int64_t col) {
    while (cursor->piece != ROUTE_END && cursor->col + route->pieces[cursor->piece].width <= col) {
        const RouteStep *step = &route->steps[cursor->step];
        const int64_t cycles = step->cycle_plays == 0
                                   ? 0
                                   : min64((col - cursor->col) / step->cycle_width,
                                           (step->plays - cursor->played) / step->cycle_plays);
        if (cycles > 0) {
            cursor->col += cycles * step->cycle_width;
            cursor->played += cycles * step->cycle_plays;
            settle(route, seed, cursor);
        } else {
            route_advance(route, seed, cursor);
        }
    }
}

bool route_is_endless(const Route *route) {
    return route->step_count > 0 && route->steps[route->step_count - 1].verb == ROUTE_FOREVER;
}

bool route_has_choices(const Route *route) {
    for (int32_t i = 0; i < route->step_count; i++) {
        if (route->steps[i].verb != ROUTE_PLAY && route->steps[i].choice_count > 1) {
            return true;
        }
    }
    return false;
}

int32_t route_sure_follower(const Route *route, int32_t piece) {
    bool found = false;
    for (const RouteStep *step = route->steps; step < route->steps + route->step_count; step++) {
        if (step->verb != ROUTE_PLAY && step->choice_count > 1) {
            found = false;
            continue;
        }
        for (int64_t i = 0; i < min64(step->plays, step->choice_count + 1); i++) {
            const int32_t played = step->choices[i % step->choice_count].piece;
            if (found) {
                return played;
            }
            found = played == piece;
        }
    }
    return ROUTE_END;
}

int64_t route_length(const Route *route, uint64_t seed) {
    if (route_is_endless(route)) {
        return ENDLESS;
    }
    RouteCursor cursor = route_begin(route, seed);
    route_skip_to(route, seed, &cursor, ENDLESS);
    return cursor.col;
}
