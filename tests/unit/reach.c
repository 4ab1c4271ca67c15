// The space that the editor shades agrees with the solver.
#include "check/reach.h"
#include "check/solver.h"
#include "unit/random_level.h"

static bool is_shaded(const Reachable *reachable, Point point) {
    const Slice *slice = reach_slice(reachable, point.x * SLICES_PER_TILE / TILE);
    const int64_t part = point.y * REACH_PARTS_PER_TILE / TILE;
    bool shaded = false;
    for (int32_t i = 0; slice && i < slice->count; i++) {
        shaded |= part >= slice->tops[i] && part < slice->bottoms[i];
    }
    return shaded;
}

TEST(a_pocket_is_shaded_only_for_a_bat_that_may_come_in_anywhere) {
    Level *level = level_of_text("[level]\nheight = 5\n[map]\n"
                                 "....................\n"
                                 ".@..................\n"
                                 "####################\n"
                                 "....................\n"
                                 "....................\n");
    const Point above = {TILES(15), TILES(1)};
    const Point below = {TILES(15), TILES(4)};
    Reachable whole = {.end_col = 20};
    Reachable part = {.first_col = 10, .end_col = 20};
    reach_follow(&whole, level);
    reach_follow(&part, level);

    assert_true(is_shaded(&whole, above) && !is_shaded(&whole, below) && !whole.blocked);
    assert_true(is_shaded(&part, above) && is_shaded(&part, below));
    assert_false(is_shaded(&part, (Point){TILES(15), TILES(2.5)}));
    free(whole.slices);
    free(part.slices);
    level_close(level);
}

TEST(it_holds_every_win_and_ends_where_the_solver_does) {
    int32_t wins = 0;
    int32_t dead_ends = 0;
    FOR_SEEDS(random, 30) {
        Level *level = level_of_text(random_level_text(&random, (Recipe){.shape = SHAPE_MAP}));
        Reachable reachable = {.end_col = (int32_t)route_length(&level->route, 1)};
        reach_follow(&reachable, level);
        Problems problems = {0};
        Solution solution =
            solver_solve(level, &(Request){setup_default(), .until_col = ENDLESS}, &problems);

        if (reachable.blocked) {
            assert_int_equal(solution.verdict, VERDICT_IMPOSSIBLE);
            assert_int_equal(reachable.dead_end.x, solution.end.x);
            dead_ends++;
        } else {
            assert_int_equal(solution.verdict, VERDICT_WON);
            wins++;
        }
        for (int64_t tick = 0; tick < solution.ticks && !reachable.blocked; tick++) {
            const Point at = solution.strides[tick].at;
            assert_true(at.x >= reachable.end_col * TILE || is_shaded(&reachable, at));
        }
        solution_free(&solution);
        problems_clear(&problems);
        free(reachable.slices);
        level_close(level);
    }
    assert_true(wins > 0 && dead_ends > 0);
}

GROUP(reach, cmocka_unit_test(a_pocket_is_shaded_only_for_a_bat_that_may_come_in_anywhere),
      cmocka_unit_test(it_holds_every_win_and_ends_where_the_solver_does));
