// The pushes on one row of bodies, a vector of them at a time. separate.c includes this once for
// each width of vector, with LANES, TARGET and SEPARATE_ROW defined.

TARGET static void SEPARATE_ROW(const Crowd *crowd, int32_t row) {
    typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
    typedef int32_t Wholes __attribute__((vector_size(LANES * sizeof(int32_t))));

    const float *xs = crowd->bodies.x;
    const float *ys = crowd->bodies.y;
    const int32_t *starts = crowd->starts + (int64_t)row * crowd->width;
    const int32_t end = starts[crowd->width];

    for (int32_t first = starts[0]; first < end; first += LANES) {
        Floats x;
        Floats y;
        memcpy(&x, xs + first, sizeof x);
        memcpy(&y, ys + first, sizeof y);
        const int32_t *left = starts + (int32_t)xs[first] - 1;
        const int32_t *right = starts + (int32_t)xs[min32(first + LANES, end) - 1] + 2;

        Wholes push_x = {0};
        Wholes push_y = {0};
        Wholes pressure = push_x - (TOUCHING_BITS >> PRESSURE_SHIFT); // each meets itself below
        for (int32_t near = -crowd->width; near <= crowd->width; near += crowd->width) {
            for (int32_t other = left[near]; other < right[near]; other++) {
                const Floats away_x = x - xs[other];
                const Floats away_y = y - ys[other];
                Wholes depth = TOUCHING_BITS - ((Wholes)(away_x * away_x + away_y * away_y) >> 1);
                depth &= ~(depth >> 31);

                const Floats share = (Floats)(depth + PUSH_TILE_BITS) - (float)PUSH_TILE;
                push_x += __builtin_convertvector(away_x * share, Wholes);
                push_y += __builtin_convertvector(away_y * share, Wholes);
                pressure += depth >> PRESSURE_SHIFT;
            }
        }

        // Lanes past the row's end are written again by the rows that they belong to.
        memcpy(crowd->pushes.x + first, &push_x, sizeof push_x);
        memcpy(crowd->pushes.y + first, &push_y, sizeof push_y);
        memcpy(crowd->pushes.pressure + first, &pressure, sizeof pressure);
    }
}

#undef LANES
#undef TARGET
#undef SEPARATE_ROW
