// One row of a crowd, LANES bodies at a time. Only march.c includes this, once for each width.

#define Floats WIDE(Floats)
#define Wholes WIDE(Wholes)
#define Bits WIDE(Bits)
#define Pair WIDE(Pair)
#define Press WIDE(Press)
#define INLINE TARGET static inline __attribute__((always_inline))
#define TO_FLOATS(wholes) __builtin_convertvector(wholes, Floats)
#define TO_WHOLES(floats) __builtin_convertvector(floats, Wholes)

typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef int32_t Wholes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef uint32_t Bits __attribute__((vector_size(LANES * sizeof(uint32_t))));

typedef struct {
    Floats x, y;
} Pair;

typedef struct {
    Wholes x, y, pressure;
} Press;

// A comparison gives a mask of all ones where it holds.
INLINE Floats WIDE(choose)(Wholes mask, Floats yes, Floats no) {
    return (Floats)((mask & (Wholes)yes) | (~mask & (Wholes)no));
}

INLINE Floats WIDE(at_least)(Floats value, float least) {
    return WIDE(choose)(value < least, (Floats){0} + least, value);
}

INLINE Floats WIDE(limit)(Floats value, Floats most) {
    return WIDE(choose)(value > most, most, WIDE(choose)(value < -most, -most, value));
}

INLINE Floats WIDE(inverse_root)(Floats square) {
    Floats guess = (Floats)(INVERSE_ROOT_BITS - ((Wholes)square >> 1));
    guess *= 1.5F - 0.5F * square * guess * guess;
    return guess * (1.5F - 0.5F * square * guess * guess);
}

INLINE void WIDE(load)(Pair *at, const Crowd *crowd, int32_t first) {
    memcpy(&at->x, crowd->bodies.x + first, sizeof at->x);
    memcpy(&at->y, crowd->bodies.y + first, sizeof at->y);
}

// Every body that could touch one of these is broadcast over them all.
INLINE void WIDE(press)(Press *press, const Crowd *crowd, int32_t row, Span bodies) {
    Pair at;
    WIDE(load)(&at, crowd, bodies.first);
    const float *xs = crowd->bodies.x;
    const float *ys = crowd->bodies.y;
    const int32_t left = (int32_t)(xs[bodies.first]) - 1;
    const int32_t right = (int32_t)(xs[bodies.end - 1]) + 1;

    Wholes push_x = {0};
    Wholes push_y = {0};
    Bits depths = (Bits){0} - TOUCHING_BITS; // each meets itself below
    for (int32_t near = row - 1; near <= row + 1; near++) {
        const Span others = crowd_span(crowd, near, left, right);
        for (int32_t other = others.first; other < others.end; other++) {
            const Floats away_x = at.x - xs[other];
            const Floats away_y = at.y - ys[other];
            const Wholes depth = TOUCHING_BITS - ((Wholes)(away_x * away_x + away_y * away_y) >> 1);
            const Wholes overlap = depth & (depth > 0);
            const Floats share = (Floats)(overlap + PUSH_TILE_BITS) - (float)PUSH_TILE;
            push_x += TO_WHOLES(away_x * share);
            push_y += TO_WHOLES(away_y * share);
            depths += (Bits)overlap;
        }
    }
    *press = (Press){push_x, push_y, (Wholes)(depths >> PRESSURE_SHIFT)};
}

// Lanes past the row's end are written again by the rows that they belong to.
TARGET static void WIDE(separate_row)(const Crowd *crowd, int32_t row) {
    const int32_t end = crowd->rows[row + 1].first;
    for (int32_t first = crowd->rows[row].first; first < end; first += LANES) {
        Press press;
        WIDE(press)(&press, crowd, row, (Span){first, min32(first + LANES, end)});
        memcpy(crowd->pushes.x + first, &press.x, sizeof press.x);
        memcpy(crowd->pushes.y + first, &press.y, sizeof press.y);
        memcpy(crowd->pushes.pressure + first, &press.pressure, sizeof press.pressure);
    }
}

