// The weights here only rank the bot's games: a poor one can cost a win,
// but never make a false one.
#include "check/horde/tactics.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { AIM_TICKS = 10, LANES_PER_TILE = 2, LANE_LIMIT = PANEL_HEIGHT_LIMIT * LANES_PER_TILE };
enum { HORIZON_SECONDS = 12, REWARD_TACTICS = 4, WIDE_TACTICS = 4 };

// How far up the road things count. A pick-up counts for so many seconds and tiles more.
enum { FOE_SIGHT_TILES = RANGE_TILES + 12, PICKUP_SIGHT_SECONDS = 2, PICKUP_SIGHT_TILES = 3 };
enum { PASSED_TILES = -1, BARREL_TOO_NEAR_TILES = 2 };

// Added to a foe's seconds, so that one at the squad is urgent but not infinitely so.
static const double AIM_GRACE_SECONDS = 0.6;
static const double STRAY_GRACE_SECONDS = 0.7;

static const double AIM_MARGIN_TILES = 0.5; // that the fire covers beyond the squad's side
static const double AIM_COST_PER_TILE = 0.04;
static const Milli SAME_PLACE = MILLI(0.9);

// In the squad's strength, beside 1 for its numbers and its rate of fire.
static const double DAMAGE_WEIGHT = 0.8;
static const double SPREAD_WEIGHT = 0.6;
static const double PIERCE_WEIGHT = 0.4;

// Shares of a reward's gain.
static const double BARREL_SHARE = 0.8; // when it is about to burst
static const double IN_REACH_SHARE = 0.5;
static const double BAD_GATE_SHARE = 0.1; // it can be kept out of, so only raising it counts

static const double STEERING_SHARE = 0.6;   // of the squad's top speed, that is counted on
static const double SPREAD_HIT_SHARE = 0.5; // of a fan's extra bullets

// In the danger: each foe, however frail; and each second's backlog, as a share of the fire.
static const double STRAY_WEIGHT = 0.25;
static const double BACKLOG_WEIGHT = 0.3;
static const double BACKLOG_GAIN = 2;

static double tiles_ahead(const World *world, Point at) {
    return fixed_to_double(at.x - world->camera - SQUAD_X);
}

static double scroll_of(const World *world) {
    return (double)max64(horde_state(world)->scroll, MILLI_ONE) / MILLI_ONE;
}

typedef struct {
    double seconds; // until it reaches the squad
    double shots;   // to kill it
    Fixed y;
} Threat;

// False for a foe that is none yet.
static bool weigh_foe(const World *world, int32_t kind, int32_t index, Threat *threat) {
    const HordeObject *foe = &horde_objects(world, kind)[index];
    const Point at = horde_map_position(world, kind, index);
    const double ahead = tiles_ahead(world, at);
    if (foe->phase != PHASE_ACTIVE || ahead > FOE_SIGHT_TILES) {
        return false;
    }
    const double pace = (double)horde_values(world, kind, index)[FOE_PACE] / MILLI_ONE;
    const double closing = horde_kind_at(kind)->foe.is_boss ? pace + 1 : pace + scroll_of(world);
    const int32_t damage = 1 + horde_of(world)->powers[POWER_DAMAGE];
    *threat = (Threat){fmax(ahead, 0) / closing, (double)ceil_divide(foe->health, damage), at.y};
    return true;
}

// The place from which the squad's fire covers the most urgent foes, or -1 if there are none.
static Milli aim(const World *world) {
    double urgency[LANE_LIMIT] = {0};
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < horde_live(world, kind, PART_FOE); i++) {
            Threat threat;
            if (weigh_foe(world, kind, i, &threat)) {
                const double soon = 1 / (threat.seconds + AIM_GRACE_SECONDS);
                urgency[threat.y * LANES_PER_TILE / TILE] +=
                    sqrt(threat.shots) * soon * soon * soon;
            }
        }
    }

    const double width =
        fixed_to_double(squad_half_width(horde_soldiers(world))) + AIM_MARGIN_TILES;
    const int32_t lanes = world->level->height * LANES_PER_TILE;
    double best = 0;
    Milli place = -1;
    for (int32_t lane = 0; lane < lanes; lane++) {
        const double middle = (lane + 0.5) / LANES_PER_TILE;
        double covered = 0;
        for (int32_t other = 0; other < lanes; other++) {
            const double off = abs(other - lane) / (width * LANES_PER_TILE);
            covered += urgency[other] * fmax(1 - off * off, 0);
        }
        covered /= 1 + AIM_COST_PER_TILE * fabs(middle - fixed_to_double(horde_of(world)->y));
        if (covered > best) {
            best = covered;
            place = (Milli)(middle * MILLI_ONE);
        }
    }
    return place;
}

