// Turns the lines of a [route] into steps.
#include "level/route.h"

#include "base/memory.h"
#include "base/quantity.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

static const char *const VERBS[] = {
    [ROUTE_PLAY] = "play", [ROUTE_PICK] = "pick", [ROUTE_FOREVER] = "forever"};

static const Quantity REPEATS = {"the count", QUANTITY_WHOLE, 1, 1, ROUTE_REPEAT_LIMIT, NULL};

int32_t route_find_piece(const Route *route, Text name) {
    for (int32_t piece = 0; piece < route->piece_count; piece++) {
        if (route->pieces[piece].name && text_is(name, route->pieces[piece].name)) {
            return piece;
        }
    }
    return -1;
}

static void add_choice(RouteStep *step, int32_t piece) {
    APPEND(step->choices, step->choice_count)->piece = piece;
}

// A route's pieces in the order of their names, so that a long route is not slow to read.
typedef struct {
    const char *name;
    int32_t piece;
} Name;

typedef struct {
    Name *names;
    int32_t count;
} Index;

static int compare_names(const void *first, const void *second) {
    return strcasecmp(((const Name *)first)->name, ((const Name *)second)->name);
}

static int compare_choices(const void *first, const void *second) {
    return ((const Choice *)first)->piece - ((const Choice *)second)->piece;
}

static Index index_pieces(const Route *route) {
    Index index = {memory_new((size_t)route->piece_count, sizeof *index.names), 0};
    for (int32_t piece = 0; piece < route->piece_count; piece++) {
        if (route->pieces[piece].name) {
            index.names[index.count++] = (Name){route->pieces[piece].name, piece};
        }
    }
    qsort(index.names, (size_t)index.count, sizeof *index.names, compare_names);
    return index;
}

