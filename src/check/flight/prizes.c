#include "check/flight/prizes.h"

enum {
    NAMED_GROUP_LIMIT = 20,
    GROUP_GAP_COLUMNS = 4,       // fireflies no further apart than this share a note
    SETTLING_TICKS = SECONDS(2), // in which the bat can cross the tallest level
};

typedef struct {
    const Placement *first, *last;
    int32_t count;
} Group;

typedef struct {
    Group list[NAMED_GROUP_LIMIT];
    int32_t count;
} Groups;

static bool is_same_tile_of_text(const Placement *a, const Placement *b) {
    return a->source == b->source && a->line == b->line && a->x == b->x;
}

// A piece that is played again brings the same group again, and once is enough.
static void keep_group(Groups *groups, Group group) {
    bool fresh = group.count > 0 && groups->count < NAMED_GROUP_LIMIT;
    for (int32_t i = 0; fresh && i < groups->count; i++) {
        fresh = !is_same_tile_of_text(groups->list[i].first, group.first);
    }
    if (fresh) {
        groups->list[groups->count++] = group;
    }
}

static void note_group(const Group *group, const Level *level, Problems *problems) {
    const Phrase others = group->count == 1
                              ? (Phrase){""}
                              : phrase_print(", or %d more beside it,", group->count - 1);
    problems_note(problems, placement_place(group->first, level),
                  "no unhit flight reaches this firefly%s without a magnet", others.text);
}

// The column before which a bat set down midway may simply be at the wrong height.
static int64_t find_settled_col(const Course *course) {
    const int32_t beat = min32(SETTLING_TICKS, course->beat_count) - 1;
    return beat < 0 ? 0 : fixed_tile(flight_bat_x(course->beats[beat].camera));
}

Haul prizes_count(const Course *course, const bool *reachable, int64_t collected, bool midway,
                  Problems *problems) {
    const int64_t settled_col = midway ? find_settled_col(course) : 0;
    Haul haul = {.collected = collected};
    Groups groups = {0};
    Group group = {0};
    for (int32_t i = 0; i < course->prize_count; i++) {
        // One that is cut off by where the flight begins or ends is no fault of the level's.
        const Placement *placement = &course->prizes[i].placement;
        const bool judged = placement->col >= settled_col && placement->col < course->until_col;
        haul.prizes += reachable[i] || judged;
        if (reachable[i] || !judged) {
            continue;
        }

        haul.unreachable++;
        if (group.count == 0 || placement->col > group.last->col + GROUP_GAP_COLUMNS) {
            keep_group(&groups, group);
            group = (Group){.first = placement};
        }
        group.last = placement;
        group.count++;
    }
    keep_group(&groups, group);

    // A magnet may have fetched some that were not counted.
    haul.prizes = max64(haul.prizes, collected);
    for (int32_t i = 0; i < groups.count; i++) {
        note_group(&groups.list[i], course->game->world.level, problems);
    }
    return haul;
}
