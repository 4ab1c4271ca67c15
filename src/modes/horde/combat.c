// Bites, and what comes of a tick's harm: barrels burst, the dead are cleared, and a game is lost.
#include "modes/horde/target.h"

#define BITE_REACH TILES(0.35)

// The nearest hungry foe that can reach a soldier, if any.
static Target find_biter(const World *world, Point soldier) {
    Target nearest = NO_TARGET;
    const Fixed far = horde_state(world)->widest_foe + BITE_REACH + TILE;
    for (int64_t row = fixed_tile(soldier.y - far); row <= fixed_tile(soldier.y + far); row++) {
        const Span span = foes_between(world, (int32_t)row, soldier.x - far, soldier.x + far);
        for (int32_t body = span.first; body < span.end; body++) {
            const FoeName name = foes_name_of(world->crowd.bodies.tags[body]);
            const Point at = horde_map_position(world, name.kind, name.index);
            const Fixed reach = horde_kind_at(name.kind)->radius + BITE_REACH;
            const Target target = {name, point_square_between(at, soldier)};
            if (target.distance <= reach * reach && target_object(world, name)->wait_ticks <= 1 &&
                target_stands(world, name) && target_is_nearer(world, target, nearest)) {
                nearest = target;
            }
        }
    }
    return nearest;
}

static void end_game(World *world, Ending ending, int32_t kind, Fixed y) {
    Horde *horde = horde_of(world);
    if (horde->ending == ENDING_NONE ||
        (horde->ending == (int32_t)ending &&
         (y != horde->ended_y ? y < horde->ended_y : kind < horde->ended_by))) {
        horde->ending = (int32_t)ending;
        horde->ended_by = kind;
        horde->ended_y = (int32_t)y;
    }
}

// A soldier hits back as hard as two bullets.
void combat_bite(World *world) {
    Horde *horde = horde_of(world);
    const Fixed nearest = horde_state(world)->nearest_foe;
    for (int32_t i = horde_soldiers(world) - 1; i >= 0; i--) {
        HordeObject *soldier = &horde_objects(world, HORDE_SOLDIER)[i];
        const Point at = {world->camera + soldier->x, soldier->y};
        const Target hungry =
            at.x + BITE_REACH + FOE_TOP_STEP < nearest ? NO_TARGET : find_biter(world, at);
        if (!target_exists(hungry)) {
            continue;
        }

        const FoeName biter = hungry.name;
        target_object(world, biter)->wait_ticks = horde_kind_at(biter.kind)->foe.bite_ticks + 1;
        target_wound(world, biter, 2 * (1 + horde->powers[POWER_DAMAGE]));
        soldier->flash_ticks = FLASH_TICKS;
        if (!world->invincible && --soldier->health == 0) {
            tally_add(&horde->eaten, 1);
            world_emit(world, (Event){EVENT_KILL, HORDE_SOLDIER, .at = at});
            objects_recycle(&world->objects, HORDE_SOLDIER, i, WHY_EATEN);
        }
        if (horde_soldiers(world) == 0) {
            end_game(world, ENDING_EATEN, biter.kind, at.y);
        }
    }
}

static void burst(World *world, int32_t barrel) {
    const Point centre = horde_map_position(world, HORDE_BARREL, barrel);
    const int32_t *values = horde_values(world, HORDE_BARREL, barrel);
    const Fixed blast = fixed_from_milli(values[BARREL_BLAST]);
    for (int32_t body = 0; blast > 0 && body < world->crowd.count; body++) {
        const FoeName name = foes_name_of(world->crowd.bodies.tags[body]);
        const Point at = horde_map_position(world, name.kind, name.index);
        const Fixed reach = blast + horde_kind_at(name.kind)->radius;
        if (point_square_between(at, centre) <= reach * reach) {
            target_wound(world, name, values[BARREL_HEALTH]);
        }
    }

    const Placement placement = *objects_placement(&world->objects, HORDE_BARREL, barrel);
    world_emit(world, (Event){EVENT_BURST, HORDE_BARREL, centre, values[BARREL_BLAST]});
    objects_recycle(&world->objects, HORDE_BARREL, barrel, WHY_KILLED);
    rewards_release(world, &placement);
}

static void clear_foes(World *world, int32_t kind) {
    Horde *horde = horde_of(world);
    for (int32_t i = objects_live(&world->objects, kind) - 1; i >= 0; i--) {
        const HordeObject *foe = &horde_objects(world, kind)[i];
        if (foe->phase != PHASE_ACTIVE) {
            continue;
        }
        const Point at = horde_map_position(world, kind, i);
        if (foe->health == 0) {
            const uint32_t character = horde_character(objects_placement(&world->objects, kind, i));
            tally_add(&horde->kills, 1);
            tally_add(&horde->score, horde_kind_at(kind)->foe.points);
            world_emit(world, (Event){EVENT_KILL, kind, at, (int32_t)(character & INT32_MAX)});
            objects_recycle(&world->objects, kind, i, WHY_KILLED);
        } else if (at.x <= world->camera && world->invincible) {
            objects_recycle(&world->objects, kind, i, WHY_LEFT);
        } else if (at.x <= world->camera) {
            end_game(world, ENDING_BREACH, kind, at.y);
        }
    }
}

void combat_clear(World *world) {
    for (int32_t i = objects_live(&world->objects, HORDE_BARREL) - 1; i >= 0; i--) {
        if (!target_stands(world, (FoeName){HORDE_BARREL, i})) {
            burst(world, i);
        }
    }
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        if (horde_kind_at(kind)->part == PART_FOE) {
            clear_foes(world, kind);
        }
    }
}
