#include "check/flight/joins.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

// Nothing of the next piece touches a bat this far before it.
enum { JOIN_COLUMNS = 3, MEMO_LIMIT = 256 };

// Most of the work on a join is the same for all that share a piece, so planes are kept under the
// hash of the beats that led to them.
typedef struct {
    uint64_t key, used_at;
    Plane plane;
} Memo;

typedef struct {
    Search *search;
    const Level *level;
    Problems *problems;
    Luck luck;
    int32_t overhang; // columns by which a piece's wind can blow into the next
    int64_t flown;
    Place *reported;
    int32_t reported_count;
    uint64_t clock;
    Memo memos[MEMO_LIMIT];
    Excerpt excerpt;
} Prover;

// The memo with this key, or else the one unused longest, emptied.
static Memo *find_memo(Prover *prover, uint64_t key) {
    Memo *memo = prover->memos;
    for (Memo *other = prover->memos; other < prover->memos + MEMO_LIMIT && memo->key != key;
         other++) {
        if (other->key == key || other->used_at < memo->used_at) {
            memo = other;
        }
    }
    memo->key = memo->key == key ? key : 0;
    memo->used_at = ++prover->clock;
    return memo;
}

// The bats that get to beat `to`, having been anywhere at the first. `via` is a beat on the way
// that is worth remembering.
static const Plane *arrivals(Prover *prover, Course *course, int32_t via, int32_t to) {
    const uint64_t key = course_hash(course, 0, to);
    Memo *memo = find_memo(prover, key);
    if (memo->key != key) {
        if (via > 0) {
            memo->plane = *arrivals(prover, course, 0, via);
        } else {
            plane_fill(&memo->plane, 1);
        }
        Point obstacle;
        if (!search_forward(prover->search, course, &memo->plane, via, to, &obstacle)) {
            plane_fill(&memo->plane, 0);
        }
        memo->key = key;
    }
    return &memo->plane;
}

// The bats that get from beat `from` to the end.
static const Plane *survivors(Prover *prover, const Course *course, int32_t from) {
    const uint64_t key = ~course_hash(course, from, course->beat_count);
    Memo *memo = find_memo(prover, key);
    if (memo->key != key) {
        Plane *planes = prover->search->planes;
        plane_fill(&planes[course->beat_count % 2], 1);
        for (int32_t beat = course->beat_count - 1; beat >= from; beat--) {
            plane_backward(&planes[beat % 2], &planes[1 - beat % 2], prover->search->moves, course,
                           beat, false);
        }
        memo->plane = planes[from % 2];
        memo->key = key;
    }
    return &memo->plane;
}

static int32_t first_beat_at(const Course *course, int64_t col) {
    int32_t beat = 0;
    while (beat < course->beat_count &&
           fixed_tile(flight_bat_x(course->beats[beat].camera)) < col) {
        beat++;
    }
    return beat;
}

static void report(Prover *prover, Place place, int32_t first, int32_t second, Milli speed) {
    for (int32_t i = 0; i < prover->reported_count; i++) {
        const Place *known = &prover->reported[i];
        if (known->source == place.source && known->line == place.line &&
            known->column == place.column) {
            return;
        }
    }
    *APPEND(prover->reported, prover->reported_count) = place;

    const Piece *pieces = prover->level->route.pieces;
    const Phrase before = first == ROUTE_END ? phrase_print("the start")
                                             : phrase_print("piece '%s'", pieces[first].name);
    problems_error(prover->problems, place,
                   "impossible: every way from %s through piece '%s' ends in a hit by here, at "
                   "speed %s",
                   before.text, pieces[second].name, quantity_print(&PANEL_SPEED, speed).text);
}

static bool flies_join(Prover *prover, Course *course, int64_t width, Point *obstacle) {
    while (course->beat_count < COURSE_TICK_LIMIT && course_extend(course)) {
    }
    prover->search->stopped |= course->beat_count == COURSE_TICK_LIMIT;
    if (prover->search->stopped) {
        return true;
    }
    const int32_t leaving = first_beat_at(course, width - JOIN_COLUMNS);
    const int32_t settled = first_beat_at(course, width + JOIN_COLUMNS + prover->overhang);
    const Plane *arrived = arrivals(prover, course, leaving, settled);
    if (plane_meets(arrived, survivors(prover, course, settled))) {
        return true;
    }

    Plane *everywhere = &prover->search->planes[0];
    plane_fill(everywhere, 1);
    return search_forward(prover->search, course, everywhere, 0, course->beat_count, obstacle);
}

// `first` is ROUTE_END for a piece that opens the route, where the bat has only one place to be.
static void prove_join(Prover *prover, int32_t first, int32_t second, Milli speed) {
    const bool opens = first == ROUTE_END;
    course_excerpt(&prover->excerpt, prover->level, opens ? second : first,
                   opens ? ROUTE_END : second, speed);
    Setup setup = setup_default();
    setup.luck = prover->luck;
    setup.numbers[SETUP_FROM] = opens ? FROM_THE_START : 0;
    Game *ghost = course_ghost(&prover->excerpt.level, setup);
    Course course = course_begin(ghost, ENDLESS);

    Point obstacle;
    if (opens ? search_from(prover->search, &course, course.start, COURSE_TICK_LIMIT, &obstacle)
              : flies_join(prover, &course, prover->level->route.pieces[first].width, &obstacle)) {
        prover->flown++;
    } else {
        report(prover, solver_place(course.game, obstacle), first, second, speed);
    }
    course_free(&course);
    game_free(ghost);
}

