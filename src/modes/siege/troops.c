// How soldiers walk: from corner to corner of a path, and back to their posts when shoved.
#include "modes/siege/siege.h"

#include <math.h>
#include <string.h>

// The tiles that pathfinding may go through in one tick.
enum { PATH_BUDGET = 14000 };

enum { GLANCE_TICKS = 12, SHOVE_TICKS = 30, STALL_TICKS = 75 };

// In tiles.
static const float ARRIVED = 0.2F;
static const float NEAR_CORNER = 0.45F;
static const float NEAR_ENOUGH = 2.5F; // for one whose post is taken, or who is hemmed in
static const float CARRIED_OFF = 3;
static const float STRAYED = 0.12F;
static const float HEADWAY = 0.2F; // with less, a soldier is stalled

// Those on the move keep some drive however they are pressed, so that they get through the rest.
static const float LEAST_FREEDOM = 0.45F;
static const float RETURNING_PACE = 0.4F;

// In tiles: the step of one who has been held up by others, which gets past them in any corridor.
static const float SHOVE = 0.1F;

void troops_gather(World *world) {
    Crowd *squad = &siege_state(world)->squad;
    crowd_begin(squad, squad->width, squad->height, squad->room);
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Vector at = siege_soldier(world, troop)->at;
        crowd_add(squad, at.x, at.y, siege_tag(world, troop.kind, troop.index));
    }
    crowd_sort(squad, NULL);
}

int32_t troops_count_selected(const World *world) {
    int32_t count = 0;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        count += siege_soldier(world, troop)->selected;
    }
    return count;
}

Vector troops_centre(const World *world) {
    const Terrain *terrain = &siege_state(world)->terrain;
    const int32_t selected = troops_count_selected(world);
    const float count = (float)(selected > 0 ? selected : siege_soldiers(world));
    Vector sum = {0, 0};
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Soldier *soldier = siege_soldier(world, troop);
        if (soldier->selected || selected == 0) {
            sum = (Vector){sum.x + soldier->at.x, sum.y + soldier->at.y};
        }
    }
    return count > 0 ? (Vector){sum.x / count, sum.y / count}
                     : (Vector){(float)terrain->width / 2, (float)terrain->height / 2};
}

static void head_for(Soldier *soldier, int32_t waypoint) {
    soldier->waypoint = waypoint;
    soldier->nearest = FIELD_LIMIT_TILES * 2;
    soldier->stalled_ticks = 0;
}

// Soldiers take turns. All who share the search that is under way go before any who need another.
typedef enum { PASS_SHARING, PASS_FROM_NEXT, PASS_REST, PASS_COUNT } Pass;

static void find_paths(World *world) {
    SiegeState *state = world->state;
    int32_t budget = PATH_BUDGET;
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        int32_t number = 0;
        for (Troop troop = NO_TROOP; troop_next(world, &troop); number++) {
            Soldier *soldier = siege_soldier(world, troop);
            const Errand errand = soldier->errands[0];
            const bool due = pass == PASS_SHARING
                                 ? errand.goal == state->paths.goal
                                 : pass == PASS_REST || number >= state->siege.next_to_path;
            if (!soldier->wants_path || !due) {
                continue;
            }
            if (budget <= 0 || !paths_find(&state->paths, &state->terrain, soldier->at, errand.goal,
                                           errand.post, &budget, &soldier->path)) {
                state->siege.next_to_path =
                    pass == PASS_SHARING ? state->siege.next_to_path : number;
                return;
            }
            soldier->wants_path = false;
            head_for(soldier, 0);
        }
    }
}

static void finish_errand(Soldier *soldier, Vector post) {
    soldier->post = post;
    soldier->errand_count--;
    memmove(soldier->errands, soldier->errands + 1, (ERRAND_LIMIT - 1) * sizeof(Errand));
    soldier->path.count = 0;
    soldier->wants_path = soldier->errand_count > 0;
}