Command tactic_command(const World *world, Tactic tactic) {
    const Horde *horde = horde_of(world);
    const Milli place =
        tactic == TACTIC_DEFEND && horde->clock % AIM_TICKS == 0 ? aim(world) : tactic;
    if (place < 0 || fixed_from_milli(place) == horde->goal_y) {
        return (Command){0};
    }
    return (Command){.order = ORDER_STEER, .arguments = {place}};
}

static double strength(int32_t soldiers, const int32_t powers[POWER_COUNT]) {
    return log(soldiers) - log(squad_reload_ticks(powers)) +
           DAMAGE_WEIGHT * log(1 + powers[POWER_DAMAGE]) +
           SPREAD_WEIGHT * log(1 + powers[POWER_SPREAD]) +
           PIERCE_WEIGHT * log(1 + powers[POWER_PIERCE]);
}

// What a gate or a pick-up would add to the squad's strength.
static double gain_from(const World *world, int32_t kind, int32_t index) {
    const int32_t *values = horde_values(world, kind, index);
    const int32_t now = horde_soldiers(world);
    int32_t powers[POWER_COUNT];
    memcpy(powers, horde_of(world)->powers, sizeof powers);

    int32_t soldiers = now;
    if (kind == HORDE_GATE) {
        soldiers =
            horde_offer_apply(horde_gate_offer(values, &horde_objects(world, kind)[index]), now);
    } else if (kind == HORDE_RECRUIT) {
        soldiers = min32(now + values[SQUAD_COUNT], SOLDIER_LIMIT);
    } else if (kind == HORDE_FIREPOWER) {
        horde_arm(powers, values);
    }
    return strength(soldiers, powers) - strength(now, horde_of(world)->powers);
}

static bool is_reward(int32_t kind) {
    return kind == HORDE_GATE || horde_kind_at(kind)->part == PART_PICKUP;
}

// How near a barrel is to bursting, from 0 to 1.
static double barrel_progress(const World *world, int32_t barrel) {
    return (double)horde_objects(world, HORDE_BARREL)[barrel].harm /
           horde_values(world, HORDE_BARREL, barrel)[BARREL_HEALTH];
}

// Whether rock leaves the squad no way from its lane to something up the road.
static bool is_walled_off(const World *world, const Placement *placement) {
    const uint32_t road = (UINT32_C(1) << world->level->height) - 1;
    uint32_t rows = UINT32_C(1) << horde_of(world)->y / TILE;
    for (int64_t col = world_player_col(world); col <= placement->col; col++) {
        const uint32_t open = road & ~(muster_rock(world, col) | muster_rock(world, col + 1));
        rows = rows & open ? rows & open : road; // a dead end turns it aside
        for (uint32_t before = 0; before != rows;) {
            before = rows;
            rows |= (rows << 1 | rows >> 1) & open;
        }
    }
    return !(rows >> placement->row & ((UINT32_C(1) << placement->rows) - 1));
}

// The share of a reward's gain that is as good as won.
static double chance_of(const World *world, int32_t kind, int32_t index) {
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const HordeObject *object = &horde_objects(world, kind)[index];
    const Point at = horde_map_position(world, kind, index);
    const double ahead = tiles_ahead(world, at);
    if (object->phase != PHASE_NEW || ahead < PASSED_TILES || ahead > RANGE_TILES) {
        return object->phase == PHASE_ACTIVE;
    }
    const int32_t barrel = kind == HORDE_GATE ? POOL_NONE : rewards_barrel_of(world, placement);
    if (barrel != POOL_NONE) {
        return ahead > BARREL_TOO_NEAR_TILES ? BARREL_SHARE * barrel_progress(world, barrel) : 0;
    }

    const Fixed off = abs64(at.y - horde_of(world)->y) - placement->rows * TILE / 2;
    const double ticks = ahead / scroll_of(world) * TICKS_PER_SECOND;
    const bool in_reach = (double)off < STEERING_SHARE * ticks * (double)SQUAD_TOP_STEP;
    return in_reach && !is_walled_off(world, placement) ? IN_REACH_SHARE : 0;
}