// The choices of a step that can come first in it, or last.
typedef struct {
    const Choice *choices;
    int32_t count;
    bool varied; // none of them follows itself
} Ends;

static Ends ends_of(const RouteStep *step, bool last) {
    if (step->verb != ROUTE_PLAY) {
        return (Ends){step->choices, step->choice_count, false};
    }
    return (Ends){step->choices + (last ? step->choice_count - 1 : 0), 1, false};
}

static Milli next_whole_speed(Milli speed) {
    return (speed / MILLI_ONE + 1) * MILLI_ONE;
}

// Proves each of `firsts` before each of `seconds`, where that join lies between two columns: at
// the speeds of both, and at every whole speed between them.
static void prove_pairs(Prover *prover, Ends firsts, Ends seconds, int64_t from_col,
                        int64_t to_col) {
    const Level *level = prover->level;
    const Milli fastest = level_speed_at(level, to_col);
    for (Milli speed = level_speed_at(level, from_col), done = 0; done < fastest;
         done = speed, speed = min32(next_whole_speed(speed), fastest)) {
        // A piece that comes on offer between two speeds is tried at the lower one too.
        const Milli next = min32(next_whole_speed(speed), fastest + 1);
        for (int64_t i = 0; i < (int64_t)firsts.count * seconds.count && !prover->search->stopped;
             i++) {
            const Choice *first = &firsts.choices[i / seconds.count];
            const Choice *second = &seconds.choices[i % seconds.count];
            const int64_t offered = max64(first->from_col, second->from_col);
            const bool barred = firsts.varied && first->piece == second->piece;
            if (!barred && offered <= to_col && level_speed_at(level, offered) < next) {
                prove_join(prover, first->piece, second->piece,
                           max32(speed, level_speed_at(level, offered)));
                search_may_go_on(prover->search, "proving join", prover->flown, 0);
            }
        }
    }
}

static void prove_within(Prover *prover, const RouteStep *step, int64_t from_col, int64_t to_col) {
    if (step->verb != ROUTE_PLAY) {
        if (step->plays > 1) {
            const Ends all = {step->choices, step->choice_count, step->varied};
            prove_pairs(prover, all, all, from_col, to_col);
        }
        return;
    }
    for (int32_t i = 0; i < min64(step->choice_count, step->plays - 1); i++) {
        prove_pairs(prover, (Ends){&step->choices[i], 1, false},
                    (Ends){&step->choices[(i + 1) % step->choice_count], 1, false}, from_col,
                    to_col);
    }
}

static void prove_route(Prover *prover) {
    const Route *route = &prover->level->route;
    const Choice start = {.piece = ROUTE_END};
    Ends before = {&start, 1, false};
    int64_t earliest = 0; // the columns between which the step can begin
    int64_t latest = 0;

    for (const RouteStep *step = route->steps; step < route->steps + route->step_count; step++) {
        int64_t narrowest = INT64_MAX;
        int64_t widest = 0;
        for (int32_t i = 0; i < step->choice_count; i++) {
            narrowest = min64(narrowest, route->pieces[step->choices[i].piece].width);
            widest = max64(widest, route->pieces[step->choices[i].piece].width);
        }
        const bool endless = step->verb == ROUTE_FOREVER;
        const int64_t exact =
            step->verb == ROUTE_PLAY ? step->plays / step->cycle_plays * step->cycle_width : 0;
        const int64_t end =
            endless ? COLUMN_LIMIT : latest + (exact ? exact : step->plays * widest);

        prove_pairs(prover, before, ends_of(step, false), earliest, latest);
        prove_within(prover, step, earliest, end);
        before = ends_of(step, true);
        earliest += endless || exact ? exact : step->plays * narrowest;
        latest = end;
    }
}

Stake joins_stake(const Level *level) {
    Stake stake = STAKE_NOTHING;
    for (int32_t thing = legend_next_used(&level->legend, -1); thing >= 0;
         thing = legend_next_used(&level->legend, thing)) {
        const Role role = flight_kind_at(level->legend.things[thing].kind)->role;
        if (level->legend.things[thing].chance == MILLI_ONE) {
            continue;
        }
        if (role == ROLE_ROCK || role == ROLE_WIND) {
            return STAKE_THE_WAY;
        }
        stake = role == ROLE_HAZARD ? STAKE_HAZARDS : stake;
    }
    return stake;
}

int64_t joins_prove(Search *search, const Level *level, Problems *problems) {
    Prover *prover = memory_new(1, sizeof *prover);
    prover->search = search;
    prover->level = level;
    prover->problems = problems;
    for (int32_t thing = legend_next_used(&level->legend, -1); thing >= 0;
         thing = legend_next_used(&level->legend, thing)) {
        if (level->legend.things[thing].kind == FLIGHT_WIND) {
            prover->overhang = max32(prover->overhang,
                                     level->legend.things[thing].values[WIND_WIDTH] - JOIN_COLUMNS);
        }
    }

    prover->luck = LUCK_ALL_APPEAR;
    prove_route(prover);
    if (joins_stake(level) == STAKE_THE_WAY) {
        prover->luck = LUCK_NONE_APPEAR;
        prove_route(prover);
    }

    const int64_t flown = prover->flown;
    free(prover->reported);
    free(prover);
    return flown;
}
