#include "level/route.h"

#include "base/fixed.h"
#include "base/hash.h"

static int32_t count_offered(const RouteStep *step, int64_t col) {
    int32_t offered = step->choice_count;
    while (step->choices[offered - 1].from_col > col) {
        offered--;
    }
    return offered;
}

static int32_t choose(const RouteStep *step, uint64_t seed, int64_t col) {
    const int32_t offered = count_offered(step, col);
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

// The pieces either side of a choice, where they are known. Else ROUTE_END.
typedef struct {
    int32_t before, after;
} Neighbours;

static uint32_t weight_between(const Route *route, const Choice *choice, Neighbours neighbours) {
    const bool barred = choice->piece == neighbours.before || choice->piece == neighbours.after;
    return barred ? 0 : (uint32_t)route->pieces[choice->piece].weight;
}

static int32_t choose_between(const Route *route, uint64_t seed, const RouteCursor *cursor,
                              Neighbours neighbours) {
    const RouteStep *step = &route->steps[cursor->step];
    const int32_t offered = count_offered(step, cursor->col);
    uint32_t total = 0;
    for (int32_t i = 0; i < offered; i++) {
        total += weight_between(route, &step->choices[i], neighbours);
    }

    uint32_t roll = hash_below(hash_pair((int64_t)seed, cursor->col), total);
    const Choice *choice = step->choices;
    for (; roll >= weight_between(route, choice, neighbours); choice++) {
        roll -= weight_between(route, choice, neighbours);
    }
    return choice->piece;
}

// Pieces of several widths are always walked in order, so the cursor still holds the one before.
// Pieces of one width can be skipped, so no choice may hang on a chain of others: every second one
// is free, and each of the rest avoids the two free ones beside it.
static int32_t choose_varied(const Route *route, uint64_t seed, const RouteCursor *cursor) {
    const RouteStep *step = &route->steps[cursor->step];
    if (step->cycle_plays == 0 && cursor->played > 0) {
        return choose_between(route, seed, cursor, (Neighbours){cursor->piece, ROUTE_END});
    }
    if (cursor->played % 2 == 0) {
        return choose(step, seed, cursor->col);
    }
    return choose_between(route, seed, cursor,
                          (Neighbours){choose(step, seed, cursor->col - step->cycle_width),
                                       choose(step, seed, cursor->col + step->cycle_width)});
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
    if (step->verb == ROUTE_PLAY) {
        cursor->piece = step->choices[cursor->played % step->choice_count].piece;
    } else {
        cursor->piece =
            step->varied ? choose_varied(route, seed, cursor) : choose(step, seed, cursor->col);
    }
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

int64_t route_furthest_jump(const Route *route, uint64_t seed) {
    if (!route_is_endless(route) || route->steps[route->step_count - 1].cycle_plays > 0) {
        return ENDLESS;
    }
    Route opening = *route;
    const RouteStep *forever = &route->steps[--opening.step_count];
    int64_t narrowest = COLUMN_LIMIT;
    for (int32_t i = 0; i < forever->choice_count; i++) {
        narrowest = min64(narrowest, route->pieces[forever->choices[i].piece].width);
    }
    return route_length(&opening, seed) + narrowest * ROUTE_PICK_LIMIT;
}
