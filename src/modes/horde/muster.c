// The muster line keeps just beyond the view, and meets the road a rank at a time, two to a tile.
// It notes the rock, and gives each foe that it reaches the nearest free place in the rank. One
// that finds none waits for the next rank, so packs that overlap queue up rather than stack.
#include "modes/horde/horde.h"

#include "modes/rock.h"

#define RANK_DEPTH (TILE / 2)
#define MUSTER_LINE (HORDE_VIEW_COLUMNS * TILE + TILE / 2)
#define JITTER TILES(0.09)

// A pack's members are kept within this of their tile, which holds the longest that there can be.
#define TRAIL_LIMIT (30000 * TILE)

static const int32_t TOUGHNESS_LIMIT = MILLI(1000000);

typedef struct {
    FoeName name;
    const Placement *placement;
} Candidate;

// Those with the first claim on a rank, in order.
typedef struct {
    Candidate candidates[PANEL_HEIGHT_LIMIT];
    int32_t count;
} Queue;

Fixed muster_nearest_gap(const World *world, uint32_t rock, Fixed y) {
    const int32_t height = world->level->height;
    if (!(rock >> clamp32((int32_t)(y / TILE), 0, height - 1) & 1)) {
        return y;
    }
    Fixed nearest = y;
    Fixed distance = INT64_MAX;
    for (int32_t row = 0; row < height; row++) {
        const Fixed middle = row * TILE + TILE / 2;
        if (!(rock >> row & 1) && abs64(middle - y) < distance) {
            distance = abs64(middle - y);
            nearest = middle;
        }
    }
    return nearest;
}

static void toughen(World *world, int64_t col) {
    int64_t percent = 100;
    for (int32_t i = 0; i < objects_live(&world->objects, HORDE_WAVE); i++) {
        if (objects_placement(&world->objects, HORDE_WAVE, i)->col == col) {
            percent += horde_values(world, HORDE_WAVE, i)[WAVE_HARDER];
        }
    }
    Horde *horde = horde_of(world);
    horde->toughness = (int32_t)min64(horde->toughness * percent / 100, TOUGHNESS_LIMIT);
}

static void put(World *world, FoeName name, Point offset, HordePhase phase) {
    HordeObject *foe = &horde_objects(world, name.kind)[name.index];
    objects_shift(&world->objects, name.kind, name.index, offset.x - foe->x);
    foe->x = (int32_t)offset.x;
    foe->y = (int32_t)offset.y;
    foe->phase = (int32_t)phase;
}

static void line_up(World *world, FoeName name) {
    Point offset =
        horde_pack_offset(world->level, objects_placement(&world->objects, name.kind, name.index));
    if (foes_are_large(name.kind)) {
        offset.x *= ceil_divide(2 * horde_kind_at(name.kind)->radius, TILE);
    }
    put(world, name, offset, PHASE_WAITING);
}

static void join_queue(Queue *queue, Candidate candidate) {
    int32_t place = queue->count;
    queue->count += queue->count < PANEL_HEIGHT_LIMIT;
    for (; place > 0 && horde_precedes(candidate.placement, queue->candidates[place - 1].placement);
         place--) {
        if (place < PANEL_HEIGHT_LIMIT) {
            queue->candidates[place] = queue->candidates[place - 1];
        }
    }
    if (place < PANEL_HEIGHT_LIMIT) {
        queue->candidates[place] = candidate;
    }
}

// Those who are due are moved on a rank, which is where any that this one cannot take will wait.
static Queue gather(World *world, Fixed line) {
    Queue queue = {.count = 0};
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        const int32_t live = horde_live(world, kind, PART_FOE);
        for (int32_t i = 0; i < live; i++) {
            const FoeName name = {kind, i};
            const HordeObject *foe = &horde_objects(world, kind)[i];
            if (foe->phase == PHASE_NEW) {
                line_up(world, name);
            }
            if (foe->phase != PHASE_WAITING || horde_map_position(world, kind, i).x > line) {
                continue;
            }
            const Placement *placement = objects_placement(&world->objects, kind, i);
            join_queue(&queue, (Candidate){name, placement});
            put(world, name, (Point){min64(foe->x + RANK_DEPTH, TRAIL_LIMIT), foe->y},
                PHASE_WAITING);
        }
    }
    return queue;
}

static void wake(World *world, const Candidate *candidate, Point at) {
    const Placement *placement = candidate->placement;
    const Thing *thing = placement_thing(placement, world->level);
    if (thing->count > 1) {
        const uint32_t character = horde_character(placement);
        at.x += (int32_t)(character & 0xff) * JITTER / 0x80 - JITTER;
        at.y += (int32_t)(character >> 8 & 0xff) * JITTER / 0x80 - JITTER;
    }
    const Point offset = {at.x - placement->col * TILE - TILE / 2,
                          at.y - placement->row * TILE - TILE / 2};
    put(world, candidate->name, offset, PHASE_ACTIVE);

    HordeObject *foe = &horde_objects(world, candidate->name.kind)[candidate->name.index];
    const int64_t health = (int64_t)thing->values[FOE_HEALTH] * horde_of(world)->toughness;
    foe->health = foe->full_health = (int32_t)min64(health / MILLI_ONE, INT32_MAX / 2);
}

// Odd ranks stand in the middles of tiles, and even ones on their corners. Bit n of `taken` is the
// place in row n, or on its upper edge.
static void muster_rank(World *world, int64_t rank) {
    const Fixed line = rank * RANK_DEPTH;
    const int64_t col = fixed_tile(line);
    const bool on_corners = line == col * TILE;
    for (HordeState *state = world->state; state->rock_col <= col + 1; state->rock_col++) {
        state->rock[state->rock_col & (ROCK_COLUMNS - 1)] =
            rock_in_column(&world->objects, HORDE_ROCK, state->rock_col);
    }

    uint32_t taken = muster_rock(world, col);
    if (on_corners) {
        toughen(world, col);
        taken |= muster_rock(world, col - 1);
        taken |= taken << 1 | 1;
    }
    const Fixed shift = on_corners ? TILE / 2 : 0;

    const Queue queue = gather(world, line);
    for (const Candidate *next = queue.candidates; next < queue.candidates + queue.count; next++) {
        const Fixed wanted = horde_map_position(world, next->name.kind, next->name.index).y + shift;
        const int32_t row = min32((int32_t)(muster_nearest_gap(world, taken, wanted) / TILE),
                                  world->level->height - 1);
        if (!(taken >> row & 1)) {
            taken |= UINT32_C(1) << row;
            wake(world, next, (Point){line, row * TILE + TILE / 2 - shift});
        }
    }
}

void muster_advance(World *world) {
    HordeState *state = world->state;
    while (state->rank * RANK_DEPTH <= world->camera + MUSTER_LINE) {
        muster_rank(world, state->rank++);
    }
}

void muster_start(World *world) {
    // Foes that the level puts behind the squad lie where they are.
    const int64_t col = world_player_col(world);
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < horde_live(world, kind, PART_FOE); i++) {
            if (objects_placement(&world->objects, kind, i)->col < col) {
                horde_objects(world, kind)[i].phase = PHASE_DONE;
            }
        }
    }

    horde_state(world)->rank = 2 * col;
    horde_state(world)->rock_col = fixed_tile(world->camera) - 1;
    muster_advance(world);
}
