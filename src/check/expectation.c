#include "check/expectation.h"

#include "check/report.h"

#include <inttypes.h>

const char *const EXPECTED_FATES[IS_COUNT] = {"unspawned", "live",   "refused", "left",
                                              "eaten",     "killed", "recycled"};

const Quantity EXPECTED_CAMERA = {"the camera", QUANTITY_DECIMAL, .least = MILLI(-100),
                                  .most = COLUMN_LIMIT * MILLI_ONE};

enum { LISTED_OBJECTS = 12 };

static bool is_about_object(const Expectation *expectation) {
    return expectation->subject == SUBJECT_FATE || expectation->subject == SUBJECT_SLOT;
}

void expectation_notice(Expectation *expectation, const Notice *notice) {
    static const int64_t AFTER[WHY_COUNT] = {[WHY_LEFT] = IS_LEFT,
                                             [WHY_EATEN] = IS_EATEN,
                                             [WHY_KILLED] = IS_KILLED,
                                             [WHY_RETRY] = IS_UNSPAWNED};
    if (is_about_object(expectation) && placement_equals(notice->placement, &expectation->object)) {
        expectation->slot = notice->type == NOTICE_SPAWN ? notice->slot : expectation->slot;
        expectation->fate = notice->type == NOTICE_SPAWN    ? IS_LIVE
                            : notice->type == NOTICE_REFUSE ? IS_REFUSED
                                                            : AFTER[notice->why];
    }
}

static int64_t camera_in_thousandths(const World *world) {
    const Fixed thousandth = fixed_from_milli(1);
    return floor_divide(world->camera + thousandth / 2, thousandth);
}

static int64_t measure(const Expectation *expectation, const Game *game) {
    const World *world = &game->world;
    const PoolCounts *pool = &world->objects.pools[expectation->kind].counts;
    const int64_t counts[] = {pool->live,    pool->peak,     pool->refused,
                              pool->spawned, pool->recycled, pool->capacity};
    Figure figures[FIGURE_LIMIT];
    switch (expectation->subject) {
    case SUBJECT_COUNT:
        return counts[expectation->which];
    case SUBJECT_FATE:
        return expectation->fate;
    case SUBJECT_SLOT:
        return expectation->slot;
    case SUBJECT_FIGURE:
        world->mode->figures(world, figures);
        return figures[expectation->which].value;
    case SUBJECT_RESULT:
        return world->result;
    case SUBJECT_TICKS:
        return game->tick;
    case SUBJECT_CAMERA:
        return camera_in_thousandths(world);
    default:
        return (int64_t)world_hash(world);
    }
}

static Phrase describe(const Expectation *expectation, int64_t value) {
    switch (expectation->subject) {
    case SUBJECT_FATE:
        return phrase_print("%s", EXPECTED_FATES[value]);
    case SUBJECT_RESULT:
        return phrase_print("%s", world_result_name((Result)value));
    case SUBJECT_CAMERA:
        return quantity_print(&EXPECTED_CAMERA, value);
    case SUBJECT_HASH:
        return phrase_print("%016" PRIx64, (uint64_t)value);
    default:
        return value < 0 ? phrase_print("never spawned") : phrase_print("%" PRId64, value);
    }
}

static void point_at_objects(const Expectation *expectation, const World *world,
                             Problems *problems) {
    if (is_about_object(expectation)) {
        problems_note(problems, placement_place(&expectation->object, world->level),
                      "this is the %s", report_object(world->level, &expectation->object).text);
        return;
    }
    const int32_t live = objects_live(&world->objects, expectation->kind);
    const bool counts_live =
        expectation->subject == SUBJECT_COUNT && expectation->which == COUNT_LIVE;
    for (int32_t i = 0; counts_live && live <= LISTED_OBJECTS && i < live; i++) {
        const Placement *placement = objects_placement(&world->objects, expectation->kind, i);
        problems_note(problems, placement_place(placement, world->level),
                      "the %s is live, in slot %d", report_object(world->level, placement).text,
                      world->objects.pools[expectation->kind].slot_at[i]);
    }
}

// A column or camera position that the run starts beyond never comes.
static bool is_due(const Expectation *expectation, const Game *game, bool ended) {
    switch (expectation->when) {
    case WHEN_TICK:
        return game->tick == expectation->moment;
    case WHEN_COLUMN:
        return world_player_col(&game->world) == expectation->moment;
    case WHEN_CAMERA:
        return floor_divide(camera_in_thousandths(&game->world) - expectation->moment, MILLI_ONE) ==
               0;
    case WHEN_ALWAYS:
        return true;
    default:
        return ended;
    }
}

bool expectation_check(Expectation *expectation, const Game *game, bool ended, Problems *problems) {
    if (expectation->done) {
        return true;
    }
    const World *world = &game->world;
    if (!is_due(expectation, game, ended)) {
        if (ended) {
            problems_error(problems, expectation->place,
                           "that moment never came: the run ended %s at tick %" PRId64
                           ", in column %" PRId64,
                           world_result_name(world->result), game->tick, world_player_col(world));
        }
        return !ended;
    }

    expectation->done = expectation->when != WHEN_ALWAYS;
    const int64_t value = measure(expectation, game);
    if (value >= expectation->least && value <= expectation->most) {
        return true;
    }
    problems_error(problems, expectation->place,
                   "expected '%s', but it is %s at tick %" PRId64 " (camera %s)",
                   expectation->text.text, describe(expectation, value).text, game->tick,
                   report_tiles(world->camera).text);
    point_at_objects(expectation, world, problems);
    return false;
}
