// The squad: where its middle goes, and the formation round that.
//
// A soldier's index in its pool is its seat, counted from the middle outward. When one falls, the
// pool gives its index to the outermost, who walks in to fill the gap.
#include "modes/horde/horde.h"

#include "modes/rock.h"

#define KERB TILES(0.3)
#define ACCELERATION TILES(0.035)
#define SEAT_SPACING TILES(0.37)
#define SOLDIER_TOP_STEP TILES(0.4)

// A squad of more than this closes ranks, or it would fill the road.
enum { OPEN_ORDER_SOLDIERS = 50 };

enum { FORESIGHT_COLUMNS = 1 }; // at which a soldier gives way to rock

// The ticks in which a soldier would reach its seat.
enum { AT_ONCE = 1, MARCHING_TICKS = 4 };

// The golden angle's cosine and sine, by which each seat is turned from the one before.
enum { TURN_ONE = 1 << 16, TURN_COSINE = -48324, TURN_SINE = 44269 };

// The part of the road that the squad can use.
typedef struct {
    Fixed left, right;
} Gap;

Fixed squad_half_width(int32_t soldiers) {
    const Fixed open =
        fixed_root(SEAT_SPACING * SEAT_SPACING * min32(soldiers, OPEN_ORDER_SOLDIERS));
    const int32_t rest = max32(soldiers - OPEN_ORDER_SOLDIERS, 0);
    return open + fixed_root(SEAT_SPACING * SEAT_SPACING * rest) / 5;
}

int32_t squad_enlist(World *world, const Placement *maker, int32_t count, int32_t health) {
    Horde *horde = horde_of(world);
    const int32_t before = horde_soldiers(world);
    const Fixed x = maker->col * TILE + TILE / 2 - world->camera;
    Placement placement = *maker;
    placement.rows = 1;

    for (int32_t nth = 0; nth < min32(count, SOLDIER_LIMIT - before); nth++) {
        const int32_t index = horde_make(world, HORDE_SOLDIER, placement);
        if (index != POOL_NONE) {
            // They fire in turn, not in volleys.
            horde_objects(world, HORDE_SOLDIER)[index] = (HordeObject){
                .x = (int32_t)clamp64(x, SQUAD_X, 2 * SQUAD_X),
                .y = maker->rows > 1 ? horde->y : (int32_t)(maker->row * TILE + TILE / 2),
                .phase = PHASE_ACTIVE,
                .health = health,
                .wait_ticks = 1 + index * 11 % squad_reload_ticks(horde->powers),
            };
        }
    }
    horde->most_soldiers = max32(horde->most_soldiers, horde_soldiers(world));
    return horde_soldiers(world) - before;
}

// The rock that something at `x` has to keep clear of, unless it is a wall with no way round.
static uint32_t rock_to_avoid(const World *world, Fixed x) {
    const uint32_t wall = (UINT32_C(1) << world->level->height) - 1;
    uint32_t rock = muster_rock(world, fixed_tile(x - KERB));
    for (int32_t ahead = 0; ahead <= FORESIGHT_COLUMNS; ahead++) {
        const uint32_t more = rock | muster_rock(world, fixed_tile(x) + ahead);
        rock = more == wall ? rock : more;
    }
    return rock == wall ? 0 : rock;
}

static Gap find_gap(const World *world) {
    const Point centre = horde_squad_centre(world);
    const uint32_t rock = rock_to_avoid(world, centre.x);
    const int32_t row = (int32_t)(muster_nearest_gap(world, rock, centre.y) / TILE);
    const RowSpan rows = rock_gap_round(rock, row, world->level->height);
    return (Gap){rows.first * TILE + KERB, (rows.last + 1) * TILE - KERB};
}

static void steer(Horde *horde, Command command, Gap gap) {
    const int32_t side = !!(command.buttons & BUTTON_RIGHT) - !!(command.buttons & BUTTON_LEFT);
    if (command.order == ORDER_STEER) {
        horde->goal_y = (int32_t)fixed_from_milli(command.arguments[0]);
    }
    if (side != 0) {
        horde->goal_y = NO_GOAL;
    }

    // A key gathers speed, so that a tap is a small step. It stops at once.
    Fixed step = horde->goal_y == NO_GOAL ? 0 : (horde->goal_y - horde->y) / 3;
    if (side != 0) {
        step = (horde->step_y * side > 0 ? horde->step_y : 0) + side * ACCELERATION;
    }
    step = clamp64(horde->y + step, gap.left + KERB / 2, gap.right - KERB / 2) - horde->y;
    horde->step_y = (int32_t)clamp64(step, -SQUAD_TOP_STEP, SQUAD_TOP_STEP);
    horde->y += horde->step_y;
}