// Lets `steer` replace the steps of those that are on watched squares.
INLINE void WIDE(offer)(Pair *step, Floats freedom, const March *march, int32_t row, Span bodies) {
    const float *xs = march->crowd->bodies.x;
    const uint8_t *watched = march->watched;
    if (watched) {
        watched += row / WATCH_TILES * march_squares(march->crowd->width);
        uint8_t any = 0;
        for (int32_t square = (int32_t)xs[bodies.first] / WATCH_TILES;
             square <= (int32_t)xs[bodies.end - 1] / WATCH_TILES; square++) {
            any |= watched[square];
        }
        if (!any) {
            return;
        }
    }

    for (int32_t body = bodies.first, lane = 0; body < bodies.end; body++, lane++) {
        if (!watched || watched[(int32_t)xs[body] / WATCH_TILES]) {
            Vector one = {step->x[lane], step->y[lane]};
            march->steer(march->context, body, freedom[lane], &one);
            step->x[lane] = one.x;
            step->y[lane] = one.y;
        }
    }
}

// The sine of each body's turn from the flow: a triangle wave of time and place.
INLINE Floats WIDE(weave)(const Pair *at, Bits tags, int32_t clock) {
    const Bits gait = tags >> GAIT_SHIFT & (GAIT_COUNT - 1);
    const Bits phase = (uint32_t)clock * (UINT32_MAX / WEAVE_TICKS) + gait * (UINT32_MAX / 3) +
                       ((Bits)TO_WHOLES(at->x * 9 + at->y * 5) << 23);
    const Wholes wave = ((Wholes)phase ^ (Wholes)phase >> 31) - (1 << 30);
    return TO_FLOATS(wave & (gait != 0)) * (WEAVE * 0x1p-30F);
}

