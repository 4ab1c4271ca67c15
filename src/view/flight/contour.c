#include "view/flight/contour.h"

#include "base/hash.h"
#include "view/palette.h"

typedef enum { SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT, SIDE_COUNT } Side;

static const SDL_Point OUTWARD[SIDE_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

// A side of a rock tile that faces air. Edges run clockwise round the rock.
typedef struct {
    int32_t x, row; // x counts from the column being traced
    Side side;
} Edge;

typedef enum { TURN_IN = -1, TURN_NONE = 0, TURN_OUT = 1 } Turn; // into a nook, or round a corner

enum { FORWARD = 1, BACKWARD = -1 };

static bool is_rock(const Surround *surround, int32_t x, int32_t row) {
    // A full-height level runs on off the screen for a row, so that no edge shows along it.
    const int32_t overhang = surround->height == PANEL_HEIGHT_LIMIT;
    if (row < -overhang || row >= surround->height + overhang) {
        return true;
    }
    const int32_t column = clamp32(x + CONTOUR_NEIGHBOURS, 0, CONTOUR_COLUMNS - 1);
    return surround->rock[column] >> clamp32(row, 0, surround->height - 1) & 1;
}

static Side rotated(Side side, int32_t way) {
    return (Side)(((int32_t)side + way + SIDE_COUNT) % SIDE_COUNT);
}

// Moves to the next edge, or the one before, and tells how the line turned.
static Turn follow(const Surround *surround, Edge *edge, int32_t way) {
    const SDL_Point out = OUTWARD[edge->side];
    const SDL_Point along = OUTWARD[rotated(edge->side, way)];
    const SDL_Point next = {edge->x + along.x, edge->row + along.y};
    // Tiles that touch at a corner are joined, since the bat cannot pass between them.
    if (is_rock(surround, next.x + out.x, next.y + out.y)) {
        *edge = (Edge){next.x + out.x, next.y + out.y, rotated(edge->side, -way)};
        return TURN_IN;
    }
    if (is_rock(surround, next.x, next.y)) {
        *edge = (Edge){next.x, next.y, edge->side};
        return TURN_NONE;
    }
    edge->side = rotated(edge->side, way);
    return TURN_OUT;
}

typedef struct {
    Turn turn;
    bool stair; // the line turns back just before or after, so this is part of a slope
} Corner;

static Corner corner_of(const Surround *surround, Edge edge, int32_t way) {
    Edge behind = edge;
    const Turn before = follow(surround, &behind, -way);
    const Turn turn = follow(surround, &edge, way);
    const Turn after = follow(surround, &edge, way);
    return (Corner){turn, turn * before < 0 || turn * after < 0};
}

// From -1 to 1, and always the same for an edge.
static float wobble(const Surround *surround, Edge edge, int32_t salt) {
    const int64_t which = (edge.row * SIDE_COUNT + (int32_t)edge.side) * 8 + salt;
    return 2 * hash_unit(hash_pair(surround->col + edge.x, which)) - 1;
}

static SDL_FPoint on_edge(Edge edge, float outward, float along) {
    const SDL_Point out = OUTWARD[edge.side];
    return (SDL_FPoint){
        (float)edge.x + 0.5F + (float)out.x * (0.5F + outward) - (float)out.y * along,
        (float)edge.row + 0.5F + (float)out.y * (0.5F + outward) + (float)out.x * along};
}

static SDL_FPoint mix_points(SDL_FPoint from, SDL_FPoint to, float share) {
    return (SDL_FPoint){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

static SDL_FPoint middle_point(const Surround *surround, Edge edge) {
    const Corner ends[] = {corner_of(surround, edge, BACKWARD), corner_of(surround, edge, FORWARD)};
    float outward = 0;
    if (ends[0].turn == TURN_OUT && ends[1].turn == TURN_OUT) { // a tip
        outward = ends[0].stair || ends[1].stair || edge.side % 2 == 0 ? 0.14F : 0.04F;
    } else {
        for (int32_t i = 0; i < 2; i++) {
            outward -= (float)ends[i].turn * (ends[i].stair ? 0.23F : 0.05F);
        }
    }
    return on_edge(edge, SDL_clamp(outward, -0.25F, 0.25F) + 0.085F * wobble(surround, edge, 0),
                   0.15F * wobble(surround, edge, 1));
}

// The point between an edge's middle and that of the next.
static SDL_FPoint end_point(const Surround *surround, Edge edge) {
    Edge next = edge;
    follow(surround, &next, FORWARD);
    const Corner corner = corner_of(surround, edge, FORWARD);
    SDL_FPoint point = mix_points(middle_point(surround, edge), middle_point(surround, next), 0.5F);
    if (corner.turn != TURN_NONE && !corner.stair) {
        point = mix_points(point, on_edge(edge, 0, 0.5F), corner.turn == TURN_OUT ? 0.62F : 0.35F);
    }

    const bool drips =
        edge.side == SIDE_BOTTOM && corner.turn == TURN_NONE && wobble(surround, edge, 4) > 0.7F;
    return (SDL_FPoint){point.x + 0.075F * wobble(surround, edge, 2),
                        point.y + (drips ? 0.32F : 0.085F * wobble(surround, edge, 3))};
}

// Draws from half-way to `before` to half-way to `after`, rounding the bend at `point`.
static int32_t add_bend(Segment *segments, SDL_FPoint before, SDL_FPoint point, SDL_FPoint after) {
    const SDL_FPoint in = mix_points(point, before, 0.36F);
    const SDL_FPoint out = mix_points(point, after, 0.36F);
    const SDL_FPoint line[] = {
        mix_points(point, before, 0.5F),
        in,
        mix_points(mix_points(in, point, 0.33F), mix_points(point, out, 0.33F), 0.33F),
        mix_points(mix_points(in, point, 0.67F), mix_points(point, out, 0.67F), 0.67F),
        out,
        mix_points(after, point, 0.5F),
    };
    for (int32_t i = 0; i + 1 < COUNT_OF(line); i++) {
        segments[i] = (Segment){line[i], line[i + 1]};
    }
    return COUNT_OF(line) - 1;
}

static int32_t trace_edge(const Surround *surround, Edge edge, Segment *segments) {
    Edge before = edge;
    Edge after = edge;
    follow(surround, &before, BACKWARD);
    follow(surround, &after, FORWARD);
    const SDL_FPoint start = end_point(surround, before);
    const SDL_FPoint middle = middle_point(surround, edge);
    const SDL_FPoint end = end_point(surround, edge);

    const int32_t count = add_bend(segments, start, middle, end);
    return count + add_bend(segments + count, middle, end, middle_point(surround, after));
}

int32_t contour_trace(const Surround *surround, Segment segments[CONTOUR_SEGMENT_LIMIT]) {
    int32_t count = 0;
    for (int32_t x = -1; x <= 1; x++) {
        for (int32_t row = -2; row < surround->height + 2; row++) {
            for (Side side = 0; side < SIDE_COUNT && is_rock(surround, x, row); side++) {
                if (!is_rock(surround, x + OUTWARD[side].x, row + OUTWARD[side].y)) {
                    count += trace_edge(surround, (Edge){x, row, side}, segments + count);
                }
            }
        }
    }
    return count;
}