// Seats wind out like a sunflower's seeds, which fills a disc evenly at any count. A side that a
// kerb or rock is near is pressed flat.
static void take_seats(World *world, Gap gap, int32_t ticks) {
    const Horde *horde = horde_of(world);
    const int32_t count = horde_soldiers(world);
    const Fixed radius = squad_half_width(count);
    const Fixed room_left = clamp64(horde->y - gap.left, 0, radius);
    const Fixed room_right = clamp64(gap.right - horde->y, 0, radius);
    HordeObject *soldiers = horde_objects(world, HORDE_SOLDIER);

    Point heading = {0, TURN_ONE};
    for (int32_t seat = 0; seat < count; seat++) {
        const int64_t out = fixed_root((int64_t)seat * TURN_ONE * TURN_ONE / count);
        const Fixed x = SQUAD_X + radius * 5 / 4 * (heading.x * out / TURN_ONE) / TURN_ONE;
        const Fixed across = heading.y < 0 ? room_left : room_right;
        const Fixed y = horde->y + across * (heading.y * out / TURN_ONE) / TURN_ONE;
        const Fixed clear = muster_nearest_gap(world, rock_to_avoid(world, world->camera + x), y);
        heading = (Point){(heading.x * TURN_COSINE - heading.y * TURN_SINE) / TURN_ONE,
                          (heading.x * TURN_SINE + heading.y * TURN_COSINE) / TURN_ONE};

        HordeObject *soldier = &soldiers[seat];
        const Fixed most = ticks == AT_ONCE ? INT32_MAX : SOLDIER_TOP_STEP;
        soldier->step_x = (int32_t)clamp64((x - soldier->x) / ticks, -most, most);
        soldier->step_y = (int32_t)clamp64((clear - soldier->y) / ticks, -most, most);
        soldier->x += soldier->step_x;
        soldier->y += soldier->step_y;
        soldier->flash_ticks -= soldier->flash_ticks > 0;
    }
}

void squad_start(World *world, const Start *start) {
    const Level *level = world->level;
    const int32_t thing = start->thing >= 0 ? start->thing : legend_made_thing(HORDE_SOLDIER);
    const int32_t *values = level->legend.things[thing].values;
    Horde *horde = horde_of(world);
    horde->soldier_health = values[SQUAD_HEALTH];
    horde->y = (int32_t)(start->row >= 0 ? start->row * TILE + TILE / 2 : level->height * TILE / 2);

    const Gap gap = find_gap(world);
    horde->y = (int32_t)clamp64(horde->y, gap.left + KERB / 2, gap.right - KERB / 2);
    Placement maker = {.col = start->col, .row = (uint8_t)(horde->y / TILE), .line = 1};
    for (int32_t source = 0; source < level->source_count; source++) {
        if (level->sources[source] == start->place.source) {
            maker.source = (uint8_t)source;
            maker.line = start->place.line;
            maker.x = (uint16_t)(start->place.column - 1);
        }
    }
    squad_enlist(world, &maker, values[SQUAD_COUNT], values[SQUAD_HEALTH]);
    take_seats(world, gap, AT_ONCE);
}

void squad_march(World *world, Command command) {
    const Gap gap = find_gap(world);
    steer(horde_of(world), command, gap);
    take_seats(world, gap, MARCHING_TICKS);
}

// The road ahead is as the new text has it, with its foes unhurt.
void squad_carry_over(World *world, const World *before) {
    const Placement maker = *objects_placement(&world->objects, HORDE_SOLDIER, 0);
    for (int32_t i = horde_soldiers(world) - 1; i >= 0; i--) {
        objects_recycle(&world->objects, HORDE_SOLDIER, i, WHY_RETRY);
    }
    Horde *horde = horde_of(world);
    *horde = *horde_of(before);
    squad_enlist(world, &maker, horde_soldiers(before), horde->soldier_health);
    take_seats(world, find_gap(world), AT_ONCE);
}