// Adds the pushes and a jostle to each step, and then holds it to the longest, or takes off
// friction.
INLINE void WIDE(add_pushes)(Pair *step, const Press *press, Floats freedom, int32_t first) {
    static const uint32_t COUNTING[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Bits noise;
    memcpy(&noise, COUNTING, sizeof noise);
    noise = (noise + (uint32_t)first) * 0x9e3779b1U;
    const Wholes touched = press->pressure > 0;

    step->x += TO_FLOATS(press->x) * (1.0F / (PUSH_TILE * PUSH_SHARE)) +
               TO_FLOATS((Wholes)noise >> 24 & touched) * (JOSTLE / INT8_MAX);
    step->y += TO_FLOATS(press->y) * (1.0F / (PUSH_TILE * PUSH_SHARE)) +
               TO_FLOATS((Wholes)(noise << 8) >> 24 & touched) * (JOSTLE / INT8_MAX);

    const Floats square = WIDE(at_least)(step->x * step->x + step->y * step->y, 1e-12F);
    const Floats per_length = WIDE(inverse_root)(square);
    const Floats scale =
        WIDE(choose)(square > LONGEST_STEP * LONGEST_STEP, LONGEST_STEP * per_length,
                     WIDE(at_least)(1 - FRICTION * (1 - freedom) * per_length, 0));
    step->x *= scale;
    step->y *= scale;
}

// `within` is from the corner of the tile that the body stepped from, and `around` is that tile's.
// Only the three neighbours towards the nearest corner can be touched.
INLINE void WIDE(keep_off_walls)(Pair *within, Wholes around) {
    const Wholes right = within->x > 0.5F;
    const Wholes low = within->y > 0.5F;
    const Pair inset = {WIDE(choose)(right, 1 - within->x, within->x),
                        WIDE(choose)(low, 1 - within->y, within->y)};

    const Wholes beside = (around & ((1 << WAY_LEFT) + (right & 1 << WAY_LEFT))) != 0;
    const Wholes upright = (around & ((1 << WAY_UP) + (low & 1 << WAY_UP))) != 0;
    const Wholes upper_corner = (1 << WAY_UP_LEFT) + (right & 1 << WAY_UP_LEFT);
    const Wholes corner = (around & (upper_corner + (low & upper_corner * 3))) != 0;

    Pair clear = {WIDE(choose)(beside, WIDE(at_least)(inset.x, CROWD_RADIUS), inset.x),
                  WIDE(choose)(upright, WIDE(at_least)(inset.y, CROWD_RADIUS), inset.y)};
    const Pair away = {WIDE(at_least)(clear.x, 0), WIDE(at_least)(clear.y, 0)};
    const Floats square = WIDE(at_least)(away.x * away.x + away.y * away.y, 0.0001F);
    const Floats more = WIDE(choose)(corner & (square < CROWD_RADIUS * CROWD_RADIUS),
                                     CROWD_RADIUS * WIDE(inverse_root)(square) - 1, (Floats){0});
    clear.x += away.x * more;
    clear.y += away.y * more;
    within->x = WIDE(choose)(right, 1 - clear.x, clear.x);
    within->y = WIDE(choose)(low, 1 - clear.y, clear.y);
}

// Another thread may have the next row, so the last vector of this one is stored short.
INLINE void WIDE(store)(void *column, Wholes lanes, Span bodies) {
    int32_t *to = (int32_t *)column + bodies.first;
    if (bodies.end - bodies.first == LANES) {
        memcpy(to, &lanes, sizeof lanes);
    } else {
        memcpy(to, &lanes, (size_t)(bodies.end - bodies.first) * sizeof *to);
    }
}

INLINE void WIDE(advance)(const March *march, int32_t row, Span bodies, const Press *press) {
    const Crowd *crowd = march->crowd;
    const uint32_t *row_words = march->terrain->words + (int64_t)row * crowd->width;
    const int32_t first = bodies.first;
    Pair at;
    Bits tags;
    WIDE(load)(&at, crowd, first);
    memcpy(&tags, crowd->bodies.tags + first, sizeof tags);
    const Wholes tile = TO_WHOLES(at.x);
    Bits words = {0};
    for (int32_t lane = 0; lane < LANES; lane++) {
        words[lane] = row_words[tile[lane]];
    }

    const Floats freedom = WIDE(at_least)(1 - TO_FLOATS(press->pressure) * (1.0F / CRUSH), 0);
    const Wholes in_the_open = (words >> AROUND_BLOCKED & ALL_WAYS) == 0;
    const Floats pace = TO_FLOATS((Wholes)(tags >> PACE_SHIFT)) * PACE_PART_STEP;
    const Pair flow = {TO_FLOATS(FLOW_PART(Wholes, words, FLOW_X)) * (1.0F / FLOW_ONE),
                       TO_FLOATS(FLOW_PART(Wholes, words, FLOW_Y)) * (1.0F / FLOW_ONE)};

    const Floats weave = (Floats)((Wholes)WIDE(weave)(&at, tags, march->clock) & in_the_open);
    const Floats squeeze =
        (TO_FLOATS(press->y) * flow.x - TO_FLOATS(press->x) * flow.y) * (SIDESTEP / PUSH_TILE);
    const Floats aside =
        WIDE(limit)((squeeze + weave * freedom * freedom * pace) * freedom, WIDEST_TURN * pace);
    // Near enough to the other side of a right triangle that a turn makes no body faster.
    const Floats ahead = freedom * (pace - 0.55F * aside * aside / WIDE(at_least)(pace, 1e-6F));
    Pair step = {flow.x * ahead - flow.y * aside, flow.y * ahead + flow.x * aside};
    WIDE(offer)(&step, freedom, march, row, bodies);
    WIDE(add_pushes)(&step, press, freedom, first);

    Pair within = {at.x - TO_FLOATS(tile) + step.x, at.y - (float)row + step.y};
    WIDE(keep_off_walls)(&within, (Wholes)(words >> march->around));
    const Pair next = {TO_FLOATS(tile) + within.x, (float)row + within.y};
    const Wholes cells = TO_WHOLES(next.y) * crowd_stride(crowd) + TO_WHOLES(next.x);
    WIDE(store)(crowd->next.x, (Wholes)next.x, bodies);
    WIDE(store)(crowd->next.y, (Wholes)next.y, bodies);
    WIDE(store)(crowd->next_cells, cells | (tags == CROWD_GONE), bodies);
}

// Each step is one long chain of sums. Taken a batch at a time, away from the loops over neighbours
// whose ends it cannot foresee, the processor works on several chains at once.
TARGET static void WIDE(march_row)(const March *march, int32_t row) {
    const Crowd *crowd = march->crowd;
    const int32_t row_end = crowd->rows[row + 1].first;
    for (int32_t batch = crowd->rows[row].first; batch < row_end; batch += BATCH_VECTORS * LANES) {
        const int32_t end = min32(batch + BATCH_VECTORS * LANES, row_end);
        Press presses[BATCH_VECTORS];
        for (int32_t first = batch, i = 0; first < end; first += LANES, i++) {
            WIDE(press)(&presses[i], crowd, row, (Span){first, min32(first + LANES, end)});
        }
        for (int32_t first = batch, i = 0; first < end; first += LANES, i++) {
            WIDE(advance)(march, row, (Span){first, min32(first + LANES, end)}, &presses[i]);
        }
    }
}

#undef Floats
#undef Wholes
#undef Bits
#undef Pair
#undef Press
#undef INLINE
#undef TO_FLOATS
#undef TO_WHOLES
#undef LANES
#undef TARGET