// The first name that starts with `start`, if any does.
static int32_t index_seek(const Index *index, Text start) {
    int32_t low = 0;
    for (int32_t high = index->count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (strncasecmp(index->names[middle].name, start.start, (size_t)start.length) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// `name` may end in a star, which stands for any ending. Its pieces come in the order of the text.
static void add_named(const Index *index, RouteStep *step, Text name, Place place,
                      Problems *problems) {
    const bool star = name.start[name.length - 1] == '*';
    const Text start = text_head(name, name.length - star);
    const int32_t before = step->choice_count;
    for (const Name *next = index->names + index_seek(index, start);
         next < index->names + index->count &&
         (star ? strncasecmp(next->name, start.start, (size_t)start.length) == 0
               : text_is(name, next->name));
         next++) {
        add_choice(step, next->piece);
    }
    if (step->choice_count > before) {
        qsort(step->choices + before, (size_t)(step->choice_count - before), sizeof *step->choices,
              compare_choices);
        return;
    }

    Spelling spelling = spelling_of(name);
    for (int32_t i = 0; i < index->count; i++) {
        spelling_offer(&spelling, index->names[i].name);
    }
    problems_unknown(problems, place, "piece", &spelling);
}

// Takes the word "varied" off the end of `rest`, if it is there.
static bool take_varied(Text *rest) {
    const Text word = text_of("varied");
    const int32_t before = rest->length - word.length;
    if (before < 0 || !text_is(text_tail(*rest, before), word.start)) {
        return false;
    }
    *rest = text_trim_end(text_head(*rest, before));
    return true;
}

static bool read_verb(RouteStep *step, const IniEntry *entry, Problems *problems) {
    Text rest = entry->key;
    const Text word = text_take_word(&rest, "0123456789");
    Spelling spelling = spelling_of(word);
    const int32_t verb = spelling_find(&spelling, VERBS, COUNT_OF(VERBS));
    if (verb < 0) {
        problems_unknown(problems, step->place, "route key", &spelling);
        return false;
    }

    step->verb = (RouteVerb)verb;
    step->plays = step->verb == ROUTE_FOREVER ? ENDLESS : REPEATS.fallback;
    const Place place = line_place(&entry->line, rest.start);
    step->varied = take_varied(&rest);
    if (step->varied && step->verb == ROUTE_PLAY) {
        problems_error(problems, place, "'varied' is for 'pick' and 'forever', which choose");
        return false;
    }
    if (rest.length > 0 && step->verb == ROUTE_FOREVER) {
        problems_error(problems, place,
                       "forever takes no count, as 'pick' does; only 'varied' may follow it");
        return false;
    }
    return rest.length == 0 || quantity_read(&REPEATS, rest, place, problems, &step->plays);
}

// Easiest first, so that the pieces on offer at any column are the first few. The easiest are on
// offer from the start, so there is always one.
static void rank_choices(const Route *route, RouteStep *step, int64_t ramp) {
    Choice *ranked = memory_new((size_t)step->choice_count, sizeof *ranked);
    int32_t count = 0;
    uint32_t weight = 0;
    for (int32_t difficulty = 0; difficulty <= DIFFICULTY_LIMIT; difficulty++) {
        const int64_t from_col = count == 0 ? 0 : ramp * difficulty / DIFFICULTY_LIMIT;
        for (int32_t i = 0; i < step->choice_count; i++) {
            const Piece *piece = &route->pieces[step->choices[i].piece];
            if (piece->difficulty == difficulty) {
                weight += (uint32_t)piece->weight;
                ranked[count++] = (Choice){step->choices[i].piece, from_col, weight};
            }
        }
    }
    free(step->choices);
    step->choices = ranked;
}

// Whether enough different pieces are on offer from the start.
static bool can_vary(const RouteStep *step) {
    int32_t pieces[VARIED_LEAST_PIECES];
    int32_t count = 0;
    for (int32_t i = 0; i < step->choice_count && count < VARIED_LEAST_PIECES; i++) {
        bool fresh = step->choices[i].from_col == 0;
        for (int32_t other = 0; other < count; other++) {
            fresh &= pieces[other] != step->choices[i].piece;
        }
        if (fresh) {
            pieces[count++] = step->choices[i].piece;
        }
    }
    return count == VARIED_LEAST_PIECES;
}

static void read_choices(const Index *index, RouteStep *step, const IniEntry *entry, int32_t room,
                         Problems *problems) {
    Text rest = entry->value;
    if (rest.length == 0) {
        problems_error(problems, step->place, "'%s' names no piece, so there is nothing to %s",
                       VERBS[step->verb], step->verb == ROUTE_FOREVER ? "loop on" : "play");
    }
    while (rest.length > 0 && step->choice_count <= room && !problems_full(problems)) {
        const Text name = text_take_word(&rest, ",");
        text_take(&rest, ',');
        if (name.length > 0) {
            add_named(index, step, name, line_place(&entry->line, name.start), problems);
        }
    }
}

static void add_step(Route *route, RouteStep step) {
    for (int32_t i = 0; i < step.choice_count; i++) {
        route->pieces[step.choices[i].piece].used = true;
    }
    if (step.verb == ROUTE_PLAY) {
        step.plays *= step.choice_count;
    }
    *APPEND(route->steps, route->step_count) = step;
}

// False if the step is not to be played. `errors` is their count before its pieces were read.
static bool ready_step(const Route *route, RouteStep *step, int64_t ramp, int64_t errors,
                       Problems *problems) {
    const bool sound = problems_errors(problems) == errors;
    if (step->choice_count == 0 && sound) {
        problems_error(problems, step->place, "this line names no piece");
        return false;
    }
    if (route_is_endless(route)) {
        problems_warn(problems, step->place, "this line is never reached: it follows 'forever'");
        return false;
    }

    if (step->verb != ROUTE_PLAY) {
        rank_choices(route, step, ramp);
    }
    if (step->varied && sound && !can_vary(step)) {
        problems_error(problems, step->place,
                       "'varied' needs at least %d pieces of the line's lowest difficulty",
                       VARIED_LEAST_PIECES);
    }
    return step->choice_count > 0;
}

void route_read(Route *route, const IniEntries *lines, int64_t ramp, Problems *problems) {
    const Index index = index_pieces(route);
    int32_t room = ROUTE_CHOICE_LIMIT;
    for (int32_t i = 0; i < lines->count && room >= 0; i++) {
        RouteStep step = {.place = ini_key_place(&lines->list[i])};
        if (!read_verb(&step, &lines->list[i], problems)) {
            continue;
        }
        const int64_t errors = problems_errors(problems);
        read_choices(&index, &step, &lines->list[i], room, problems);
        room -= step.choice_count;
        if (room < 0) {
            problems_error(problems, step.place, "a route names at most %d pieces in all",
                           ROUTE_CHOICE_LIMIT);
        }

        if (room >= 0 && ready_step(route, &step, ramp, errors, problems)) {
            add_step(route, step);
        } else {
            free(step.choices);
        }
    }
    free(index.names);
}

static void drop_steps(Route *route) {
    while (route->step_count > 0) {
        free(route->steps[--route->step_count].choices);
    }
}

void route_play_only(Route *route, int32_t piece) {
    drop_steps(route);
    RouteStep step = {.verb = ROUTE_PLAY, .plays = 1, .place = route->pieces[piece].place};
    add_choice(&step, piece);
    add_step(route, step);
}

// Gives the widest of the step's pieces.
static int64_t measure_step(const Route *route, RouteStep *step) {
    int64_t total = 0;
    int64_t widest = 0;
    for (int32_t i = 0; i < step->choice_count; i++) {
        total += route->pieces[step->choices[i].piece].width;
        widest = max64(widest, route->pieces[step->choices[i].piece].width);
    }

    if (step->verb == ROUTE_PLAY) {
        step->cycle_plays = step->choice_count;
        step->cycle_width = total;
    } else if (total == widest * step->choice_count) {
        step->cycle_plays = 1;
        step->cycle_width = widest;
    }
    return widest;
}

void route_measure(Route *route, Problems *problems) {
    int64_t columns = 0;
    int64_t picks = 0;
    for (int32_t i = 0; i < route->step_count; i++) {
        RouteStep *step = &route->steps[i];
        const int64_t widest = measure_step(route, step);
        if (step->verb == ROUTE_FOREVER) {
            return;
        }

        const int64_t rounds = step->plays / max64(step->cycle_plays, 1);
        columns += rounds * min64(max64(step->cycle_width, widest), COLUMN_LIMIT + 1);
        picks += step->verb == ROUTE_PICK ? step->plays : 0;
        if (columns > COLUMN_LIMIT || picks > ROUTE_PICK_LIMIT) {
            problems_error(problems, step->place,
                           "a route with an end has at most %" PRId64 " columns and %d picks; "
                           "'forever' has no limit",
                           COLUMN_LIMIT, ROUTE_PICK_LIMIT);
            return;
        }
    }
}

void route_free(Route *route) {
    for (int32_t i = 0; i < route->piece_count; i++) {
        free(route->pieces[i].name);
    }
    drop_steps(route);
    free(route->pieces);
    free(route->steps);
    *route = (Route){0};
}