static double promise(const World *world) {
    double sum = 0;
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        for (int32_t i = 0; is_reward(kind) && i < objects_live(&world->objects, kind); i++) {
            const double chance = chance_of(world, kind, i);
            const double gain = chance > 0 ? gain_from(world, kind, i) : 0;
            sum += gain > 0 ? chance * gain : BAD_GATE_SHARE * chance * gain;
        }
    }
    return sum;
}

// For each second to come, the share of the squad's fire that it will take to stop all that has
// arrived by then.
static double danger(const World *world) {
    const int32_t *powers = horde_of(world)->powers;
    const double fire = (double)horde_soldiers(world) * TICKS_PER_SECOND /
                        squad_reload_ticks(powers) * (1 + SPREAD_HIT_SHARE * powers[POWER_SPREAD]);
    double shots[HORIZON_SECONDS] = {0};
    double strays = 0;
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < horde_live(world, kind, PART_FOE); i++) {
            Threat threat;
            if (weigh_foe(world, kind, i, &threat)) {
                shots[(int32_t)fmin(threat.seconds, HORIZON_SECONDS - 1)] += threat.shots;
                strays += STRAY_WEIGHT / pow(threat.seconds + STRAY_GRACE_SECONDS, 3);
            }
        }
    }

    double sum = log1p(strays);
    double due = 0;
    for (int32_t second = 0; second < HORIZON_SECONDS; second++) {
        due += shots[second];
        sum += BACKLOG_WEIGHT * log1p(BACKLOG_GAIN * due / (fire * (second + 1)));
    }
    return sum;
}

double tactics_judge(const World *world, double caution) {
    return strength(horde_soldiers(world), horde_of(world)->powers) + promise(world) -
           caution * danger(world);
}

static int32_t add_place(Tactic *tactics, int32_t count, Fixed y) {
    const Milli place = (Milli)(y / fixed_from_milli(1));
    for (int32_t i = 0; i < count; i++) {
        if (tactics[i] >= 0 && abs(tactics[i] - place) < SAME_PLACE) {
            return count;
        }
    }
    tactics[count] = place;
    return count + 1;
}

// The nearest reward after `last` that is worth steering for, or NULL.
static const Placement *next_reward(const World *world, const Placement *last) {
    const Placement *next = NULL;
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        const bool counts = is_reward(kind) || kind == HORDE_BARREL;
        for (int32_t i = 0; counts && i < objects_live(&world->objects, kind); i++) {
            const Placement *placement = objects_placement(&world->objects, kind, i);
            const double ahead = tiles_ahead(world, horde_map_position(world, kind, i));
            // Only a gate or a barrel can be worked on from afar.
            const double within = horde_kind_at(kind)->part == PART_PICKUP
                                      ? PICKUP_SIGHT_SECONDS * scroll_of(world) + PICKUP_SIGHT_TILES
                                      : RANGE_TILES;
            if (ahead > PASSED_TILES && ahead < within &&
                (!last || horde_precedes(last, placement)) &&
                (!next || horde_precedes(placement, next))) {
                next = placement;
            }
        }
    }
    return next;
}

int32_t tactics_list(const World *world, bool wide, Tactic tactics[TACTIC_LIMIT]) {
    int32_t count = 0;
    tactics[count++] = TACTIC_DEFEND;
    for (const Placement *reward = next_reward(world, NULL); reward && count <= REWARD_TACTICS;
         reward = next_reward(world, reward)) {
        count = add_place(tactics, count, reward->row * TILE + reward->rows * TILE / 2);
    }
    const Fixed band = world->level->height * TILE / WIDE_TACTICS;
    for (int32_t i = 0; wide && i < WIDE_TACTICS; i++) {
        count = add_place(tactics, count, i * band + band / 2);
    }
    return count;
}
