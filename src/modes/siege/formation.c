// Gives each soldier of a group a post of its own round the place that they are sent to. Those in
// front take the far posts and those on the left the left ones, so that few have to cross.
#include "modes/siege/siege.h"

#include <math.h>
#include <stdlib.h>

// Marks a soldier who has been dealt with, while an order is being given.
enum { SELECTED_AND_SENT = 2 };

// Ties are broken, so that every qsort gives one order.
static int compare(float first, float second, int tie) {
    return first != second ? (first > second) - (first < second) : tie;
}

static int compare_ahead(const void *first, const void *second) {
    const Rank *a = first;
    const Rank *b = second;
    return compare(a->ahead, b->ahead, a->which - b->which);
}

static int compare_aside(const void *first, const void *second) {
    const Rank *a = first;
    const Rank *b = second;
    return compare(a->aside, b->aside, a->which - b->which);
}

// Turns positions, held in `ahead` and `aside`, to face along `heading`, and puts them in ranks.
static void form_ranks(Rank *ranks, int32_t count, Vector heading) {
    for (Rank *rank = ranks; rank < ranks + count; rank++) {
        *rank = (Rank){rank->ahead * heading.x + rank->aside * heading.y,
                       rank->aside * heading.x - rank->ahead * heading.y, rank->which};
    }
    qsort(ranks, (size_t)count, sizeof *ranks, compare_ahead);
    const int32_t files = (int32_t)fixed_root(count - 1) + 1;
    for (int32_t first = 0; first < count; first += files) {
        qsort(ranks + first, (size_t)min32(files, count - first), sizeof *ranks, compare_aside);
    }
}

static void give_errand(Soldier *soldier, Errand errand, bool later) {
    soldier->errand_count = later ? soldier->errand_count : 0;
    soldier->errands[soldier->errand_count++] = errand;
    soldier->braced = false;
    if (soldier->errand_count == 1) {
        soldier->path.count = 0;
        soldier->wants_path = true;
    }
}

typedef struct {
    Rank *ranks;
    int32_t found, wanted;
} Posts;

// Adds either the good posts or the others, the nearest first. A good one has sight of the goal,
// and is among the nearest two tiles for each soldier.
static void add_posts(SiegeState *state, int32_t goal, Posts *posts, bool good) {
    const Terrain *terrain = &state->terrain;
    const Vector centre = terrain_middle(terrain, goal);
    flood_begin(&state->flood, terrain, goal);
    for (int32_t nth = 0; posts->found < posts->wanted; nth++) {
        const bool is_near = nth < 2 * posts->wanted;
        const int32_t tile = flood_next(&state->flood);
        if (tile < 0 || (good && !is_near)) {
            return;
        }
        const Vector at = terrain_middle(terrain, tile);
        if (tile != goal && (is_near && terrain_sees(terrain, centre, at)) == good) {
            posts->ranks[posts->found++] = (Rank){at.x, at.y, tile};
        }
    }
}

// All who are sent to a way out go to the goal itself. With more soldiers than tiles, some share.
static void list_posts(World *world, int32_t goal, Rank *ranks, int32_t count) {
    SiegeState *state = world->state;
    const Vector centre = terrain_middle(&state->terrain, goal);
    Posts posts = {ranks, .found = 1, .wanted = count};
    ranks[0] = (Rank){centre.x, centre.y, goal};
    if (!ground_is_exit(world, goal)) {
        add_posts(state, goal, &posts, true);
        add_posts(state, goal, &posts, false);
    }
    for (int32_t i = posts.found; i < count; i++) {
        ranks[i] = ranks[i - posts.found];
    }
}

// Sends those of the selection who are in one region. Gives where to.
static int32_t send_from(World *world, int32_t region, int32_t tile, bool later) {
    SiegeState *state = world->state;
    const Terrain *terrain = &state->terrain;
    const int32_t goal = terrain_nearest_in(terrain, region, tile);
    const Vector centre = terrain_middle(terrain, goal);

    Rank *soldiers = state->ranks;
    int32_t count = 0;
    Vector heading = {0.001F, 0};
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        Soldier *soldier = siege_soldier(world, troop);
        if (soldier->selected == true &&
            terrain->regions[terrain_tile_at(terrain, soldier->at)] == region) {
            const bool waits = later && soldier->errand_count > 0;
            const Vector from =
                waits ? terrain_middle(terrain, soldier->errands[soldier->errand_count - 1].post)
                      : soldier->at;
            soldier->selected = SELECTED_AND_SENT;
            soldiers[count++] = (Rank){from.x, from.y, troop.index * SIEGE_KIND_COUNT + troop.kind};
            heading = (Vector){heading.x + centre.x - from.x, heading.y + centre.y - from.y};
        }
    }

    Rank *posts = soldiers + count;
    list_posts(world, goal, posts, count);
    form_ranks(soldiers, count, heading);
    form_ranks(posts, count, heading);
    for (int32_t i = 0; i < count; i++) {
        const Troop troop = {soldiers[i].which % SIEGE_KIND_COUNT,
                             soldiers[i].which / SIEGE_KIND_COUNT};
        give_errand(siege_soldier(world, troop), (Errand){goal, posts[i].which}, later);
    }
    return goal;
}

Refusal formation_send(World *world, int32_t tile, bool later) {
    const Terrain *terrain = &siege_state(world)->terrain;
    for (Troop troop = NO_TROOP; later && troop_next(world, &troop);) {
        if (siege_soldier(world, troop)->selected &&
            siege_soldier(world, troop)->errand_count == ERRAND_LIMIT) {
            return REFUSAL_QUEUE_FULL;
        }
    }

    Refusal refusal = REFUSAL_NOBODY_SELECTED;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        Soldier *soldier = siege_soldier(world, troop);
        if (soldier->selected == true) {
            const int32_t goal = send_from(
                world, terrain->regions[terrain_tile_at(terrain, soldier->at)], tile, later);
            world_emit(world, (Event){EVENT_ORDERED, troop.kind,
                                      siege_point(terrain_middle(terrain, goal)), ORDER_MOVE});
            refusal = REFUSAL_NONE;
        }
        soldier->selected = soldier->selected != 0;
    }
    return refusal;
}
