#include "crowd/sight.h"

#include <math.h>

// Rows are taken outward from the point's own, each only as wide as could still hold a nearer body.
// Sight is the dear test, and is made only of a body that would be the nearest so far.
int32_t sight_nearest(const Crowd *crowd, const Terrain *terrain, Vector from, float range) {
    const int32_t own_row = (int32_t)from.y;
    const float below_top = from.y - (float)own_row;
    int32_t nearest = NOBODY;
    float least = range * range;

    for (int32_t out = 0; (float)((out - 1) * (out - 1)) < least || out < 2; out++) {
        for (int32_t side = out == 0 ? 1 : -1; side <= 1; side += 2) {
            const int32_t row = own_row + side * out;
            if (row < 0 || row >= crowd->height ||
                crowd->rows[row].first == crowd->rows[row + 1].first) {
                continue;
            }
            const float gap =
                out == 0 ? 0 : (float)(out - 1) + (side < 0 ? below_top : 1 - below_top);
            if (gap * gap >= least) {
                continue;
            }
            const float reach = sqrtf(least - gap * gap);
            const Span span =
                crowd_span(crowd, row, (int32_t)(from.x - reach), (int32_t)(from.x + reach));
            for (int32_t body = span.first; body < span.end; body++) {
                const Vector at = crowd_position(&crowd->bodies, body);
                const float square = square_between(from, at);
                if (square < least && crowd->bodies.tags[body] != CROWD_GONE &&
                    terrain_sees(terrain, from, at)) {
                    least = square;
                    nearest = body;
                }
            }
        }
    }
    return nearest;
}

int32_t sweep_next(Sweep *sweep) {
    const Crowd *crowd = sweep->crowd;
    for (;;) {
        while (sweep->span.first < sweep->span.end) {
            const int32_t body = sweep->span.first++;
            if (square_between(sweep->centre, crowd_position(&crowd->bodies, body)) <=
                    sweep->radius * sweep->radius &&
                crowd->bodies.tags[body] != CROWD_GONE) {
                return body;
            }
        }
        if ((float)++sweep->row > sweep->centre.y + sweep->radius) {
            return NOBODY;
        }
        sweep->span = crowd_span(crowd, sweep->row, (int32_t)(sweep->centre.x - sweep->radius),
                                 (int32_t)(sweep->centre.x + sweep->radius));
    }
}
