#include "check/flight/plane.h"

#include <string.h>

// The compiler turns these into whatever vector instructions the target has.
typedef int16_t Lanes __attribute__((vector_size(16)));
enum { WIDTH = sizeof(Lanes) / sizeof(int16_t) };
_Static_assert(HEIGHTS % WIDTH == 0, "a row of heights is whole vectors");

static inline Lanes load(const int16_t *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline void store(int16_t *to, Lanes lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

static inline Lanes larger(Lanes a, Lanes b) {
    Lanes result;
    for (int32_t i = 0; i < WIDTH; i++) {
        result[i] = (int16_t)(a[i] > b[i] ? a[i] : b[i]);
    }
    return result;
}

static inline bool any(Lanes lanes) {
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

static inline void raise_one(int16_t *to, int16_t value) {
    *to = (int16_t)(*to > value ? *to : value);
}

static inline void raise_run(int16_t *to, const int16_t *from, int32_t count) {
    if (count < WIDTH) {
        for (int32_t i = 0; i < count; i++) {
            raise_one(&to[i], from[i]);
        }
        return;
    }
    // The last vector overlaps the one before, which does no harm to a maximum.
    const int32_t last = count - WIDTH;
    const Lanes tail = larger(load(to + last), load(from + last));
    for (int32_t i = 0; i < last; i += WIDTH) {
        store(to + i, larger(load(to + i), load(from + i)));
    }
    store(to + last, tail);
}

void plane_fill(Plane *plane, int16_t value) {
    for (int32_t state = 0; state < BAT_STATES; state++) {
        plane->of[state] = value;
    }
}

bool plane_meets(const Plane *a, const Plane *b) {
    for (int32_t state = 0; state < BAT_STATES; state += WIDTH) {
        if (any((load(a->of + state) != 0) & (load(b->of + state) != 0))) {
            return true;
        }
    }
    return false;
}

bool plane_is_empty(const Plane *plane) {
    return !plane_meets(plane, plane);
}

void plane_push(Plane *after, const Plane *before, const MoveList *list) {
    for (const Move *move = list->moves; move < list->moves + list->count; move++) {
        if (!move->pile) {
            raise_run(after->of + move->to, before->of + move->from, move->count);
            continue;
        }
        int16_t most = after->of[move->to];
        for (int32_t i = 0; i < move->count; i++) {
            raise_one(&most, before->of[move->from + i]);
        }
        after->of[move->to] = most;
    }
}

static void pull(Plane *before, const Plane *after, const MoveList *list) {
    for (const Move *move = list->moves; move < list->moves + list->count; move++) {
        if (!move->pile) {
            raise_run(before->of + move->from, after->of + move->to, move->count);
            continue;
        }
        const int16_t value = after->of[move->to];
        for (int32_t i = 0; i < move->count; i++) {
            raise_one(&before->of[move->from + i], value);
        }
    }
}

static void touch_bats(Plane *plane, const Course *course, int32_t beat, bool rewarded) {
    const int32_t first = course->beats[beat].first_brush;
    for (int32_t i = first; i < first + course->beats[beat].brush_count; i++) {
        const Brush *brush = &course->brushes[i];
        const int32_t top = max32(brush->touch.top, 0);
        const int32_t count = min32(brush->touch.bottom + 1, HEIGHTS) - top;
        const bool rewards = rewarded && brush->counts;
        for (int32_t row = top; count > 0 && (rewards || brush->prize < 0) && row < BAT_STATES;
             row += HEIGHTS) {
            int16_t *values = plane->of + row;
            if (!rewards) {
                memset(values, 0, (size_t)count * sizeof *values);
            }
            for (int32_t y = 0; rewards && y < count; y++) {
                values[y] = (int16_t)(values[y] + (values[y] > 0 && values[y] < INT16_MAX));
            }
        }
    }
}

void plane_strike(Plane *plane, const Course *course, int32_t beat) {
    touch_bats(plane, course, beat, false);
}

void plane_forward(Plane *after, const Plane *before, Moves *moves, const Course *course,
                   int32_t beat) {
    const MoveList *lists = moves_through(moves, &course->beats[beat].air);
    memset(after, 0, sizeof *after);
    plane_push(after, before, &lists[0]);
    plane_push(after, before, &lists[1]);
    plane_strike(after, course, beat);
}

void plane_backward(Plane *before, Plane *after, Moves *moves, const Course *course, int32_t beat,
                    bool rewarded) {
    const MoveList *lists = moves_through(moves, &course->beats[beat].air);
    touch_bats(after, course, beat, rewarded);
    memset(before, 0, sizeof *before);
    pull(before, after, &lists[0]);
    pull(before, after, &lists[1]);
}

void plane_common_heights(const Plane *a, const Plane *b, int16_t heights[HEIGHTS]) {
    memset(heights, 0, HEIGHTS * sizeof *heights);
    for (int32_t row = 0; row < BAT_STATES; row += HEIGHTS) {
        for (int32_t y = 0; y < HEIGHTS; y += WIDTH) {
            const Lanes both = (load(a->of + row + y) != 0) & (load(b->of + row + y) != 0);
            store(heights + y, load(heights + y) | both);
        }
    }
}

Point plane_obstacle(const Plane *before, const Course *course, int32_t beat) {
    int16_t heights[HEIGHTS];
    plane_common_heights(before, before, heights);
    int32_t count = 0;
    for (int32_t y = 0; y < HEIGHTS; y++) {
        count += heights[y] != 0;
    }

    // The one in the middle speaks for them all.
    Bat bat = {0};
    for (int32_t passed = 0; bat.y < HEIGHTS - 1; bat.y++) {
        passed += heights[bat.y] != 0;
        if (2 * passed > count) {
            break;
        }
    }
    for (bat.velocity = BAT_SINK_LIMIT;
         bat.velocity > -BAT_CLIMB_LIMIT && !before->of[bat_state(bat)];) {
        bat.velocity--;
    }
    course_fly(course, beat, &bat, false);
    return course_obstacle(course, beat, bat.y);
}

void plane_age(Plane *ready, const Plane *kept, const Plane *other, int16_t interval) {
    const Lanes limit = (Lanes){0} + interval;
    for (int32_t state = 0; state < BAT_STATES; state += WIDTH) {
        // A comparison gives -1 where it holds.
        const Lanes age = load(kept->of + state);
        const Lanes older = age - ((age != 0) & (age < limit));
        store(ready->of + state, larger(older, -(load(other->of + state) >= limit)));
    }
}
