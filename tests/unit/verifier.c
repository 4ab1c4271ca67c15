// The verifier, on games whose pools have been tampered with.
#include "check/verify.h"
#include "modes/flight/flight.h"
#include "unit/support.h"

typedef void Tampering(Objects *objects);

// Tampers once, just after the start, with a ghost's flight past a long row of fireflies.
static const char *complaint_after(Tampering *tamper) {
    Level *level =
        level_of_text(TEXT("[level]\nheight = 4\n[map]\n%s\n.\n.\n@\n", repeated("*...", 30)));
    const Setup setup = ghost_setup();
    Problems problems = {0};
    Game *game = game_new(level, &setup);
    Verifier *verifier = verify_new(game, &problems);
    game_start(game);

    tamper(&game->world.objects);
    while (verify_check(verifier) && game->world.result == RESULT_RUNNING) {
        verify_expect(verifier, (Command){0});
        game_step(game, (Command){0});
    }
    verify_free(verifier);
    game_free(game);
    level_close(level);
    return problems_text(&problems);
}

static void leave_alone(Objects *objects) {
    (void)objects;
}

static void release_unannounced(Objects *objects) {
    pool_release(&objects->pools[FLIGHT_FIREFLY], 0);
}

static void move_to_another_column(Objects *objects) {
    ((Placement *)pool_field(&objects->pools[FLIGHT_FIREFLY], FIELD_PLACEMENT, 0))->col++;
}

static void spawn_again(Objects *objects) {
    const Placement placement = *objects_placement(objects, FLIGHT_FIREFLY, 0);
    objects_spawn(objects, &placement, INT64_MAX);
}

static void keep_for_ever(Objects *objects) {
    objects_shift(objects, FLIGHT_FIREFLY, 0, 1000 * TILE);
}

static void recycle_in_view(Objects *objects) {
    objects_recycle(objects, FLIGHT_FIREFLY, 0, WHY_LEFT);
}

TEST(each_kind_of_tampering_is_named) {
    assert_string_equal(complaint_after(leave_alone), "");
    assert_contains(complaint_after(release_unannounced), "the firefly pool counts");
    assert_contains(complaint_after(move_to_another_column), "which is not its own");
    assert_contains(complaint_after(spawn_again), "firefly at column 0, row 0 spawns twice");
    assert_contains(complaint_after(keep_for_ever), "firefly at column 0, row 0 has leaked");
    assert_contains(complaint_after(recycle_in_view), "firefly at column 0, row 0 leaves early");
}

GROUP(verifier, cmocka_unit_test(each_kind_of_tampering_is_named));