static void follow_path(const World *world, Troop troop) {
    const Terrain *terrain = &siege_state(world)->terrain;
    Soldier *soldier = siege_soldier(world, troop);
    const int32_t *tiles = soldier->path.tiles + soldier->waypoint;
    const int32_t left = soldier->path.count - soldier->waypoint;
    const Vector corner = terrain_middle(terrain, tiles[0]);
    const float distance = sqrtf(square_between(soldier->at, corner));
    const bool glances = troop_has_turn(world, troop, GLANCE_TICKS);

    soldier->stalled_ticks = distance < soldier->nearest - HEADWAY ? 0 : soldier->stalled_ticks + 1;
    soldier->nearest = soldier->stalled_ticks == 0 ? distance : soldier->nearest;
    const bool stalled = soldier->stalled_ticks > STALL_TICKS;

    if (left == 1 && tiles[0] == soldier->errands[0].post) {
        if (distance < ARRIVED ||
            (stalled && distance < NEAR_ENOUGH && terrain_sees(terrain, soldier->at, corner))) {
            finish_errand(soldier, corner);
            return;
        }
    } else if (left > 1 && (distance < NEAR_CORNER ||
                            (glances && terrain_lets_pass(terrain, soldier->at,
                                                          terrain_middle(terrain, tiles[1]))))) {
        head_for(soldier, soldier->waypoint + 1);
        return;
    } else if (left == 1) {
        soldier->wants_path = true; // for the next part of a long way
    }
    soldier->wants_path |= stalled || (glances && !terrain_sees(terrain, soldier->at, corner));
}

static void steer(const void *context, int32_t body, float freedom, Vector *step) {
    const World *world = context;
    const SiegeState *state = world->state;
    const uint32_t tag = state->squad.bodies.tags[body];
    *step = (Vector){0, 0};
    if (tag == CROWD_GONE) {
        return;
    }

    const Soldier *soldier = siege_soldier(world, troop_of_tag(world, tag));
    const bool walking = soldier->path.count > 0;
    const Vector goal =
        walking ? terrain_middle(&state->terrain, soldier->path.tiles[soldier->waypoint])
                : soldier->post;
    const float distance = sqrtf(square_between(soldier->at, goal));
    if (distance > STRAYED && (walking || soldier->errand_count == 0)) {
        const float drive =
            walking ? fmaxf(freedom, LEAST_FREEDOM) : RETURNING_PACE * freedom * freedom;
        const float stride = march_step_of(tag) * drive;
        const bool shoves =
            walking && stride > 0 && freedom < 1 && soldier->stalled_ticks > SHOVE_TICKS;
        const float share = fminf(fmaxf(stride, shoves ? SHOVE : 0) / distance, 1);
        *step = (Vector){(goal.x - soldier->at.x) * share, (goal.y - soldier->at.y) * share};
    }
}

// One who is shoved round a corner stays there. One who is carried off marches back.
static void keep_post(const Terrain *terrain, Soldier *soldier) {
    if (!terrain_sees(terrain, soldier->at, soldier->post)) {
        soldier->post = soldier->at;
    } else if (square_between(soldier->at, soldier->post) > CARRIED_OFF * CARRIED_OFF) {
        const int32_t post = terrain_tile_at(terrain, soldier->post);
        soldier->errands[soldier->errand_count++] = (Errand){post, post};
        soldier->wants_path = true;
    }
}

static void take_step(World *world, int32_t body) {
    SiegeState *state = world->state;
    const Troop troop = troop_of_tag(world, state->squad.bodies.tags[body]);
    Soldier *soldier = siege_soldier(world, troop);
    soldier->before = soldier->at;
    soldier->at = crowd_position(&state->squad.next, body);

    if (state->siege.has_exit &&
        ground_is_exit(world, terrain_tile_at(&state->terrain, soldier->at))) {
        world_emit(world, (Event){EVENT_ESCAPE, troop.kind, .at = siege_point(soldier->at)});
        objects_recycle(&world->objects, troop.kind, troop.index, WHY_LEFT);
        state->siege.escaped++;
    } else if (soldier->path.count > 0) {
        follow_path(world, troop);
    } else if (soldier->errand_count == 0 && troop_has_turn(world, troop, GLANCE_TICKS)) {
        keep_post(&state->terrain, soldier);
    }
}

void troops_walk(World *world) {
    SiegeState *state = world->state;
    find_paths(world);

    const March march = {&state->squad, &state->terrain, AROUND_ROCK, steer, world, NULL, 0};
    for (int32_t band = 0; band < march_band_count(&march); band++) {
        march_band(&march, band);
    }
    for (int32_t body = 0; body < state->squad.count; body++) {
        if (state->squad.bodies.tags[body] != CROWD_GONE) {
            take_step(world, body);
        }
    }
}
